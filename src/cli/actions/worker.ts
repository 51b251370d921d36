import { availableParallelism } from 'node:os';
import { serverName, VERSION } from '../../node/queue.ts';
import { serveQueue } from '../../node/queue-worker.ts';
import { plural } from '../../text/words.ts';
import { note, show } from '../output.ts';
import { interruptible } from './interrupt.ts';

export async function workerAction(url: string, options: { workers?: number; json?: boolean }): Promise<void> {
  const { workers: threads = availableParallelism() } = options;
  const onReady = (): void =>
    note(`Warledger ${VERSION} is working for ${serverName(url)} on ${plural(threads, 'thread')}. Ctrl-C stops it.`);
  const blocks = await interruptible((signal) => serveQueue(url, { threads, signal, onReady }));
  show(options, { blocks }, () => `Played ${plural(blocks, 'block')} of trials.`);
}
