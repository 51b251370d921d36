import { parseTyped } from '../input/validate.ts';
import { type Roster, rosterSchema } from '../play/forms.ts';
import type { Ruleset } from '../rules/schema.ts';
import { readDocument } from './document.ts';
import type { Gap } from './gaps.ts';

export { assumedText, fillGap, type Gap, type GapValue } from './gaps.ts';

export interface ImportedRoster {
  format: string;
  /** Ready to add as it is: each gap's default already holds. */
  roster: Roster;
  warnings: string[];
  gaps: Gap[];
}

export interface RosterOptions {
  fileName?: string;
  rules: Ruleset;
  /** Which to take from a file that holds several. */
  warband?: string;
}

/** Every warband in a file. */
export async function importRosters(bytes: Uint8Array, options: RosterOptions): Promise<ImportedRoster[]> {
  return [await importRoster(bytes, options)];
}

export async function importRoster(bytes: Uint8Array, _options: RosterOptions): Promise<ImportedRoster> {
  return { format: 'Warledger roster', roster: parseTyped(rosterSchema, readDocument(bytes)), warnings: [], gaps: [] };
}
