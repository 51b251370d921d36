import { Refusal } from '../../validation/refusal.ts';

export const MOST_ROWS = 50_000;
const MOST_COLUMNS = 256;

export interface GridRow {
  /** The row's number as a spreadsheet shows it. */
  n: number;
  cells: string[];
  /** By column: a formula that has no value, or the lower part of a merged cell. Only a workbook can tell. */
  marks?: ('error' | 'merged' | undefined)[];
}

/** A sheet's cells as text. */
export interface Grid {
  /** The tab's name. A CSV file has none. */
  name?: string;
  rows: GridRow[];
  /** Whether the workbook counts its days from 1904. */
  from1904?: boolean;
}

export function checkExtent(rows: number, columns: number): void {
  if (rows > MOST_ROWS) throw new Refusal(`holds more rows than the limit of ${MOST_ROWS}.`);
  if (columns > MOST_COLUMNS) throw new Refusal(`holds more columns than the limit of ${MOST_COLUMNS}.`);
}

/** A, B … Z, AA */
export function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** A spreadsheet's count of days as YYYY-MM-DD. Workbooks from old Macs count from 1904. */
export function serialDate(days: number, from1904 = false): string {
  return new Date(Date.UTC(1899, 11, 30 + Math.floor(days) + (from1904 ? 1462 : 0))).toISOString().slice(0, 10);
}
