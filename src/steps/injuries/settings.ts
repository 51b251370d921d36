// The `injuries` section of a ruleset.

import { z } from 'zod';
import { D66 } from '../../dice/formula.ts';
import type { Catalog, Named } from '../../rules/catalog.ts';
import { traitShape } from '../../rules/effects.ts';
import { flag, names, rolls, table } from '../../rules/fields.ts';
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
  troopDiesOn: z.array(face),
  scarLimit: count.min(1),
  atScarLimit: z.enum(['dies', 'retires']),
  unpaidRansom: z.enum(['dies', 'held']),
  captiveKeepsKit: z.boolean(),
  table: table(injurySchema),
});

export type InjuriesSettings = z.infer<typeof settings>;

export function injuriesRules({ rules }: Rulebook): InjuriesSettings {
  return settingsIn(rules.injuries);
}
export type Injury = Named<z.infer<typeof injurySchema>>;

export const injuryTable: (book: Rulebook) => {
  named: Catalog<z.infer<typeof injurySchema>>;
  byRoll: ReadonlyMap<number, Injury>;
} = perRulebook((book) => {
  const named = book.catalog(injuriesRules(book).table);
  return { named, byRoll: byRoll(named.all, D66) };
});

export const rules: StepRules = {
  settings,
  reads: ['scarLimit', 'injuryRerolls', 'survivalRerolls', 'spares', 'cancelsInjury'],
  lists: (ruleset) => ({ injuries: settingsIn(ruleset.injuries).table }),
  gains: (ruleset) => traitGains('injuries.table', settingsIn(ruleset.injuries).table),
  *faults(book) {
    const rows = injuriesRules(book).table;
    yield* coverage('injuries.table', rowsOf(rows, D66), D66);
    if (Object.values(rows).every((injury) => injury.scar))
      yield 'injuries.table: needs a row without a scar, or a veteran could reroll repeats for ever.';
  },
};
