// Finds the header in a sheet as people lay one out, and reads the rows below it by column.
import { z } from 'zod';
import { cleanText, hint, squash } from '../../text/names.ts';
import { LIMITS } from '../../validation/limits.ts';
import { at, Refusal } from '../../validation/refusal.ts';
import { parseTyped } from '../../validation/validate.ts';
import type { Content } from '../detect.ts';
import { columnLetters, type Grid } from './grid.ts';
import { headingOf } from './headings.ts';
import { readCsv } from './read-csv.ts';

export interface Layout {
  /** Each field's other headings. Its own name is always one. */
  columns: Record<string, readonly string[]>;
  /** Headings that are known, and not read. */
  ignored: readonly string[];
  /** A header has at least one field from each of these lists. */
  needs: readonly (readonly string[])[];
  /** The fields that a line above the header may give, as in "Date: 2026-03-14". */
  above: readonly string[];
  example: string;
}

export interface SheetRow {
  n: number;
  /** The tab, when the workbook has several tables. */
  sheet: string | undefined;
  /** By field. Blank cells are left out. */
  cells: Map<string, string>;
}

export interface Table {
  fields: ReadonlySet<string>;
  rows: SheetRow[];
}

const IGNORED = '#';
const HEADER_WITHIN = 50;
/** As in Excel. */
const CELL_LENGTH = 32_767;
const DASH = /^[-–—]$/;
const NOTHING = /^(n\/a|none)$/i;
/** Where "None" may be what somebody is called. */
const NAMING = ['name', 'fighter', 'warband'];

export function placeOf({ sheet, n }: Pick<SheetRow, 'sheet' | 'n'>, last = n): string {
  return `${sheet === undefined ? '' : `sheet "${sheet}", `}${last === n ? `row ${n}` : `rows ${n}-${last}`}`;
}

/** A list in one cell: split at semicolons, bars or line breaks, or at commas if it has none of those. */
export function listIn(cell: string): string[] {
  const parts = cell.split(/[;|\n]/.test(cell) ? /[;|\n]/ : /,(?![^()]{0,80}\))/);
  return parts.map(cleanText).filter(Boolean);
}

/** A cell as its field's schema reads it. A dash means nothing, or no in a column of ticks. */
export function readCell<T>(
  row: SheetRow,
  field: string,
  schema: z.ZodType<T>,
  read?: (cell: string) => unknown,
): T | undefined {
  const cell = row.cells.get(field);
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  if (cell === undefined || (NOTHING.test(cell) && !NAMING.includes(field))) return undefined;
  if (DASH.test(cell) && !(inner instanceof z.ZodBoolean)) return undefined;
  const value = (): unknown => (read ? read(cell) : inner instanceof z.ZodArray ? listIn(cell) : cell);
  return at(`${placeOf(row)}, ${headingOf(field)}`, () => parseTyped(schema, value()));
}

class Headings {
  readonly layout: Layout;
  readonly #fields = new Map<string, string>();

  constructor(layout: Layout) {
    this.layout = layout;
    for (const heading of layout.ignored) this.#fields.set(squash(heading), IGNORED);
    for (const [field, others] of Object.entries(layout.columns))
      for (const other of others) this.#fields.set(squash(other), field);
    for (const field of Object.keys(layout.columns)) this.#fields.set(squash(field), field);
  }

