// Finds the header in a sheet as people lay one out, and reads the rows below it by column.
import { cleanText, hint, squash } from '../../text/names.ts';
import { Refusal } from '../../validation/refusal.ts';
import type { Content } from '../detect.ts';
import type { Warn } from '../text.ts';
import { columnLetters, type Grid, type GridRow } from './grid.ts';
import { headingOf } from './headings.ts';
import { DASH } from './lists.ts';
import { readCsv } from './read-csv.ts';
import { placeOf, type SheetRow } from './rows.ts';
import { isLabelledTotal, RunningSums } from './totals.ts';

export interface Layout {
  /** Each field's other headings. Its own name is always one. */
  columns: Record<string, readonly string[]>;
  /** Headings that are known, and not read. */
  ignored: readonly string[];
  /** A header has at least one field from each of these lists. */
  needs: readonly (readonly string[])[];
  /** The fields that a line above the header may give, as in "Date: 2026-03-14". */
  above: readonly string[];
  /** The fields that count something for one row, and so are ambiguous when merged over several. */
  amounts: readonly string[];
  /** Whether a tab is for look-up. It is then left out, unless the workbook has nothing else. */
  isReference?(tab: Outline): boolean;
  example: string;
}

/** The first cells of a tab, by field. */
export type Outline = ReadonlyMap<string, readonly string[]>;

export interface Table {
  from1904: boolean;
  rows: SheetRow[];
}

