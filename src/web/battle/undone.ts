// Undoing a battle puts its report back in the form.
import { reportOf } from '../../commands/report.ts';
import type { Entry, Position } from '../../engine/position.ts';
import type { BattleReport } from '../../roster/report.ts';
import { byId } from '../../roster/state.ts';
import { draftOf, useDraft } from '../shell/drafts.ts';
import type { Snapshot } from '../shell/session.ts';
import { useTable } from '../shell/table.ts';
import { byIds } from './report-ids.ts';

interface Undone {
  report: BattleReport;
  /** A warband in it, and how many games that has without it. Once it has another, the report is done with. */
  warband: string;
  games: number;
}

/** Keeps an undone battle's report for the form. `before` is the campaign without it. */
export function keepUndone(table: Snapshot, before: Position, { input }: Entry): void {
  const warband = input.type === 'battle' && byId(before.state.warbands, input.sides[0]?.warband);
  if (!warband) return;
  const report = byIds(before.state, reportOf(before, input));
  draftOf<Undone | null>(table, 'undone', null).set({ report, warband: warband.id, games: warband.games });
}

/** The report of the battle that was last undone, by ids. */
export function useUndone(): { report: BattleReport | undefined; discard(): void } {
  const { warbands } = useTable().campaign.position().state;
  const { value, discard } = useDraft<Undone | null>('undone', null);
  return { report: value && byId(warbands, value.warband)?.games === value.games ? value.report : undefined, discard };
}
