import { z } from 'zod';
import { rulebook } from '../engine/registry.ts';
import { RESULTS } from '../roster/model.ts';
import type { BattleReport } from '../roster/report.ts';
import type { Ruleset } from '../rules/schema.ts';
import { amount, count, diceNumber, name, text } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';

const flag = z.boolean();
const names = z.array(name).max(LIMITS.fighters);

export function reportSchema(rules: Ruleset): z.ZodType<BattleReport> {
  const feats = Object.fromEntries(rulebook(rules).feats.map((feat) => [feat.name, diceNumber.describe(feat.about)]));
  const fighter = z.strictObject({ ...feats, deeds: diceNumber, outOfAction: flag, died: flag, used: names }).partial();
  const opponent = z
    .union([name, z.strictObject({ name, faction: name.optional(), value: count.optional() })])
    .optional();
  const side = z
    .strictObject({
      warband: name,
      opponent,
      result: z.enum(RESULTS),
      victoryPoints: amount,
      deeds: diceNumber,
      leaderDeeds: diceNumber,
      benched: names,
      fielded: names,
      fighters: z.record(name, z.union([fighter, z.null()])),
    })
    .partial();
  const rival = z.union([
    name,
    z.strictObject({ warband: name, result: z.enum(RESULTS).optional(), value: count.optional() }),
  ]);
  return z.strictObject({
    $schema: text.optional(),
    id: name.optional(),
    scenario: name.optional(),
    date: name.optional(),
    opponent,
    against: z
      .union([rival, z.array(rival).max(LIMITS.warbands)])
      .optional()
      .describe('Warbands that file their own side'),
    rematch: flag.optional(),
    sides: z.array(side).min(1).max(LIMITS.warbands),
  });
}
