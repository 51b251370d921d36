// The `improve` section of a ruleset.

import { z } from 'zod';
import type { Named } from '../../rules/catalog.ts';
import { unknownName } from '../../rules/check/faults.ts';
import { names, table } from '../../rules/fields.ts';
import { perRulebook, type Rulebook } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { count, diceNumber, keyName, name, text } from '../../validation/fields.ts';

const settings = z.strictObject({
  requirements: table(
    z.strictObject({ label: name, about: text, dice: diceNumber, characteristic: keyName, group: name }),
  ),
  keep: z.union([z.literal('all'), diceNumber.min(1)]),
  split: z.enum(['largestFirst', 'oneTriple', 'choose']),
  caps: table(count).prefault({}),
  groups: table(names.min(1).max(6)),
});

export type ImproveSettings = z.infer<typeof settings>;

export function improveRules({ rules }: Rulebook): ImproveSettings {
  return settingsIn(rules.improve);
}
export type Requirement = Named<ImproveSettings['requirements'][string]>;

export const requirementsOf: (book: Rulebook) => readonly Requirement[] = perRulebook(
  (book) => book.catalog(improveRules(book).requirements).all,
);

/** Requirements that the model itself meets, in every battle. The rest are counted in the battle report. */
export function isModelRequirement(name: string): name is 'painted' | 'kitbashed' {
  return name === 'painted' || name === 'kitbashed';
}

export const rules: StepRules = {
  settings,
  lists(ruleset) {
    const { requirements, groups } = settingsIn(ruleset.improve);
    return {
      abilities: Object.values(groups).flat(),
      characteristics: Object.values(requirements).map(({ characteristic }) => characteristic),
      feats: Object.entries(requirements)
        .filter(([name]) => !isModelRequirement(name))
        .map(([name, { label, about, dice }]) => ({ name, label, about, dice })),
    };
  },
  *faults(book) {
    const { groups, caps } = improveRules(book);
    for (const { name, group } of requirementsOf(book))
      yield* unknownName(`improve.requirements.${name}.group`, 'ability group', group, Object.keys(groups));
    const characteristics = requirementsOf(book).map(({ characteristic }) => characteristic);
    for (const name of Object.keys(caps)) yield* unknownName('improve.caps', 'characteristic', name, characteristics);
  },
};
