import { battleForm } from '../commands/battle-form.ts';
import { RESULTS } from '../roster/model.ts';
import type { Ruleset } from '../rules/schema.ts';
import type { Rosters } from '../views/roster.ts';
import { headingOf } from './sheets/headings.ts';
import { writeCsv } from './sheets/write-csv.ts';

/** A battle sheet with a row for each fighter, and the columns that matter under these rules. */
export async function battleTemplate(
  { warbands }: Rosters,
  rules: Ruleset,
  format: 'csv' | 'xlsx',
): Promise<Uint8Array> {
  const form = battleForm(rules);
  const columns = [
    ...['battle', 'date', 'scenario', 'warband', 'result'],
    ...(form.victoryPoints ? ['victoryPoints'] : []),
    ...['fighter', 'unit', 'benched', 'outOfAction', 'died', 'deeds'],
    ...form.feats.map(({ name }) => name),
    ...['used', 'warbandDeeds'],
    ...(form.leaderDeeds ? ['leaderDeeds'] : []),
    'opponent',
    ...(form.outsiderValue ? ['opponentValue'] : []),
  ];
  const rows = warbands
    .filter(({ withdrawn }) => !withdrawn)
    .flatMap(({ name: warband, fighters }) =>
      fighters
        .filter(({ status }) => status === 'active')
        .map(({ name: fighter, unit, benched }) => {
          const filled = new Map(Object.entries({ warband, fighter, unit, benched: benched ? 'yes' : '' }));
          return columns.map((column) => filled.get(column) ?? '');
        }),
    );
  const sheet = [columns.map(headingOf), ...rows];
  return format === 'csv'
    ? new TextEncoder().encode(writeCsv(sheet))
    : (await import('./sheets/write-xlsx.ts')).writeXlsx('Battles', sheet, { heading: 'Result', options: RESULTS });
}
