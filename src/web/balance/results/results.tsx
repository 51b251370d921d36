import { type ReactNode, useMemo } from 'preact/compat';
import { Lines } from '../../controls/lines.tsx';
import { screenWords } from '../../shell/wording.ts';
import type { Study } from '../../storage/studies.ts';
import { withKnobLabels } from '../form/knobs.ts';
import type { Outcome } from '../run/order.ts';
import { Charts } from './charts.tsx';
import { Downloads } from './downloads.tsx';
import { Extremes } from './extremes.tsx';
import { FiguresTables } from './figures-table.tsx';
import { Fold, FoldedLines } from './fold.tsx';
import { shownOf } from './shown.ts';

export function Results({ study, outcome }: { study: Study; outcome: Outcome }): ReactNode {
  // A game's odds have a screen of their own.
  const shown = useMemo(() => outcome.kind !== 'fight' && shownOf(outcome), [outcome]);
  if (!shown) return null;
  return (
    <>
      <Lines className="lines caution" lines={outcome.result.warnings.map(screenWords)} />
      <div className="columns">
        <section className="card stack tight findings">
          <h2>What was found</h2>
          <Lines lines={shown.findings.map(withKnobLabels)} />
          <small>± is a 95% interval, for the luck of the dice alone. {shown.key}</small>
        </section>
        <section className="card stack tight">
          <h2>What it was run on</h2>
          <Lines lines={study.about} />
        </section>
      </div>
      <Downloads study={study} outcome={outcome} />
      <Charts sketches={shown.sketches} />
      {shown.tables.length > 0 && <h2>Figures</h2>}
      <FiguresTables tables={shown.tables} />
      {shown.details.length > 0 && (
        <details>
          <summary>More tables</summary>
          <FiguresTables tables={shown.details} />
        </details>
      )}
      {outcome.kind === 'simulate' && (
        <Fold title="Open an extreme trial">
          <Extremes study={study} result={outcome.result} />
        </Fold>
      )}
      <FoldedLines title="Assumptions" lines={shown.statements} />
      <FoldedLines title="Not modelled" lines={shown.notModelled} />
    </>
  );
}
