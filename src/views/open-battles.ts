// Battles filed in halves that are not yet settled: a half is missing, or the halves clash.

import { awaitedIn, battlesOn, type Clash, clashesIn, type ReportEntry } from '../engine/halves.ts';
import type { Entry } from '../engine/position.ts';
import type { Result } from '../roster/model.ts';
import { byId, type CampaignState } from '../roster/state.ts';
import { listed } from '../text/words.ts';
import { Names, RESULT_WORDS } from './narrate.ts';

export interface OpenBattle {
  id: string;
  date: string | null;
  scenario: string | null;
  /** The sides that are in, each with the number of its entry. */
  filed: { n: number; warband: string; warbandId: string; result: Result }[];
  /** The warbands that have yet to file. */
  awaiting: { warband: string; warbandId: string }[];
  /** What the halves disagree on, or null if they fit. */
  dispute: { about: 'result' | 'value'; text: string } | null;
  /** The battle and what it lacks, in a sentence. */
  text: string;
}

function disputeOf(halves: readonly ReportEntry[], clashes: readonly Clash[], names: Names): OpenBattle['dispute'] {
  if (clashes.length === 0) return null;
  const miscounts = clashes.flatMap((clash) =>
    clash.kind === 'value'
      ? `${names.warband(clash.by.warband)} counted ${names.warband(clash.about.warband)} at ${clash.counted} ${names.money}, but it fielded ${clash.about.value}`
      : [],
  );
  if (miscounts.length === clashes.length) return { about: 'value', text: miscounts.join('; ') };
  const claims = halves.map(({ input: { sides, rivals = [] } }) => {
    const own = sides.map(({ warband, result }) => `${names.warband(warband)} says it ${RESULT_WORDS[result]}`);
    const told = rivals.flatMap(({ warband, result }) =>
      result ? `${names.warband(warband)} ${RESULT_WORDS[result]}` : [],
    );
    return listed([...own, ...told]);
  });
  return { about: 'result', text: claims.join('; ') };
}

/** `state` is the one at the end of `line`. Nothing is awaited of a warband that has withdrawn. */
export function openBattlesOf(line: readonly Entry[], state: CampaignState): OpenBattle[] {
  const names = new Names(state);
  const named = (warbandId: string): OpenBattle['awaiting'][number] => ({
    warband: names.warband(warbandId),
    warbandId,
  });
  return [...battlesOn(line)].flatMap(([id, halves]): OpenBattle[] => {
    if (!halves.some(({ input }) => input.rivals)) return [];
    const awaiting = awaitedIn(halves)
      .filter((warband) => byId(state.warbands, warband)?.withdrawn === false)
      .map(named);
    const dispute = disputeOf(halves, clashesIn(halves), names);
    if (!dispute && awaiting.length === 0) return [];
    const filed = halves.flatMap(({ n, input }) =>
      input.sides.map(({ warband, result }) => ({ n, ...named(warband), result })),
    );
    const date = halves.find(({ input }) => input.date !== null)?.input.date ?? null;
    const scenario = halves.find(({ input }) => input.scenario !== null)?.input.scenario ?? null;
    const between = [...filed, ...awaiting].map(({ warband }) => warband).join(' v ');
    const lack = dispute
      ? `is disputed: ${dispute.text}`
      : `waits for the half of ${listed(awaiting.map(({ warband }) => warband))}`;
    return [{ id, date, scenario, filed, awaiting, dispute, text: `${between}${date ? `, ${date},` : ''} ${lack}` }];
  });
}
