// The `promote` section of a ruleset.

import { z } from 'zod';
import type { Rulebook } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { count, diceNumber } from '../../validation/fields.ts';

const settings = z.strictObject({
  baseDice: diceNumber,
  winDice: diceNumber,
  deedDice: diceNumber,
  cap: diceNumber,
  capWithDeed: diceNumber,
  gap: diceNumber.min(1),
  target: z.int().min(1).max(7),
  sureAfter: z.union([z.literal('never'), count]),
  maxElites: count,
  perBattle: z.union([z.literal('any'), count.min(1)]),
  order: z.enum(['dieByDie', 'fighterByFighter']),
  mercenaries: z.boolean(),
  benched: z.boolean(),
});

export type PromoteSettings = z.infer<typeof settings>;

export function promoteRules({ rules }: Rulebook): PromoteSettings {
  return settingsIn(rules.promote);
}

export const rules: StepRules = {
  settings,
  reads: ['eliteCap', 'outsideEliteCap', 'promotionDice'],
  *faults(book) {
    const { cap, capWithDeed } = promoteRules(book);
    if (capWithDeed < cap) yield 'promote.capWithDeed: must be at least promote.cap.';
  },
};
