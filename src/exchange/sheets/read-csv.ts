import Papa from 'papaparse';
import { Refusal } from '../../validation/refusal.ts';
import { checkSize } from '../text.ts';
import { checkExtent, type Grid, MOST_ROWS } from './grid.ts';

const CSV_BYTES = 4 * 2 ** 20;
const DELIMITERS = [',', ';', '\t', '|'];

/** Undoes the two ways of keeping text from being run as a formula or read as a number. */
function plain(cell: string): string {
  return cell.replace(/^'(?='*[=+\-@])/, '').replace(/^="([^"]*)"$/, '$1');
}

function parse(text: string, delimiter: string, rows: number): Papa.ParseResult<string[]> {
  // Papa Parse takes a quote for text when a space comes before it. The first branch steps over quoted cells.
  const sign = delimiter === '|' ? '\\|' : delimiter;
  const spaced = new RegExp(`(?<=^|${sign}) *("[^"]*(?:""[^"]*){0,999}")`, 'gm');
  return Papa.parse<string[]>(text.replace(spaced, '$1'), { delimiter, newline: '\n', preview: rows });
}

/** The delimiter is the one under which `score` finds the best header. */
export function readCsv(text: string, score: (cells: readonly string[]) => number): Grid {
  checkSize(text.length, CSV_BYTES, ' for CSV');
  const head = text.slice(0, 65_536);
  const scores = DELIMITERS.map((delimiter) => Math.max(0, ...parse(head, delimiter, 60).data.map(score)));
  const declared = /^"?sep=([,;\t|])"?\n/i.exec(head);
  const delimiter = declared?.[1] ?? DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
  // Excel leaves rows of bare delimiters below a table, and a "sep=" line is not one of the sheet's rows.
  let end = text.length;
  while (end > 0 && ` \n${delimiter}`.includes(text.charAt(end - 1))) end--;
  const { data, errors } = parse(text.slice(declared?.[0].length ?? 0, end), delimiter, MOST_ROWS + 1);
  const [fault] = errors;
  if (fault)
    throw new Refusal(
      `row ${(fault.row ?? 0) + 1}: a quote is opened and not closed at the end of its cell. Close it, and double any quote inside.`,
    );
  const rows = data.map((cells, i) => {
    const used = cells.findLastIndex((cell) => cell !== '') + 1;
    checkExtent(data.length, used);
    return { n: i + 1, cells: cells.slice(0, used).map(plain) };
  });
  return { rows };
}
