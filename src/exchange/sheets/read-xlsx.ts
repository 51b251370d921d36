// The values in a workbook's visible sheets. Formulas are never run: their saved results are read.
import { Refusal } from '../../validation/refusal.ts';
import { elements, textOf, type XmlElement } from '../xml.ts';
import { checkExtent, type Grid, type GridRow, serialDate } from './grid.ts';
import { Parts } from './workbook-parts.ts';

interface Workbook {
  strings: string[];
  /** By style number. */
  isDate: boolean[];
  from1904: boolean;
}

function richText(element: XmlElement): string {
  const runs = [...elements(element, 't'), ...elements(element, 'r', 't')].map((run) => textOf(run));
  return runs
    .join('')
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function dateStyles(styles: XmlElement): boolean[] {
  const formats = elements(styles, 'styleSheet', 'numFmts', 'numFmt');
  const codes = new Map(
    formats.map((format) => [textOf(format, 'numFmtId'), textOf(format, 'formatCode').slice(0, 255)]),
  );
  return elements(styles, 'styleSheet', 'cellXfs', 'xf').map((style) => {
    const id = textOf(style, 'numFmtId');
    const code = codes.get(id);
    // The numbers are the built-in date formats.
    return code === undefined
      ? /^(1[4-7]|2[27-9]|3[0156]|5[0-8])$/.test(id)
      : /[dy]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
  });
}

function cellText(cell: XmlElement, { strings, isDate, from1904 }: Workbook): string {
  const value = textOf(elements(cell, 'v')[0]);
  const type = textOf(cell, 't');
  if (type === 'inlineStr') return elements(cell, 'is').map(richText).join('');
  if (value === '') return cell.f && type !== 'str' ? '#UNCALCULATED!' : '';
  if (type === 's') return strings[Number(value)] ?? '#REF!';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  const number = Number(value);
  if ((type !== '' && type !== 'n') || !Number.isFinite(number)) return value;
  if (isDate[Number(textOf(cell, 's'))] && number >= 0 && number < 1e6) return serialDate(number, from1904);
  // Spreadsheets show 15 digits, and so hide the noise in 2.9999999999999996.
  return String(Number(number.toPrecision(15)));
}

function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d/g, '').toUpperCase()].reduce(
      (index, letter) => index * 26 + letter.charCodeAt(0) - 64,
      0,
    ) - 1
  );
}

function readRows(sheet: XmlElement, workbook: Workbook): Grid['rows'] {
  const rows: Grid['rows'] = [];
  let n = 0;
  for (const row of elements(sheet, 'worksheet', 'sheetData', 'row')) {
    n = Number(textOf(row, 'r')) || n + 1;
    const cells: string[] = [];
    const marks: GridRow['marks'] = [];
    let column = -1;
    for (const cell of elements(row, 'c')) {
      column = /^[a-z]+\d+$/i.test(textOf(cell, 'r')) ? columnOf(textOf(cell, 'r')) : column + 1;
      const text = cellText(cell, workbook);
      if (text === '') continue;
      checkExtent(rows.length + 1, column + 1);
      cells[column] = text;
      if (textOf(cell, 't') === 'e') marks[column] = 'error';
    }
    if (cells.length > 0) rows.push({ n, marks, cells: Array.from(cells, (text) => text ?? '') });
  }
  return rows;
}

/** Cells merged down a column, such as one date for two battles, hold their value in every row. */
function fillMerged(sheet: XmlElement, rows: Grid['rows']): void {
  const places = new Map(rows.map(({ n }, i) => [n, i]));
  for (const merged of elements(sheet, 'worksheet', 'mergeCells', 'mergeCell')) {
    const [, letters = '', top, bottom] = /^([A-Z]{1,2})(\d+):[A-Z]+(\d+)$/.exec(textOf(merged, 'ref')) ?? [];
    const first = places.get(Number(top)) ?? rows.length;
    const column = columnOf(letters);
    const value = rows[first]?.cells[column];
    for (
      let i = first + 1, row = rows[i];
      value && row && row.n <= Number(bottom) && !row.cells[column];
      row = rows[++i]
    ) {
      row.cells[column] = value;
      if (row.marks) row.marks[column] = rows[first]?.marks?.[column] ?? 'merged';
    }
  }
}

/** Undefined for an archive that is not a workbook. */
export function readXlsx(files: ReadonlyMap<string, Uint8Array>): Grid[] | undefined {
  const parts = new Parts(files);
  const main = parts.linksOf('').find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const root = parts.has(main) ? parts.read(main) : {};
  if (!root.workbook) return undefined;
  const links = parts.linksOf(main);
  const [strings = {}, styles = {}] = ['sharedStrings', 'styles'].map((wanted) => {
    const link = links.find(({ type, path }) => type === wanted && parts.has(path));
    return link && parts.read(link.path);
  });
  const workbook = {
    strings: elements(strings, 'sst', 'si').map(richText),
    isDate: dateStyles(styles),
    from1904: /^(1|true)$/.test(textOf(elements(root, 'workbook', 'workbookPr')[0], 'date1904')),
  };
  const paths = new Map(links.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  if (paths.size === 0) throw new Refusal('the workbook is damaged: it has no sheets. Save it again.');
  const read = new Set<string>();
  return elements(root, 'workbook', 'sheets', 'sheet').flatMap((tab) => {
    const path = paths.get(textOf(tab, 'id'));
    if (path === undefined || read.has(path) || /hidden/i.test(textOf(tab, 'state'))) return [];
    read.add(path);
    const sheet = parts.read(path);
    const rows = readRows(sheet, workbook);
    fillMerged(sheet, rows);
    return [{ name: textOf(tab, 'name'), rows, from1904: workbook.from1904 }];
  });
}
