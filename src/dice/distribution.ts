// Exact distributions of rolls.

import { facesOfDie, sum } from './formula.ts';
import { type Fraction, fraction, NEVER, plus, times } from './fraction.ts';

/** Each possible outcome with its chance. */
export type Distribution<T> = readonly (readonly [outcome: T, chance: Fraction])[];

/** Adds up the chances of equal outcomes, keeping the order of first appearance. */
export function merged<T>(
  parts: Distribution<T>,
  keyOf: (outcome: T) => unknown = (outcome) => outcome,
): Distribution<T> {
  const rows = new Map<unknown, [T, Fraction]>();
  for (const [outcome, chance] of parts) {
    const key = keyOf(outcome);
    const row = rows.get(key);
    if (row) row[1] = plus(row[1], chance);
    else rows.set(key, [outcome, chance]);
  }
  return [...rows.values()];
}

/** The distribution of something that follows from each outcome. */
export function mapped<T, U>(from: Distribution<T>, read: (outcome: T) => U): Distribution<U> {
  return merged(from.map(([outcome, chance]) => [read(outcome), chance]));
}

export function evenly<T>(outcomes: readonly T[]): Distribution<T> {
  return outcomes.map((outcome) => [outcome, fraction(1, outcomes.length)]);
}

export function chanceThat<T>(from: Distribution<T>, holds: (outcome: T) => unknown): Fraction {
  return from.reduce((all, [outcome, chance]) => (holds(outcome) ? plus(all, chance) : all), NEVER);
}

export function meanOf<T>(from: Distribution<T>, value: (outcome: T) => number): Fraction {
  return from.reduce(
    (all, [outcome, { top, bottom }]) => plus(all, { top: top * BigInt(value(outcome)), bottom }),
    NEVER,
  );
}

export function rollsOf(dice: number, sides = 6): bigint {
  return BigInt(sides) ** BigInt(dice);
}

/** The ways to pick 0, 1, 2… of `count` things. */
export function binomials(count: number): bigint[] {
  const row = [1n];
  for (let k = 1; k <= count; k++) row.push(((row[k - 1] ?? 0n) * BigInt(count - k + 1)) / BigInt(k));
  return row;
}

/** The total of some dice, lowest first. `worth` is what one face adds. */
export function totals(
  dice: number,
  sides = 6,
  worth: (face: number) => number = (face) => face,
): Distribution<number> {
  const steps = facesOfDie(sides).map(worth);
  let ways = new Map([[0, 1n]]);
  for (let die = 0; die < dice; die++) {
    const next = new Map<number, bigint>();
    for (const [total, count] of ways)
      for (const step of steps) next.set(total + step, (next.get(total + step) ?? 0n) + count);
    ways = next;
  }
  const rolls = rollsOf(dice, sides);
  return [...ways].sort(([a], [b]) => a - b).map(([total, count]) => [total, fraction(count, rolls)]);
}

/** Every roll of some D6 regardless of order, as the number that show each face. */
export function hands(dice: number): Distribution<number[]> {
  const rolls = rollsOf(dice);
  const deal = (counts: number[], ways: bigint): Distribution<number[]> => {
    const left = dice - sum(counts);
    if (counts.length === 5) return [[[...counts, left], fraction(ways, rolls)]];
    return binomials(left).flatMap((picks, alike) => deal([...counts, alike], ways * picks));
  };
  return deal([], 1n);
}

/** Every way that some dice can fall, in order. */
export function everyThrow(dice: number, sides = 6): Distribution<number[]> {
  let throws: number[][] = [[]];
  for (let die = 0; die < dice; die++)
    throws = throws.flatMap((faces) => facesOfDie(sides).map((face) => [...faces, face]));
  return evenly(throws);
}

/** The chances of some outcomes, given that one of them happens. */
export function scaledToOne<T>(some: Distribution<T>): Distribution<T> {
  const { top, bottom } = chanceThat(some, () => true);
  return some.map(([outcome, chance]) => [outcome, times(chance, fraction(bottom, top))]);
}
