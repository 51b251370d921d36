// The simulation spec that people write.
import { z } from 'zod';
import { type Roster, rosterSchema } from '../../commands/roster-form.ts';
import type { HouseRules, Ruleset } from '../../rules/schema.ts';
import { keyName, name, text } from '../../validation/fields.ts';

export const SIMULATION_LIMITS = {
  warbands: 64,
  battles: 100,
  trials: 1_000_000_000,
  variants: 256,
  workers: 256,
  /** Warbands times battles, over the baseline and every variant. It bounds the size of a result. */
  games: 20_000,
} as const;

export const DEFAULTS = { battles: 12, trials: 2000, seed: '1', policy: 'suggested' } as const;

const chance = z.number().min(0).max(1);
const worth = z.number().min(0).max(1000);

const strengthSchema = z.strictObject({
  leastCost: worth.describe('The least that a fighter with their kit counts for, in ducats'),
  glory: worth.describe('Ducats that each glory of cost counts for'),
  skill: worth.describe('Ducats that each skill counts for'),
  ability: worth.describe('Ducats that each ability counts for'),
  characteristic: worth.describe('Ducats that each point of a characteristic counts for'),
  injury: worth.describe('Ducats taken off for each lasting injury'),
});

export const ratesSchema = z.strictObject({
  strengthWeight: z.number().min(0).max(20).describe('The odds of winning are the ratio of strengths to this power'),
  drawChance: chance.describe('The share of battles that are drawn'),
  outOfActionChance: chance.describe('For each fighter fielded'),
  winnerEdge: chance.describe('The winner has this share fewer casualties and more deeds, and the loser the reverse'),
  deathChance: chance.describe('The share of casualties who die on the field, with no injury roll'),
  deedsPerBattle: z.number().min(0).max(20).describe('The mean for a warband'),
  feats: z.record(keyName, z.number().min(0).max(10)).describe('The mean of each feat for each fighter fielded'),
  strength: strengthSchema,
});

/** The settings of the built-in battle model. */
export type BattleRates = z.infer<typeof ratesSchema>;

const battleModelSchema = ratesSchema.extend({ strength: strengthSchema.partial() }).partial();

export const specSchema = z.strictObject({
  $schema: text.optional(),
  ruleset: z
    .union([text, z.record(z.string(), z.unknown())])
    .describe('A built-in ruleset, a path from this file, or house rules with `extends`')
    .optional(),
  battles: z.int().min(1).max(SIMULATION_LIMITS.battles).describe('For each warband').optional(),
  warbands: z
    .array(z.union([text, rosterSchema]))
    .min(2)
    .max(SIMULATION_LIMITS.warbands)
    .describe('Each is a faction with a starter warband, a path from this file, or a roster')
    .optional(),
  battleModel: battleModelSchema.optional(),
  policy: name.describe('How the choices are made').optional(),
  trials: z.int().min(1).max(SIMULATION_LIMITS.trials).optional(),
  seed: name.optional(),
});

/** Everything is optional: an empty spec plays two starter warbands for twelve battles under the default ruleset. */
export interface SimulationSpec {
  ruleset?: string | HouseRules | Ruleset;
  battles?: number;
  /** Faction names or rosters. Paths need the `simulate` of warledger/node. */
  warbands?: (string | Roster)[];
  battleModel?: z.infer<typeof battleModelSchema>;
  policy?: string;
  trials?: number;
  seed?: string | number;
}
