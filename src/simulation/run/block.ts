// The unit of work that threads, queue workers and Web Workers all run.

import { Draft } from '../../commands/draft.ts';
import { seedKey, trialKey } from '../../dice/streams.ts';
import { interned } from '../../text/interned.ts';
import { fightPlayer } from '../fight/trials.ts';
import type { Job, Scenario, SeasonJob } from '../plan/job.ts';
import { studyOf } from '../statistics/quantities.ts';
import { type Block, Totals } from '../statistics/running-sums.ts';
import { type Hooks, Season } from './season.ts';
import { type Arena, CompiledArena, copier, StatechartArena } from './trial-drivers.ts';
import type { TrialPlayer } from './trial-player.ts';

export function blockCount({ trials, blockSize }: Job): number {
  return Math.ceil(trials / blockSize);
}

/**
 * A copy that is not frozen and whose strings have been used as keys. V8 keeps one of each such string,
 * so that the rules' many comparisons of names and ids compare addresses and not letters.
 */
function quickToRead<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_key, value) => (typeof value === 'string' ? interned(value) : value));
}

function arenaMaker({ driver, seed }: SeasonJob, { state }: Scenario, { seats }: Season): () => Arena {
  if (driver === 'statechart')
    return () => new StatechartArena(new Draft({ seed, state, last: null }, { newId: () => '' }), seats);
  const copy = copier(state);
  return () => new CompiledArena(copy(), seats);
}

function seasonPlayer(job: SeasonJob, hooks: Hooks): TrialPlayer {
  const { sums, baseline, variants } = studyOf(quickToRead(job.scenarios));
  const row = new Float64Array(sums.size);
  const leagues = [baseline, ...variants.map(({ quantities }) => quantities)].map(({ scenario, layout }) => {
    const league = new Season(scenario, layout, row, hooks);
    return { league, newArena: arenaMaker(job, scenario, league) };
  });
  return {
    sums,
    row,
    play(_trial, key) {
      for (const { league, newArena } of leagues) league.play(newArena(), key);
    },
    omissions: () => leagues.map(({ league }) => league.omissions.take()),
  };
}

/** Prepares a job, and returns the function that plays its blocks. */
export function blockPlayer(job: Job, hooks: Hooks = {}): (index: number) => Block {
  const { sums, row, play, omissions } = 'forces' in job ? fightPlayer(job, hooks) : seasonPlayer(job, hooks);
  const seed = seedKey(job.seed);
  return (index) => {
    const totals = new Totals(sums);
    const last = Math.min(job.trials, (index + 1) * job.blockSize);
    for (let trial = index * job.blockSize + 1; trial <= last; trial++) {
      row.fill(0);
      play(trial, trialKey(seed, trial));
      totals.add(trial, row);
    }
    return { ...totals.toBlock(), omissions: omissions?.() ?? [] };
  };
}

let latest: { id: string; play: (index: number) => Block } | undefined;

/** Plays one block of a job's trials. The result depends on the job and the index alone, and both are plain JSON. */
export function runBlock(job: Job, index: number): Block {
  if (latest?.id !== job.id) latest = { id: job.id, play: blockPlayer(job) };
  return latest.play(index);
}
