import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { dim, styled } from '../output.ts';

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(stripVTControlCharacters(styled(text)));
}

/** Aligned columns under a dim heading. A column of numbers is set to the right. */
export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = [heading, ...rows].map((row) => row.map(String));
  const widths = heading.map((_, i) => Math.max(...cells.map((row) => widthOf(row[i] ?? ''))));
  const numeric = heading.map((_, i) => rows.some((row) => typeof row[i] === 'number'));
  const [first = '', ...rest] = cells.map((row) =>
    row
      .map((cell, i) => {
        const padding = ' '.repeat((widths[i] ?? 0) - widthOf(cell));
        return numeric[i] ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd(),
  );
  return [dim(first), ...rest].join('\n');
}
