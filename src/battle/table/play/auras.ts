// Rules that reach from one model to others, and the moments at which triggers fire.
import { AURA } from '../compile/bits.ts';
import { admits, type Halo, type Powers, type Reaction } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import { type Aura, type Auras, type Model, type Table, within } from './table.ts';

/** The auras that these models give. */
export function aurasOf(models: readonly Model[]): Auras {
  const all: Aura[] = [];
  for (const source of models) for (const halo of source.build.halos) all.push({ source, halo });
  all.sort((a, b) => (a.halo.name < b.halo.name ? -1 : a.halo.name > b.halo.name ? 1 : 0));
  const having = (list: keyof Omit<Auras, 'traits'>): Aura[] => all.filter(({ halo }) => halo.powers[list].length > 0);
  return {
    attacking: having('attacking'),
    defending: having('defending'),
    rolling: having('rolling'),
    reactions: having('reactions'),
    reprieves: having('reprieves'),
    traits: all.filter(({ halo }) => halo.traitBits !== 0),
  };
}

function covers(source: Model, halo: Halo, model: Model): boolean {
  if (!source.present || (source.side === model.side) !== halo.friendly) return false;
  return within(source, model, halo.within) && admits(halo.filter, model.build.kinds);
}

const NONE: readonly Powers[] = [];

/** Those of some auras that are over a model, each name once. */
export function aurasOver(auras: readonly Aura[], model: Model): readonly Powers[] {
  let found: Powers[] | undefined;
  let last = '';
  for (const { source, halo } of auras) {
    if (halo.name === last || !covers(source, halo, model)) continue;
    last = halo.name;
    found ??= [];
    found.push(halo.powers);
  }
  return found ?? NONE;
}

/** The most of a trait that any aura gives a model. */
export function auraTrait(table: Table, model: Model, trait: keyof typeof AURA): number {
  if (table.auraTraits === 0) return 0;
  const bit = AURA[trait];
  let most = 0;
  if (table.auraTraits & bit)
    for (const { source, halo } of table.auras.traits)
      if (halo.traitBits & bit && covers(source, halo, model)) most = Math.max(most, halo.powers.traits[trait]);
  return most;
}

export function queue(
  table: Table,
  reactions: readonly Reaction[],
  when: number,
  model: Model,
  other: Model | null,
  facts = 0,
  placed = 0,
): void {
  for (const reaction of reactions) {
    if (reaction.when !== when || (facts & reaction.needs) !== reaction.needs || facts & reaction.bars) continue;
    if (other === null || admits(reaction.against, other.build.kinds))
      table.due.push({ reach: reaction.reach, model, other, placed });
  }
}

/** Fires a model's triggers for a moment. They are carried out once the roll at hand is over. */
export function raise(
  table: Table,
  when: number,
  model: Model,
  other: Model | null = null,
  facts = 0,
  placed = 0,
  weapon?: Weapon,
): void {
  if (!(table.moments & when)) return;
  if (model.build.moments & when) queue(table, model.build.powers.reactions, when, model, other, facts, placed);
  if (weapon) queue(table, weapon.reactions, when, model, other, facts, placed);
  for (const { reactions } of aurasOver(table.auras.reactions, model))
    queue(table, reactions, when, model, other, facts, placed);
}
