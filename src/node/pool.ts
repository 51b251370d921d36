// Plays blocks on worker threads.
import { Piscina } from 'piscina';
import type { Job } from '../simulation/plan/job.ts';
import type { Block } from '../simulation/statistics/running-sums.ts';
import { Refusal } from '../validation/refusal.ts';
import type { Reply, Task } from './block-thread.ts';

const THREAD = new URL(
  import.meta.url.endsWith('.ts') ? 'block-thread-tsx.mjs' : '../node/block-thread.js',
  import.meta.url,
);

export class BlockPool {
  readonly #threads: Piscina<Task, Reply>;

  constructor(threads: number) {
    this.#threads = new Piscina({ filename: THREAD.href, minThreads: threads, maxThreads: threads, execArgv: [] });
  }

  async run(job: Job, index: number): Promise<Block> {
    for (let task: Task = { id: job.id, index }; ; task = { ...task, job }) {
      const reply = await this.#threads.run(task);
      if ('block' in reply) return reply.block;
      if ('refusal' in reply) throw new Refusal(reply.refusal);
    }
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
