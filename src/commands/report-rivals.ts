// What a half of a report stores about the warbands that file for themselves, so that its sequence can start at once.

import { usualValue } from '../engine/battle.ts';
import { type Report, type ReportEntry, sidesFiled } from '../engine/halves.ts';
import type { Rival } from '../engine/inputs.ts';
import { tookPlace } from '../roster/model.ts';
import type { BattleReport } from '../roster/report.ts';
import { type CampaignState, findWarband, warbandOf } from '../roster/state.ts';
import { fieldedValue } from '../roster/value.ts';
import { battleReads } from '../rules/gain-lists.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { fold } from '../text/names.ts';
import { findNamed } from '../validation/find.ts';
import { at, Refusal } from '../validation/refusal.ts';
import type { Prepared } from './enlist.ts';

export function readRivals(state: CampaignState, { against = [] }: BattleReport, own: readonly string[]): Rival[] {
  const rivals: Rival[] = [];
  at('against', () => {
    for (const told of [against].flat()) {
      const { warband: written, result, value } = typeof told === 'string' ? { warband: told } : told;
      const { id, name } = findWarband(state, written);
      if (own.includes(id) || rivals.some(({ warband }) => warband === id))
        throw new Refusal(`${name} is on two sides. Keep one.`);
      rivals.push({ warband: id, ...(result && { result }), ...(value !== undefined && { value }) });
    }
  });
  return rivals.sort((a, b) => (a.warband < b.warband ? -1 : 1));
}

/**
 * Under rules that help whoever is behind, a half stores what each force was worth. A rival's roster is no guide once
 * its own sequence is played, so its value comes from its own half, or else from the report, or last from the roster.
 */
export function withValues(
  state: CampaignState,
  book: Rulebook,
  half: Report,
  others: readonly ReportEntry[],
): Prepared<Report> {
  if (!half.rivals) return { input: half, warnings: [] };
  if (!battleReads(book).valueBehind)
    return { input: { ...half, rivals: half.rivals.map(({ value: _value, ...rival }) => rival) }, warnings: [] };
  const warnings: string[] = [];
  const rivals = half.rivals.map((rival) => {
    const known = sidesFiled(others).find(({ warband }) => warband === rival.warband)?.value ?? rival.value;
    if (known !== undefined) return { ...rival, value: known };
    const warband = warbandOf(state, rival.warband);
    const value = usualValue(warband, book.money);
    if (half.sides.some(({ result }) => tookPlace(result)))
      warnings.push(
        `These rules ask how far behind a warband is, so ${warband.name} is counted at ${value} ${book.money}, for all who could fight. If it fielded another sum, its half will show that.`,
      );
    return { ...rival, value };
  });
  const sides = half.sides.map((side) => ({
    ...side,
    value: fieldedValue(warbandOf(state, side.warband), side.fielded, book.money),
  }));
  return { input: { ...half, sides, rivals }, warnings };
}

/** One warband's half of a report that may tell of several. The results that it gives the others go with it. */
export function ownHalf(state: CampaignState, report: BattleReport, warband: string): BattleReport {
  const { id, name } = findWarband(state, warband);
  const isOwn = (written: string): boolean => findNamed(state.warbands, written, 'warband').id === id;
  const sides = report.sides.filter((side) => side.warband === undefined || isOwn(side.warband));
  if (sides.every((side) => side.warband === undefined)) throw new Refusal(`${name} is not a side in this report.`);
  const others = report.sides.flatMap(({ warband: other, result }) =>
    other === undefined || isOwn(other) ? [] : [{ warband: other, ...(result && { result }) }],
  );
  const against = [...[report.against ?? []].flat(), ...others];
  return { ...report, sides, ...(against.length > 0 && { against }) };
}

/** An outsider with a member's name is most likely that member. */
export function namesakeWarnings({ warbands }: CampaignState, { outsiders }: Report): string[] {
  return warbands
    .filter(({ name }) => outsiders.some((outsider) => fold(outsider.name) === fold(name)))
    .map(
      ({ name }) =>
        `The opponent "${name}" is read as somebody outside the campaign. If it is the warband of that name, which files its own side, undo this and name it under "against".`,
    );
}
