import { type ReactNode, useLayoutEffect, useState } from 'preact/compat';
import type { BattleReport } from '../../roster/report.ts';
import { byId } from '../../roster/state.ts';
import { ClearButton } from '../controls/clear-button.tsx';
import { useOwner } from '../shell/owner.tsx';
import { recall, remember } from '../shell/remembered.ts';
import { go } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { BattleForm } from './battle-form.tsx';
import { OpenBattles } from './open-battles.tsx';
import { byIds } from './report-ids.ts';
import { useReport } from './use-report.ts';

/** With a `warband` whose half is awaited, the form opens on that half, and otherwise on its next fixture. */
export function BattleScreen({ warband }: { warband: string }): ReactNode {
  return <Recording key={warband} warband={warband} />;
}

function Recording({ warband }: { warband: string }): ReactNode {
  const { campaign, listing, run, link, organises, mine } = useTable();
  const { own } = useOwner();
  const { state } = campaign.position();
  // Looked up once, so that the form stays as it is when the other half arrives from another phone.
  const [awaited] = useState(() =>
    campaign.openBattles().find(({ awaiting }) => awaiting.some(({ warbandId }) => warbandId === warband)),
  );
  const draft = useReport(warband, awaited);
  const [resumed] = useState(draft.begun);
  useLayoutEffect(() => {
    // Release 1.0.0 kept its draft by names.
    const older = recall<BattleReport>(`battle:${listing.key}`);
    if (!older || awaited) return;
    remember(`battle:${listing.key}`, undefined);
    draft.set(byIds(state, older));
  });
  const record = async (finished: BattleReport): Promise<void> => {
    if (!(await run((open) => open.battle(finished)))) return;
    draft.discard();
    const fought = byIds(state, finished).sides.flatMap((side) => side.warband ?? []);
    go(link('play', fought.find((id) => id === own?.id) ?? fought[0]), { replace: true });
  };
  return (
    <div className="stack">
      <div className="line">
        <h1>{awaited ? 'File your half' : 'Record a battle'}</h1>
        <ClearButton draft={draft} />
      </div>
      {resumed && draft.begun && (
        <p className="caution">This is the report as you left it. Check who fought, and when.</p>
      )}
      {!awaited && <OpenBattles />}
      <BattleForm
        own={organises ? undefined : mine.flatMap((id) => byId(state.warbands, id)?.name ?? [])}
        state={state}
        draft={draft}
        action="Record battle"
        onDone={record}
      />
    </div>
  );
}
