import { type ReactNode, useEffect } from 'react';
import type { BattleReport } from '../../roster/report.ts';
import { ClearButton } from '../controls/clear-button.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useOwner } from '../shell/owner.tsx';
import { recall, remember } from '../shell/remembered.ts';
import { go } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { BattleForm } from './battle-form.tsx';
import { awaitedReport, battleDraft, blankReport, byIds } from './draft-report.ts';
import { OpenBattles } from './open-battles.tsx';

/** With a `warband` whose half is awaited, the form opens on that half. */
export function BattleScreen({ warband }: { warband: string }): ReactNode {
  const { campaign, listing, run, link } = useTable();
  const { own } = useOwner();
  const { state } = campaign.position();
  const awaited = campaign
    .openBattles()
    .find(({ awaiting }) => awaiting.some(({ warbandId }) => warbandId === warband));
  const half = awaited && awaitedReport(awaited, warband);
  const draft = useDraft(battleDraft(awaited?.id, warband), byIds(state, half ?? blankReport(state, own)));
  useEffect(() => {
    // Release 1.0.0 kept its draft by names.
    const older = recall<BattleReport>(`battle:${listing.key}`);
    if (!older || half) return;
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
        <h1>{half ? 'File your half' : 'Record a battle'}</h1>
        <ClearButton draft={draft} />
      </div>
      {!half && <OpenBattles />}
      <BattleForm state={state} draft={draft} action="Record battle" onDone={record} />
    </div>
  );
}
