import type { Key } from '../../dice/streams.ts';
import type { SumPlan } from '../statistics/running-sums.ts';

/** Plays one trial at a time, into a row of cells. */
export interface TrialPlayer {
  sums: SumPlan;
  row: Float64Array;
  play(trial: number, key: Key): void;
  omissions?(): string[][];
}
