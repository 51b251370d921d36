import type { ReactNode } from 'preact/compat';
import { omissionLines } from '../../battle/table/not-modelled.ts';
import type { Estimate } from '../../engine/contract/metrics.ts';
import type { FightResult } from '../../simulation/fight/result.ts';
import { fightTables } from '../../simulation/fight/tables.ts';
import { estimateText, written } from '../../simulation/report/figures.ts';
import { sameData } from '../../validation/data.ts';
import { Downloads } from '../balance/results/downloads.tsx';
import { FiguresTables } from '../balance/results/figures-table.tsx';
import { FoldedLines } from '../balance/results/fold.tsx';
import { NoResult } from '../balance/results/no-result.tsx';
import { RunProgress } from '../balance/run/run-progress.tsx';
import { BUILD, startStudy, useRuns, useStored } from '../balance/run/running.ts';
import { logShown, sourceOf, sourceText } from '../balance/source.ts';
import { Lines } from '../controls/lines.tsx';
import { attempt } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { guarding } from '../shell/tap-guard.tsx';
import { oddsId, readStudy, type Study } from '../storage/studies.ts';
import { type Chance, Chances } from './chances.tsx';
import type { FightOrder } from './matchup.ts';

function chance(label: string, estimate: Estimate, side?: number): Chance {
  return { label, share: estimate.mean, text: estimateText(estimate, 'share'), side };
}

function Found({ result }: { result: FightResult }): ReactNode {
  const { sides, draws, trials, stopped, assumptions, notModelled, warnings } = result;
  const isFielding = (line: string): boolean => sides.some(({ name }) => line.startsWith(`${name} fields `));
  return (
    <>
      <Lines className="lines caution" lines={warnings} />
      <section className="card stack tight findings">
        <h2>Who wins</h2>
        <Chances
          label="Who wins"
          chances={[...sides.map(({ name, wins }, i) => chance(name, wins, i)), chance('A draw', draws)]}
        />
        <small>
          From {written(trials, 0)} battles{stopped === 'complete' ? '' : ', stopped early,'} between bots, which are
          not players. ± is a 95% interval, for the luck of the dice alone.{' '}
          {assumptions.statements.filter(isFielding).join(' ')}
        </small>
      </section>
      <details>
        <summary>By scenario and by fighter</summary>
        <FiguresTables tables={fightTables(result)} />
      </details>
      <FoldedLines title="Assumptions" lines={assumptions.statements} />
      <FoldedLines title="Not modelled" lines={omissionLines(notModelled)} />
    </>
  );
}

export function GameOdds({ order }: { order: FightOrder }): ReactNode {
  const table = useTable();
  const [id, source] = [oddsId(table.listing.key), sourceOf(table)];
  // Odds for other warbands, or for these as they were, are never shown.
  const isThis = (study: Study): boolean =>
    study.id === id && study.build === BUILD && sameData([study.order, study.source], [order, source]);
  const run = useRuns().findLast(({ study }) => isThis(study));
  const { value: { study, outcome } = {}, isCurrent } = useStored(readStudy, id);
  const start = async (): Promise<void> => {
    const question = {
      title: order.warbands.join(' against '),
      order,
      about: [sourceText(table)],
      cautions: [],
      source,
    };
    await startStudy(id, question, await logShown(table), location.hash);
  };
  if (run) return <RunProgress run={run} />;
  if (!isCurrent) return <p className="loading">Loading…</p>;
  const kept = study && isThis(study) ? study : undefined;
  const found = kept && outcome?.kind === 'fight' ? outcome : undefined;
  return (
    <>
      {found ? <Found result={found.result} /> : kept && <NoResult study={kept} />}
      {kept && found && <Downloads study={kept} outcome={found} />}
      {found?.result.stopped !== 'complete' && (
        <button type="button" className="large primary" onClick={() => attempt(() => guarding(start()))}>
          Work out the odds
        </button>
      )}
      {!found && (
        <p className="muted">Bots play {written(order.options.trials, 0)} battles with the rosters as they stand.</p>
      )}
    </>
  );
}
