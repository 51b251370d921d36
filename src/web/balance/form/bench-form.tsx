import { nanoid } from 'nanoid';
import { type ReactNode, use, useMemo } from 'preact/compat';
import { resolveRuleset } from '../../../games/resolve.ts';
import { ClearButton } from '../../controls/clear-button.tsx';
import { Form } from '../../controls/fields.tsx';
import { Segmented } from '../../controls/segmented.tsx';
import { useDraft } from '../../shell/drafts.ts';
import { attempt } from '../../shell/notices.tsx';
import { go } from '../../shell/route.ts';
import { TableContext } from '../../shell/table.ts';
import { guarding } from '../../shell/tap-guard.tsx';
import { useStudyLink } from '../links.ts';
import { progressText } from '../run/run-progress.tsx';
import { startStudy, useRuns } from '../run/running.ts';
import { logShown, sourceOf, sourceText } from '../source.ts';
import { BaseRules } from './base-rules.tsx';
import { blankBench, setupOf, TASKS, type Task } from './bench.ts';
import { questionOf } from './question.ts';
import { Trials } from './trials.tsx';
import { TriedRules } from './tried-rules.tsx';
import { Targets, Varied } from './varied.tsx';
import { Warbands } from './warbands.tsx';

export function BenchForm(): ReactNode {
  const table = use(TableContext);
  const link = useStudyLink();
  const running = useRuns().find(({ study }) => study.order.kind !== 'fight');
  const draft = useDraft('balance', blankBench(table?.campaign));
  const bench = draft.value;
  const written = bench.rules ?? table?.campaign.rules;
  const rules = useMemo(() => resolveRuleset(written), [written]);
  const setup = setupOf(bench, rules, table?.campaign);
  const part = { setup, change: draft.change };

  const run = async (): Promise<void> => {
    if (running) return;
    const [id, question] = [nanoid(10), questionOf(setup)];
    if (table && setup.campaign) {
      question.source = sourceOf(table);
      question.about.unshift(sourceText(table));
    }
    await startStudy(id, question, table && setup.campaign && (await logShown(table)), link(id));
    go(link(id));
  };
  return (
    <Form long onSubmit={() => attempt(() => guarding(run()))}>
      <div className="line">
        <h2>A new study</h2>
        <ClearButton draft={draft} />
      </div>
      <Segmented
        label="Kind of study"
        options={Object.keys(TASKS) as Task[]}
        value={bench.task}
        show={(task) => TASKS[task].label}
        onChange={(task) => draft.change({ task })}
      />
      <p className="muted">{TASKS[bench.task].hint}</p>
      <div className="columns even">
        <div className="stack">
          <BaseRules {...part} />
          {bench.task === 'rule' && <TriedRules {...part} />}
          {(bench.task === 'sweep' || bench.task === 'tune') && <Varied {...part} />}
          {bench.task === 'tune' && <Targets {...part} />}
          {!setup.isSeasons && <Warbands {...part} />}
        </div>
        <div className="stack">
          {setup.isSeasons && <Warbands {...part} />}
          <Trials {...part} />
        </div>
      </div>
      <div className="dock">
        {running ? (
          <a className="button primary" href={link(running.study.id)}>
            <span className="named">
              See the running study
              <small>{progressText(running)}</small>
            </span>
          </a>
        ) : (
          <button type="submit" className="primary">
            Run the study
          </button>
        )}
      </div>
    </Form>
  );
}
