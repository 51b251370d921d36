// Which entries of two copies are about the same thing, and in what order a merge plays them.

import { type Input, warbandsOf } from '../../engine/inputs.ts';
import type { Entry } from '../../engine/position.ts';
import { sameData } from '../../validation/data.ts';

export interface Place {
  /** What the entry is about. Two different entries about one thing cannot both stand. */
  subject: string;
  entry: Entry;
}

function subjectOf({ input, origin, replaces }: Entry): string {
  if (input.type === 'answer') return input.key;
  if (input.type === 'battle')
    return input.rivals ? `battle ${input.id} ${warbandsOf(input).sort()}` : `battle ${input.id}`;
  if (input.type === 'visit' || input.type === 'refresh') return `${input.warband} ${input.id}`;
  return input.type === 'add' || input.type === 'withdraw' ? `${input.type} ${input.warband}` : (replaces ?? origin);
}

/** A corrected date leaves a battle's id as it was, so the other copy may hold it under another. */
function occasionOf({ input }: Entry): string | undefined {
  if (input.type !== 'battle' || input.date === null || !input.id.includes('+')) return undefined;
  return [input.date, ...input.sides.map((side) => side.warband).sort()].join('+');
}

/** Each copy's entries with their subjects. `identity` names what an entry is, wherever it has been carried. */
export function placesOf(tails: readonly (readonly Entry[])[], identity: (entry: Entry) => string): Place[][] {
  const held = tails.map((tail) => new Set(tail.map(identity)));
  const shared = (entry: Entry): boolean => held.every((identities) => identities.has(identity(entry)));
  const [mine = [], yours = []] = tails.map((tail) =>
    tail.map((entry) => ({ entry, subject: shared(entry) ? identity(entry) : subjectOf(entry) })),
  );
  const lone = (places: Place[], others: Place[]): Place[] =>
    places.filter((place) => occasionOf(place.entry) && !others.some(({ subject }) => subject === place.subject));
  const unpaired = lone(yours, mine);
  for (const place of lone(mine, yours)) {
    const twin = unpaired.find(({ entry }) => occasionOf(entry) === occasionOf(place.entry));
    if (!twin) continue;
    unpaired.splice(unpaired.indexOf(twin), 1);
    if (place.subject < twin.subject) twin.subject = place.subject;
    else place.subject = twin.subject;
  }
  return [mine, yours];
}

function substance(input: Input): unknown {
  if (input.type === 'battle')
    return { ...input, sides: input.sides.toSorted((a, b) => (a.warband < b.warband ? -1 : 1)) };
  if (input.type !== 'answer') return input;
  return Array.isArray(input.value) && typeof input.value[0] === 'string' ? input.value.toSorted() : input.value;
}

export function sayTheSame(one: Entry, other: Entry): boolean {
  return sameData(substance(one.input), substance(other.input));
}

/** Undated battles follow dated ones. New rules and withdrawals come last, so that they spoil no game already played. */
function momentOf(input: Input): string {
  if (input.type === 'adopt' || input.type === 'withdraw') return '~~';
  return input.type === 'battle' ? (input.date ?? '~') : '';
}

/** Both lists' subjects, in an order that respects each. Where they differ, earlier battles go first. */
export function interleave(first: readonly Place[], second: readonly Place[]): string[] {
  const inFirst = new Set(first.map(({ subject }) => subject));
  const shared = new Set(second.map(({ subject }) => subject).filter((subject) => inFirst.has(subject)));
  const order = new Set<string>();
  const cursors = [first, second].map((places) => ({ places, at: 0 }));
  for (;;) {
    const run: { subject: string; moment: string }[] = [];
    for (const cursor of cursors) {
      let moment = '';
      for (let place = cursor.places[cursor.at]; place; place = cursor.places[++cursor.at]) {
        if (shared.has(place.subject) && !order.has(place.subject)) break;
        if (momentOf(place.entry.input) > moment) moment = momentOf(place.entry.input);
        run.push({ subject: place.subject, moment });
      }
    }
    for (const { subject } of run.sort((a, b) => Number(a.moment > b.moment) - Number(a.moment < b.moment)))
      order.add(subject);
    const next = first[cursors[0]?.at ?? 0];
    if (!next) return [...order];
    order.add(next.subject);
  }
}
