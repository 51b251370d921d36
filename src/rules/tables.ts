// Tables that dice pick a row of.
import { D66, rollsCovered } from '../dice/formula.ts';
import { listed } from '../text/words.ts';

export type Rows = [name: string, rolls: readonly number[]][];

export function byRoll<T extends { rolls: number[] | string }>(
  rows: readonly T[],
  possible: readonly number[],
): Map<number, T> {
  return new Map(rows.flatMap((row) => rollsCovered(row.rolls, possible).map((roll) => [roll, row] as const)));
}

export function rowsOf(table: Record<string, { rolls: number[] | string }>, possible: readonly number[]): Rows {
  return Object.entries(table).map(([name, row]) => [name, rollsCovered(row.rolls, possible)]);
}

export function* overlaps(path: string, rows: Rows): Generator<string> {
  for (const roll of new Set(rows.flatMap(([, rolls]) => rolls))) {
    const claiming = rows.filter(([, rolls]) => rolls.includes(roll)).map(([name]) => name);
    if (claiming.length > 1) yield `${path}: ${listed(claiming)} overlap on ${roll}. Give it to one row.`;
  }
}

export function* coverage(path: string, rows: Rows, possible: readonly number[]): Generator<string> {
  for (const [name, rolls] of rows) {
    if (rolls.length === 0 || rolls.some((roll) => !possible.includes(roll))) {
      yield `${path}.${name}: these dice give only results from ${possible[0]} to ${possible.at(-1)}${possible === D66 ? ', with digits 1 to 6' : ''}.`;
    }
  }
  const gaps = possible.filter((roll) => !rows.some(([, rolls]) => rolls.includes(roll)));
  if (gaps.length > 0) yield `${path}: there is a gap: no row for ${listed(gaps.map(String))}.`;
  yield* overlaps(path, rows);
}
