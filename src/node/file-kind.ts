// Tells what a file is by how it starts.
import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** The first few lines of a file. Empty if it cannot be read. */
export function startOf(path: string): string {
  try {
    if (!statSync(path).isFile()) return '';
    const [start, file] = [Buffer.alloc(2048), openSync(path, 'r')];
    try {
      return start.toString('utf8', 0, readSync(file, start));
    } finally {
      closeSync(file);
    }
  } catch {
    return '';
  }
}

export function isCampaignLog(path: string): boolean {
  return /^\ufeff?\{"warledger":/.test(startOf(path));
}
