// Writes a sheet, an export or a report to a file: whole or not at all, and never over a campaign.
import { randomUUID } from 'node:crypto';
import { accessSync, constants, realpathSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { at, Refusal } from '../validation/refusal.ts';
import { fileRefusal } from './file-errors.ts';
import { isCampaignLog } from './file-kind.ts';

function atPath(path: string, work: () => void): void {
  at(path, () => {
    try {
      work();
    } catch (error) {
      throw fileRefusal(error);
    }
  });
}

/** What is at the path now, if it may be written. */
function present(path: string): Stats | undefined {
  if (path === '') throw new Refusal('the name of the file is empty.');
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Refusal('this is a folder, not a file.');
  // The name covers a log whose first line is damaged.
  if (stats?.isFile() && (isCampaignLog(path) || /\.jsonl$/i.test(realpathSync(path))))
    throw new Refusal('this is a campaign log, and is never written over. Pick another name.');
  accessSync(stats ? path : dirname(path), constants.W_OK | (stats?.isFile() ? constants.R_OK : 0));
  return stats;
}

/** Lets a command refuse before it does long work. */
export function checkWritable(path: string): void {
  atPath(path, () => present(path));
}

/** Text is written as UTF-8. Without `replace`, a file that exists is refused. */
export function writeDocument(path: string, content: string | Uint8Array, { replace = true } = {}): void {
  atPath(path, () => {
    const old = present(path);
    // A pipe or a device is written to, since a rename would take its place.
    if (old && !old.isFile()) return writeFileSync(path, content);
    const target = old ? realpathSync(path) : path;
    const draft = join(dirname(target), `.warledger-${randomUUID().slice(0, 8)}.tmp`);
    const litter = [draft];
    try {
      writeFileSync(draft, content, { flag: 'wx', mode: old?.mode, flush: true });
      if (!replace) {
        writeFileSync(target, '', { flag: 'wx' });
        litter.push(target);
      }
      renameSync(draft, target);
    } catch (error) {
      for (const each of litter) rmSync(each, { force: true });
      throw error;
    }
  });
}
