import type { ReactNode } from 'react';
import type { BattleReport } from '../../roster/report.ts';
import { remember, useRemembered } from '../shell/remembered.ts';
import { go } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { BattleForm } from './battle-form.tsx';
import { blankReport } from './draft-report.ts';

export function BattleScreen(): ReactNode {
  const { campaign, listing, run, link } = useTable();
  const position = campaign.position();
  // Players tick things off during the game, and a phone may reload the page at any time.
  const draft = `battle:${listing.key}`;
  const [report, setReport] = useRemembered(draft, () => blankReport(position.state));
  const record = async (finished: BattleReport): Promise<void> => {
    if (!(await run((open) => open.battle(finished)))) return;
    remember(draft, undefined);
    const first = position.state.warbands.find(({ name }) => name === finished.sides[0]?.warband);
    go(link('play', first?.id), { replace: true });
  };
  return (
    <div className="stack">
      <div className="line">
        <h1>Record a battle</h1>
        <button type="button" className="quiet" onClick={() => setReport(blankReport(position.state))}>
          Clear
        </button>
      </div>
      <BattleForm state={position.state} report={report} onChange={setReport} action="Record battle" onDone={record} />
    </div>
  );
}
