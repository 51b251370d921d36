// What a write does to the line of play, whichever command led to it. Rights and the organiser's review look at this.
import type { Input } from '../engine/inputs.ts';
import type { Entry } from '../engine/position.ts';
import { checksum } from '../history/log/format.ts';
import { commonAncestor, entriesAfter } from '../history/log/tree.ts';

export interface Effect {
  added: Entry[];
  removed: Entry[];
}

/** An entry that is only carried over is in neither list. */
export function effectOf(from: Entry | null, to: Entry | null): Effect {
  const shared = commonAncestor(from, to);
  const [before, after] = [entriesAfter(shared, from), entriesAfter(shared, to)];
  const lacking = (some: Entry[], others: Entry[]): Entry[] => {
    const origins = new Set(others.map(({ origin }) => origin));
    return some.filter(({ origin }) => !origins.has(origin));
  };
  return { added: lacking(after, before), removed: lacking(before, after) };
}

/** Leaves out what other people's play may change without changing what the sender meant. */
function gist(input: Input): unknown {
  if (input.type === 'answer') return [input.key, input.value];
  // A half takes its id from the other half, if that got in first.
  if (input.type === 'battle') return input.sides.map(({ warband, result, fighters }) => [warband, result, fighters]);
  return input.type === 'add' ? input.ledger.name : input;
}

/** The same on two copies when a command did the same on both. */
export function digestOf({ added, removed }: Effect): string {
  const told = [added.map(({ input }) => JSON.stringify(gist(input))), removed.map(({ origin }) => origin)];
  return checksum(new TextEncoder().encode(JSON.stringify(told.map((some) => some.sort()))));
}
