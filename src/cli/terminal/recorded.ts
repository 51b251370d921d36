import type { Campaign, Recorded } from '../../history/campaign.ts';
import { listed } from '../../text/words.ts';
import { dim, show, warn } from '../output.ts';
import { logText } from './log-text.ts';

/** Tells the player who has something to answer. */
export function waitingText(campaign: Campaign, file: string): string[] {
  const waiting = campaign.prompts().map((prompt) => prompt.warband);
  return waiting.length > 0 ? [dim(`Waiting: ${listed(waiting)}. Go on with: warledger play ${file}`)] : [];
}

/** Prints what a command wrote, in full when it is short. */
export function showRecorded(
  options: { json?: boolean },
  { entries, warnings }: Recorded,
  after: () => string[] = () => [],
): void {
  warn(warnings);
  show(options, { entries, warnings }, () => [logText(entries, entries.length <= 3), ...after()].join('\n'));
}
