import { nanoid } from 'nanoid';
import { type ReactNode, useState } from 'preact/compat';
import type { Revision } from '../../history/revise/revision.ts';
import { Form, TextField } from '../controls/fields.tsx';
import { useDraft } from '../shell/drafts.ts';
import { notify } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';

/** For a correction that reaches beyond the player's own warband. `why` is the refusal that says so. */
export function AskOrganiser({
  revision,
  why,
  onDone,
}: {
  revision: Revision;
  why: string;
  onDone(): void;
}): ReactNode {
  const { club, run } = useTable();
  const [id] = useState(() => nanoid());
  const { value: reason, set: setReason, discard } = useDraft('request', '', revision.report().note);
  const ask = async (): Promise<void> => {
    const command = club?.commandOf(revision);
    if (!(await run(async () => void (await club?.sync.ask('POST', '/corrections', { id, reason, command }))))) return;
    discard();
    onDone();
    notify('news', ['Sent to the organiser. The League screen shows the answer.']);
  };
  return (
    <Form onSubmit={ask}>
      <p className="caution">{why}</p>
      <TextField label="What was wrong?" maxLength={500} value={reason} onChange={setReason} />
      <button type="submit" className="primary" disabled={!reason.trim()}>
        Ask the organiser
      </button>
    </Form>
  );
}
