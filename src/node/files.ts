// Reads the files that people write.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize } from 'node:path';
import { readDocument } from '../exchange/document.ts';
import type { Warn } from '../exchange/text.ts';
import { type RulesLoader, resolveRuleset } from '../games/resolve.ts';
import type { Ruleset } from '../rules/schema.ts';
import { LIMITS } from '../validation/limits.ts';
import { at, Refusal } from '../validation/refusal.ts';
import { fileRefusal } from './file-errors.ts';

export { isCampaignLog } from './file-kind.ts';

/** For callers that have no list of warnings to add to. The command line prints these like its own. */
const asProcessWarning: Warn = (warning) => process.emitWarning(warning, 'WarledgerWarning');

export function readBytes(path: string): Uint8Array {
  return at(path, () => {
    try {
      const stats = statSync(path);
      if (stats.size > LIMITS.fileBytes) throw new Refusal(`is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`);
      if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new Refusal('this is not an ordinary file.');
      return readFileSync(path);
    } catch (error) {
      throw fileRefusal(error);
    }
  });
}

/** The data in a YAML or JSON file. */
export function readData(path: string, warn: Warn = asProcessWarning): unknown {
  const bytes = readBytes(path);
  return at(path, () => readDocument(bytes, (warning) => warn(`${path}: ${warning}`)));
}

/** A path written in the file `from`, which is relative to that file. */
export function pathFrom(reference: string, from: string | undefined): string {
  const path = process.platform === 'win32' ? reference : reference.replaceAll('\\', '/');
  return from === undefined || isAbsolute(path) ? normalize(path) : join(dirname(from), path);
}

export const loadRulesFile: RulesLoader = (reference, from) => {
  const place = pathFrom(reference, from);
  return existsSync(place) ? { place, data: readData(place) } : undefined;
};

/** A built-in ruleset by name, or house rules from a file. */
export function loadRuleset(nameOrPath: string): Ruleset {
  return resolveRuleset(nameOrPath, { load: loadRulesFile });
}