const IGNORED = '#';
const HEADER_WITHIN = 50;
/** As in Excel. */
const CELL_LENGTH = 32_767;
/** A failed formula as text: Excel's, Google Sheets' and LibreOffice's, and the commonest in other languages. */
const FAILED =
  /^(#(N\/[ADV]|NV|GETTING_DATA|¿?(NAME|NOM|NOME|NOMBRE|NAAM)\?|¡?(REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED|BUSY|CONNECT|UNKNOWN|UNCALCULATED|DIV\/0|BEZUG|WERT|ZAHL|VALEUR|VALORE?|RIF)!)|Err:\d{3})$/;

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

function checkValue(row: GridRow, column: number, place: string): void {
  const cell = row.cells[column] ?? '';
  if (row.marks?.[column] === 'error' || FAILED.test(cell))
    throw new Refusal(`${place}: the formula has no value (${cell}). Mend it in a spreadsheet, and save again.`);
}

function valuesAbove(rows: readonly GridRow[], headings: Headings, sheet: string | undefined): [string, string][] {
  return rows.flatMap((row): [string, string][] => {
    const [first = '', second] = row.cells.filter(Boolean);
    const [, label = first, value = second] = /^([^:]+):\s*(.+)$/.exec(first) ?? [];
    const field = headings.fieldOf(label);
    if (!field || !value || !headings.layout.above.includes(field)) return [];
    checkValue(row, row.cells.indexOf(value), `${placeOf({ sheet, n: row.n })}, ${headingOf(field)}`);
    return [[field, value]];
  });
}

interface Header extends GridRow {
  /** By column. */
  fields: (string | undefined)[];
  sheet: string | undefined;
}

function cellsOf(row: GridRow, header: Header, layout: Layout): Map<string, string> {
  const place = placeOf({ sheet: header.sheet, n: row.n });
  const cells = new Map<string, string>();
  for (const [i, cell] of row.cells.entries()) {
    const [field, heading] = [header.fields[i], header.cells[i]];
    if (cell.length > CELL_LENGTH)
      throw new Refusal(`${place}: a cell is over the limit of ${CELL_LENGTH} characters.`);
    if (cleanText(cell) === '' || field === IGNORED) continue;
    if (!field && heading)
      throw new Refusal(
        `${placeOf(header)}: unknown column "${heading}". ${hint(heading, Object.keys(layout.columns).map(headingOf))} To leave a column out, start its heading with #.`,
      );
    if (!field)
      throw new Refusal(
        `${place}: "${cell.slice(0, 60)}" is in column ${columnLetters(i)}, which has no heading. Add one, or put a cell that holds the separator in quotes.`,
      );
    checkValue(row, i, `${place}, ${headingOf(field)}`);
    if (row.marks?.[i] === 'merged' && layout.amounts.includes(field) && cell !== '0' && !DASH.test(cell))
      throw new Refusal(
        `${place}, ${headingOf(field)}: the cell is merged with the one above, so "${cell.slice(0, 60)}" could be for each row or for all together. Unmerge it, and give each row its own.`,
      );
    cells.set(field, cell);
  }
  return cells;
}

function readTable(grid: Grid, top: number, headings: Headings, sheet: string | undefined, warn: Warn): Table {
  const { layout } = headings;
  const rows = grid.rows.map((row) => ({ ...row, cells: Array.from(row.cells, (cell = '') => cell.trim()) }));
  const { n = 1, cells: titles = [] } = rows[top] ?? {};
  const fields = titles.map((cell) => headings.fieldOf(cell) ?? (cell.startsWith(IGNORED) ? IGNORED : undefined));
  const header = { n, cells: titles, fields, sheet };
  for (const [i, field] of fields.entries()) {
    const first = fields.indexOf(field);
    if (field && field !== IGNORED && first < i)
      throw new Refusal(
        `${placeOf(header)}: the columns "${titles[first]}" and "${titles[i]}" mean the same. Keep one.`,
      );
  }
  const given = valuesAbove(rows.slice(0, top), headings, sheet).filter(([field]) => !fields.includes(field));
  const labels = [...layout.above, ...layout.needs.flat()];
  const sums = new RunningSums();
  const body = rows.slice(top + 1).flatMap((row): SheetRow[] => {
    if (isLabelledTotal(row.cells) || titles.every((cell, i) => cell === (row.cells[i] ?? ''))) return [];
    const cells = cellsOf(row, header, layout);
    if (cells.size === 0) return [];
    if (!labels.some((field) => cells.has(field)) && sums.matches(cells)) {
      warn(`${placeOf({ sheet, n: row.n })}: holds only the sum of the rows above, and is left out.`);
      return [];
    }
    sums.add(cells);
    return [{ n: row.n, sheet, cells: new Map([...given, ...cells]) }];
  });
  return { from1904: grid.from1904 ?? false, rows: body };
}

function outlineOf({ rows }: Grid, top: number, headings: Headings): Outline {
  const columns = Array.from(rows[top]?.cells ?? [], (cell = '', i) => {
    const cells = rows.slice(top + 1, top + HEADER_WITHIN).flatMap((row) => row.cells[i] || []);
    return [headings.fieldOf(cell.trim()) ?? IGNORED, cells] as const;
  });
  return new Map(columns.filter(([field]) => field !== IGNORED));
}

/** The table in a CSV file, or in each tab that has one. */
export function readTables(content: Content, layout: Layout, warn: Warn): Table[] {
  const headings = new Headings(layout);
  const grids = content.kind === 'xlsx' ? content.grids : [readCsv(content.text, headings.score)];
  const tabs = grids.map((grid) => {
    const scores = grid.rows.slice(0, HEADER_WITHIN).map(({ cells }) => headings.score(cells));
    const best = Math.max(0, ...scores);
    return { grid, best, top: scores.indexOf(best) };
  });
  // Beside a real table, a tab that merely has a "Name" column is something else.
  const least = tabs.some(({ best }) => best > 1) ? 2 : 1;
  const headed = tabs.filter(({ best }) => best >= least);
  if (headed.length === 0) throw new Refusal(`no header row was found. It needs columns such as ${layout.example}.`);
  const sure = headed.filter(({ grid, top }) => !layout.isReference?.(outlineOf(grid, top, headings)));
  const found = sure.length > 0 ? sure : headed;
  for (const tab of tabs.filter((each) => !found.includes(each) && each.grid.rows.length > 0)) {
    const why = headed.includes(tab) ? 'looks like a list of prices or notes' : `has no header with ${layout.example}`;
    warn(`sheet "${tab.grid.name}" ${why}, and is left out.`);
  }
  const tables = found.map(({ grid, top }) =>
    readTable(grid, top, headings, found.length > 1 ? grid.name : undefined, warn),
  );
  if (tables.every(({ rows }) => rows.length === 0)) throw new Refusal('there are no rows below the header.');
  return tables;
}
