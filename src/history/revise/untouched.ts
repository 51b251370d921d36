import type { Entry } from '../../engine/position.ts';
import { meaningOf } from '../../engine/registry.ts';
import type { CampaignEvent } from '../../roster/events.ts';

function affected(events: readonly CampaignEvent[]): Set<string> {
  const warbands = new Set<string>();
  for (const event of events) {
    if (event.type === 'RulesAdopted') continue;
    warbands.add(event.warband);
    const other = meaningOf(event)?.reaches?.(event);
    if (other) warbands.add(other);
  }
  return warbands;
}

function lastAffecting(from: Entry | null, warband: string): string | undefined {
  let entry = from;
  while (entry && !affected(entry.events).has(warband)) entry = entry.parent;
  return entry?.id;
}

/** During a rebuild, tracks which warbands have lived exactly as on an old line of play, and so keep its events. */
export class Untouched {
  readonly #start: Entry | null;
  /** The old entry that each warband has followed up to, or null once it has gone its own way. */
  readonly #followed = new Map<string, string | undefined | null>();

  constructor(start: Entry | null) {
    this.#start = start;
  }

  /** Whether `warband` stands now as it did before `source`. */
  before(source: Entry, warband: string): boolean {
    if (!this.#followed.has(warband)) this.#followed.set(warband, lastAffecting(this.#start, warband));
    const followed = this.#followed.get(warband);
    return followed !== null && followed === lastAffecting(source.parent, warband);
  }

  kept(source: Entry, events: readonly CampaignEvent[]): void {
    for (const warband of affected(events))
      this.#followed.set(warband, this.before(source, warband) ? source.id : null);
  }

  changed(events: readonly CampaignEvent[]): void {
    for (const warband of affected(events)) this.#followed.set(warband, null);
  }
}
