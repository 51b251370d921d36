// The parts of a ruleset that belong to no one step. Logs embed a ruleset, so later fields must be optional.

import { z } from 'zod';
import { amount, count, name, text } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';
import { currencySchema, listingSchema, traitShape } from './effects.ts';
import { flag, gains, names, table } from './fields.ts';

const campaign = z.strictObject({
  /** What values, thresholds and prices are in, unless a price says otherwise. */
  currency: currencySchema.optional(),
  start: table(count).prefault({}),
  /** With `scenario`, a side scores its scenario's victory points, and at least the figure for its result. */
  points: z
    .strictObject({
      win: amount.default(3),
      draw: amount.default(1),
      loss: amount.default(0),
      scenario: z.boolean().default(false),
    })
    .prefault({}),
  gloryPerDeed: count.default(0),
  games: z.array(z.strictObject({ threshold: count, fieldStrength: count })).prefault([]),
  latecomerXpPerGame: count.default(0),
});

export const unitSchema = z.strictObject({
  cost: count,
  currency: currencySchema.optional(),
  max: count.optional(),
  /** A higher maximum once the warband is worth enough. */
  maxFrom: z.strictObject({ value: count, max: count }).optional(),
  /** Other units that count towards `max`. */
  sharesMaxWith: names.optional(),
  /** There must be fewer of them than of the faction's other fighters. */
  outnumbered: flag,
  /** An item that costs less when it is bought with the recruit. */
  hiredWith: z.strictObject({ item: name, cost: count }).optional(),
  elite: flag,
  leader: flag,
  mercenary: flag,
  promotable: flag,
  limitedPotential: flag,
  large: flag,
  /** For conditions to ask about. */
  keywords: names.optional(),
  /** What a recruit starts with. */
  characteristics: table(amount).optional(),
  resale: count.optional(),
  /** The kit suggested for a recruit. */
  loadout: names.optional(),
  onDeath: gains.optional(),
});

const skillSchema = z.strictObject({ ...traitShape, onePerWarband: flag, notForLarge: flag, repeatable: flag });
const itemSchema = z.strictObject({ ...traitShape, fixed: flag, staysInStash: flag, joinsAsFighter: flag });

/** A ready-made warband. Each fighter carries their unit's loadout, and `kit` besides. */
const starterSchema = z.strictObject({
  name,
  patron: name.optional(),
  fighters: z
    .array(
      z.strictObject({
        name: name.optional(),
        unit: name,
        count: count.min(1).max(LIMITS.fighters).optional(),
        kit: names.optional(),
      }),
    )
    .min(1)
    .max(LIMITS.fighters),
});
export type Starter = z.infer<typeof starterSchema>;

/** What stands above the steps' sections. */
export const headShape = {
  name,
  /** The ruleset that this one descends from. One that stands alone is its own. */
  edition: name,
  about: text,
  sequence: names,
  campaign: campaign.prefault({}),
  /** What a battle report can count for each fighter, beside the feats that a step brings. */
  feats: table(z.strictObject({ label: name.optional(), about: text.optional() })).optional(),
};

/** What stands below them. */
export const listsShape = {
  skills: table(skillSchema).prefault({}),
  abilities: table(z.strictObject(traitShape)).prefault({}),
  items: table(itemSchema).prefault({}),
  perks: table(z.strictObject(traitShape)).prefault({}),
  patrons: table(z.strictObject({ factions: names, skills: names })).prefault({}),
  factions: table(
    z.strictObject({
      units: table(unitSchema),
      kit: table(listingSchema).prefault({}),
      starter: starterSchema.optional(),
    }),
  ).prefault({}),
  /** Units that no faction's list sells. */
  otherUnits: table(unitSchema).prefault({}),
  /** Each list holds the spellings of one name. */
  spellings: z.array(names).max(LIMITS.fighters).prefault([]),
};

/** The steps' settings, by step. Each step adds its own to this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: the steps fill it
export interface Sections {}

export type Ruleset = z.infer<z.ZodObject<typeof headShape & typeof listsShape>> & Partial<Sections>;
/** A ruleset as scripts see it: they know which sections their game has, and read them without asking. */
export type FullRuleset = Ruleset & Sections;
export type Unit = z.infer<typeof unitSchema>;
export type SkillRules = z.infer<typeof skillSchema>;
export type ItemRules = z.infer<typeof itemSchema>;

type Changes<T> = T extends readonly unknown[] | string | number | boolean
  ? T
  : { [K in keyof T]?: Changes<NonNullable<T[K]>> | null } | ({ $replace: true } & Record<string, unknown>);

/**
 * What differs from another ruleset: null removes a key, and `$replace: true` replaces a whole table.
 * Without `extends`, a game that stands alone.
 */
export type HouseRules = ({ extends: string } | { sequence: string[] }) & {
  [K in keyof Ruleset]?: Changes<FullRuleset[K]>;
};
