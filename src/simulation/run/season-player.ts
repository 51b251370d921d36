// Plays the baseline and every variant of a season on each trial's dice.

import { Omissions } from '../../battle/table/not-modelled.ts';
import { Draft } from '../../commands/draft.ts';
import type { Key } from '../../dice/streams.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { interned } from '../../text/interned.ts';
import type { Scenario, SeasonJob } from '../plan/job.ts';
import { studyOf } from '../statistics/quantities.ts';
import { type Hooks, hasHooks, Season } from './season.ts';
import { type Arena, CompiledArena, copier, StatechartArena } from './trial-drivers.ts';
import type { TrialPlayer } from './trial-player.ts';

/**
 * A copy that is not frozen and whose strings have been used as keys. V8 keeps one of each such string,
 * so that the rules' many comparisons of names and ids compare addresses and not letters.
 */
export function quickToRead<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_key, value) => (typeof value === 'string' ? interned(value) : value));
}

/** The last job's rules, by their text. A search plays the same ones again in each of its rounds. */
let earlier = new Map<string, WeakRef<Ruleset>>();

/** Scenarios with equal rules get one copy of them, and so share all that is worked out from it. */
function sharingRules(scenarios: readonly Scenario[]): Scenario[] {
  const known = new Map<string, WeakRef<Ruleset>>();
  const shared = (rules: Ruleset): Ruleset => {
    const text = JSON.stringify(rules);
    const copy = (known.get(text) ?? earlier.get(text))?.deref() ?? rules;
    known.set(text, new WeakRef(copy));
    return copy;
  };
  const all = scenarios.map((each) => ({
    ...each,
    state: { ...each.state, rulesets: each.state.rulesets.map(shared) },
  }));
  earlier = known;
  return all;
}

function arenaMaker({ driver, seed }: SeasonJob, { state }: Scenario, { seats }: Season): () => Arena {
  if (driver === 'statechart')
    return () => new StatechartArena(new Draft({ seed, state, last: null }, { newId: () => '' }), seats);
  const copy = copier(state);
  return () => new CompiledArena(copy(), seats);
}

/** Profiles, battles and sequences each fill the processor's caches, so trials on the table keep step and take them in turns. */
const ABREAST = 10;

export function seasonPlayer(job: SeasonJob, hooks: Hooks = {}): TrialPlayer {
  const { sums, baseline, variants } = studyOf(sharingRules(quickToRead(job.scenarios)));
  const leagues = [baseline, ...variants.map(({ quantities }) => quantities)].map(({ scenario, layout }) => ({
    scenario,
    layout,
    omissions: new Omissions(),
  }));
  const newLane = () => {
    const row = new Float64Array(sums.size);
    const seasons = leagues.map(({ scenario, layout, omissions }) => {
      const season = new Season(scenario, layout, row, hooks, { omissions });
      return { season, newArena: arenaMaker(job, scenario, season) };
    });
    function* stages(key: Key): Generator<void> {
      for (const { season, newArena } of seasons) yield* season.inStages(newArena(), key);
    }
    return { row, stages };
  };
  const first = newLane();
  const lanes = [first];

  function playAll(keys: readonly Key[], done: (row: Float64Array) => void): void {
    for (let from = 0; from < keys.length; from += ABREAST) {
      const abreast = keys.slice(from, from + ABREAST).map((key, i) => {
        lanes[i] ??= newLane();
        return { row: lanes[i].row.fill(0), stages: lanes[i].stages(key) };
      });
      for (let left = abreast; left.length > 0; ) left = left.filter(({ stages }) => !stages.next().done);
      for (const { row } of abreast) done(row);
    }
  }

  return {
    sums,
    row: first.row,
    play(_trial, key) {
      for (const _pause of first.stages(key));
    },
    // A caller's own code may expect one campaign at a time.
    ...(baseline.scenario.table && !hasHooks(hooks) && { playAll }),
    omissions: () => leagues.map(({ omissions }) => omissions.take()),
  };
}
