import type { BattleReport } from '../play/forms.ts';
import type { Ruleset } from '../rules/schema.ts';
import type { Rosters } from '../views/roster.ts';
import { readDocument } from './document.ts';

export interface ImportedBattle {
  /** Where in the file it stands, such as "rows 2-13". It goes before any refusal of the report. */
  place: string;
  report: BattleReport;
  /** Call with the rosters as they stand just before recording, and record the report that comes back. */
  check(rosters: Rosters): { report: BattleReport; warnings: string[] };
}

export async function importBattles(
  bytes: Uint8Array,
  _options: { fileName?: string; rules: Ruleset; rosters: Rosters },
): Promise<ImportedBattle[]> {
  const reports = [readDocument(bytes)].flat() as BattleReport[];
  return reports.map((report, i) => ({ place: `report ${i + 1}`, report, check: () => ({ report, warnings: [] }) }));
}
