// Corrections that players have asked for, and the organiser's list of what did not come from plain play.
import type { ReactNode } from 'preact/compat';
import type { Correction } from '../../club/protocol.ts';
import { reviewOf } from '../../club/review.ts';
import { cleanText } from '../../text/names.ts';
import { capital } from '../../text/words.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Form, TextField } from '../controls/fields.tsx';
import { Lines } from '../controls/lines.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { when } from '../storage/backup.ts';
import { RevisionPreview } from '../timeline/revision-preview.tsx';
import { useRevision } from '../timeline/use-revision.ts';
import { useAsking } from './asking.ts';
import type { Club } from './shared-session.ts';

const STATUS_WORDS: Readonly<Record<Correction['status'], string>> = {
  open: 'Waiting for the organiser',
  granted: 'Approved',
  declined: 'Declined',
};

function RequestDialog({ club, asked, onClose }: { club: Club; asked: Correction; onClose(): void }): ReactNode {
  const ask = useAsking(club);
  const reply = useDraft(`reply:${asked.id}`, '');
  const revising = useRevision(`request:${asked.id}`, asked.id, (campaign) => club.revisionAsked(campaign, asked));
  const decline = async (): Promise<void> => {
    if (!(await ask('POST', `/corrections/${asked.id}/close`, { reply: cleanText(reply.value) || undefined }))) return;
    reply.discard();
    onClose();
  };
  return (
    <Dialog title={`${asked.name} asks for a correction`} onClose={onClose}>
      <p className="inset">{asked.reason}</p>
      <Form long onSubmit={decline}>
        <div className="joined">
          <TextField label="To decline, say why" value={reply.value} onChange={reply.set} />
          <button type="submit">Decline</button>
        </div>
      </Form>
      <RevisionPreview revising={revising} action="Approve" onDone={onClose} />
    </Dialog>
  );
}

export function Requests({ club }: { club: Club }): ReactNode {
  const { organises } = useTable();
  const ask = useAsking(club);
  const looking = useDialog('request');
  const requests = club.phone.seat.view.corrections.filter(({ status }) => !organises || status === 'open');
  const open = organises ? requests.find(({ id }) => id === looking.about) : undefined;
  return (
    <>
      {requests.length > 0 && (
        <section className="card stack tight" aria-label="Requests">
          <h2>Requests for corrections</h2>
          {requests.map((asked) => (
            <div className="line" key={asked.id}>
              <span className="named">
                {asked.reason}
                <small>
                  {organises ? asked.name : [STATUS_WORDS[asked.status], asked.reply].filter(Boolean).join(': ')}
                </small>
              </span>
              {asked.status === 'open' && (
                <button
                  type="button"
                  onClick={() =>
                    organises ? looking.open(asked.id) : ask('POST', `/corrections/${asked.id}/close`, {})
                  }
                >
                  {organises ? 'Look at it' : 'Withdraw'}
                </button>
              )}
            </div>
          ))}
        </section>
      )}
      {open && <RequestDialog club={club} asked={open} onClose={looking.close} />}
    </>
  );
}

export function Review({ club }: { club: Club }): ReactNode {
  const reviewing = useDialog('review');
  const rows = reviewing.isOpen && reviewOf(club.phone.shown);
  return (
    <>
      <button type="button" onClick={() => reviewing.open()}>
        Review changes by hand, undos and amendments
      </button>
      {rows && (
        <Dialog title="What has been changed" onClose={reviewing.close}>
          {rows.length === 0 && <p>Nothing has been changed by hand, undone, amended or rolled afresh.</p>}
          <ol className="ruled">
            {rows.map(({ line, at, kind, author, askedBy, added, removed }) => (
              <li key={`${line} ${added}`}>
                <span className="named">
                  <strong>{capital(kind)}</strong>
                  <small>
                    {author ?? 'Without the server'}
                    {askedBy && `, as ${askedBy} asked`} · {when(Date.parse(at))}
                  </small>
                </span>
                <Lines lines={[...removed.map((text) => `Taken back: ${text}`), ...added]} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
