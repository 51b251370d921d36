// One writer at a time. Node has no file locks, so each writer puts a file named after itself in a folder beside
// the log, and goes ahead only if no other living writer has one there. Nobody ever removes a living writer's
// file, so two processes that clear up after one crash cannot both win.
import { randomUUID } from 'node:crypto';
import type * as fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tag } from '../text/names.ts';
import { Refusal } from '../validation/refusal.ts';
import { errorCode } from './file-errors.ts';

/** The calls that the file store makes. Tests pass one that fails. */
export type FileSystem = Pick<typeof fs, 'open' | 'mkdir' | 'readdir' | 'rmdir' | 'unlink' | 'rename' | 'realpath'>;

/** Far longer than any write. It frees a lock whose process id has been reused, or that is from another machine. */
const ABANDONED_MS = 60_000;
const HOST = tag(hostname());
/** Tickets that this thread is done with, in case removing one failed. */
const released = new Set<string>();

function isAlive(ticket: string): boolean {
  const [host, pid, time] = ticket.split('.');
  if (released.has(ticket) || !(Date.now() - Number(time) < ABANDONED_MS)) return false;
  if (host !== HOST) return true;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Runs `work` while holding the lock on `path`. */
export async function withLock<T>(
  files: FileSystem,
  path: string,
  patienceMs: number,
  work: () => Promise<T>,
): Promise<T> {
  const folder = `${path}.lock`;
  const deadline = Date.now() + patienceMs;
  for (let attempt = 1; ; attempt++) {
    const ticket = [HOST, process.pid, Date.now(), randomUUID()].join('.');
    let alone = false;
    try {
      try {
        await files.mkdir(folder, { recursive: true });
        await (await files.open(join(folder, ticket), 'wx')).close();
        const others = (await files.readdir(folder)).filter((other) => other !== ticket);
        const living = others.filter(isAlive);
        for (const other of others)
          if (!living.includes(other)) await files.unlink(join(folder, other)).catch(() => undefined);
        alone = living.length === 0;
      } catch (error) {
        // The last writer removed the folder just as this one was using it.
        if (errorCode(error) !== 'ENOENT') throw error;
      }
      if (alone) return await work();
    } finally {
      await files.unlink(join(folder, ticket)).catch(() => released.add(ticket));
      await files.rmdir(folder).catch(() => undefined);
    }
    if (Date.now() > deadline)
      throw new Refusal(`another program is writing to it. If none is, remove the folder ${folder}.`);
    await sleep(Math.random() * Math.min(100, 5 * attempt));
  }
}
