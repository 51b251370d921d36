// Simulation with what Node adds: specs read from files, worker threads and a job queue.
import { availableParallelism } from 'node:os';
import type { Campaign } from '../history/campaign.ts';
import type { Job } from '../simulation/plan/job.ts';
import { SIMULATION_LIMITS, type SimulationSpec } from '../simulation/plan/spec.ts';
import type { SimulationResult } from '../simulation/result.ts';
import { blockCount } from '../simulation/run/block.ts';
import { type BlockRunner, inThisThread, simulate as run, type SimulateOptions } from '../simulation/simulate.ts';
import { trialCampaign as replay, type TrialOptions } from '../simulation/trial-campaign.ts';
import { Refusal } from '../validation/refusal.ts';
import { loadRulesFile } from './files.ts';
import { loadSpec } from './load-spec.ts';

export interface NodeSimulateOptions extends SimulateOptions {
  /** Threads: one for each core by default. Your own policy or battle model always runs in this thread. */
  workers?: number;
  /** A Redis URL. The blocks go to `warledger worker` processes in place of threads. */
  queue?: string;
  /** Called once if the queue has no worker. */
  onWaiting?: () => void;
}

async function threadRunner(job: Job, workers: number): Promise<BlockRunner> {
  const threads = Math.min(workers, blockCount(job));
  // A statechart block takes seconds, during which this thread could not be interrupted.
  if (threads === 1 && job.driver === 'compiled') return inThisThread(job);
  const { BlockPool } = await import('./pool.ts');
  const pool = new BlockPool(threads);
  return { width: threads * 4, run: (index) => pool.run(job, index), close: () => pool.close() };
}

function runnerFor(options: NodeSimulateOptions): SimulateOptions['runner'] {
  const { workers = availableParallelism(), queue, policy, battleModel, onWaiting } = options;
  if (!Number.isInteger(workers) || workers < 1 || workers > SIMULATION_LIMITS.workers)
    throw new Refusal(`workers: should be a whole number from 1 to ${SIMULATION_LIMITS.workers}, not ${workers}.`);
  if (queue !== undefined) return async (job) => (await import('./queue-runner.ts')).queueRunner(queue, job, onWaiting);
  return typeof policy === 'object' || battleModel ? undefined : (job) => threadRunner(job, workers);
}

/** Like the `simulate` of the main module, but on every core, and with paths for the spec, rules and rosters. */
export async function simulate(
  source: string | SimulationSpec = {},
  options: NodeSimulateOptions = {},
): Promise<SimulationResult> {
  const { spec, warnings } = await loadSpec(source);
  const { workers: _workers, queue: _queue, onWaiting: _onWaiting, ...portable } = options;
  const result = await run(spec, {
    loadRules: loadRulesFile,
    ...portable,
    runner: options.runner ?? runnerFor(options),
  });
  return { ...result, warnings: [...warnings, ...result.warnings] };
}

export async function trialCampaign(source: string | SimulationSpec, options: TrialOptions): Promise<Campaign> {
  return replay((await loadSpec(source)).spec, { loadRules: loadRulesFile, ...options });
}
