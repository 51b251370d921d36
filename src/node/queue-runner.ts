// The simulating end of the job queue.
import { randomUUID } from 'node:crypto';
import type { Job } from '../simulation/plan/job.ts';
import type { BlockRunner } from '../simulation/run/runner.ts';
import type { Block } from '../simulation/statistics/running-sums.ts';
import { Refusal } from '../validation/refusal.ts';
import {
  connect,
  jobKey,
  KEY_SECONDS,
  lostServer,
  QUEUE_NAME,
  type QueueReply,
  queueLibraries,
  repliesKey,
  type Ticket,
} from './queue.ts';

/** Enough to keep some hundred threads busy while one slow block holds up the fold. */
const BLOCKS_UNDER_WAY = 512;

export async function queueRunner(url: string, job: Job, onWaiting?: () => void): Promise<BlockRunner> {
  const { bullmq } = await queueLibraries();
  const redis = await connect(url);
  const listener = await connect(url).catch((error) => {
    redis.disconnect();
    throw error;
  });
  const queue = new bullmq.Queue<Ticket>(QUEUE_NAME, {
    connection: redis,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true, attempts: 10 },
  });
  // A lost connection also fails the listener, which reports it.
  queue.on('error', () => {});
  const run = randomUUID();
  const awaited = new Map<number, { resolve(block: Block): void; reject(error: Error): void }>();
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    failure ??= error;
    for (const { reject } of awaited.values()) reject(failure);
  };

  const stored = listener.set(jobKey(run), JSON.stringify(job), 'EX', KEY_SECONDS);
  async function listen(): Promise<void> {
    await stored;
    for (let warned = false; await listener.expire(jobKey(run), KEY_SECONDS); ) {
      const [, text] = (await listener.blpop(repliesKey(run), 2)) ?? [];
      if (text === undefined) {
        if (warned || (await queue.getWorkersCount().catch(() => 1)) > 0) continue;
        warned = true;
        onWaiting?.();
        continue;
      }
      const reply: QueueReply = JSON.parse(text);
      // A block whose worker was given up for dead may come twice, and is the same both times.
      if ('block' in reply) awaited.get(reply.index)?.resolve(reply.block);
      else fail(new Refusal(reply.failure));
      awaited.delete(reply.index);
    }
  }
  const lost = (): void => fail(lostServer(url));
  listen().then(lost, lost);

  return {
    width: BLOCKS_UNDER_WAY,
    run: (index) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        awaited.set(index, { resolve, reject });
        stored.then(() => queue.add('block', { run, index })).catch(lost);
      }),
    async close() {
      listener.disconnect();
      // Workers drop the blocks of a run whose job has gone.
      if (redis.status === 'ready') await redis.del(jobKey(run), repliesKey(run)).catch(() => {});
      await queue.close().catch(() => {});
      redis.disconnect();
    },
  };
}
