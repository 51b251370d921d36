import type { ReactNode } from 'preact/compat';
import { written } from '../../../simulation/report/figures.ts';
import type { Run } from './running.ts';

export function progressText({ progress, isStopping }: Run): string {
  if (isStopping) return 'Stopping…';
  return progress ? `${written(progress.trials, 0)} of ${written(progress.of, 0)} trials` : 'Setting up…';
}

export function RunProgress({ run }: { run: Run }): ReactNode {
  return (
    <section className="card stack tight">
      <div className="line">
        <label className="named">
          {progressText(run)}
          <progress value={run.progress?.trials} max={run.progress?.of} />
        </label>
        <button type="button" disabled={run.isStopping} onClick={run.stop}>
          Stop here
        </button>
      </div>
      <small>It runs on while you use the rest of the app. Stopping keeps the trials played so far.</small>
    </section>
  );
}
