// The questions that can be put to `odds`, and their answers.
import { z } from 'zod';
import type { HouseRules, Ruleset } from '../rules/schema.ts';
import type { Result } from '../steps/injuries/odds.ts';
import { count, diceNumber, name } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';
import type { Likelihood } from './chance.ts';

const names = z.array(name).max(LIMITS.fighters).default([]);
const flag = z.boolean().default(false);

export const improveForm = z.strictObject({ dice: diceNumber });

export const promoteForm = z.strictObject({
  dice: diceNumber,
  /** The warband's failures in a row so far. */
  failed: count.default(0),
  /** The ELITEs that already count towards the cap. */
  elites: count.default(0),
});

export const skillForm = z.strictObject({
  chart: name.optional(),
  /** Skills' names, or the numbers of their rows on the chart. */
  held: z
    .array(z.union([count, name]))
    .max(LIMITS.fighters)
    .default([]),
  /** A patron's name, or "none". */
  patron: name.optional(),
  unit: name.optional(),
});

export const injuryForm = z.strictObject({
  troop: flag,
  unit: name.optional(),
  /** By default, one for each scarring injury held. */
  scars: count.optional(),
  injuries: names,
  skills: names,
  items: names,
});

export const exploreForm = z.strictObject({
  /** The games played, the one just fought included. */
  games: count.min(1).default(1),
  table: name.optional(),
  won: flag,
  /** In place of the rerolls that the rules give. */
  rerolls: diceNumber.optional(),
  /** Fighters' skills and the warband's exploration skills. */
  skills: names,
  found: names,
});

export type Query<Form extends z.ZodType> = z.input<Form> & { ruleset?: string | HouseRules | Ruleset };

export interface Answered {
  ruleset: string;
  /** What the odds take for granted, as sentences. */
  assumptions: string[];
}

/** An exact mean, as a fraction and as a number. */
export interface Mean {
  fraction: string;
  value: number;
}

export interface ImproveOdds extends Answered {
  dice: number;
  /** Fewest abilities first, then fewest characteristics. */
  outcomes: ({ abilities: number; characteristics: number; scavengeDice: number } & Likelihood)[];
  means: Record<'abilities' | 'characteristics' | 'scavengeDice', Mean>;
}

/** Its own probability is that of at least one promotion. */
export interface PromoteOdds extends Answered, Likelihood {
  dice: number;
  failed: number;
  outcomes: ({ promotions: number } & Likelihood)[];
}

export interface SkillOdds extends Answered {
  /** A skill on several rows is given once, under the lowest. Row and skill are null when a chart has nothing new. */
  outcomes: ({ chart: string; row: number | null; skill: string | null } & Likelihood)[];
}

export interface InjuryOdds extends Answered {
  outcomes: (Result & Likelihood)[];
  fates: (Pick<Result, 'fate'> & Likelihood)[];
}

export interface ExploreOdds extends Answered {
  table: string;
  dice: number;
  outcomes: ({ total: number; loot: number; location: string | null } & Likelihood)[];
  /** The chance of any new location. */
  location: Likelihood;
  meanLoot: Mean;
}
