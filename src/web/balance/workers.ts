import type { Job } from '../../simulation/plan/job.ts';
import type { BlockRunner } from '../../simulation/run/runner.ts';
import type { Block } from '../../simulation/statistics/running-sums.ts';
import { must } from '../../validation/refusal.ts';

const MOST_WORKERS = 8;

function startWorker(job: Job): Omit<Required<BlockRunner>, 'width'> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // A worker answers in the order in which it was asked.
  const waiting: { resolve(block: Block): void; reject(error: Error): void }[] = [];
  worker.onmessage = ({ data }: MessageEvent<Block>) => waiting.shift()?.resolve(data);
  worker.onerror = ({ message }) => {
    for (const { reject } of waiting.splice(0)) reject(new Error(message || 'The simulator could not be loaded.'));
  };
  worker.postMessage(job);
  return {
    run: (index) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        worker.postMessage(index);
      }),
    close: () => worker.terminate(),
  };
}

/** Plays a job in Web Workers, leaving a core for the page. */
export function inWebWorkers(job: Job): BlockRunner {
  const count = Math.min(MOST_WORKERS, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));
  const workers = Array.from({ length: count }, () => startWorker(job));
  return {
    width: count * 2,
    run: (index) => must(workers[index % count], 'a worker').run(index),
    close() {
      for (const worker of workers) void worker.close();
    },
  };
}
