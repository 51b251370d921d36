import type { Turn } from '../engine/contract/step.ts';
import type { Warband } from './state.ts';

/**
 * Keeps what `compute` found for a warband until `edits` shows that the roster has changed.
 * A simulation asks the same things of one roster many times over, and would spend most of its time on them.
 */
export function remembered<T>(edits: (warband: Warband) => number, compute: (turn: Turn) => T): (turn: Turn) => T {
  // Two slots serve a battle's two sides, and keep no finished trial alive for long.
  let latest: (Turn & { edits: number; value: T }) | undefined;
  let earlier = latest;
  return (turn) => {
    const { campaign, warband, book } = turn;
    if (latest?.warband !== warband) [latest, earlier] = [earlier, latest];
    if (latest?.warband !== warband || latest.book !== book || latest.edits !== edits(warband)) {
      latest = { campaign, warband, book, edits: edits(warband), value: compute(turn) };
    }
    return latest.value;
  };
}
