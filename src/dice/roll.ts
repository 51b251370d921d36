// The roll that picks a row of a table: D6, 2D6, D66, D20, D100 and the like.

import { type Distribution, evenly, totals } from './distribution.ts';
import { D6, facesOfDie, SIDES_PATTERN, sum } from './formula.ts';

export const ROLL: RegExp = new RegExp(`^([1-9]|10)?[Dd]${SIDES_PATTERN}$`);

export interface Roll {
  /** As players write it. */
  name: string;
  dice: number;
  sides: number;
  /** Every result that it can give, lowest first. */
  results: readonly number[];
  read(faces: readonly number[]): number;
  chances(): Distribution<number>;
}

const d66 = ([tens = 0, units = 0]: readonly number[]): number => tens * 10 + units;

export function rollCalled(written: string): Roll {
  const [, count = '1', die = '6'] = ROLL.exec(written) ?? [];
  const [dice, sides] = [Number(count), Number(die)];
  const name = `${dice > 1 ? dice : ''}D${sides}`;
  if (name === 'D66') {
    const results = D6.flatMap((tens) => D6.map((units) => d66([tens, units])));
    return { name, dice: 2, sides: 6, results, read: d66, chances: () => evenly(results) };
  }
  const results = facesOfDie(dice * sides).slice(dice - 1);
  return { name, dice, sides, results, read: sum, chances: () => totals(dice, sides) };
}

/** One throw for each result, standing for all the throws that give it. */
export function throwsOf(roll: Roll): Distribution<number[]> {
  const { name, dice, sides } = roll;
  const facesFor = (total: number): number[] =>
    name === 'D66'
      ? [Math.floor(total / 10), total % 10]
      : Array.from({ length: dice }, (_, i) => 1 + Math.max(0, Math.min(sides - 1, total - dice - i * (sides - 1))));
  return roll.chances().map(([total, chance]) => [facesFor(total), chance]);
}

/** Some whole numbers: one, a list, a range such as "41-63", or "11+". */
export type Numbers = number | readonly number[] | string;

export const RANGE: RegExp = /^(\d+)(?: ?[-–] ?(\d+)|\+)$/;

export function endsOf(range: string): [low: number, high: number] {
  const [, low, high = Number.POSITIVE_INFINITY] = RANGE.exec(range) ?? [];
  return [Number(low), Number(high)];
}

export function takesIn(numbers: Numbers, number: number): boolean {
  if (typeof numbers !== 'string') return typeof numbers === 'number' ? numbers === number : numbers.includes(number);
  const [low, high] = endsOf(numbers);
  return number >= low && number <= high;
}

/** The results that a table row covers. A range takes in only those of `possible`. */
export function rollsCovered(rolls: Numbers, possible: readonly number[]): readonly number[] {
  if (typeof rolls !== 'string') return [rolls].flat();
  const [low, high] = endsOf(rolls);
  return possible.filter((roll) => roll >= low && roll <= high);
}

/** The sides of a die that a ruleset may name, and that is otherwise a D6. */
export function sidesOf(die: string | undefined): number {
  return die === undefined ? 6 : Number(ROLL.exec(die)?.[2]);
}
