// The facts that a step records, and what each one means.

import type { z } from 'zod';
import type { EventOf, EventType } from '../../roster/events.ts';
import type { CampaignState, Warband } from '../../roster/state.ts';
import type { Reading } from '../../roster/turn.ts';

/** Names for a sentence about one event. */
export interface Cast {
  warband: string;
  /** The event's fighter, if it has one. */
  fighter: string;
  money: string;
}

export interface Meaning<Event> {
  /** Changes the state in place. It rolls nothing and consults no rule. */
  apply?(warband: Warband, event: Event, campaign: CampaignState): void;
  /** Set if `apply` changes what the fighters know, rank as or carry. */
  changes?: Reading<unknown>['of'];
  /** A sentence for the log. An event that only keeps track of progress has none. */
  tell?(event: Event, names: Cast): string | undefined;
  /** Whether it belongs in a fighter's career, and in an entry's one line. */
  memorable?: true | ((event: Event) => boolean);
  /** The fighters that it is about, when that is not its `fighter`. */
  concerns?(event: Event): readonly string[];
  /** Another warband that it gives something to do. */
  reaches?(event: Event): string | null;
}

export interface StepEvents {
  /** Each new event's fields, besides its `type` and `warband`. They are part of the log format. */
  fields: Record<string, z.ZodRawShape>;
  /** A step may also `apply` a shared event, to keep its own progress. That runs first. */
  meanings: { [T in EventType]?: Meaning<EventOf<T>> };
}
