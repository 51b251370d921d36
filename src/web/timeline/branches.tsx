import type { ReactNode } from 'preact/compat';
import type { Entry } from '../../engine/position.ts';
import { cleanText } from '../../text/names.ts';
import { capital, plural } from '../../text/words.ts';
import { differencesOf } from '../../views/difference.ts';
import { inputText, Names } from '../../views/narrate.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Form, TextField } from '../controls/fields.tsx';
import { Count } from '../controls/stepper.tsx';
import { useDraft } from '../shell/drafts.ts';
import { openDialog, useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { Differences } from './differences.tsx';

export function BranchDialog({ entry: { n, origin }, onClose }: { entry: Entry; onClose(): void }): ReactNode {
  const { run } = useTable();
  const name = useDraft(`branch:${origin}`, '');
  const start = async (): Promise<void> => {
    if (!(await run((open) => open.startBranch(cleanText(name.value) || 'what if', { at: n })))) return;
    name.discard();
    onClose();
  };
  return (
    <Dialog title={`Branch after entry ${n}`} onClose={onClose}>
      <Form onSubmit={start}>
        <p className="muted">Play on from here another way. The present line of play stays as it is.</p>
        <TextField label="Branch name" placeholder="what if" value={name.value} onChange={name.set} />
        <button type="submit" className="primary">
          Start the branch
        </button>
      </Form>
    </Dialog>
  );
}

/** Compares any entry of a branch with any of the present line. A number that is left out stands for the end. */
export function compare(branch: string, from?: number, to?: number): void {
  openDialog('compare', [branch, from, to].join(':'));
}

export function CompareDialog(): ReactNode {
  const { campaign } = useTable();
  const { about = '', close } = useDialog('compare');
  const [name, first, second] = about.split(':');
  const other = campaign.branches().find((each) => each.name === name);
  if (!other) return null;
  const within = (written: string | undefined, most: number): number =>
    /^\d+$/.test(written ?? '') ? Math.min(Number(written), most) : most;
  const [from, to] = [within(first, other.entries), within(second, campaign.length)];
  const [was, now] = [campaign.position(`${other.name}:${from}`), campaign.position(to)];
  const hint = ({ last, state }: typeof was): string =>
    last ? capital(inputText(last.input, new Names(state))) : 'The start';
  return (
    <Dialog title="Compare the rosters" onClose={close}>
      <Count
        label={`From ${other.name}, entry`}
        hint={hint(was)}
        max={other.entries}
        value={from}
        onChange={(n) => compare(other.name, n, to)}
      />
      <Count
        label={`To ${campaign.branch}, entry`}
        hint={hint(now)}
        max={campaign.length}
        value={to}
        onChange={(n) => compare(other.name, from, n)}
      />
      <Differences differences={differencesOf(was.state, now.state)} />
    </Dialog>
  );
}

const timeText = (at: string): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Branches(): ReactNode {
  const { campaign, organises, run } = useTable();
  const all = campaign.branches();
  // The named ones first, then those left behind, the latest first.
  const branches = [
    ...all.filter(({ automatic }) => !automatic),
    ...all.filter(({ automatic }) => automatic).reverse(),
  ];
  return (
    <section className="stack tight narrow">
      {branches.length === 1 && <p className="muted">To try a what-if, pick an entry and branch from it.</p>}
      {branches.map(({ name, entries, current }) => {
        const story = campaign.branchStory(name);
        return (
          <div className="card line" key={name}>
            <span className={story ? 'named wide' : 'named'}>
              <strong>{name}</strong>
              {story?.cause}
              <small>
                {[story && timeText(story.at), plural(entries, 'entry', 'entries')].filter(Boolean).join(' · ')}
              </small>
            </span>
            {current ? (
              <span className="badge gold">Current</span>
            ) : (
              <span className="row">
                <button type="button" aria-label={`Compare with ${name}`} onClick={() => compare(name)}>
                  Compare
                </button>
                {organises && (
                  <button
                    type="button"
                    aria-label={`Switch to ${name}`}
                    onClick={() => run((open) => open.switchBranch(name))}
                  >
                    Switch
                  </button>
                )}
              </span>
            )}
          </div>
        );
      })}
    </section>
  );
}
