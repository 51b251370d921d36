// The data that a worker needs to play trials. It is plain JSON.

import type { BattleRates } from '../../battle/rates.ts';
import type { CampaignState, Warband } from '../../roster/state.ts';
import type { Assumptions } from '../result.ts';

export const DRIVERS = ['compiled', 'statechart'] as const;
export type DriverName = (typeof DRIVERS)[number];

/** The baseline or one variant. */
export interface Scenario {
  label: string;
  swept: Record<string, unknown>;
  assumptions: Assumptions;
  /** Where each of its trials starts. */
  state: CampaignState;
  /** What its battles' ids start with. */
  battleStem: string;
  rates: BattleRates;
}

export interface Job {
  /** A hash of the rest, by which a worker knows a job that it has already prepared. */
  id: string;
  seed: string;
  trials: number;
  blockSize: number;
  driver: DriverName;
  /** The baseline first. */
  scenarios: Scenario[];
}

export function leagueOf(state: CampaignState): Warband[] {
  return state.warbands.filter((warband) => !warband.withdrawn);
}

/** A bye or a forfeit uses up a place in the season, though it is no game played. */
export function battlesBehind({ games, wins, draws, losses }: Warband): number {
  return Math.max(games, wins + draws + losses);
}
