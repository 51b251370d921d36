import { ChevronRight } from 'lucide-preact';
import type { ReactNode } from 'preact/compat';
import { written } from '../../simulation/report/figures.ts';
import { when } from '../storage/backup.ts';
import { listStudies, type Study } from '../storage/studies.ts';
import { useStudyLink } from './links.ts';
import { progressText } from './run/run-progress.tsx';
import { useRuns, useStored } from './run/running.ts';

export function endingText({ ending }: Study): string {
  if (!ending || 'fault' in ending) return 'No result';
  return `${written(ending.trials, 0)} ${ending.trials === 1 ? 'trial' : 'trials'}${ending.isWhole ? '' : ', stopped early'}`;
}

export function StudyList(): ReactNode {
  const link = useStudyLink();
  const runs = useRuns();
  const studies = useStored(listStudies).value?.filter(({ order }) => order.kind !== 'fight') ?? [];
  // It is there from the start, so that the form does not move when the list arrives.
  return (
    <details className="card folded">
      <summary>Saved studies ({studies.length})</summary>
      <div className="options">
        {studies.length === 0 && <p className="muted">Each study that you run is kept here, on this device.</p>}
        {studies.map((study) => {
          const run = runs.find((each) => each.study.id === study.id);
          return (
            <a key={study.id} className="button option" href={link(study.id)}>
              <span className="named">
                <strong>{study.title}</strong>
                <small>{study.about[0]}</small>
                <small>
                  {when(study.startedAt)} · {run ? progressText(run) : endingText(study)}
                </small>
              </span>
              <ChevronRight />
            </a>
          );
        })}
      </div>
    </details>
  );
}
