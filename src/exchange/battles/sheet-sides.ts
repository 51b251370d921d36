// One warband's rows in a battle sheet, as its side of the report.

import { z } from 'zod';
import { rulebook } from '../../engine/registry.ts';
import { RESULTS } from '../../roster/model.ts';
import type { FighterReport, SideReport } from '../../roster/report.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { cleanText, fold } from '../../text/names.ts';
import { amount, count, diceNumber, name } from '../../validation/fields.ts';
import { Refusal } from '../../validation/refusal.ts';
import { headingOf } from '../sheets/headings.ts';
import { repeatedIn } from '../sheets/lists.ts';
import { agreed, placeOf, readCell, type SheetRow } from '../sheets/rows.ts';
import { hasNews } from './check.ts';
import { RESULT_WORDS } from './columns.ts';

export interface SheetSide {
  first: SheetRow;
  rows: SheetRow[];
  warband: string;
  report: SideReport;
  opponent: { name: string; faction?: string; value?: number } | undefined;
  /** Each fighter's row, by folded name. */
  rowOf: Map<string, SheetRow>;
}

export const SECOND_BATTLE = 'If this is another battle, tell the battles apart in a Battle column.';

const flag = z.boolean();
const result = z.enum(RESULTS);
const kit = z.array(name);

function readFighter(rules: Ruleset, row: SheetRow): FighterReport {
  // A tick in a column of counts is one.
  const tally = (field: string) =>
    [
      field,
      readCell(row, field, diceNumber, (cell) =>
        /^(x|y|yes|true|✓|✔)$/i.test(cell) ? 1 : /^(n|no|false)$/i.test(cell) ? 0 : cell,
      ),
    ] as const;
  const fields = [
    ...['deeds', ...rulebook(rules).feats.map((feat) => feat.name)].map(tally),
    ...['outOfAction', 'died'].map((field) => [field, readCell(row, field, flag)] as const),
    ['used', readCell(row, 'used', kit, repeatedIn)] as const,
  ];
  return Object.fromEntries(fields.filter(([, value]) => value));
}

/** `ticks` holds the values found in this battle's Fought column. */
function satOut(row: SheetRow, told: FighterReport, ticks: ReadonlySet<boolean | undefined>): boolean {
  const [benched, fought] = [readCell(row, 'benched', flag), readCell(row, 'fought', flag)];
  if (benched !== undefined && benched === fought)
    throw new Refusal(`${placeOf(row)}: Benched and Fought contradict each other. Keep one.`);
  const said = benched ?? (fought === undefined ? undefined : !fought);
  if (said && hasNews(told))
    throw new Refusal(
      `${placeOf(row)}: ${row.cells.get('fighter')} sat the battle out, yet has something under ${headingOf(Object.keys(told)[0] ?? '')}. Clear one.`,
    );
  if (said !== undefined || hasNews(told)) return said ?? false;
  if (ticks.has(true) && ticks.has(false))
    throw new Refusal(`${placeOf(row)}, Fought: is blank where others say yes and no. Fill it in.`);
  // Where only those who fought are ticked, a blank means no.
  return ticks.has(true);
}

/** Undefined for a warband of which nothing is filled in, as when a template lists some that did not play. */
export function readSide(rules: Ruleset, first: SheetRow, rows: SheetRow[], warnings: string[]): SheetSide | undefined {
  const shared = <T>(field: string, schema: z.ZodType<T>, read?: (cell: string) => unknown): T | undefined =>
    agreed(rows, field, (row) => readCell(row, field, schema, read), SECOND_BATTLE);
  const warband = cleanText(first.cells.get('warband') ?? '');
  const outcome = shared('result', result, (cell) => RESULT_WORDS.get(fold(cell)) ?? cell);
  const scores = {
    victoryPoints: shared('victoryPoints', amount),
    deeds: shared('warbandDeeds', diceNumber),
    leaderDeeds: shared('leaderDeeds', diceNumber),
  };
  const ticks = new Set(rows.map((row) => readCell(row, 'fought', flag)));
  const rowOf = new Map<string, SheetRow>();
  const benched: string[] = [];
  const fighters: [string, FighterReport][] = [];
  for (const row of rows) {
    const fighter = readCell(row, 'fighter', name);
    const told = readFighter(rules, row);
    if (fighter === undefined) {
      const { deeds = 0, ...rest } = told;
      if (hasNews(rest)) throw new Refusal(`${placeOf(row)}, Fighter: is blank. Say whom the row is about.`);
      if (deeds > 0) scores.deeds = (scores.deeds ?? 0) + deeds;
      // Below the fighters, it may as well be a sum beside a Warband cell that was filled down.
      if (deeds > 0 && rowOf.size > 0)
        warnings.push(
          `${placeOf(row)}, Deeds: names no fighter, so ${deeds} is added to the deeds of ${warband}. If it is a sum, remove the row.`,
        );
      continue;
    }
    const twin = rowOf.get(fold(fighter));
    if (twin)
      throw new Refusal(`${placeOf(row)}: ${fighter} is also in ${placeOf(twin)}. Keep one row. ${SECOND_BATTLE}`);
    rowOf.set(fold(fighter), row);
    if (satOut(row, told, ticks)) benched.push(fighter);
    else fighters.push([fighter, told]);
  }
  const [opponent, faction] = [shared('opponent', name), shared('opponentFaction', name)];
  const value = shared('opponentValue', count);
  const given = Object.entries(scores).filter(([, score]) => score !== undefined);
  const hasPlayed = given.some(([, score]) => score) || fighters.some(([, told]) => hasNews(told));
  if (outcome === undefined && !hasPlayed && opponent === undefined) return undefined;
  if (outcome === undefined)
    throw new Refusal(`${placeOf(first)}, Result: is missing for ${warband}. Give win, draw, loss, bye or forfeit.`);
  const report = {
    warband,
    result: outcome,
    ...Object.fromEntries(given),
    ...(benched.length > 0 && { benched }),
    fighters: Object.fromEntries(fighters),
  };
  return {
    first,
    rows,
    warband,
    report,
    rowOf,
    opponent:
      opponent === undefined
        ? undefined
        : { name: opponent, ...(faction && { faction }), ...(value !== undefined && { value }) },
  };
}
