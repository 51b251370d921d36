import type { ExplorationSkill } from '../rules/effects.ts';
import type { Ruleset, StepName } from '../rules/schema.ts';
import { must } from '../validation/refusal.ts';
import type { Claim, Engagement, Fighter, Item, Ledger, Ransom } from './model.ts';

export interface CampaignState {
  /** The opening ruleset, then each one adopted. */
  rulesets: Ruleset[];
  warbands: Warband[];
  /** Paid, and not yet collected by the captor. */
  ransoms: Ransom[];
}

export interface Warband extends Ledger {
  id: string;
  withdrawn: boolean;
  /** Those on the roster. */
  fighters: Fighter[];
  /** The dead and the retired. */
  departed: Fighter[];
  wins: number;
  draws: number;
  losses: number;
  /** Which ruleset governs its present or latest sequence. */
  rules: number;
  /** The battle that its present or latest sequence follows. */
  battle: string;
  /** These rise whenever skills, injuries or perks change, and whenever kit does, so that look-ups can be kept. */
  traitEdits: number;
  kitEdits: number;
  /** Fighters taken on since that battle. */
  recruited: number;
  sequence: Sequence | null;
  /** Battles that wait behind the sequence. */
  queued: Engagement[];
  claims: Claim[];
  /** Progress with the first claim. */
  claimPassed: boolean;
  claimant: string | null;
  /** A fighter's id for each advancement owed, and progress with the first. */
  advancing: string[];
  advancement: Advancement | null;
}

export interface Advancement {
  charts: string[];
  offers: string[];
  naming: boolean;
}

/** The work left after one battle. Each machine finds its position from this. */
export interface Sequence {
  battle: Engagement;
  deeds: number;
  /** The first is under way, or next. */
  steps: StepName[];
  begun: boolean;
  /** Those whom the step has yet to deal with; the first is up. */
  fighters: string[];
  /** The dice on the table. */
  dice: number[] | null;
  improvement: { abilities: number; characteristics: number; group: string | null } | null;
  /** A fighter's id for each single rolled in this battle's improvement. */
  singles: string[];
  promotion: Promotion | null;
  injury: { result: string | null; rerolls: string[]; ransom: { captor: string | null } | null } | null;
  /** Rerolls spent that belong to the whole warband. */
  sharedRerolls: number;
  exploration: Exploration | null;
  reinforcing: boolean;
  traded: boolean;
  /** An item that is about to be given to somebody. */
  inHand: { item: string; from: string | null } | null;
}

export interface Promotion {
  pool: number;
  /** A fighter's id for each die not yet rolled. */
  spread: string[] | null;
  rolling: string | null;
  promoted: number;
}

export interface Exploration {
  table: string;
  used: ExplorationSkill[];
  /** The die that is being rolled again, and the spare thrown for it. */
  die: number | null;
  spare: number | null;
  /** Faces that came from a reroll, and so may not be rolled a third time. */
  rerolled: number[];
  shift: number;
  finished: boolean;
  /** A find whose option is still to pick. */
  location: string | null;
}

export function initialState(ruleset: Ruleset): CampaignState {
  return { rulesets: [ruleset], warbands: [], ransoms: [] };
}

export function currentRules(state: CampaignState): Ruleset {
  return must(state.rulesets.at(-1), 'a ruleset');
}

export function byId<T extends { id: string }>(things: readonly T[], id: string | null | undefined): T | undefined {
  for (const thing of things) if (thing.id === id) return thing;
  return undefined;
}

// These two run for nearly every event, and are quicker with loops of their own than through `byId`.
export function warbandOf(state: CampaignState, id: string): Warband {
  for (const warband of state.warbands) if (warband.id === id) return warband;
  throw new Error(`Expected a warband with the id ${id}`);
}

export function fighterOf(warband: Warband, id: string | null | undefined): Fighter {
  for (const fighter of warband.fighters) if (fighter.id === id) return fighter;
  return must(byId(warband.departed, id), `a fighter with the id ${id}`);
}

export function everyFighter(warband: Warband): Fighter[] {
  return [...warband.fighters, ...warband.departed];
}

export function held(warband: Warband, resource: string): number {
  return warband.resources[resource] ?? 0;
}

export function kitValue(kit: readonly Item[], currency: Item['currency'] = 'ducats'): number {
  let value = 0;
  for (const item of kit) if (item.currency === currency) value += item.cost;
  return value;
}

export function fighterValue(fighter: Fighter, currency: Item['currency'] = 'ducats'): number {
  return (fighter.currency === currency ? fighter.cost : 0) + kitValue(fighter.kit, currency);
}

/** What fighters and the kit that they carry cost. The stash does not count. */
export function rosterValue(fighters: readonly Fighter[], currency: Item['currency'] = 'ducats'): number {
  let value = 0;
  for (const fighter of fighters) value += fighterValue(fighter, currency);
  return value;
}
