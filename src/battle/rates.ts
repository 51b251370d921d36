// The settings of the rate model.

import { z } from 'zod';
import { rulebook } from '../engine/registry.ts';
import type { Ruleset } from '../rules/schema.ts';
import { hint, squash } from '../text/names.ts';
import { keyName } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';
import { Refusal } from '../validation/refusal.ts';

const chance = z.number().min(0).max(1);

const worth = z.number().min(0).max(1000);

const strengthSchema = z.strictObject({
  leastCost: worth.describe('The least that a fighter with their kit counts for, in ducats'),
  glory: worth.describe('Ducats that each glory, or unit of any other currency, of cost counts for'),
  skill: worth.describe('Ducats that each skill counts for'),
  ability: worth.describe('Ducats that each ability counts for'),
  characteristic: worth.describe('Ducats that each point of a characteristic counts for'),
  injury: worth.describe('Ducats taken off for each lasting injury'),
});

const ratings = z.record(keyName, z.number().min(0).max(LIMITS.number));

const ratingsSchema = z.strictObject({
  units: ratings.describe('What each unit counts for, in place of its built-in list price'),
  items: ratings.describe('What each item or upgrade counts for, in place of its built-in list price'),
  skills: ratings.describe('What each skill counts for, in place of strength.skill'),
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
  ratings: ratingsSchema,
});

/** The settings of the built-in battle model. */
export type BattleRates = z.infer<typeof ratesSchema>;

export const writtenRatesSchema = ratesSchema
  .extend({ strength: strengthSchema.partial(), ratings: ratingsSchema.partial() })
  .partial();

export type WrittenRates = z.infer<typeof writtenRatesSchema>;

/** Assumptions, not findings: no public data fixes them. */
const DEFAULT_RATES: BattleRates = {
  strengthWeight: 2,
  drawChance: 0.1,
  outOfActionChance: 0.33,
  winnerEdge: 0.15,
  deathChance: 0,
  deedsPerBattle: 1.5,
  feats: { meleeKills: 0.15, shootingKills: 0.18, firstAid: 0.05, commands: 0.1, battleShockPassed: 0.2 },
  strength: { leastCost: 20, glory: 20, skill: 10, ability: 10, characteristic: 5, injury: 10 },
  ratings: { units: {}, items: {}, skills: {} },
};

/** For a feat that a house rule adds. */
const OTHER_FEAT = 0.1;

/** Refuses a rate for a feat that none of the rulesets counts. */
export function checkFeats(written: WrittenRates | undefined, rulesets: readonly Ruleset[]): void {
  const known = [...new Set(rulesets.flatMap((rules) => rulebook(rules).feats).map(({ name }) => name))];
  const stray = Object.keys(written?.feats ?? {}).find((feat) => !known.some((name) => squash(name) === squash(feat)));
  if (stray !== undefined)
    throw new Refusal(`battleModel.feats: the rules count no feat called "${stray}". ${hint(stray, known)}`);
}

/** Every rate, with a mean for each feat that the rules count. */
export function ratesFor(rules: Ruleset, written: WrittenRates = {}): BattleRates {
  const means = new Map(
    Object.entries({ ...DEFAULT_RATES.feats, ...written.feats }).map(([feat, mean]) => [squash(feat), mean]),
  );
  return {
    ...DEFAULT_RATES,
    ...written,
    feats: Object.fromEntries(rulebook(rules).feats.map(({ name }) => [name, means.get(squash(name)) ?? OTHER_FEAT])),
    strength: { ...DEFAULT_RATES.strength, ...written.strength },
    ratings: { ...DEFAULT_RATES.ratings, ...written.ratings },
  };
}
