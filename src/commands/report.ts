// From a battle report to the entry that the log stores, and back again.

import { combatants, halfOf, isReport, type Report, sidesFiled } from '../engine/halves.ts';
import { type InputOf, type Side, warbandsOf } from '../engine/inputs.ts';
import { type Entry, lineTo, type Position } from '../engine/position.ts';
import { rulebook } from '../engine/registry.ts';
import { tookPlace } from '../roster/model.ts';
import type { BattleReport, SideReport } from '../roster/report.ts';
import { byId, currentRules } from '../roster/state.ts';
import { sameData } from '../validation/data.ts';
import { Refusal } from '../validation/refusal.ts';
import type { Prepared } from './enlist.ts';
import { battleAwaiting, fixturesAround, opponentMeant, strayWarnings } from './report-fixture.ts';
import { placeReport } from './report-place.ts';
import { oddResults, readReport } from './report-read.ts';
import { withValues } from './report-rivals.ts';

/** `later` holds the entries that will follow, when this one is being slotted in before them. */
export function prepareBattle(position: Position, written: unknown, later: readonly Entry[] = []): Prepared<Report> {
  const { state, last } = position;
  const earlier = lineTo(last);
  const fixtures = fixturesAround(position, later);
  const asWritten = readReport(state, written);
  const meant = opponentMeant(state, fixtures, asWritten.input, [...earlier, ...later]);
  const read = meant ? readReport(state, { ...asWritten.report, against: meant.opponent }) : asWritten;
  const { id = read.report.rematch ? undefined : battleAwaiting(fixtures, read.input) } = read.report;
  const nameOf = (id: string): string => byId(state.warbands, id)?.name ?? id;
  const placed = placeReport(read.input, { ...read.report, id }, { earlier, later, nameOf });
  const others = [...earlier, ...later].filter(isReport).filter(({ input }) => input.id === placed.input.id);
  const { input, warnings } = withValues(state, rulebook(currentRules(state)), placed.input, others);
  const { date, rivals } = input;
  // A half is often filed late, which matters only if its own warband has fought since.
  const concerns = (other: Report): boolean =>
    !rivals || warbandsOf(other).some((id) => warbandsOf(input).includes(id));
  const after = earlier
    .filter(isReport)
    .find(({ input: other }) => date !== null && other.date !== null && other.date > date && concerns(other));
  const late = after
    ? [
        `This report is dated before entry ${after.n}, the battle of ${after.input.date}. To put it in its place, undo it and slot it in (--before ${after.n}).`,
      ]
    : [];
  const ofRounds = meant ? [meant.warning] : strayWarnings(state, fixtures, input);
  return { input, warnings: [...ofRounds, ...placed.warnings, ...late, ...read.warnings, ...warnings] };
}

/** What a battle's entry becomes. A half given for an entry that tells of more sides leaves the others as they are. */
export function correctedBattle(
  { state, last }: Position,
  old: Report,
  written: unknown,
  later: readonly Entry[],
): Prepared<Report> {
  const read = readReport(state, written);
  const others = [...lineTo(last), ...later].filter(isReport).filter(({ input }) => input.id === old.id);
  const elsewhere = sidesFiled(others).map(({ warband }) => warband);
  const own = warbandsOf(read.input).filter((id) => !elsewhere.includes(id));
  if (own.length === 0) throw new Refusal(`that side is filed in entry ${others[0]?.n}. Amend that one.`);
  const { rivals: named = [], ...told } = halfOf({ ...read.input, id: old.id }, own);
  const standing = old.sides.flatMap((side) => {
    const rival = named.find(({ warband }) => warband === side.warband);
    return rival && !elsewhere.includes(side.warband) ? [{ ...side, result: rival.result ?? side.result }] : [];
  });
  const rivals = named.filter(({ warband }) => !standing.some((side) => side.warband === warband));
  const place = ({ warband }: Side): number => warbandsOf(old).indexOf(warband);
  const whole =
    standing.length > 0
      ? {
          ...told,
          date: told.date ?? old.date,
          scenario: told.scenario ?? old.scenario,
          sides: [...told.sides, ...standing].sort((a, b) => place(a) - place(b)),
        }
      : told;
  const report = { ...whole, ...(rivals.length > 0 && { rivals }) };
  if (others.some(({ input }) => !sameData(combatants(input), combatants(report))))
    throw new Refusal(
      `entry ${others[0]?.n} is another half of this battle, and names other warbands. Void this entry, and file it afresh.`,
    );
  const { input, warnings } = withValues(state, rulebook(currentRules(state)), report, others);
  const odd = standing.length > 0 ? oddResults(state, input) : [];
  return { input, warnings: [...read.warnings, ...odd, ...warnings] };
}

/** A stored battle as a report again, for editing. `position` is the one just before it. */
export function reportOf({ state }: Position, input: InputOf<'battle'>): BattleReport {
  const sides = input.sides.flatMap((side): SideReport[] => {
    const warband = byId(state.warbands, side.warband);
    if (!warband) return [];
    const named = (id: string): string[] =>
      warband.fighters.filter((fighter) => fighter.id === id).map(({ name }) => name);
    const fighters = side.fighters.flatMap(({ fighter, feats, deeds, outOfAction, died, used }) =>
      named(fighter).map(
        (name) =>
          [
            name,
            {
              ...feats,
              ...(deeds > 0 && { deeds }),
              ...(outOfAction && { outOfAction }),
              ...(died && { died }),
              ...(used.length > 0 && { used }),
            },
          ] as const,
      ),
    );
    const { result, victoryPoints, deeds, leaderDeeds } = side;
    const scores = {
      ...(victoryPoints !== null && { victoryPoints }),
      ...(deeds > 0 && { deeds }),
      ...(leaderDeeds > 0 && { leaderDeeds }),
    };
    return [
      {
        warband: warband.name,
        result,
        ...scores,
        // A bye that is edited into a game would otherwise be fought by nobody.
        ...(tookPlace(result) && { fielded: side.fielded.flatMap(named) }),
        fighters: Object.fromEntries(fighters),
      },
    ];
  });
  const outsiders = input.outsiders.map(({ faction, ...outsider }) => ({
    opponent: { ...outsider, ...(faction !== null && { faction }) },
  }));
  const against = (input.rivals ?? []).flatMap((rival) => {
    const warband = byId(state.warbands, rival.warband)?.name;
    return warband === undefined ? [] : [Object.keys(rival).length > 1 ? { ...rival, warband } : warband];
  });
  return {
    ...(against.length > 0 && { against }),
    ...(input.date !== null && { date: input.date }),
    ...(input.scenario !== null && { scenario: input.scenario }),
    sides: [...sides, ...outsiders],
  };
}
