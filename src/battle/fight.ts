// What every battle model is given, and gives back.

import type { Streams } from '../dice/streams.ts';
import type { Side } from '../engine/inputs.ts';
import { type Performance, type Result, tookPlace } from '../roster/model.ts';
import type { Warband } from '../roster/state.ts';
import type { Muster } from './muster.ts';

export interface Combatant {
  warband: Warband;
  muster: Muster;
  streams: Streams;
}

/** Decides a battle between two warbands that each field somebody. */
export type Fight = (first: Combatant, second: Combatant) => Fought;

export interface Fought {
  sides: Side[];
  scenario?: string;
}

export function sideOf({ warband, muster }: Combatant, result: Result, fighters: Performance[] = []): Side {
  const fielded = tookPlace(result) ? muster.fielded : [];
  return { warband: warband.id, result, victoryPoints: null, deeds: 0, leaderDeeds: 0, fielded, fighters };
}
