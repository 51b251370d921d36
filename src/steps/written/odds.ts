import { type Distribution, mapped, scaledToOne } from '../../dice/distribution.ts';
import { NEVER } from '../../dice/fraction.ts';
import { type Hint, likeliest } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import type { Row, WrittenStep } from './settings.ts';

export type Table = NonNullable<WrittenStep['table']>;

/** Each row's chance on one roll, in the order of the table. */
export function firstRollOdds({ roll, rows, byRoll }: Table): Distribution<Row> {
  const chances = new Map(mapped(roll.chances(), (result) => byRoll.get(result)));
  return rows.map((row) => [row, chances.get(row) ?? NEVER]);
}

/** Each row's chance of being the one that stands. Those that say again share theirs among the rest. */
export function rowOdds(table: Table): Distribution<Row> {
  return scaledToOne(firstRollOdds(table).filter(([row]) => !row.again));
}

const ROWS_SHOWN = 6;

export function hintsFor({ table }: WrittenStep): Step['hints'] {
  if (!table) return {};
  return {
    rolling(_turn, { standing }) {
      const all = standing.length > 0 ? [] : rowOdds(table).map(([{ name }, chance]): Hint => [name, chance]);
      return { outcomes: all.length > ROWS_SHOWN ? likeliest(all).slice(0, ROWS_SHOWN) : all };
    },
  };
}
