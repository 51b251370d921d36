import { FastForward, Undo2 } from 'lucide-preact';
import { type ReactNode, useLayoutEffect, useState } from 'preact/compat';
import { ClubRefusal } from '../../club/protocol.ts';
import type { RevisionReport } from '../../history/revise/revision.ts';
import { capital, plural } from '../../text/words.ts';
import { AskOrganiser } from '../club/ask-organiser.tsx';
import { Cautions, Folded } from '../controls/lines.tsx';
import { PromptCard } from '../play/prompt-card.tsx';
import { faultText, notify } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { screenWords } from '../shell/wording.ts';
import { Differences } from './differences.tsx';
import type { Revising } from './use-revision.ts';

/** How many new answers are shown before the rest are folded. */
const FEW = 3;

/** The entry as it was and is. A question that both answer, or a result that both give, is told once. */
export function Correction({ was, now }: { was: string | null; now: string | null }): ReactNode {
  const [head, headNow] = [was, now].map((text) => text?.split(/ → |; /)[0]);
  const shared = head === headNow ? head : undefined;
  const own = (text: string): string =>
    capital(shared ? text.slice(shared.length).replace(/^( → |; )/, '') : text) || 'Nothing more';
  const short = shared && (was ?? '').length + (now ?? '').length < 2 * shared.length + 40;
  return (
    <section className="card stack tight correction" aria-label="The correction">
      {shared && <p>{capital(shared)}</p>}
      <dl className={short ? 'pair always' : 'stack tight'}>
        {was !== null && (
          <div>
            <dt>Was</dt>
            <dd>{own(was)}</dd>
          </div>
        )}
        <div>
          <dt>{was === null ? 'New' : 'Now'}</dt>
          <dd>
            <strong>{now === null ? 'Void' : own(now)}</strong>
          </dd>
        </div>
      </dl>
    </section>
  );
}

type Answered = RevisionReport['owed'][number] & { key: string };

function Answers({ answers, takeBack }: { answers: readonly Answered[]; takeBack(key: string): void }): ReactNode {
  return (
    <ul className="ruled">
      {answers.map(({ key, warband, game, text, answer }) => (
        <li className="line" key={key}>
          <span className="named">
            <span>
              {capital(text)} → <strong>{answer}</strong>
            </span>
            <small>
              {warband}, {game}
            </small>
          </span>
          <button type="button" aria-label={`Change: ${text}`} onClick={() => takeBack(key)}>
            Change
          </button>
        </li>
      ))}
    </ul>
  );
}

interface RevisionPreviewProps {
  revising: Revising;
  /** What is being done, where the revision corrects no one entry. */
  lead?: ReactNode;
  action: string;
  onDone(): void;
}

/** Asks what an amendment or merge newly owes, then shows its consequences. Nothing is written before the last tap. */
export function RevisionPreview({ revising, lead, action, onDone }: RevisionPreviewProps): ReactNode {
  const { run } = useTable();
  const { revision, fault, advance, takeBack } = revising;
  const [barred, setBarred] = useState<string>();
  const prompt = revision?.prompt;
  // Each answer brings a new page, to be read from its top.
  useLayoutEffect(() => {
    document.querySelector('dialog[open]')?.scrollTo(0, 0);
  }, [prompt?.key]);
  if (!revision)
    return (
      <p className="caution" role="alert">
        {fault}
      </p>
    );
  if (barred) return <AskOrganiser revision={revision} why={barred} onDone={onDone} />;
  const {
    change,
    changes,
    merged,
    rules,
    revived = [],
    kept,
    setAside,
    owed,
    differences,
    warnings,
  } = revision.report();
  const given = revision.given.answers;
  const answers = owed.map((each, i) => ({ ...each, key: given[i]?.key ?? '' }));
  if (prompt)
    return (
      <>
        <p className="caution owing">
          New for {prompt.warband}, {prompt.game}.
          {prompt.recorded && ` What was recorded, ${prompt.recorded}, no longer fits.`} Nothing is saved yet.
        </p>
        <PromptCard
          key={prompt.key}
          scope="owed"
          position={revision.position}
          prompt={prompt}
          onAnswer={(value) => advance((each) => each.answer(value))}
          before={
            <button
              type="button"
              className="tick"
              aria-label="Take back the last answer"
              disabled={given.length === 0}
              onClick={() => takeBack(given.at(-1)?.key ?? '')}
            >
              <Undo2 />
              Undo
            </button>
          }
          after={
            <button
              type="button"
              className="tick"
              aria-label="Finish with suggestions"
              onClick={() => advance((each) => each.finish())}
            >
              <FastForward />
              Finish
            </button>
          }
        />
      </>
    );

  if (!changes) return <p>There is nothing new in this copy.</p>;
  const commit = async (): Promise<void> => {
    let saved = false;
    await run(async (open) => {
      try {
        await revising.commit(open);
        saved = true;
      } catch (error) {
        if (!(error instanceof ClubRefusal && error.code === 'forbidden')) throw error;
        setBarred(faultText(error));
      }
    });
    if (!saved) return;
    onDone();
    notify('news', ['Saved. One undo takes it all back.']);
  };
  return (
    <>
      {change ? <Correction {...change} /> : lead}
      <Cautions
        lines={[
          ...warnings,
          ...(rules ? [`The rules in force change from ${rules.was} to ${rules.now}.`] : []),
          ...(setAside.length > 0
            ? [`${plural(setAside.length, 'entry no longer applies', 'entries no longer apply')}.`]
            : []),
          ...revived.map(({ text }) => `${text}.`),
        ]}
      />
      {revived.some(({ fielded }) => !fielded) && (
        <button type="button" onClick={() => advance((each) => each.fieldRevived())}>
          Field them in those battles
        </button>
      )}
      <Differences differences={differences} />
      {answers.length > 0 && (
        <section className="stack tight" aria-label="Newly answered">
          <h3>Newly answered</h3>
          <Answers answers={answers.slice(0, FEW)} takeBack={takeBack} />
          {answers.length > FEW && (
            <details>
              <summary>More answers ({answers.length - FEW})</summary>
              <Answers answers={answers.slice(FEW)} takeBack={takeBack} />
            </details>
          )}
        </section>
      )}
      <div className="folds">
        <Folded
          title="No longer applies"
          lines={setAside.map(
            ({ n, text, reason, theirs }) =>
              `${n === null ? '' : `${theirs ? 'Their entry' : 'Entry'} ${n}: `}${text}. ${screenWords(reason)}.`,
          )}
        />
        <Folded title="From the other copy" lines={merged?.incoming} />
        <Folded title="On both copies" lines={merged?.joined} />
      </div>
      <div className="dialog-foot">
        <span>{plural(kept, 'entry', 'entries')} carried over</span>
        <button type="button" className="primary" onClick={commit}>
          {action}
        </button>
      </div>
    </>
  );
}
