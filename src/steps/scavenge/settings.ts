// The `scavenge` section of a ruleset.

import { z } from 'zod';
import { type Roll, rollCalled } from '../../dice/roll.ts';
import type { Named } from '../../rules/catalog.ts';
import { oneDie, rolls } from '../../rules/dice-fields.ts';
import { names, table } from '../../rules/fields.ts';
import { perRulebook, type Rulebook } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { byRoll, coverage, rowsOf } from '../../rules/tables.ts';
import { count, diceNumber } from '../../validation/fields.ts';

const settings = z.strictObject({
  roll: oneDie.optional(),
  baseDice: diceNumber.default(1),
  dicePerSingle: diceNumber.default(0),
  table: table(z.strictObject({ rolls, resources: table(count).optional(), items: names.optional() })),
});

export type ScavengeSettings = z.infer<typeof settings>;

export function scavengeRules({ rules }: Rulebook): ScavengeSettings {
  return settingsIn(rules.scavenge);
}
export type Find = Named<ScavengeSettings['table'][string]>;

export const searchRoll: (book: Rulebook) => Roll = perRulebook((book) => rollCalled(scavengeRules(book).roll ?? 'D6'));

export const findsByFace: (book: Rulebook) => ReadonlyMap<number, Find> = perRulebook((book) =>
  byRoll(book.catalog(scavengeRules(book).table).all, searchRoll(book)),
);

/** What a single is worth, under rules that may have no scavenging. */
export function dicePerSingle({ rules }: Rulebook): number {
  return rules.scavenge?.dicePerSingle ?? 0;
}

export const rules: StepRules = {
  settings,
  faults: (book) => coverage('scavenge.table', rowsOf(scavengeRules(book).table, searchRoll(book)), searchRoll(book)),
};
