// The parts of a ruleset that belong to no one step. Logs embed a ruleset, so later fields must be optional.

import { z } from 'zod';
import { amount, count, name, text } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';
import { currencySchema, listingSchema, traitShape } from './effects.ts';
import { flag, gains, names, table } from './fields.ts';

const campaign = z.strictObject({
  start: table(count),
  /** With `scenario`, a side scores its scenario's victory points, and at least the figure for its result. */
  points: z.strictObject({ win: amount, draw: amount, loss: amount, scenario: z.boolean() }),
  gloryPerDeed: count,
  games: z.array(z.strictObject({ threshold: count, fieldStrength: count })),
  latecomerXpPerGame: count,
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
  resale: count.optional(),
  /** The kit suggested for a recruit. */
  loadout: names.optional(),
  onDeath: gains.optional(),
});

const skillSchema = z.strictObject({ ...traitShape, onePerWarband: flag, notForLarge: flag });
const itemSchema = z.strictObject({ ...traitShape, fixed: flag, staysInStash: flag, joinsAsFighter: flag });

/** What stands above the steps' sections. */
export const headShape = {
  name,
  /** The built-in ruleset that this one descends from. */
  edition: name,
  about: text,
  sequence: names,
  campaign,
};

/** What stands below them. */
export const listsShape = {
  skills: table(skillSchema),
  abilities: table(z.strictObject(traitShape)),
  items: table(itemSchema),
  perks: table(z.strictObject(traitShape)),
  patrons: table(z.strictObject({ factions: names, skills: names })),
  factions: table(z.strictObject({ units: table(unitSchema), kit: table(listingSchema) })),
  /** Units that no faction's list sells. */
  otherUnits: table(unitSchema),
  /** Each list holds the spellings of one name. */
  spellings: z.array(names).max(LIMITS.fighters),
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

/** What differs from another ruleset. Null removes a key, and `$replace: true` replaces a whole table. */
export type HouseRules = { extends: string } & { [K in keyof Ruleset]?: Changes<FullRuleset[K]> };
