// What `fight` returns. Like a simulation's result, it is plain JSON, and equal runs give equal bytes.

import type { Omission } from '../../battle/table/not-modelled.ts';
import type { Estimate } from '../../engine/contract/metrics.ts';

export interface FighterResult {
  name: string;
  unit: string;
  /** The share of battles. */
  outOfAction: Estimate;
  /** These two are means for one battle. */
  kills: Estimate;
  deeds: Estimate;
}

export interface SideResult {
  name: string;
  faction: string;
  /** The share of battles. */
  wins: Estimate;
  /** The share of those fielded. */
  outOfAction: Estimate;
  /** These two are means for one battle. */
  deeds: Estimate;
  victoryPoints: Estimate;
  fighters: FighterResult[];
}

export interface FightResult {
  trials: number;
  seed: string;
  stopped: 'complete' | 'interrupted';
  sides: SideResult[];
  draws: Estimate;
  /** `wins` are in the order of `sides`. A scenario that no trial reached is left out. */
  scenarios: { name: string; wins: Estimate[]; draws: Estimate }[];
  notModelled: Omission[];
  assumptions: {
    ruleset: string;
    tactics: string[];
    scenarios: string[];
    settings: Record<string, unknown>;
    /** All of the above and whom each side fields, as sentences to print. */
    statements: string[];
  };
  warnings: string[];
}
