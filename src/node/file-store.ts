import { randomUUID } from 'node:crypto';
import * as nodeFiles from 'node:fs/promises';
import { dirname } from 'node:path';
import { DamagedLog, readLog } from '../history/log/read.ts';
import { type CampaignStore, planAppend } from '../history/log/store.ts';
import { LIMITS } from '../validation/limits.ts';
import { Refusal } from '../validation/refusal.ts';
import { errorCode, fileRefusal } from './file-errors.ts';
import { type FileSystem, withLock } from './lock.ts';

type Handle = nodeFiles.FileHandle;

async function readWhole(handle: Handle): Promise<Uint8Array> {
  const stats = await handle.stat();
  if (!stats.isFile())
    throw new Refusal(stats.isDirectory() ? 'this is a folder, not a file.' : 'this is not an ordinary file.');
  if (stats.size > LIMITS.logBytes)
    throw new Refusal(`is over the limit of ${LIMITS.logBytes / 2 ** 20} MiB for a campaign log.`);
  return handle.readFile();
}

/** A write can stop short without an error. */
async function writeWhole(handle: Handle, bytes: Uint8Array, position: number): Promise<void> {
  for (let done = 0; done < bytes.length; ) {
    const { bytesWritten } = await handle.write(bytes, done, bytes.length - done, position + done);
    if (bytesWritten === 0) throw new Refusal('the disk takes no more data.');
    done += bytesWritten;
  }
  await handle.sync();
}

/** A campaign log in a file on a local disk. */
export class FileStore implements CampaignStore {
  readonly path: string;
  readonly #files: FileSystem;
  readonly #patienceMs: number;

  constructor(path: string);
  /** @internal `patienceMs` is how long to wait for another writer. */
  constructor(path: string, options: { files?: FileSystem; patienceMs?: number });
  constructor(
    path: string,
    { files = nodeFiles, patienceMs = 10_000 }: { files?: FileSystem; patienceMs?: number } = {},
  ) {
    this.path = path;
    this.#files = files;
    this.#patienceMs = patienceMs;
  }

  read(): Promise<Uint8Array> {
    return this.#using(this.path, 'r', readWhole).catch(refuse);
  }

  create(log: string): Promise<void> {
    return this.#createFile(this.path, new TextEncoder().encode(log)).catch(refuse);
  }

  append(line: string, after: string): Promise<void> {
    return this.#locked((path) =>
      this.#using(path, 'r+', async (handle) => {
        const log = await readWhole(handle);
        const { length, bytes } = planAppend(log, line, after);
        if (length < log.length) {
          await this.#putAside(path, 'torn', log.subarray(length));
          await handle.truncate(length);
        }
        try {
          await writeWhole(handle, bytes, length);
        } catch (error) {
          // If this fails too, what is left is a whole line or a torn one, and both open.
          await handle.truncate(length).catch(() => undefined);
          throw error;
        }
      }),
    );
  }

  /** Cuts the log before its first damaged or torn line, after copying the original. Undefined if it is sound. */
  repair(): Promise<{ original: string; line: number } | undefined> {
    return this.#locked((path) =>
      this.#using(path, 'r+', async (handle) => {
        const log = await readWhole(handle);
        const fault = firstFault(log);
        if (!fault) return undefined;
        const original = await this.#putAside(path, 'original', log);
        await handle.truncate(fault.soundBytes);
        await handle.sync();
        return { original, line: fault.line };
      }),
    );
  }

  async #locked<T>(work: (path: string) => Promise<T>): Promise<T> {
    // Two names for one file must share one lock.
    const path = await this.#files.realpath(this.path).catch(refuse);
    return withLock(this.#files, path, this.#patienceMs, () => work(path)).catch(refuse);
  }

  async #using<T>(path: string, flags: string, work: (handle: Handle) => Promise<T>): Promise<T> {
    const handle = await this.#files.open(path, flags);
    try {
      return await work(handle);
    } finally {
      // The data is synced by now, so a failure to close loses nothing.
      await handle.close().catch(() => undefined);
    }
  }

  /** The name is claimed first and filled by a rename, so nothing is overwritten and no half-written log appears. */
  async #createFile(path: string, bytes: Uint8Array): Promise<void> {
    const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
    const litter = [draft];
    try {
      await this.#using(draft, 'wx', (handle) => writeWhole(handle, bytes, 0));
      await this.#using(path, 'wx', async () => litter.push(path));
      await this.#files.rename(draft, path);
      // Windows cannot sync a folder.
      if (process.platform !== 'win32') await this.#using(dirname(path), 'r', (handle) => handle.sync());
    } catch (error) {
      for (const each of litter) await this.#files.unlink(each).catch(() => undefined);
      throw error;
    }
  }

  async #putAside(path: string, kind: string, bytes: Uint8Array): Promise<string> {
    for (let n = 1; ; n++) {
      try {
        await this.#createFile(`${path}.${kind}-${n}`, bytes);
        return `${path}.${kind}-${n}`;
      } catch (error) {
        if (errorCode(error) !== 'EEXIST') throw error;
      }
    }
  }
}

function refuse(error: unknown): never {
  throw fileRefusal(error);
}

function firstFault(log: Uint8Array): { line: number; soundBytes: number } | undefined {
  try {
    const { torn } = readLog(log);
    return torn && { line: torn.line, soundBytes: log.length - torn.bytes };
  } catch (error) {
    if (error instanceof DamagedLog) return error;
    throw error;
  }
}
