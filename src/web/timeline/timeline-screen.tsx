import { type ReactNode, useMemo, useState } from 'preact/compat';
import { type Entry, lineTo } from '../../engine/position.ts';
import { Segmented } from '../controls/segmented.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { BranchDialog, Branches, CompareDialog } from './branches.tsx';
import { Entries } from './entries.tsx';
import { RostersThen } from './rosters-then.tsx';

const AmendDialog = onDemand(async () => (await import('./amend-dialog.tsx')).AmendDialog, null);
const VIEWS = ['entries', 'rosters then', 'branches'] as const;

export function TimelineScreen(): ReactNode {
  const { last } = useTable().campaign.position();
  const line = useMemo(() => lineTo(last), [last]);
  const [picked, setPicked] = useState<number>();
  const [view, setView] = useState<(typeof VIEWS)[number]>('entries');
  const [amending, slotting, branching] = [useDialog('amend'), useDialog('late'), useDialog('branch')];
  // By origin, which stays when other people's play or an amendment shifts the numbers.
  const [amended, later, branched] = [amending, slotting, branching].map(({ about }): Entry | undefined =>
    line.find(({ origin }) => origin === about),
  );
  const entry = line[(picked ?? 0) - 1] ?? last;
  return (
    <div className="stack">
      <h1>Timeline</h1>
      {entry ? (
        <div className="views">
          <Segmented label="View" options={VIEWS} value={view} onChange={setView} />
        </div>
      ) : (
        <p>Nothing has happened on this line of play yet.</p>
      )}
      {view === 'branches' || !entry ? (
        <Branches />
      ) : (
        <div className={`columns even panes ${view === 'entries' ? 'first' : 'second'}`}>
          <Entries line={line} picked={picked} onPick={setPicked} />
          <RostersThen entry={entry} onPick={setPicked} />
        </div>
      )}
      <CompareDialog />
      {branched && <BranchDialog entry={branched} onClose={branching.close} />}

      {amended && <AmendDialog key={amended.origin} entry={amended} late={false} onClose={amending.close} />}
      {later && <AmendDialog key={later.origin} entry={later} late onClose={slotting.close} />}
    </div>
  );
}
