// A list in one cell, written and read. A backslash keeps a semicolon or a bar inside its entry.
import { cleanText } from '../../text/names.ts';
import { LIMITS } from '../../validation/limits.ts';

/** What people put in a cell to say that it is empty. */
export const DASH: RegExp = /^[-–—]$/;
export const NOTHING: RegExp = /^(n\/a|none)$/i;

/** The stretches between `signs`. There is only one if no sign stands bare. */
function partsOf(cell: string, signs: string): string[] {
  const parts = [''];
  for (const piece of cell.split(/(\\[\\;|]|[;|\n])/)) {
    if (piece !== '' && signs.includes(piece)) parts.push('');
    else parts[parts.length - 1] += /^\\[\\;|]$/.test(piece) ? piece.slice(1) : piece;
  }
  return parts;
}

/** Split at semicolons, bars or line breaks, or at commas if it has none of those. */
export function listIn(cell: string): string[] {
  const [only = '', ...more] = partsOf(cell, ';|\n');
  return (more.length > 0 ? [only, ...more] : only.split(/,(?![^()]{0,80}\))/)).map(cleanText).filter(Boolean);
}

/** Notes are prose, so only semicolons and line breaks part them. */
export function notesIn(cell: string): string[] {
  return partsOf(cell, ';\n').filter((note) => note.trim());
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

export function listCell(entries: readonly string[]): string {
  const cell = entries.map((entry) => entry.replace(/[\\;|]/g, '\\$&')).join('; ');
  // A last semicolon keeps a lone entry from being split at its commas, or taken for an empty cell.
  return entries.length === 1 && (cell.includes(',') || DASH.test(cell) || NOTHING.test(cell)) ? `${cell};` : cell;
}
