import { type Distribution, hands, mapped, merged, totals } from '../../dice/distribution.ts';
import { sum } from '../../dice/formula.ts';
import type { Turn } from '../../engine/contract/step.ts';
import type { Waiting } from '../../engine/sequence.ts';
import { branchFrom, eventsAhead } from '../../odds/walk.ts';
import { facesOf } from '../improve/rules.ts';
import { diceOf, explorationOf, poolSize, skillsHeld } from './rules.ts';

/** Past these, following every reroll would take more than a few seconds. */
export const MOST_DICE_TO_CHANGE = 12;
const EFFORT = 150_000;

/** The total of the pool as it first falls. `standing` are faces already thrown. */
export function firstThrowOdds(turn: Turn, standing: readonly number[] = []): Distribution<number> {
  return mapped(totals(poolSize(turn) - standing.length), (total) => total + sum(standing));
}

function positionKey(turn: Turn): string {
  const { used, die, rerolled, shift } = explorationOf(turn);
  return [diceOf(turn).toSorted(), rerolled.toSorted(), used, die, shift].join('/');
}

/**
 * The final total of the pool that `rolling` asks for, with rerolls and skills used as suggested.
 * Undefined when there are too many ways for the dice to fall.
 */
export function finalTotalOdds(turn: Turn, rolling: Waiting): Distribution<number> | undefined {
  const { extraDice: _inThePool, ...changes } = skillsHeld(turn);
  if (sum(Object.values(changes)) === 0) return firstThrowOdds(turn);
  if (poolSize(turn) > MOST_DICE_TO_CHANGE) return undefined;
  const events = eventsAhead(
    hands(poolSize(turn)).map(([counts, chance]) => [branchFrom(turn, rolling, facesOf(counts)), chance]),
    { keyOf: positionKey, effort: EFFORT },
  );
  const ends = events?.flatMap(([event, chance]) =>
    event.type === 'Explored' ? [[event.total, chance] as const] : [],
  );
  return ends && merged(ends).toSorted(([a], [b]) => a - b);
}
