import type { Stream } from '../dice/streams.ts';

/** Two warbands by their places in the league. A second place of OUTSIDER is a game against somebody outside it. */
export type Fixture = readonly [first: number, second: number];
export const OUTSIDER = -1;

/** The league's places in a random order, so that no warband always meets the same opponents first or most. */
export function seating(count: number, stream: Stream): number[] {
  const order: number[] = [];
  for (let i = 0; i < count; i++) {
    const j = stream.below(i + 1);
    order.push(order[j] ?? i);
    order[j] = i;
  }
  return order;
}

/**
 * A round robin by the circle method, repeated until each warband has played the games that it is `owed`.
 * In an odd league, the two who sit out neighbouring rounds meet, so nobody gets a free win from a bye.
 */
export function fixtures(order: readonly number[], owed: readonly number[]): Fixture[] {
  const left = owed.slice();
  const list: Fixture[] = [];
  let playing = 0;
  for (const games of left) if (games > 0) playing++;
  const meet = (i: number, j: number): void => {
    const a = order[i] as number;
    const b = order[j] as number;
    if (!left[a] || !left[b]) return;
    list.push([a, b]);
    if (--left[a] === 0) playing--;
    if (--left[b] === 0) playing--;
  };
  const odd = order.length % 2 === 1;
  const circle = odd ? order.length : order.length - 1;
  for (let round = 0; playing > 1; round++) {
    const pivot = round % circle;
    if (!odd) meet(pivot, circle);
    else if (round % 2 === 1) meet((round - 1) % circle, pivot);
    for (let i = 1; i * 2 < circle; i++) meet((pivot + i) % circle, (pivot + circle - i) % circle);
  }
  for (let place = 0; place < left.length; place++)
    for (let games = left[place] ?? 0; games > 0; games--) list.push([place, OUTSIDER]);
  return list;
}
