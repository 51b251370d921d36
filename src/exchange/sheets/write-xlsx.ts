// A workbook of one sheet, with a frozen bold header. Its text is never a formula.
import writeExcelFile, { type Feature } from 'write-excel-file/universal';
import { getOrderOfSiblings, insertElementMarkupAccordingToOrderOfSiblings } from 'write-excel-file/utility';
import { columnLetters } from './grid.ts';
import type { Row } from './write-csv.ts';

const SHEET = 'xl/worksheets/sheet{id}.xml';

/** The library has no drop-down lists of its own. */
function dropDown(column: string, options: readonly string[]): Feature<Blob> {
  const list = `<dataValidations count="1"><dataValidation type="list" allowBlank="1" sqref="${column}2:${column}9999"><formula1>"${options.join(',')}"</formula1></dataValidation></dataValidations>`;
  const transform = (xml: string): string =>
    insertElementMarkupAccordingToOrderOfSiblings(xml, list, getOrderOfSiblings(SHEET, 'worksheet') ?? [], 'worksheet');
  return { files: { transform: { [SHEET]: { transform } } } };
}

/** `choice` gives the column under that heading a drop-down list. */
export async function writeXlsx(
  sheet: string,
  [header = [], ...rows]: readonly Row[],
  choice?: { heading: string; options: readonly string[] },
): Promise<Uint8Array> {
  const columns = header.map((_, i) => {
    const longest = [header, ...rows].reduce((most, row) => Math.max(most, String(row[i] ?? '').length), 9);
    return { width: Math.min(longest + 3, 40) };
  });
  const cells = [header.map((value) => ({ value, fontWeight: 'bold' as const })), ...rows.map((row) => [...row])];
  const features = choice ? [dropDown(columnLetters(header.indexOf(choice.heading)), choice.options)] : [];
  const workbook = await writeExcelFile(cells, { sheet, columns, stickyRowsCount: 1 }, { features }).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}
