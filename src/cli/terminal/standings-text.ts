import type { Standing } from '../../league/standings.ts';
import { table } from './table.ts';

export function standingsText(standings: readonly Standing[]): string {
  return table(
    ['#', 'Warband', 'Games', 'Won', 'Drawn', 'Lost', 'Points', 'Value'],
    standings.map((row) => [
      row.rank,
      row.warband + (row.withdrawn ? ' (withdrawn)' : '') + (row.disputed ? ` (${row.disputed} disputed)` : ''),
      row.games,
      row.wins,
      row.draws,
      row.losses,
      row.points,
      row.value,
    ]),
  );
}
