// The `scavenge` section of a ruleset.

import { z } from 'zod';
import { D6 } from '../../dice/formula.ts';
import type { Named } from '../../rules/catalog.ts';
import { names, rolls, table } from '../../rules/fields.ts';
import { perRulebook, type Rulebook } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { byRoll, coverage, rowsOf } from '../../rules/tables.ts';
import { count, diceNumber } from '../../validation/fields.ts';

const settings = z.strictObject({
  baseDice: diceNumber,
  dicePerSingle: diceNumber,
  table: table(z.strictObject({ rolls, resources: table(count).optional(), items: names.optional() })),
});

export type ScavengeSettings = z.infer<typeof settings>;

export function scavengeRules({ rules }: Rulebook): ScavengeSettings {
  return settingsIn(rules.scavenge);
}
export type Find = Named<ScavengeSettings['table'][string]>;

export const findsByFace: (book: Rulebook) => ReadonlyMap<number, Find> = perRulebook((book) =>
  byRoll(book.catalog(scavengeRules(book).table).all, D6),
);

/** What a single is worth, under rules that may have no scavenging. */
export function dicePerSingle({ rules }: Rulebook): number {
  return rules.scavenge?.dicePerSingle ?? 0;
}

export const rules: StepRules = {
  settings,
  faults: (book) => coverage('scavenge.table', rowsOf(scavengeRules(book).table, D6), D6),
};
