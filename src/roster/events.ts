// Every fact that a campaign can record. Events carry their consequences, so applying them consults no rule.
import { z } from 'zod';
import { EXPLORATION_SKILLS } from '../rules/effects.ts';
import { rulesetSchema, STEP_NAMES } from '../rules/schema.ts';
import { count, face, keyName } from '../validation/fields.ts';
import { claimSchema, engagementSchema, fighterSchema, id, itemSchema, ledgerSchema, ransomSchema } from './model.ts';

const word = z.string();
const faces = z.array(face);
const step = z.enum(STEP_NAMES);
const fighter = id;
/** A fighter, or null for the stash. */
const holder = id.nullable();
const reason = word;

const event = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({ type: z.literal(type), warband: id, ...shape });

const rosterEvents = [
  event('WarbandJoined', { ledger: ledgerSchema, fighters: z.array(fighterSchema), rules: count }),
  event('WarbandWithdrew', {}),
  event('WarbandChanged', { changes: ledgerSchema.partial(), reason }),
  event('ResourceChanged', { resource: keyName, amount: z.int(), reason }),
  event('PointsScored', { amount: z.int(), reason }),
  event('PerkGained', { perk: word, reason }),
  event('FighterJoined', { recruit: fighterSchema, reason }),
  event('FighterLeft', { fighter, status: z.enum(['dead', 'retired']), reason }),
  event('FighterReturned', { fighter, reason }),
  event('FighterChanged', { fighter, changes: fighterSchema.omit({ id: true, status: true }).partial(), reason }),
  event('ItemGained', { fighter: holder, item: itemSchema, reason }),
  event('ItemLost', { fighter: holder, item: word, reason }),
  event('ItemMoved', { item: word, from: holder, to: holder, fixed: z.boolean() }),
  event('XpGained', { fighter, amount: count, reason }),
  event('SkillLearned', { fighter, skill: word, reason }),
] as const;

const sequenceEvents = [
  event('BattleFought', { battle: engagementSchema, points: z.int() }),
  event('SequenceBegun', { battle: id, steps: z.array(step), deeds: count }),
  event('SequenceFinished', { battle: id }),
  event('StepBegun', { step, fighters: z.array(fighter) }),
  event('StepFinished', { step }),
  event('DiceRolled', { fighter: holder, purpose: word, faces }),
  event('FighterSettled', { fighter }),
  event('ClaimsOwed', { claims: z.array(claimSchema) }),
  event('ClaimRolled', { source: word, faces, success: z.boolean() }),
  event('ClaimantPicked', { fighter }),
  event('ClaimSettled', { source: word, lapsed: z.boolean() }),
] as const;

const improvementEvents = [
  event('DiceKept', { fighter, faces }),
  event('ImprovementEarned', { fighter, pool: count, singles: count, doubles: count, triples: count }),
  event('CharacteristicImproved', { fighter, characteristic: keyName, value: z.int() }),
  event('AbilityGroupPicked', { fighter, group: word }),
  event('AbilityGained', { fighter, ability: word, group: word, faces }),
  event('RewardLapsed', { fighter, reward: z.enum(['ability', 'characteristic']) }),
  event('Scavenged', { fighter, faces, finds: z.array(word) }),
] as const;

const advancementEvents = [
  event('AdvancementEarned', { fighter, mark: count }),
  event('ChartsPicked', { fighter, charts: z.array(word) }),
  event('SkillRolled', { fighter, chart: word, faces, offer: word }),
  event('PatronSkillPicked', { fighter }),
  event('AdvancementSettled', { fighter, lapsed: z.boolean() }),
  event('PromotionPoolGathered', { dice: count }),
  event('PromotionDiceSpread', { fighters: z.array(fighter) }),
  event('CandidatePicked', { fighter }),
  event('PromotionRolled', {
    fighter,
    face,
    success: z.boolean(),
    sure: z.boolean(),
    failed: count,
    keepsTurn: z.boolean(),
  }),
  event('FighterPromoted', { fighter, xp: count }),
] as const;

const injuryEvents = [
  event('InjuryRolled', { fighter, faces, result: word, repeat: z.boolean() }),
  event('InjuryRerolled', { fighter, by: word, shared: z.boolean() }),
  event('InjurySuffered', {
    fighter,
    injury: word,
    scar: z.boolean(),
    lasting: z.boolean(),
    rule: word.nullable(),
    ruleset: word,
  }),
  event('RansomAgreed', { fighter, captor: id.nullable() }),
  event('RansomPaid', { ransom: ransomSchema }),
  event('RansomCollected', { ransom: ransomSchema, waived: z.boolean() }),
] as const;

const explorationEvents = [
  event('ReinforcementsCalled', { budget: count }),
  event('ExplorationTablePicked', { table: word }),
  event('ExplorationSkillUsed', { skill: z.enum(EXPLORATION_SKILLS), die: count.nullable() }),
  event('SpareDieRolled', { face }),
  event('ExplorationDiceChanged', { dice: z.array(count), rerolled: z.array(count), shift: z.int() }),
  event('Explored', { table: word, total: z.int(), location: word.nullable() }),
  event('LocationOptionPicked', { location: word, option: word.nullable() }),
  event('ItemTakenUp', { item: word, from: holder }),
  event('ItemPutDown', { item: word }),
  event('TradingEnded', {}),
] as const;

export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('RulesAdopted'), ruleset: rulesetSchema }),
  ...rosterEvents,
  ...sequenceEvents,
  ...improvementEvents,
  ...advancementEvents,
  ...injuryEvents,
  ...explorationEvents,
]);

export type CampaignEvent = z.infer<typeof eventSchema>;
export type WarbandEvent = Exclude<CampaignEvent, { type: 'RulesAdopted' }>;
export type EventOf<T extends CampaignEvent['type']> = Extract<CampaignEvent, { type: T }>;
