import { type ReactNode, useMemo } from 'preact/compat';
import type { Entry } from '../../engine/position.ts';
import type { Amendment } from '../../history/revise/amend.ts';
import type { BattleReport } from '../../roster/report.ts';
import { capital } from '../../text/words.ts';
import { inputText, Names, RESULT_WORDS } from '../../views/narrate.ts';
import { blankReport } from '../battle/draft-report.ts';
import { byIds } from '../battle/report-ids.ts';
import { useUndone } from '../battle/undone.ts';
import { Dialog } from '../controls/dialog.tsx';
import { draftOf, useDraft } from '../shell/drafts.ts';
import { useTable } from '../shell/table.ts';
import { EntryEditor, ReportEditor } from './entry-editor.tsx';
import { Correction, RevisionPreview } from './revision-preview.tsx';
import { useRevision } from './use-revision.ts';

interface AmendProps {
  entry: Entry;
  /** Slots a battle in before the entry, and leaves the entry itself alone. */
  late: boolean;
  onClose(): void;
}

function reportText({ scenario, date, sides }: BattleReport): string {
  const results = sides.flatMap(({ warband, result }) =>
    warband && result ? `${warband} ${RESULT_WORDS[result]}` : [],
  );
  return `${scenario ?? 'Battle'}${date ? `, ${date}` : ''}: ${results.join(', ')}`;
}

function Preview({
  entry: { n },
  late,
  name,
  amendment,
  onClose,
}: AmendProps & { name: string; amendment: Amendment }): ReactNode {
  const report = late && 'report' in amendment ? amendment.report : undefined;
  const revising = useRevision(name, n, (campaign) =>
    report ? campaign.battleBefore(n, report) : campaign.amend(n, amendment),
  );
  const lead = report && <Correction was={null} now={reportText(report)} />;
  return <RevisionPreview {...{ revising, lead }} action="Save the amendment" onDone={onClose} />;
}

export function AmendDialog({ entry, late, onClose }: AmendProps): ReactNode {
  const table = useTable();
  const { campaign } = table;
  const { n, origin, input, events } = entry;
  const before = useMemo(() => campaign.position(n - 1), [entry.id]);
  const name = `${late ? 'late' : 'amend'}:${origin}`;
  const form = `form:${name}`;
  const draft = useDraft<{ amendment?: Amendment; previewing?: boolean }>(name, {});
  const { amendment, previewing } = draft.value;
  const undone = useUndone();
  const propose = (amendment: Amendment): void => draft.set({ amendment, previewing: true });
  const done = (): void => {
    draft.discard();
    draftOf(table, form, null).discard();
    onClose();
  };
  const editor = (): ReactNode => {
    if (late) {
      const first = undone.report ?? byIds(before.state, { ...blankReport(before.state), date: '' });
      return <ReportEditor name={form} {...{ before, first }} onDone={(report) => propose({ report })} />;
    }
    return (
      <>
        <div className="line inset">
          <span className="named">
            <small>As recorded</small>
            {capital(inputText(input, new Names(campaign.position().state)))}
          </span>
          <button type="button" onClick={() => propose({ void: true })}>
            Void it
          </button>
        </div>
        {amendment && ['answer', 'roster', 'ruleset'].some((kind) => kind in amendment) && (
          <button type="button" onClick={() => propose(amendment)}>
            Carry on with your correction
          </button>
        )}
        <EntryEditor name={form} {...{ before, input, events, propose }} />
      </>
    );
  };
  const shown = previewing && amendment;
  return (
    <Dialog
      title={late ? `A battle before entry ${n}` : `Amend entry ${n}`}
      onClose={onClose}
      onBack={shown ? () => draft.change({ previewing: false }) : undefined}
    >
      {shown ? <Preview {...{ entry, late, name }} amendment={shown} onClose={done} /> : editor()}
    </Dialog>
  );
}
