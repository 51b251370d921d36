// The `quartermaster` section of a ruleset.

import { z } from 'zod';
import type { Rulebook } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { count } from '../../validation/fields.ts';

const settings = z.strictObject({
  sellPercent: z.int().min(0).max(100).default(50),
  retireAtScars: count.default(0),
  /** A warband of a faction that the rules lack hires and buys at prices that its player types. */
  typedPrices: z.boolean().optional(),
});

export type QuartermasterSettings = z.infer<typeof settings>;

export function quartermasterRules({ rules }: Rulebook): QuartermasterSettings {
  return settingsIn(rules.quartermaster);
}

export const rules: StepRules = {
  settings,
  reads: ['cures', 'discount', 'kitLimit', 'oneUnitLimit', 'everyUnitLimit', 'gloryShop', 'sells'],
};
