// Runs a simulation: hands out blocks, folds them in order, and stops when told.

import { checkOptions } from '../validation/options.ts';
import { Refusal } from '../validation/refusal.ts';
import type { Job } from './plan/job.ts';
import { PLAN_OPTIONS, type PlanOptions, planSimulation } from './plan/plan.ts';
import type { SimulationSpec } from './plan/spec.ts';
import type { SimulationResult } from './result.ts';
import { blockCount, blockPlayer } from './run/block.ts';
import type { Hooks } from './run/season.ts';
import { findingsOf, variantsOf } from './statistics/findings.ts';
import { type Precision, targetOf } from './statistics/precision.ts';
import { studyOf } from './statistics/quantities.ts';
import { type Block, Totals } from './statistics/running-sums.ts';

/** Somewhere to play one job's blocks. */
export interface BlockRunner {
  /** How many blocks to keep under way. */
  width: number;
  /** Resolves to `runBlock(job, index)`. */
  run(index: number): Promise<Block>;
  /** Called once at the end, perhaps with blocks still under way. */
  close?(): void | Promise<void>;
}

export interface Progress {
  trials: number;
  /** With a precision, this is the most that will be played. */
  of: number;
}

export interface SimulateOptions extends PlanOptions {
  /** Stop once an interval is this narrow. `trials` is then the most to play. */
  precision?: Precision;
  /** @internal Opens a runner for the job. Without one, blocks are played in this thread. */
  runner?: (job: Job) => BlockRunner | Promise<BlockRunner>;
  onProgress?: (progress: Progress) => void;
  /** Aborting resolves to the result so far. */
  signal?: AbortSignal;
}

const MOST_TRIALS_FOR_PRECISION = 1_000_000;
const BREATH_MS = 50;

/** Pauses now and then, so that a page can paint and a signal can arrive. */
export function inThisThread(job: Job, hooks?: Hooks): BlockRunner {
  const play = blockPlayer(job, hooks);
  let rested = Date.now();
  return {
    width: 1,
    async run(index) {
      const block = play(index);
      if (Date.now() - rested > BREATH_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        rested = Date.now();
      }
      return block;
    },
  };
}

/** Resolves to undefined on an abort. Promise.race would keep every block alive until the signal was dropped. */
function unlessAborted(block: Promise<Block>, signal: AbortSignal | undefined): Promise<Block | undefined> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(undefined);
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    block.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
  });
}

async function* inOrder(runner: BlockRunner, count: number, signal: AbortSignal | undefined): AsyncGenerator<Block> {
  const underWay: Promise<Block>[] = [];
  for (let next = 0; !signal?.aborted; ) {
    while (next < count && underWay.length < Math.max(1, runner.width)) {
      const block = runner.run(next++);
      // Its failure is reported when its turn comes, and not at all if the run has stopped by then.
      block.catch(() => {});
      underWay.push(block);
    }
    const due = underWay.shift();
    const block = due && (await unlessAborted(due, signal));
    if (!block) return;
    yield block;
  }
}

/** Plays a spec's campaign many times over. Equal arguments give an equal result, whatever the runner or driver. */
export async function simulate(spec: SimulationSpec = {}, options: SimulateOptions = {}): Promise<SimulationResult> {
  checkOptions(options, [...PLAN_OPTIONS, 'precision', 'onProgress', 'signal', 'runner']);
  const { precision, signal, onProgress } = options;
  const trials = options.trials ?? spec?.trials ?? (precision && MOST_TRIALS_FOR_PRECISION);
  const { job, hooks, warnings } = planSimulation(spec, { ...options, trials });
  if (options.runner && (hooks.policy || hooks.battleModel))
    throw new Refusal('your own policy or battle model cannot be sent to workers. Run it in this thread.');
  const study = studyOf(job.scenarios);
  const target = precision && targetOf(study, precision);
  const totals = new Totals(study.sums);
  const runner = options.runner ? await options.runner(job) : inThisThread(job, hooks);
  let reached = false;
  try {
    for await (const block of inOrder(runner, blockCount(job), signal)) {
      totals.fold(block);
      onProgress?.({ trials: totals.trials, of: job.trials });
      reached = target?.isMet(totals) ?? false;
      if (reached) break;
    }
  } finally {
    await runner.close?.();
  }
  if (totals.trials === 0)
    throw new Refusal('the simulation was stopped before any trial was in, so it has no result.');
  if (totals.trials === 1) warnings.push('One trial has no spread to measure, so the intervals mean nothing.');
  const stopped = reached ? 'precise' : totals.trials < job.trials ? 'interrupted' : 'complete';
  if (target && stopped === 'complete')
    warnings.push(`${target.metric} did not reach ±${target.halfWidth} in ${job.trials} trials. Allow more trials.`);
  return {
    trials: totals.trials,
    seed: job.seed,
    stopped,
    ...(target && { precision: { metric: target.metric, halfWidth: target.halfWidth, reached } }),
    warnings,
    ...findingsOf(totals, study.baseline),
    variants: variantsOf(totals, study),
  };
}
