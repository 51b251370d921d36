// The battle report while it is being filled in.

import { type Fighter, tookPlace } from '../../roster/model.ts';
import type { BattleReport, SideReport } from '../../roster/report.ts';
import { type CampaignState, isAbsent, type Warband } from '../../roster/state.ts';
import { without } from '../../text/words.ts';
import { Refusal } from '../../validation/refusal.ts';
import type { OpenBattle } from '../../views/open-battles.ts';
import { rivalsOf } from './report-ids.ts';

/** With more than two warbands to choose from, only the device's `own` is ticked. */
export function blankReport({ warbands }: CampaignState, own?: Warband): BattleReport {
  const playing = warbands.filter(({ withdrawn }) => !withdrawn);
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return {
    date: today,
    sides: playing.filter((each) => playing.length <= 2 || each === own).map(({ name }) => ({ warband: name })),
  };
}

/** The names in a report of fighters who are not on their warband's roster now. */
export function missingFrom({ warbands }: CampaignState, { sides }: BattleReport): string[] {
  return sides.flatMap(({ warband, fielded = [], fighters = {} }) => {
    const serving = warbands.find(({ name }) => name === warband)?.fighters.map(({ name }) => name) ?? [];
    return without([...new Set([...fielded, ...Object.keys(fighters)])], serving);
  });
}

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

/** A warband's side in a draft, unless that is of a game with others than those of `battle`. All go by ids. */
export function sideAgainst(kept: BattleReport, warbandId: string, battle: OpenBattle): SideReport | undefined {
  const fought = [...battle.filed, ...battle.awaiting].map((each) => each.warbandId);
  const fits = [...kept.sides, ...rivalsOf(kept)].every(({ warband }) => warband && fought.includes(warband));
  return fits ? kept.sides.find(({ warband }) => warband === warbandId) : undefined;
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

/** In a duel, one result gives the other. What a half said of its rivals' results goes with its own old result. */
export function withSide(report: BattleReport, before: SideReport, after: SideReport): BattleReport {
  const { sides } = report;
  const rivals = rivalsOf(report);
  const changed = after.result !== before.result;
  const duel = sides.length === 2 && rivals.length === 0 && sides.every(({ warband }) => warband !== undefined);
  const opposite = duel && changed ? OPPOSITE[after.result ?? ''] : undefined;
  const other = (side: SideReport): SideReport =>
    opposite && tookPlace(side.result) ? { ...side, result: opposite } : side;
  return {
    ...report,
    sides: sides.map((side) => (side === before ? after : other(side))),
    ...(changed && rivals.length > 0 && { against: rivals.map(({ result: _result, ...rival }) => rival) }),
  };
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
