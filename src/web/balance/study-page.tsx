import { ChevronLeft } from 'lucide-preact';
import { nanoid } from 'nanoid';
import { type ReactNode, use, useLayoutEffect } from 'preact/compat';
import { Dialog } from '../controls/dialog.tsx';
import { Lines } from '../controls/lines.tsx';
import { attempt } from '../shell/notices.tsx';
import { go, useDialog } from '../shell/route.ts';
import { TableContext } from '../shell/table.ts';
import { guarding } from '../shell/tap-guard.tsx';
import { when } from '../storage/backup.ts';
import { logOf, readStudy, type Study } from '../storage/studies.ts';
import { useStudyLink } from './links.ts';
import { NoResult } from './results/no-result.tsx';
import { Results } from './results/results.tsx';
import { RunProgress } from './run/run-progress.tsx';
import { deleteStudy, startStudy, useRuns, useStored } from './run/running.ts';
import { driftText } from './source.ts';
import { endingText } from './study-list.tsx';

function Upkeep({ study }: { study: Study }): ReactNode {
  const link = useStudyLink();
  const removing = useDialog('delete');
  const isBusy = useRuns().some((run) => run.study.order.kind !== 'fight');
  const again = async (): Promise<void> => {
    // A result is never overwritten, so that the two can be compared.
    const id = study.ending && 'trials' in study.ending ? nanoid(10) : study.id;
    await startStudy(id, study, await logOf(study.id), link(id));
    go(link(id), { replace: true });
  };
  const remove = async (): Promise<void> => {
    await deleteStudy(study.id);
    go(link(), { replace: true });
  };
  return (
    <div className="row">
      <button type="button" disabled={isBusy} onClick={() => attempt(() => guarding(again()))}>
        Run it again
      </button>
      <button type="button" className="quiet" onClick={() => removing.open()}>
        Delete this study
      </button>
      {removing.isOpen && (
        <Dialog title="Delete this study?" onClose={removing.close}>
          <p>“{study.title}” goes from this device, with its result. No campaign is touched.</p>
          <button type="button" className="primary" onClick={() => attempt(remove)}>
            Delete for good
          </button>
        </Dialog>
      )}
    </div>
  );
}

export function StudyPage({ id }: { id: string }): ReactNode {
  const table = use(TableContext);
  const link = useStudyLink();
  const run = useRuns().find(({ study }) => study.id === id);
  const { value: { study = run?.study, outcome } = {}, isCurrent } = useStored(readStudy, id);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  const back = (
    <a className="button quiet start back" href={link()}>
      <ChevronLeft /> The workbench
    </a>
  );
  if (!study)
    return (
      <div className="stack">
        {back}
        {isCurrent && <h1>This browser holds no such study</h1>}
      </div>
    );
  return (
    <div className="stack">
      <header className="stack tight">
        {back}
        <h1>{study.title}</h1>
        <p className="muted" role="status">
          {when(study.startedAt)}
          {study.ending && ` · ${endingText(study)}`}
        </p>
      </header>
      <Lines className="lines caution" lines={[...study.cautions, ...driftText(study.source, table)]} />
      {run && <RunProgress run={run} />}
      {!run && !outcome && isCurrent && <NoResult study={study} />}
      {outcome ? <Results study={study} outcome={outcome} /> : <Lines lines={study.about} />}
      {!run && <Upkeep study={study} />}
    </div>
  );
}
