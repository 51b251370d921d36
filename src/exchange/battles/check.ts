// Fits a report from a file to the rosters as they stand, which earlier battles in that file may have changed.

import type { BattleReport, FighterReport, SideReport } from '../../roster/report.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { fold, hint } from '../../text/names.ts';
import { findNamed } from '../../validation/find.ts';
import { at, Refusal } from '../../validation/refusal.ts';
import type { FighterView, Rosters } from '../../views/roster.ts';

export interface WrittenBattle {
  place: string;
  report: BattleReport;
  warnings: string[];
  /** Where the file mentions a side, or one of its fighters. */
  placeOf(side: number, fighter?: string): string;
}

export interface CheckedBattle {
  report: BattleReport;
  warnings: string[];
}

/** What was known before any dice were rolled for the file. */
export interface Known {
  book: Rulebook;
  opening: Rosters;
  /** Whether an earlier battle in the file reports this fighter's death. */
  reportedDead(warband: string, fighter: string): boolean;
}

export function hasNews(told: FighterReport | null | undefined): boolean {
  return Object.values(told ?? {}).some((value) => (Array.isArray(value) ? value.length > 0 : Boolean(value)));
}

function checkSide(
  side: SideReport,
  now: Rosters,
  known: Known,
  placeOf: (fighter?: string) => string,
  warnings: string[],
): SideReport {
  const { warband: written } = side;
  if (written === undefined) return side;
  const warband = at(placeOf(), () => findNamed(now.warbands, written, 'warband'));
  const opening = known.opening.warbands.find(({ id }) => id === warband.id)?.fighters ?? [];
  const before = (fighter: FighterView): FighterView | undefined => opening.find(({ id }) => id === fighter.id);
  const find = (name: string): FighterView =>
    at(placeOf(name), () => findNamed(warband.fighters, name, `fighter in ${warband.name}`));
  const leaveOut = (name: string, why: string): false => {
    warnings.push(`${placeOf(name)}: ${why}`);
    return false;
  };

  const fought = (name: string, told?: FighterReport | null): boolean => {
    const fighter = find(name);
    if (fighter.status === 'active') {
      // Being listed does not call back somebody whom the dice have since sidelined.
      const sidelined = fighter.absence !== null && !before(fighter)?.absence && !hasNews(told);
      return !sidelined || leaveOut(name, `${fighter.name} is ${fighter.absence} by now, and sits this battle out.`);
    }
    const wasKnown =
      (before(fighter)?.status ?? 'active') !== 'active' || known.reportedDead(warband.name, fighter.name);
    if (wasKnown && hasNews(told))
      throw new Refusal(
        `${placeOf(name)}: ${fighter.name} is ${fighter.status}, and so cannot have fought. Remove them here, or correct the earlier battle.`,
      );
    return leaveOut(
      name,
      `${fighter.name} is ${fighter.status} by now, and is left out${hasNews(told) ? ' with what they did here' : ''}.`,
    );
  };
  const stillCarried = (name: string, told: FighterReport | null): FighterReport | null => {
    if (!told?.used) return told;
    const fighter = find(name);
    const holds = (who: FighterView | undefined, item: string): boolean =>
      who?.kit.some((each) => known.book.keyOf(each) === known.book.keyOf(item)) ?? false;
    const used = told.used.filter((item) => {
      if (holds(fighter, item)) return true;
      if (holds(before(fighter), item))
        return leaveOut(name, `${fighter.name} no longer carries ${item}, so it is not used up.`);
      throw new Refusal(`${placeOf(name)}: ${fighter.name} does not carry "${item}". ${hint(item, fighter.kit)}`);
    });
    return { ...told, used };
  };

  for (const name of side.benched ?? []) find(name);
  const listed = Object.entries(side.fighters ?? {});
  const fighters = listed
    .filter(([name, told]) => fought(name, told))
    .map(([name, told]) => [name, stillCarried(name, told)]);
  const fielded = side.fielded?.filter((name) => !listed.some(([other]) => fold(other) === fold(name)) && fought(name));
  return { ...side, ...(side.fighters && { fighters: Object.fromEntries(fighters) }), ...(fielded && { fielded }) };
}

export function checkBattle(battle: WrittenBattle, now: Rosters, known: Known): CheckedBattle {
  const warnings = [...battle.warnings];
  const sides = battle.report.sides.map((side, i) =>
    checkSide(side, now, known, (fighter) => battle.placeOf(i, fighter), warnings),
  );
  return { report: { ...battle.report, sides }, warnings };
}
