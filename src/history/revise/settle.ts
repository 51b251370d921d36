// Settling a dispute is an amendment of the halves that were wrong.

import { usualForce } from '../../engine/battle.ts';
import { battlesOn, clashesIn, type Report, type ReportEntry, sidesFiled } from '../../engine/halves.ts';
import type { Side } from '../../engine/inputs.ts';
import { lineTo, type Position } from '../../engine/position.ts';
import { RESULTS, type Result, tookPlace } from '../../roster/model.ts';
import { type CampaignState, findWarband, warbandOf } from '../../roster/state.ts';
import { sameData } from '../../validation/data.ts';
import { checkOptions } from '../../validation/options.ts';
import { must, Refusal } from '../../validation/refusal.ts';
import { inputText, Names } from '../../views/narrate.ts';
import { entriesAfter, type History } from '../log/tree.ts';
import { carried, correcting, propose } from './amend.ts';
import type { Proposal } from './revision.ts';

/** Who won, a draw, or a result for any warband. A result that is not given stands as it was filed. */
export interface Ruling {
  winner?: string;
  draw?: boolean;
  results?: Readonly<Record<string, Result>>;
}

function resultsOf(state: CampaignState, filed: readonly Side[], ruling: Ruling): Map<string, Result> {
  const { winner, draw, results = {}, ...rest } = ruling;
  checkOptions(rest, ['winner', 'draw', 'results']);
  if (winner !== undefined && draw) throw new Refusal('give a winner or a draw, not both.');
  const sideOf = (written: string): string => {
    const { id, name } = findWarband(state, written);
    if (!filed.some(({ warband }) => warband === id)) throw new Refusal(`${name} has filed no side of this battle.`);
    return id;
  };
  const won = winner === undefined ? undefined : sideOf(winner);
  const ruled = new Map(
    filed.map(({ warband, result }): [string, Result] => [
      warband,
      won ? (warband === won ? 'win' : 'loss') : draw ? 'draw' : result,
    ]),
  );
  for (const [warband, result] of Object.entries(results)) {
    if (!RESULTS.includes(result)) throw new Refusal(`"${result}" is not a result. Give ${RESULTS.join(', ')}.`);
    ruled.set(sideOf(warband), result);
  }
  return ruled;
}

function withResult(side: Side, result: Result, before: () => CampaignState): Side {
  if (tookPlace(result) === tookPlace(side.result)) return { ...side, result };
  const { value: _value, ...rest } = side;
  const fielded = tookPlace(result) ? usualForce(warbandOf(before(), side.warband)) : [];
  return { ...rest, result, fielded, fighters: [], deeds: 0, leaderDeeds: 0 };
}

function settled(history: History, halves: readonly ReportEntry[], results: Map<string, Result>): Report[] {
  const filed = sidesFiled(halves);
  const corrected = (spelt: boolean): ReportEntry[] =>
    halves.map((entry) => {
      const sides = entry.input.sides.map((side) =>
        withResult(side, results.get(side.warband) ?? side.result, () => history.positionAt(entry.parent).state),
      );
      const rivals = entry.input.rivals?.map((rival) => {
        const result = spelt || rival.result ? results.get(rival.warband) : undefined;
        const value = filed.find(({ warband }) => warband === rival.warband)?.value;
        return { ...rival, ...(result && { result }), ...(value !== undefined && { value }) };
      });
      return { ...entry, input: { ...entry.input, sides, ...(rivals && { rivals }) } };
    });
  // Results that would not fit by themselves, such as a shared win, stand once each half gives the other's.
  return corrected(clashesIn(corrected(false)).length > 0).map(({ input }) => input);
}

/** `battle` is its id, or the number of any of its entries. */
export function proposeSettlement(history: History, now: Position, battle: string | number, ruling: Ruling): Proposal {
  const halves = [...battlesOn(lineTo(now.last)).values()].find((each) =>
    each.some(({ n, input }) => n === battle || input.id === battle),
  );
  if (!halves)
    throw new Refusal(
      typeof battle === 'number' ? `entry ${battle} is not a battle.` : `there is no battle "${battle}".`,
    );
  const clashes = clashesIn(halves);
  if (clashes.length === 0) throw new Refusal('that battle is not in dispute. To change it, amend its entry.');
  const given = ruling.winner !== undefined || ruling.draw || Object.keys(ruling.results ?? {}).length > 0;
  if (!given && clashes.some(({ kind }) => kind === 'result'))
    throw new Refusal('the results are in dispute. Say who won, or that it was a draw.');
  const reports = settled(history, halves, resultsOf(now.state, sidesFiled(halves), ruling));
  const changed = new Map(
    halves.flatMap((entry, i) => (sameData(entry.input, reports[i]) ? [] : [[entry.id, must(reports[i], 'a half')]])),
  );
  const wrong = halves.filter(({ id }) => changed.has(id));
  const { parent } = must(wrong[0], 'a half to correct');
  const items = entriesAfter(parent, now.last).map((entry) => {
    const input = changed.get(entry.id);
    return input ? correcting(entry, input) : carried(entry);
  });
  const names = new Names(now.state);
  const told = (inputs: readonly Report[]): string => inputs.map((input) => inputText(input, names)).join('; ');
  const plan = { start: history.positionAt(parent), items, keepsEvents: true, frontier: now };
  return {
    ...propose(history, now, `the settlement of entry ${halves[0]?.n}`, plan),
    change: { was: told(wrong.map(({ input }) => input)), now: told([...changed.values()]) },
  };
}
