import type { ReactNode } from 'preact/compat';
import { Lines } from '../../controls/lines.tsx';
import { screenWords } from '../../shell/wording.ts';

export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="card folded">
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** Sentences of the library's, less its advice for the command line. Nothing if there are none. */
export function FoldedLines({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Fold title={title}>
      <Lines lines={lines.map((line) => screenWords(line.replace(/; --scenario [^.]*/, '')))} />
    </Fold>
  );
}
