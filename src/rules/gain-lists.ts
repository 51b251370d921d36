// Finds every one-off gain in a ruleset.

import { type Reads, readsOf } from './conditions.ts';
import type { Gain, GainList, Trait } from './effects.ts';
import type { Rulebook } from './rulebook.ts';
import { perRulebook } from './rulebook.ts';
import type { Variant } from './schema.ts';

/** The gains of a table of skills, injuries, items or perks. */
export function* traitGains(
  path: string,
  table: Record<string, Trait>,
  borne: { gains: boolean; effects: boolean } = { gains: true, effects: true },
): Generator<GainList> {
  for (const [source, { gains, effects }] of Object.entries(table)) {
    if (gains) yield { path: `${path}.${source}.gains`, source, gains, personal: borne.gains };
    if (effects?.eachBattle)
      yield {
        path: `${path}.${source}.effects.eachBattle.gains`,
        source,
        gains: effects.eachBattle.gains,
        personal: borne.effects,
      };
  }
}

export function* gainLists({ rules, contributors }: Rulebook): Generator<GainList> {
  const { skills, abilities, items, perks } = rules;
  yield* traitGains('skills', skills);
  yield* traitGains('abilities', abilities);
  yield* traitGains('items', items, { gains: false, effects: true });
  yield* traitGains('perks', perks, { gains: false, effects: false });
  for (const step of contributors) yield* step.rules?.gains?.(rules) ?? [];
  for (const section of ['factions', 'variants'] as const) {
    for (const [name, { units = {} }] of Object.entries<Pick<Variant, 'units'>>(rules[section] ?? {})) {
      for (const [source, { onDeath }] of Object.entries(units))
        if (onDeath)
          yield { path: `${section}.${name}.units.${source}.onDeath`, source, gains: onDeath, personal: true };
    }
  }
}

export function* everyGain(book: Rulebook): Generator<{ path: string; source: string; gain: Gain }> {
  for (const { path, source, gains } of gainLists(book))
    for (const [i, gain] of gains.entries()) yield { path: `${path}[${i}]`, source, gain };
}

/** What the conditions of a ruleset's gains, and of the steps that it plays, read from a battle. */
export const battleReads: (book: Rulebook) => Reads = perRulebook((book) =>
  readsOf([
    ...[...everyGain(book)].map(({ gain }) => gain),
    ...book.contributors.flatMap((step) => step.rules?.conditions?.(book.rules) ?? []).map((each) => ({ if: each })),
  ]),
);
