// A resolved ruleset. Logs embed one, so this schema is part of the log format: later fields must be optional.
import { z } from 'zod';
import { amount, count, diceNumber, face, keyName, name, text } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';
import { CATEGORIES, currencySchema, gainSchema, listingSchema, traitShape } from './effects.ts';

/** The steps that a ruleset's `sequence` may name. */
export const STEP_NAMES = [
  'improve',
  'scavenge',
  'injuries',
  'experience',
  'promote',
  'explore',
  'quartermaster',
] as const;
export type StepName = (typeof STEP_NAMES)[number];

/** What a skill chart's row says when it offers the patron's skills. */
export const PATRON_SKILL = 'Patron Skill';

const flag = z.boolean().optional();
const names = z.array(name);
const gains = z.array(gainSchema);
const table = <T extends z.ZodType>(row: T) => z.record(keyName, row);
const rolls = z.union([
  z.array(count),
  z.string().regex(/^\d+-\d+$/, 'should be a list of results or a range such as 41-63.'),
]);

const campaign = z.strictObject({
  start: table(count),
  /** With `scenario`, a side scores its scenario's victory points, and at least the figure for its result. */
  points: z.strictObject({ win: amount, draw: amount, loss: amount, scenario: z.boolean() }),
  gloryPerDeed: count,
  games: z.array(z.strictObject({ threshold: count, fieldStrength: count })),
  latecomerXpPerGame: count,
});

const improve = z.strictObject({
  requirements: table(
    z.strictObject({ label: name, about: text, dice: diceNumber, characteristic: keyName, group: name }),
  ),
  keep: z.union([z.literal('all'), diceNumber.min(1)]),
  split: z.enum(['largestFirst', 'oneTriple', 'choose']),
  caps: table(count),
  groups: table(names.min(1).max(6)),
});

const scavenge = z.strictObject({
  baseDice: diceNumber,
  dicePerSingle: diceNumber,
  table: table(z.strictObject({ rolls, resources: table(count).optional(), items: names.optional() })),
});

const experience = z.strictObject({
  survived: count,
  deeds: count,
  leaderDeeds: count,
  marks: z.array(count.min(1)),
  limitedPotential: z.strictObject({ xp: count, advancements: count }),
  chartsPicked: count.min(1),
  charts: table(table(name)),
  /** Which chart to suggest first to a fighter whose dearest weapon is of a category. */
  favoured: z.partialRecord(z.enum(CATEGORIES), name),
});

const promote = z.strictObject({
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

const injurySchema = z.strictObject({
  rolls,
  rule: text.optional(),
  fate: z.enum(['dies', 'captured']).optional(),
  scar: flag,
  lasting: flag,
  secondRetires: flag,
  /** The kit of a fighter whom a second one retires does not reach the stash. */
  secondLosesKit: flag,
  immune: names.optional(),
  remembersEnemy: flag,
  ...traitShape,
});

const injuries = z.strictObject({
  troopDiesOn: z.array(face),
  scarLimit: count.min(1),
  atScarLimit: z.enum(['dies', 'retires']),
  unpaidRansom: z.enum(['dies', 'held']),
  captiveKeepsKit: z.boolean(),
  table: table(injurySchema),
});

const locationSchema = z.strictObject({
  total: count,
  options: table(z.strictObject({ factions: names.optional(), gains })),
});

const explore = z.strictObject({
  bands: z.array(z.strictObject({ fromGame: count.min(1), dice: diceNumber.min(1), tables: names.min(1) })).min(1),
  rerolls: diceNumber,
  winnerRerolls: diceNumber,
  lootPerPoint: count,
  reinforcements: z.enum(['none', 'recruitsOnly', 'withTrade']),
  tables: table(table(locationSchema)),
});

const quartermaster = z.strictObject({
  sellPercent: z.int().min(0).max(100),
  retireAtScars: count,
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

export const rulesetSchema = z.strictObject({
  name,
  /** The built-in ruleset that this one descends from. */
  edition: name,
  about: text,
  sequence: z.array(z.enum(STEP_NAMES)),
  campaign,
  improve,
  scavenge,
  experience,
  promote,
  injuries,
  explore,
  quartermaster,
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
});

export type Ruleset = z.infer<typeof rulesetSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Injury = z.infer<typeof injurySchema>;
export type Location = z.infer<typeof locationSchema>;
export type SkillRules = z.infer<typeof skillSchema>;
export type ItemRules = z.infer<typeof itemSchema>;

type Changes<T> = T extends readonly unknown[] | string | number | boolean
  ? T
  : { [K in keyof T]?: Changes<NonNullable<T[K]>> | null } | ({ $replace: true } & Record<string, unknown>);

/** What differs from another ruleset. Null removes a key, and `$replace: true` replaces a whole table. */
export type HouseRules = { extends: string } & { [K in keyof Ruleset]?: Changes<Ruleset[K]> };
