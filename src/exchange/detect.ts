// What kind of file this is, by its content. The readers that are slow to load are loaded only for their own kind.
import { Refusal } from '../validation/refusal.ts';
import type { Grid } from './sheets/grid.ts';
import { decodeText, isZip, startsWith, type Warn } from './text.ts';

export type Content =
  { kind: 'document' | 'xml' | 'companion' | 'csv'; text: string } | { kind: 'xlsx'; grids: Grid[] };

const SAVE_AGAIN = 'Save it as .xlsx or CSV, without a password.';

async function unpacked(bytes: Uint8Array, warn: Warn): Promise<Content> {
  const files = (await import('./zip.ts')).readZip(bytes);
  const grids = (await import('./sheets/read-xlsx.ts')).readXlsx(files);
  if (grids) return { kind: 'xlsx', grids };
  const [roster, ...others] = [...files].filter(([name]) => /\.ros$/i.test(name));
  if (roster && others.length === 0) return { kind: 'xml', text: decodeText(roster[1], warn) };
  if (roster) throw new Refusal('the archive holds several rosters. Unpack it, and add one at a time.');
  throw new Refusal(`this archive is neither a .rosz roster nor an .xlsx workbook. Is it a spreadsheet? ${SAVE_AGAIN}`);
}

function kindOf(text: string, fileName = ''): 'document' | 'xml' | 'companion' | 'csv' {
  const start = text.trimStart();
  if (/^<[?!\w]/.test(start)) return 'xml';
  if (/^(\{|\[\s*[{[\]]|\/[/*])/.test(start) || /^[ \t-]*["']?(fighters|sides)["']? *:(\s*$|\s*[[{#&])/im.test(text))
    return 'document';
  if (/^[#* \t]*(elites|troops|mercenaries)[#* \t]*$/im.test(text) && /^[* \t]*(faction|rating)\**:/im.test(text))
    return 'companion';
  // What is left is a sheet, or something broken, for which the name picks the more helpful error.
  if (/\.(csv|tsv)$/i.test(fileName)) return 'csv';
  const lines = start
    .split('\n', 200)
    .map((line) => line.slice(0, 200))
    .filter((line) => /^ *[^\s#]/.test(line));
  const keyed = lines.filter((line) => /^\s*(- |[\w$ ]+:(\s|$))/.test(line));
  return keyed.length * 2 >= lines.length || !/[,;\t|]/.test(text) ? 'document' : 'csv';
}

export async function detect(bytes: Uint8Array, fileName: string | undefined, warn: Warn): Promise<Content> {
  if (isZip(bytes)) return unpacked(bytes, warn);
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    throw new Refusal(`this is an old .xls workbook, or a locked one. ${SAVE_AGAIN}`);
  if (startsWith(bytes, 0x25, 0x50, 0x44, 0x46))
    throw new Refusal('a PDF cannot be read. Export the list as JSON, .rosz or CSV.');
  const text = decodeText(bytes, warn);
  if (text.trim() === '') throw new Refusal('the file is empty.');
  if (/^\s*<(!doctype )?html/i.test(text))
    throw new Refusal('a web page cannot be read. Export the list as JSON, .rosz or CSV.');
  return { kind: kindOf(text, fileName), text };
}