  fieldOf(cell: string): string | undefined {
    if (cell.length > 80) return undefined;
    const bare = cell.normalize('NFKC').replace(/\s*[([].*[)\]]\s*$/, '');
    const keys = [squash(cell), squash(bare)].flatMap((key) => [key, `${key}s`, key.replace(/s$/, '')]);
    return keys.map((key) => this.#fields.get(key)).find(Boolean);
  }

  /** How many fields a row names, or 0 if it lacks one that a header needs. */
  score = (cells: readonly string[]): number => {
    const fields = new Set(cells.slice(0, 300).map((cell) => this.fieldOf(cell ?? '')));
    fields.delete(undefined);
    return this.layout.needs.every((some) => some.some((field) => fields.has(field))) ? fields.size : 0;
  };
}

function isTotal(cells: readonly string[]): boolean {
  const [first = '', ...rest] = cells.filter(Boolean);
  return (
    /^(grand |sub-?)?totals?:?$/i.test(first) && rest.length > 0 && rest.every((cell) => /^[-\d.,\s]+$/.test(cell))
  );
}

function valuesAbove(rows: Grid['rows'], headings: Headings): [string, string][] {
  return rows.flatMap(({ cells }): [string, string][] => {
    const [first = '', second] = cells.filter(Boolean);
    const [, label = first, value = second] = /^([^:]+):\s*(.+)$/.exec(first) ?? [];
    const field = headings.fieldOf(label);
    return field && value && headings.layout.above.includes(field) ? [[field, value]] : [];
  });
}

function readTable(grid: Grid, top: number, headings: Headings, sheet: string | undefined): Table {
  const rows = grid.rows.map(({ n, cells }) => ({ n, cells: Array.from(cells, (cell = '') => cell.trim()) }));
  const { n: headerRow = 1, cells: header = [] } = rows[top] ?? {};
  const fields = header.map((cell) =>
    cell.startsWith(IGNORED) && !headings.fieldOf(cell) ? IGNORED : headings.fieldOf(cell),
  );
  const headerPlace = placeOf({ sheet, n: headerRow });
  for (const [i, field] of fields.entries()) {
    const first = fields.indexOf(field);
    if (field && field !== IGNORED && first < i)
      throw new Refusal(`${headerPlace}: the columns "${header[first]}" and "${header[i]}" mean the same. Keep one.`);
  }
  const given = valuesAbove(rows.slice(0, top), headings).filter(([field]) => !fields.includes(field));
  const known = Object.keys(headings.layout.columns).map(headingOf);
  const body = rows.slice(top + 1).flatMap(({ n, cells: written }): SheetRow[] => {
    if (isTotal(written) || header.every((cell, i) => cell === (written[i] ?? ''))) return [];
    const cells = new Map<string, string>();
    for (const [i, cell] of written.entries()) {
      const field = fields[i];
      if (cell.length > CELL_LENGTH)
        throw new Refusal(`${placeOf({ sheet, n })}: a cell is over the limit of ${CELL_LENGTH} characters.`);
      if (cleanText(cell) === '' || field === IGNORED) continue;
      const place = placeOf({ sheet, n });
      if (!field && header[i])
        throw new Refusal(
          `${headerPlace}: unknown column "${header[i]}". ${hint(header[i], known)} To leave a column out, start its heading with #.`,
        );
      if (!field)
        throw new Refusal(
          `${place}: "${cell.slice(0, 60)}" is in column ${columnLetters(i)}, which has no heading. Add one, or put a cell that holds the separator in quotes.`,
        );
      if (/^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|SPILL|UNCALCULATED|DIV\/0)!)$/.test(cell))
        throw new Refusal(
          `${place}, ${headingOf(field)}: the formula has no value (${cell}). Mend it in a spreadsheet, and save again.`,
        );
      cells.set(field, cell);
    }
    return cells.size > 0 ? [{ n, sheet, cells: new Map([...given, ...cells]) }] : [];
  });
  return { fields: new Set(fields.filter((field) => field !== undefined)), rows: body };
}

/** The table in a CSV file, or in each tab that has one. */
export function readTables(content: Content, layout: Layout): { tables: Table[]; warnings: string[] } {
  const headings = new Headings(layout);
  const grids = content.kind === 'xlsx' ? content.grids : [readCsv(content.text, headings.score)];
  const scored = grids.map((grid) => {
    const scores = grid.rows.slice(0, HEADER_WITHIN).map(({ cells }) => headings.score(cells));
    const best = Math.max(0, ...scores);
    return { grid, best, top: scores.indexOf(best) };
  });
  // Beside a real table, a tab that merely has a "Name" column is something else.
  const least = scored.some(({ best }) => best > 1) ? 2 : 1;
  const found = scored.filter(({ best }) => best >= least);
  if (found.length === 0) throw new Refusal(`no header row was found. It needs columns such as ${layout.example}.`);
  const tables = found.map(({ grid, top }) => readTable(grid, top, headings, found.length > 1 ? grid.name : undefined));
  if (tables.every(({ rows }) => rows.length === 0)) throw new Refusal('there are no rows below the header.');
  const skipped = scored.filter(({ grid, best }) => best < least && grid.rows.length > 0);
  return {
    tables,
    warnings: skipped.map(({ grid }) => `sheet "${grid.name}" has no header with ${layout.example}, and is left out.`),
  };
}

/** The one value that several rows give for a field, which may be blank in some of them. */
export function agreed<T>(
  rows: readonly SheetRow[],
  field: string,
  read: (row: SheetRow) => T | undefined,
  advice = 'Make them agree.',
): T | undefined {
  let first: { row: SheetRow; value: T } | undefined;
  for (const row of rows) {
    const value = read(row);
    if (value === undefined) continue;
    first ??= { row, value };
    if (JSON.stringify(value).toLowerCase() !== JSON.stringify(first.value).toLowerCase())
      throw new Refusal(
        `${placeOf(row)}, ${headingOf(field)}: "${row.cells.get(field)}" differs from "${first.row.cells.get(field)}" in ${placeOf(first.row)}. ${advice}`,
      );
  }
  return first?.value;
}

/** Rows by key, in order of first appearance. */
export function grouped<T>(rows: readonly T[], keyOf: (row: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** A list in which "Shovel ×2" and "2x Shovel" stand for two entries. */
export function repeatedIn(cell: string): string[] {
  const entries = listIn(cell);
  if (entries.length > LIMITS.fighters) return entries;
  return entries.flatMap((entry) => {
    const { name = entry, times = '1' } =
      (/^(?<name>.+) [x×] ?(?<times>\d\d?)$/.exec(entry) ?? /^(?<times>\d\d?) ?[x×] (?<name>.+)$/.exec(entry))
        ?.groups ?? {};
    return Array.from({ length: Number(times) }, () => name);
  });
}
