// Rows that add up those above them, and are no part of the table.
import { count } from '../../validation/fields.ts';
import { tidy } from '../../validation/validate.ts';

/** NaN for a cell that is no number, however typed. */
function numberIn(cell: string): number {
  const value = tidy(count, cell);
  return typeof value === 'number' ? value : Number.NaN;
}

export function isLabelledTotal(cells: readonly string[]): boolean {
  const [first = '', ...rest] = cells.filter(Boolean);
  return (
    /^((grand |sub-?)?totals?|sum):?$/i.test(first) &&
    rest.length > 0 &&
    rest.every((cell) => /^[-\d.,\s]+$/.test(cell))
  );
}

/** Follows a table down, to tell a row of sums that has no label. */
export class RunningSums {
  /** By field: the sum so far, and every sum on the way. The difference of two is a subtotal. */
  readonly #columns = new Map<string, { sum: number; passed: Set<number> }>();

  /** Whether each cell is the sum of the last so many in its column. */
  matches(cells: ReadonlyMap<string, string>): boolean {
    return [...cells].every(([field, cell]) => {
      const { sum = 0, passed = new Set([0]) } = this.#columns.get(field) ?? {};
      return passed.has(sum - numberIn(cell));
    });
  }

  add(cells: ReadonlyMap<string, string>): void {
    for (const [field, cell] of cells) {
      const number = numberIn(cell);
      if (Number.isNaN(number)) continue;
      const column = this.#columns.get(field) ?? { sum: 0, passed: new Set([0]) };
      column.sum += number;
      column.passed.add(column.sum);
      this.#columns.set(field, column);
    }
  }
}
