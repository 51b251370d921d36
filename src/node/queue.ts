// What the two ends of the job queue share. BullMQ carries the blocks' numbers, and gives a block to another worker
// when its own dies. A run's job and its replies go through keys of their own, which lapse if the run is killed.
import { createRequire } from 'node:module';
import type { Redis } from 'ioredis';
import type { Block } from '../simulation/statistics/running-sums.ts';
import { Refusal } from '../validation/refusal.ts';
import { errorCode } from './file-errors.ts';

export const VERSION: string = createRequire(import.meta.url)('../../package.json').version;
/** Another version might play a trial differently, so each has its own queue. */
export const QUEUE_NAME = `warledger-${VERSION}`;
export const KEY_SECONDS = 120;
const RECONNECTIONS = 10;

export interface Ticket {
  run: string;
  index: number;
}
export type QueueReply = { index: number; block: Block } | { index: number; failure: string };

export const jobKey = (run: string): string => `warledger:${run}:job`;
export const repliesKey = (run: string): string => `warledger:${run}:replies`;

export async function queueLibraries(): Promise<{
  bullmq: typeof import('bullmq');
  Client: typeof Redis;
}> {
  try {
    return { bullmq: await import('bullmq'), Client: (await import('ioredis')).Redis };
  } catch (error) {
    if (errorCode(error) !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new Refusal('the queue needs two optional packages. Add them with: npm install bullmq ioredis');
  }
}

/** The server without its password, for messages. */
export function serverName(url: string): string {
  const { protocol = '', host = '' } = URL.canParse(url) ? new URL(url) : {};
  if (!/^rediss?:$/.test(protocol) || host === '')
    throw new Refusal('the queue should be a Redis URL, such as redis://localhost:6379.');
  return `${protocol}//${host}`;
}

export function lostServer(url: string): Refusal {
  return new Refusal(`${serverName(url)}: the Redis server was lost. Check it, and start again.`);
}

/** Refuses at once if the server is not there, and rides out a short outage later. */
export async function connect(url: string): Promise<Redis> {
  const server = serverName(url);
  const { Client } = await queueLibraries();
  let connected = false;
  let cause = 'no answer';
  const redis = new Client(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (connected && attempt <= RECONNECTIONS ? 500 : null),
  });
  redis.on('error', (error: Error) => {
    cause = errorCode(error) ?? error.message;
  });
  try {
    await redis.connect();
    await redis.ping();
  } catch {
    redis.disconnect();
    throw new Refusal(`${server}: cannot use the Redis server (${cause}). Check the URL, and that it is running.`);
  }
  connected = true;
  return redis;
}
