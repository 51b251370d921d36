// The `promote` section of a ruleset.

import { z } from 'zod';
import { sidesOf } from '../../dice/roll.ts';
import { oneDie } from '../../rules/dice-fields.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { count, diceNumber } from '../../validation/fields.ts';
import { LIMITS } from '../../validation/limits.ts';

const settings = z.strictObject({
  baseDice: diceNumber,
  winDice: diceNumber,
  deedDice: diceNumber,
  cap: diceNumber,
  capWithDeed: diceNumber,
  gap: diceNumber.min(1),
  roll: oneDie.optional(),
  target: z
    .int()
    .min(1)
    .max(LIMITS.sides + 1),
  sureAfter: z.union([z.literal('never'), count]),
  maxElites: count,
  perBattle: z.union([z.literal('any'), count.min(1)]),
  order: z.enum(['dieByDie', 'fighterByFighter']),
  mercenaries: z.boolean(),
  benched: z.boolean(),
  /** Who keeps their XP on promotion. Left out, any troop with a skill does. */
  keepsXp: z.enum(['formerElite', 'skilled']).optional(),
});

export type PromoteSettings = z.infer<typeof settings>;

export function promoteRules({ rules }: Rulebook): PromoteSettings {
  return settingsIn(rules.promote);
}

export const rules: StepRules = {
  settings,
  reads: ['eliteCap', 'outsideEliteCap', 'promotionDice'],
  gathers: 'promotionDice',
  *faults(book) {
    const { cap, capWithDeed, roll, target } = promoteRules(book);
    // One above the highest face means that only a sure die promotes.
    if (target > sidesOf(roll) + 1) yield `promote.target: should be at most ${sidesOf(roll) + 1}, not ${target}.`;
    if (capWithDeed < cap) yield 'promote.capWithDeed: must be at least promote.cap.';
  },
};
