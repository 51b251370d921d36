// The smallest workbook that spreadsheets open: one sheet, a frozen bold header, and text that is never a formula.
import { strToU8, zipSync } from 'fflate';
import { escapeHtml } from '../print/html.ts';
import { columnLetters } from './grid.ts';
import type { Row } from './write-csv.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const STYLES = `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="2"><xf xfId="0"/><xf fontId="1" xfId="0" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/></Types>`;

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target], i) => `<Relationship Id="rId${i + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function rowXml(row: Row, index: number): string {
  const cells = row.map((value, column) => {
    const start = `<c r="${columnLetters(column)}${index + 1}"${index === 0 ? ' s="1"' : ''}`;
    if (typeof value === 'number') return `${start}><v>${value}</v></c>`;
    return (
      value &&
      `${start} t="inlineStr"><is><t>${escapeHtml(value).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')}</t></is></c>`
    );
  });
  return `<row r="${index + 1}">${cells.join('')}</row>`;
}

/** `choices` gives the columns under those headings a drop-down list. */
export function writeXlsx(
  name: string,
  rows: readonly Row[],
  choices: Record<string, readonly string[]> = {},
): Uint8Array {
  const [header = []] = rows;
  const widths = header.map((_, i) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[i] ?? '').length), 9);
    return `<col min="${i + 1}" max="${i + 1}" width="${Math.min(longest + 3, 40)}" customWidth="1"/>`;
  });
  const lists = Object.entries(choices).map(([heading, options]) => {
    const column = columnLetters(header.indexOf(heading));
    return `<dataValidation type="list" allowBlank="1" sqref="${column}2:${column}9999"><formula1>"${options.join(',')}"</formula1></dataValidation>`;
  });
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets><sheet name="${name}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': [
      `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`,
      `<cols>${widths.join('')}</cols><sheetData>${rows.map(rowXml).join('')}</sheetData>`,
      lists.length > 0 ? `<dataValidations count="${lists.length}">${lists.join('')}</dataValidations>` : '',
      '</worksheet>',
    ].join(''),
  };
  const files = Object.entries(parts).map(([path, xml]) => [
    path,
    strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`),
  ]);
  // A fixed date, so that equal rosters give equal bytes.
  return zipSync(Object.fromEntries(files), { mtime: new Date(2020, 0, 1) });
}
