// Battle reports from a file: YAML or JSON with one report or a list, or a sheet with one battle or a season.

import { reportSchema } from '../commands/report-form.ts';
import { rulebook } from '../engine/registry.ts';
import type { BattleReport } from '../roster/report.ts';
import type { Ruleset } from '../rules/schema.ts';
import { fold } from '../text/names.ts';
import { isRecord } from '../validation/data.ts';
import { at, Refusal } from '../validation/refusal.ts';
import { parseTyped } from '../validation/validate.ts';
import type { Rosters } from '../views/roster.ts';
import { type CheckedBattle, checkBattle, type WrittenBattle } from './battles/check.ts';
import { detect } from './detect.ts';
import { parseDocument } from './document.ts';
import { refuseGameReport } from './game-report.ts';

export interface ImportedBattle {
  /** Where in the file it stands, such as "rows 2-13", to go before a refusal. Empty for a lone report. */
  place: string;
  /** As the file has it. */
  report: BattleReport;
  /**
   * Call with the rosters as they stand just before recording, and record the report that comes back.
   * It refuses a wrong name with its place, and leaves out, with a warning, those whom the dice have since removed.
   */
  check(rosters: Rosters): CheckedBattle;
}

export interface BattleOptions {
  fileName?: string;
  rules: Ruleset;
  rosters: Rosters;
}

function readReports(data: unknown, rules: Ruleset): WrittenBattle[] {
  refuseGameReport(data, 'Enter the battle by hand, or fill in the sheet that "battle --template" writes.');
  const written = [data].flat();
  if (written.length === 0) throw new Refusal('the list holds no battle report.');
  const schema = reportSchema(rules);
  return written.map((each, i) => {
    if (!isRecord(each) || ('fighters' in each && !('sides' in each)))
      throw new Refusal(
        'this is not a battle report. Use YAML or JSON with sides, or a sheet with Warband, Result and Fighter columns.',
      );
    const place = written.length > 1 ? `report ${i + 1}` : '';
    const report = place ? at(place, () => parseTyped(schema, each)) : parseTyped(schema, each);
    return { place, report, warnings: [], placeOf: (side) => `${place && `${place}: `}sides[${side}]` };
  });
}

export async function importBattles(
  bytes: Uint8Array,
  { fileName, rules, rosters }: BattleOptions,
): Promise<ImportedBattle[]> {
  const warnings: string[] = [];
  const content = await detect(bytes, fileName, (warning) => warnings.push(warning));
  if (content.kind === 'xml' || content.kind === 'companion')
    throw new Refusal('this looks like a roster, not a battle report.');
  const battles =
    content.kind === 'document'
      ? readReports(parseDocument(content.text), rules)
      : (await import('./battles/sheet.ts')).readBattleSheet(content, rules, rosters);
  battles[0]?.warnings.unshift(...warnings);
  const keyOf = (warband: string, fighter: string): string => `${fold(warband)}\n${fold(fighter)}`;
  const deaths = new Map<string, number>();
  return battles.map((battle, i) => {
    for (const { warband = '', fighters = {} } of battle.report.sides)
      for (const [fighter, told] of Object.entries(fighters))
        if (told?.died && !deaths.has(keyOf(warband, fighter))) deaths.set(keyOf(warband, fighter), i);
    const reportedDead = (warband: string, fighter: string): boolean => (deaths.get(keyOf(warband, fighter)) ?? i) < i;
    const known = { book: rulebook(rules), opening: rosters, reportedDead };
    return { place: battle.place, report: battle.report, check: (now) => checkBattle(battle, now, known) };
  });
}
