// The battle report that is being filled in, and what it starts from.
import type { BattleReport } from '../../roster/report.ts';
import { byId } from '../../roster/state.ts';
import type { OpenBattle } from '../../views/open-battles.ts';
import { type Draft, useDraft } from '../shell/drafts.ts';
import { useOwner } from '../shell/owner.tsx';
import { useTable } from '../shell/table.ts';
import { awaitedReport, blankReport, filingFor, sideAgainst } from './draft-report.ts';
import { byIds } from './report-ids.ts';
import { useUndone } from './undone.ts';

/** `asked` is the id of the warband that the address names, and `awaited` a battle that waits for its half. */
export function useReport(asked: string, awaited: OpenBattle | undefined): Draft<BattleReport> {
  const { campaign, mine } = useTable();
  const { own } = useOwner();
  const { state } = campaign.position();
  const filer = byId(state.warbands, asked) ?? own;
  const undone = useUndone();
  const name = filer === own ? 'battle' : `battle:${filer?.id}`;
  const usual = useDraft<BattleReport | null>(name, null);
  const half = useDraft<BattleReport | null>(`half:${awaited?.id}:${asked}`, null);
  const fits = asked === '' || undone.report?.sides.some(({ warband }) => warband === asked);
  const earlier = usual.value ?? (fits ? undone.report : undefined);

  const blank = (): BattleReport => {
    const fixture = campaign
      .round()
      .outstanding.find(({ kind, warbands }) => kind === 'game' && warbands.includes(filer?.name ?? ''));
    const empty = blankReport(state, filer);
    const report = fixture ? { ...empty, sides: fixture.warbands.map((warband) => ({ warband })) } : empty;
    return byIds(state, filer && mine.includes(filer.id) ? filingFor(report, filer.name) : report);
  };
  // What was ticked during the game stays when the opponent files first.
  const ticked = awaited && earlier && sideAgainst(earlier, asked, awaited);
  const value = awaited
    ? (half.value ?? { ...byIds(state, awaitedReport(awaited, asked)), ...(ticked && { sides: [ticked] }) })
    : (earlier ?? blank());
  const { set } = awaited ? half : usual;
  return {
    value,
    begun: Boolean(awaited ? (half.value ?? ticked) : earlier),
    set,
    change: (fields) => set({ ...value, ...fields }),
    discard() {
      half.discard();
      if (awaited && !ticked) return;
      if (fits) undone.discard();
      usual.discard();
    },
  };
}
