import { type ReactNode, useState } from 'react';
import { plural } from '../../text/words.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Form, TextField } from '../controls/fields.tsx';
import { useTable } from '../shell/table.ts';
import { Differences } from './differences.tsx';

export function BranchDialog({ at, onClose }: { at: number; onClose(): void }): ReactNode {
  const { run } = useTable();
  const [name, setName] = useState('');
  const start = async (): Promise<void> => {
    if (await run((open) => open.startBranch(name.trim() || 'what if', { at }))) onClose();
  };
  return (
    <Dialog title={`Branch after entry ${at}`} onClose={onClose}>
      <Form onSubmit={start}>
        <p className="muted">Play on from here another way. The present line of play stays as it is.</p>
        <TextField label="Branch name" placeholder="what if" value={name} onChange={setName} />
        <button type="submit" className="primary">
          Start the branch
        </button>
      </Form>
    </Dialog>
  );
}

export function Branches(): ReactNode {
  const { campaign, run } = useTable();
  const [compared, setCompared] = useState<string>();
  const branches = campaign.branches();
  return (
    <section className="stack tight">
      {branches.length === 1 && <p className="muted">To try a what-if, pick an entry and branch from it.</p>}
      {branches.map(({ name, entries, current, automatic }) => (
        <div className="card line" key={name}>
          <span className="named">
            <strong>{name}</strong>
            <small>
              {plural(entries, 'entry', 'entries')}
              {automatic && ', kept from an undo, amendment or merge'}
            </small>
          </span>
          {current ? (
            <span className="badge gold">Current</span>
          ) : (
            <>
              <button type="button" aria-label={`Compare with ${name}`} onClick={() => setCompared(name)}>
                Compare
              </button>
              <button
                type="button"
                aria-label={`Switch to ${name}`}
                onClick={() => run((open) => open.switchBranch(name))}
              >
                Switch
              </button>
            </>
          )}
        </div>
      ))}
      {compared !== undefined && (
        <Dialog title={`From ${compared} to ${campaign.branch}`} onClose={() => setCompared(undefined)}>
          <Differences differences={campaign.diff(compared)} />
        </Dialog>
      )}
    </section>
  );
}
