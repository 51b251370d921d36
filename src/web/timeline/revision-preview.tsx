import { type ReactNode, useEffect, useReducer } from 'react';
import type { Revision } from '../../history/revise/revision.ts';
import { plural } from '../../text/words.ts';
import { Lines } from '../controls/lines.tsx';
import { PromptCard } from '../play/prompt-card.tsx';
import { attempt, notify } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { Differences } from './differences.tsx';

interface RevisionPreviewProps {
  revision: Revision;
  action: string;
  onDone(): void;
}

/** Asks what an amendment or merge newly owes, then shows its consequences. Nothing is written before the last tap. */
export function RevisionPreview({ revision, action, onDone }: RevisionPreviewProps): ReactNode {
  const { run } = useTable();
  const [answered, redraw] = useReducer((count: number) => count + 1, 0);
  const { prompt, position } = revision;
  // Each answer brings a new page, to be read from its top.
  useEffect(() => {
    document.querySelector('dialog[open]')?.scrollTo(0, 0);
  }, [answered]);
  const advance = (step: () => void): Promise<boolean> =>
    attempt(() => {
      step();
      redraw();
    });
  if (prompt)
    return (
      <>
        <p className="caution">
          This change leaves {prompt.warband} with something new to answer. Nothing is saved yet.
        </p>
        <PromptCard
          key={answered}
          position={position}
          prompt={prompt}
          onAnswer={(value) => advance(() => revision.answer(value))}
          after={
            <button
              type="button"
              className="tick"
              aria-label="Finish with suggestions"
              onClick={() => advance(() => revision.finish())}
            >
              Finish
            </button>
          }
        />
      </>
    );

  const { changes, kept, setAside, owed, differences, warnings } = revision.report();
  if (!changes) return <p>There is nothing new in this copy.</p>;
  const commit = async (): Promise<void> => {
    if (!(await run((open) => open.commit(revision)))) return;
    onDone();
    notify('news', ['Saved. One undo takes it all back.']);
  };
  return (
    <>
      <Lines className="lines caution" lines={warnings} />
      <h3>What changes</h3>
      <Differences differences={differences} />
      {owed.length > 0 && <h3>Newly answered</h3>}
      <Lines lines={owed.map(({ warband, text, answer }) => `${warband}: ${text} → ${answer}`)} />
      {setAside.length > 0 && <h3>No longer applies</h3>}
      <Lines lines={setAside.map(({ n, text, reason }) => `${n === null ? '' : `Entry ${n}: `}${text} (${reason})`)} />
      <div className="dialog-foot">
        <span>{plural(kept, 'entry', 'entries')} carried over</span>
        <button type="button" className="primary" onClick={commit}>
          {action}
        </button>
      </div>
    </>
  );
}
