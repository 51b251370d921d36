// The battle report while it is being filled in.

import type { Fighter } from '../../roster/model.ts';
import { tookPlace } from '../../roster/model.ts';
import type { BattleReport, RivalReport, SideReport } from '../../roster/report.ts';
import type { CampaignState } from '../../roster/state.ts';
import { isAbsent, type Warband } from '../../roster/state.ts';
import { Refusal } from '../../validation/refusal.ts';
import type { OpenBattle } from '../../views/open-battles.ts';

export function blankReport({ warbands }: CampaignState): BattleReport {
  const playing = warbands.filter(({ withdrawn }) => !withdrawn);
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return { date: today, sides: playing.length <= 2 ? playing.map(({ name }) => ({ warband: name })) : [] };
}

export const rivalsOf = ({ against = [] }: BattleReport): Exclude<RivalReport, string>[] =>
  [against].flat().map((rival) => (typeof rival === 'string' ? { warband: rival } : rival));

/** The half that a battle waits for from one warband. Its result is left for the player to give. */
export function awaitedReport({ id, date, scenario, filed, awaiting }: OpenBattle, warbandId: string): BattleReport {
  const all = [...filed, ...awaiting];
  return {
    id,
    date: date ?? undefined,
    scenario: scenario ?? undefined,
    sides: all.filter((each) => each.warbandId === warbandId).map(({ warband }) => ({ warband })),
    against: all.filter((each) => each.warbandId !== warbandId).map(({ warband }) => warband),
  };
}

/** Leaves one warband's side to be filled in here and the others to file their own, or with none takes them all back. */
export function filingFor(report: BattleReport, warband: string | undefined): BattleReport {
  const all: SideReport[] = [...report.sides, ...rivalsOf(report).map((rival) => ({ warband: rival.warband }))];
  const isRival = (side: SideReport): boolean => !!warband && side.warband !== undefined && side.warband !== warband;
  return {
    ...report,
    sides: all.filter((side) => !isRival(side)),
    against: all.filter(isRival).flatMap((side) => side.warband ?? []),
  };
}

export function fought(side: SideReport, warband: Warband, fighter: Fighter): boolean {
  return side.fielded?.includes(fighter.name) ?? !isAbsent(warband, fighter);
}

const OPPOSITE: Record<string, SideReport['result']> = { win: 'loss', loss: 'win', draw: 'draw' };

/** Between two warbands, one result gives the other. */
export function withSide(report: BattleReport, before: SideReport, after: SideReport): BattleReport {
  const duel = report.sides.filter(({ warband }) => warband !== undefined).length === 2;
  const opposite = duel && after.result !== before.result ? OPPOSITE[after.result ?? ''] : undefined;
  const other = (side: SideReport): SideReport =>
    opposite && side.warband !== undefined && tookPlace(side.result) ? { ...side, result: opposite } : side;
  return { ...report, sides: report.sides.map((side) => (side === before ? after : other(side))) };
}

/** Only what the form shows: ticks stay in the draft when a fighter is benched or leaves, and must not be recorded. */
export function finishedReport(state: CampaignState, report: BattleReport): BattleReport {
  const sides = report.sides.flatMap((side): SideReport[] => {
    if (side.warband === undefined) return [side];
    const warband = state.warbands.find(({ name, withdrawn }) => name === side.warband && !withdrawn);
    if (!warband) return [];
    const { result, victoryPoints } = side;
    if (!result) throw new Refusal(`pick a result for ${warband.name}.`);
    if (!tookPlace(side.result)) return [{ warband: warband.name, result, victoryPoints }];
    const fielded = warband.fighters.filter((fighter) => fought(side, warband, fighter)).map(({ name }) => name);
    const told = Object.entries(side.fighters ?? {}).filter(([name]) => fielded.includes(name));
    return [{ ...side, fielded, fighters: Object.fromEntries(told) }];
  });
  if (!sides.some(({ warband }) => warband !== undefined)) throw new Refusal('pick the warbands that fought.');
  return { ...report, date: report.date || undefined, scenario: report.scenario?.trim() || undefined, sides };
}
