// The `injuries` section of a ruleset.

import { z } from 'zod';
import { type Roll, rollCalled, sidesOf } from '../../dice/roll.ts';
import type { Catalog, Named } from '../../rules/catalog.ts';
import { oneDie, rolls, tableRoll } from '../../rules/dice-fields.ts';
import { traitShape } from '../../rules/effects.ts';
import { flag, names, table } from '../../rules/fields.ts';
import { traitGains } from '../../rules/gain-lists.ts';
import { perRulebook, type Rulebook } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { byRoll, coverage, rowsOf } from '../../rules/tables.ts';
import { count, face, text } from '../../validation/fields.ts';

const injurySchema = z.strictObject({
  rolls,
  rule: text.optional(),
  fate: z.enum(['dies', 'captured']).optional(),
  scar: flag,
  lasting: flag,
  secondRetires: flag,
  /** The kit of a fighter whom a second one retires does not reach the stash. */
  secondLosesKit: flag,
  immune: names.optional(),
  remembersEnemy: flag,
  ...traitShape,
});

const settings = z.strictObject({
  roll: tableRoll.optional(),
  /** Whether troops roll one die to survive, or on the table as ELITEs do. */
  troops: z.enum(['survival', 'table']).optional(),
  troopRoll: oneDie.optional(),
  troopDiesOn: z.array(face).prefault([1, 2]),
  scarLimit: count.min(1).default(3),
  atScarLimit: z.enum(['dies', 'retires']).default('retires'),
  unpaidRansom: z.enum(['dies', 'held']).default('dies'),
  captiveKeepsKit: z.boolean().default(true),
  table: table(injurySchema),
});

export type InjuriesSettings = z.infer<typeof settings>;

export function injuriesRules({ rules }: Rulebook): InjuriesSettings {
  return settingsIn(rules.injuries);
}
export type Injury = Named<z.infer<typeof injurySchema>>;

export const injuryTable: (book: Rulebook) => {
  named: Catalog<z.infer<typeof injurySchema>>;
  roll: Roll;
  byRoll: ReadonlyMap<number, Injury>;
} = perRulebook((book) => {
  const named = book.catalog(injuriesRules(book).table);
  const roll = rollCalled(injuriesRules(book).roll ?? 'D66');
  return { named, roll, byRoll: byRoll(named.all, roll) };
});

export const rules: StepRules = {
  settings,
  reads: ['scarLimit', 'injuryRerolls', 'survivalRerolls', 'spares', 'cancelsInjury'],
  lists: (ruleset) => ({ injuries: settingsIn(ruleset.injuries).table }),
  gains: (ruleset) => traitGains('injuries.table', settingsIn(ruleset.injuries).table),
  *faults(book) {
    const { table: rows, troopRoll, troopDiesOn } = injuriesRules(book);
    const { roll } = injuryTable(book);
    if (troopDiesOn.some((each) => each > sidesOf(troopRoll)))
      yield `injuries.troopDiesOn: a D${sidesOf(troopRoll)} has no face above ${sidesOf(troopRoll)}. Name a larger die as troopRoll.`;
    yield* coverage('injuries.table', rowsOf(rows, roll), roll);
    if (Object.values(rows).every((injury) => injury.scar))
      yield 'injuries.table: needs a row without a scar, or a veteran could reroll repeats for ever.';
  },
};
