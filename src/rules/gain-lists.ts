// Finds every one-off gain in a ruleset.

import type { Gain, GainList, Trait } from './effects.ts';
import type { Rulebook } from './rulebook.ts';

/** The gains of a table of skills, injuries, items or perks. */
export function* traitGains(path: string, table: Record<string, Trait>): Generator<GainList> {
  for (const [source, { gains, effects }] of Object.entries(table)) {
    if (gains) yield { path: `${path}.${source}.gains`, source, gains };
    if (effects?.eachBattle)
      yield { path: `${path}.${source}.effects.eachBattle.gains`, source, gains: effects.eachBattle.gains };
  }
}

export function* gainLists({ rules, contributors }: Rulebook): Generator<GainList> {
  const { skills, abilities, items, perks } = rules;
  for (const [kind, table] of Object.entries({ skills, abilities, items, perks })) yield* traitGains(kind, table);
  for (const step of contributors) yield* step.rules?.gains?.(rules) ?? [];
  for (const [faction, { units }] of Object.entries(rules.factions)) {
    for (const [source, { onDeath }] of Object.entries(units))
      if (onDeath) yield { path: `factions.${faction}.units.${source}.onDeath`, source, gains: onDeath };
  }
}

export function* everyGain(book: Rulebook): Generator<{ path: string; source: string; gain: Gain }> {
  for (const { path, source, gains } of gainLists(book))
    for (const [i, gain] of gains.entries()) yield { path: `${path}[${i}]`, source, gain };
}
