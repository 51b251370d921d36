// The roster and battle report that people write, and that importers produce.
import { z } from 'zod';
import { ABSENCES, RESULTS, STATUSES } from '../roster/model.ts';
import { currencySchema } from '../rules/effects.ts';
import type { Ruleset } from '../rules/schema.ts';
import { isModelRequirement } from '../steps/improve/rules.ts';
import { amount, count, diceNumber, keyName, name, text } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';

const flag = z.boolean();
const names = z.array(name).max(LIMITS.fighters);
const kit = z
  .array(
    z.union([
      name,
      z.strictObject({ name, cost: count.optional(), currency: currencySchema.optional(), fixed: flag.optional() }),
    ]),
  )
  .max(LIMITS.fighters);

export const rosterFighterSchema = z
  .strictObject({
    name,
    unit: name,
    /** That many alike. */
    count: z.int().min(1).max(LIMITS.fighters),
    status: z.enum(STATUSES),
    absence: z.enum(ABSENCES),
    elite: flag,
    promoted: flag,
    leader: flag,
    mercenary: flag,
    promotable: flag,
    limitedPotential: flag,
    cost: count,
    currency: currencySchema,
    xp: count,
    /** The most XP ever held, if some was lost since. Marks up to it have already paid. */
    peakXp: count,
    xpBlocked: flag,
    skills: names,
    abilities: names,
    characteristics: z.record(keyName, amount),
    injuries: names,
    scars: count,
    kit,
    painted: flag,
    kitbashed: flag,
    notes: z.array(text),
  })
  .partial();
export type RosterFighter = z.infer<typeof rosterFighterSchema>;

export const rosterSchema = z.strictObject({
  $schema: text.optional(),
  name,
  faction: name.optional(),
  variant: name.optional(),
  patron: name.optional(),
  games: count.optional(),
  points: amount.optional(),
  failedPromotions: count.optional(),
  resources: z.record(keyName, count).optional(),
  stash: kit.optional(),
  finds: names.optional(),
  perks: names.optional(),
  notes: z.array(text).optional(),
  fighters: z.array(rosterFighterSchema).max(LIMITS.fighters),
});
export type Roster = z.infer<typeof rosterSchema>;

export interface FighterReport {
  deeds?: number;
  outOfAction?: boolean;
  died?: boolean;
  /** Kit used up. */
  used?: string[];
  /** The ruleset's counted requirements. Kills include enemies knocked unconscious. */
  [feat: string]: number | boolean | string[] | undefined;
}

export interface SideReport {
  /** A warband in the campaign. A side with only `opponent` is an outsider. */
  warband?: string;
  opponent?: { name: string; faction?: string } | string;
  result?: (typeof RESULTS)[number];
  victoryPoints?: number;
  deeds?: number;
  leaderDeeds?: number;
  benched?: string[];
  /** Exactly who fought, in place of `benched`. */
  fielded?: string[];
  fighters?: Record<string, FighterReport | null>;
}

export interface BattleReport {
  id?: string;
  scenario?: string;
  /** YYYY-MM-DD */
  date?: string;
  opponent?: SideReport['opponent'];
  sides: SideReport[];
}

/** The things that a report can count for a fighter under these rules. */
export function featsOf(rules: Ruleset): { name: string; about: string }[] {
  return Object.entries(rules.improve.requirements)
    .filter(([feat]) => !isModelRequirement(feat))
    .map(([feat, { about }]) => ({ name: feat, about }));
}

export function reportSchema(rules: Ruleset): z.ZodType<BattleReport> {
  const feats = Object.fromEntries(featsOf(rules).map((feat) => [feat.name, diceNumber.describe(feat.about)]));
  const fighter = z.strictObject({ ...feats, deeds: diceNumber, outOfAction: flag, died: flag, used: names }).partial();
  const opponent = z.union([name, z.strictObject({ name, faction: name.optional() })]).optional();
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
  return z.strictObject({
    $schema: text.optional(),
    id: name.optional(),
    scenario: name.optional(),
    date: name.optional(),
    opponent,
    sides: z.array(side).min(1).max(LIMITS.warbands),
  });
}
