// A battle may be filed in halves: entries with one id, each of which tells of its own sides and only names the rest.

import { type Result, tookPlace } from '../roster/model.ts';
import { grouped } from '../validation/data.ts';
import type { InputOf, Rival, Side } from './inputs.ts';
import type { Entry } from './position.ts';

export type Report = InputOf<'battle'>;
export type ReportEntry = Entry & { readonly input: Report };

export const isReport = (entry: Entry): entry is ReportEntry => entry.input.type === 'battle';

/** Every warband that a report says took part, in an order that does not depend on who filed it. */
export function combatants({ sides, rivals = [] }: Report): string[] {
  return [...sides, ...rivals].map(({ warband }) => warband).sort();
}

/** The battles on a line of play, by id, each with the entries that report it. */
export function battlesOn(line: readonly Entry[]): Map<string, ReportEntry[]> {
  return grouped(line.filter(isReport), ({ input }) => input.id);
}

export function sidesFiled(halves: readonly ReportEntry[]): Side[] {
  return halves.flatMap(({ input }) => input.sides);
}

/** The warbands that have yet to file. */
export function awaitedIn(halves: readonly ReportEntry[]): string[] {
  const filed = sidesFiled(halves).map(({ warband }) => warband);
  return [...new Set(halves.flatMap(({ input }) => combatants(input)))].filter((id) => !filed.includes(id));
}

/** Whether a side says nothing but its result. Who fought is left out of this, since a report always fills it in. */
export function isSilent({ fighters, deeds, leaderDeeds }: Side): boolean {
  return fighters.length + deeds + leaderDeeds === 0;
}

/** A report with only some of its sides left. Of the others it keeps the results that it gave them. */
export function halfOf(report: Report, warbands: readonly string[]): Report {
  const others = report.sides.filter(({ warband }) => !warbands.includes(warband));
  if (others.length === 0) return report;
  const named = others.map(({ warband, result, value }): Rival => ({ warband, result, ...(value && { value }) }));
  return {
    ...report,
    sides: report.sides.filter((side) => !others.includes(side)),
    rivals: [...(report.rivals ?? []), ...named].sort((a, b) => (a.warband < b.warband ? -1 : 1)),
  };
}

/** Whether two enemies can both be right. In a `duel` nobody else took part. */
export function resultsFit(one: Result, other: Result, duel: boolean): boolean {
  const either = (result: Result): boolean => one === result || other === result;
  if (either('forfeit')) return !duel || !(either('loss') || either('draw'));
  if (either('bye')) return false;
  if (either('win')) return either('loss');
  return !duel || (one === 'draw' && other === 'draw');
}

/** What `by` filed about `about`, against what that warband filed for itself. */
export type Clash = { by: Side; about: Side } & ({ kind: 'result' } | { kind: 'value'; counted: number });

/** Where the halves of a battle cannot all be right. A half that gives its rival's result is held to that. */
export function clashesIn(halves: readonly ReportEntry[]): Clash[] {
  const filed = sidesFiled(halves);
  const told = (by: Side, about: Side): Rival | undefined =>
    halves.find(({ input }) => input.sides.includes(by))?.input.rivals?.find((each) => each.warband === about.warband);
  const outsiders = halves.some(({ input }) => input.outsiders.length > 0);
  const complete = awaitedIn(halves).length === 0 && !outsiders;
  const nobodyWon = complete && filed.every(({ result }) => result === 'loss');
  return filed.flatMap((by) =>
    filed.flatMap((about): Clash[] => {
      const rival = told(by, about);
      if (!rival) return [];
      const agrees = rival.result
        ? rival.result === about.result
        : !nobodyWon && resultsFit(by.result, about.result, complete && filed.length === 2);
      if (!agrees) return [{ kind: 'result', by, about }];
      const { value: counted } = rival;
      const miscounted = counted !== undefined && about.value !== undefined && counted !== about.value;
      return miscounted && tookPlace(by.result) ? [{ kind: 'value', by, about, counted }] : [];
    }),
  );
}
