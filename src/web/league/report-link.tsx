import type { ReactNode } from 'preact/compat';
import type { Warband } from '../../roster/state.ts';
import type { FixtureView } from '../../views/round.ts';
import { filingFor } from '../battle/draft-report.ts';
import { byIds, byNames, rivalsOf } from '../battle/report-ids.ts';
import { useReport } from '../battle/use-report.ts';
import { useTable } from '../shell/table.ts';

/** Opens the battle form on this fixture. Left to itself, a blank form opens on the oldest game that `filer` owes. */
export function ReportLink({ fixture, filer }: { fixture: FixtureView; filer: Warband }): ReactNode {
  const { campaign, link, mine } = useTable();
  const draft = useReport(filer.id, undefined);
  const aim = (): void => {
    const { state } = campaign.position();
    const blank = byNames(state, draft.value);
    const ticked = [...blank.sides, ...rivalsOf(blank)].map(({ warband }) => warband);
    if (draft.begun || fixture.warbands.every((name) => ticked.includes(name))) return;
    const report = { date: blank.date, sides: fixture.warbands.map((warband) => ({ warband })) };
    draft.set(byIds(state, mine.includes(filer.id) ? filingFor(report, filer.name) : report));
  };
  return (
    <a className="button" href={link('battle', filer.id)} onClick={aim}>
      Report
    </a>
  );
}
