import type { ReactNode } from 'react';
import type { BattleReport } from '../../roster/report.ts';
import { remember, useRemembered } from '../shell/remembered.ts';
import { go } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { BattleForm } from './battle-form.tsx';
import { awaitedReport, blankReport } from './draft-report.ts';
import { OpenBattles } from './open-battles.tsx';

/** With a `warband` whose half is awaited, the form opens on that half. */
export function BattleScreen({ warband }: { warband: string }): ReactNode {
  const { campaign } = useTable();
  const awaited = campaign
    .openBattles()
    .find(({ awaiting }) => awaiting.some(({ warbandId }) => warbandId === warband));
  const half = awaited && awaitedReport(awaited, warband);
  const name = awaited ? `:${awaited.id}:${warband}` : '';
  return <Recording key={name} {...{ half, name }} />;
}

function Recording({ half, name }: { half: BattleReport | undefined; name: string }): ReactNode {
  const { campaign, listing, run, link } = useTable();
  const position = campaign.position();
  // Players tick things off during the game, and a phone may reload the page at any time.
  const draft = `battle:${listing.key}${name}`;
  const blank = (): BattleReport => half ?? blankReport(position.state);
  const [report, setReport] = useRemembered(draft, blank);
  const record = async (finished: BattleReport): Promise<void> => {
    if (!(await run((open) => open.battle(finished)))) return;
    remember(draft, undefined);
    const first = position.state.warbands.find((each) => each.name === finished.sides[0]?.warband);
    go(link('play', first?.id), { replace: true });
  };
  return (
    <div className="stack">
      <div className="line">
        <h1>{half ? 'File your half' : 'Record a battle'}</h1>
        <button type="button" className="quiet" onClick={() => setReport(blank())}>
          Clear
        </button>
      </div>
      {!half && <OpenBattles />}
      <BattleForm state={position.state} report={report} onChange={setReport} action="Record battle" onDone={record} />
    </div>
  );
}
