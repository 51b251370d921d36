import Papa from 'papaparse';

export type Row = readonly (string | number)[];

/** With a byte-order mark and CRLF, as Excel wants. Text that would start a formula gets a leading apostrophe. */
export function writeCsv(rows: readonly Row[]): string {
  return `\ufeff${Papa.unparse([...rows], { escapeFormulae: /^'*[=+\-@\t\r]/ })}\r\n`;
}
