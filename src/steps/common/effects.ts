// Finds the lasting effects that a warband holds. Steps ask for an effect, never for a skill or item by name.
import type { Fighter, Item } from '../../campaign/model.ts';
import type { Catalog } from '../../rules/catalog.ts';
import type { Effects, Trait } from '../../rules/effects.ts';
import type { Bearers } from '../../rules/rulebook.ts';
import type { Turn } from '../step.ts';

export interface Held<K extends keyof Effects> {
  /** The skill, ability, injury, item or perk, as the roster spells it. */
  source: string;
  fighter: Fighter | null;
  value: NonNullable<Effects[K]>;
}

type Summed = { [K in keyof Effects]-?: Effects[K] extends number | undefined ? K : never }[keyof Effects];

const NONE: readonly never[] = [];

function collect<K extends keyof Effects>(
  found: Held<K>[],
  effect: K,
  catalog: Catalog<Trait>,
  things: readonly (string | Item)[],
  fighter: Fighter | null,
): void {
  for (const thing of things) {
    const source = typeof thing === 'string' ? thing : thing.name;
    const value = catalog.get(source)?.effects?.[effect];
    if (value) found.push({ source, fighter, value });
  }
}

function collectOwn<K extends keyof Effects>(
  found: Held<K>[],
  effect: K,
  { book }: Turn,
  where: Bearers,
  fighter: Fighter,
): void {
  if (where.skills) collect(found, effect, book.skills, fighter.skills, fighter);
  if (where.abilities) collect(found, effect, book.abilities, fighter.abilities, fighter);
  if (where.injuries) collect(found, effect, book.injuries, fighter.injuries, fighter);
  if (where.items) collect(found, effect, book.items, fighter.kit, fighter);
}

export function fighterEffects<K extends keyof Effects>(turn: Turn, fighter: Fighter, effect: K): readonly Held<K>[] {
  const where = turn.book.bearers.get(effect);
  if (!where) return NONE;
  const found: Held<K>[] = [];
  collectOwn(found, effect, turn, where, fighter);
  return found;
}

/** Everybody's effects of one kind, with the perks' and those of items that work from the stash. */
export function warbandEffects<K extends keyof Effects>(turn: Turn, effect: K): readonly Held<K>[] {
  const { book, warband } = turn;
  const where = book.bearers.get(effect);
  if (!where) return NONE;
  const found: Held<K>[] = [];
  for (const fighter of warband.fighters) collectOwn(found, effect, turn, where, fighter);
  if (where.perks) collect(found, effect, book.perks, warband.perks, null);
  if (where.items && warband.stash.length > 0) {
    const working = warband.stash.filter((item) => book.items.get(item.name)?.staysInStash);
    collect(found, effect, book.items, working, null);
  }
  return found;
}

export function total(effects: readonly Held<Summed>[]): number {
  let sum = 0;
  for (const effect of effects) sum += effect.value;
  return sum;
}

export function greatest(effects: readonly Held<Summed>[]): number {
  let most = 0;
  for (const effect of effects) most = Math.max(most, effect.value);
  return most;
}
