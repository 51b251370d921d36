import { type ReactNode, useState } from 'react';
import type { BattleReport } from '../../roster/report.ts';
import { byId } from '../../roster/state.ts';
import { remember, useRemembered } from '../shell/remembered.ts';
import { go } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { BattleForm } from './battle-form.tsx';
import { awaitedReport, blankReport, filingFor } from './draft-report.ts';
import { OpenBattles } from './open-battles.tsx';

/** With a `warband` whose half is awaited, the form opens on that half, and otherwise on its next fixture. */
export function BattleScreen({ warband }: { warband: string }): ReactNode {
  return <Opening key={warband} warband={warband} />;
}

function Opening({ warband }: { warband: string }): ReactNode {
  const { campaign } = useTable();
  // Looked up once, so that the form stays as it is when the other half arrives from another phone.
  const [awaited] = useState(() =>
    campaign.openBattles().find(({ awaiting }) => awaiting.some(({ warbandId }) => warbandId === warband)),
  );
  const half = awaited && awaitedReport(awaited, warband);
  return <Recording {...{ half, warband }} name={awaited ? `:${awaited.id}:${warband}` : warband && `:${warband}`} />;
}

function Recording({
  half,
  name,
  warband,
}: {
  half: BattleReport | undefined;
  name: string;
  warband: string;
}): ReactNode {
  const { campaign, listing, run, link, organises, mine } = useTable();
  const position = campaign.position();
  // Players tick things off during the game, and a phone may reload the page at any time.
  const draft = `battle:${listing.key}${name}`;
  const nameOf = (id: string | undefined): string | undefined => byId(position.state.warbands, id)?.name;
  const own = organises ? undefined : mine.flatMap((id) => nameOf(id) ?? []);
  const blank = (): BattleReport => {
    if (half) return half;
    const filer = nameOf(warband || mine[0]);
    const fixture = campaign
      .round()
      .outstanding.find(({ kind, warbands }) => kind === 'game' && warbands.includes(filer ?? ''));
    const empty = blankReport(position.state);
    const names = fixture?.warbands ?? (empty.sides.length === 0 && filer ? [filer] : undefined);
    const report = names ? { ...empty, sides: names.map((each) => ({ warband: each })) } : empty;
    return mine.includes(warband || (mine[0] ?? '')) ? filingFor(report, filer) : report;
  };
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
      <BattleForm
        own={own}
        state={position.state}
        report={report}
        onChange={setReport}
        action="Record battle"
        onDone={record}
      />
    </div>
  );
}
