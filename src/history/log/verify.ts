import { decide } from '../../engine/decide.ts';
import { type Entry, lineTo, type Position } from '../../engine/position.ts';
import { project } from '../../engine/project.ts';
import { sameData } from '../../validation/data.ts';
import { at, Refusal } from '../../validation/refusal.ts';
import { parseExact } from '../../validation/validate.ts';
import { entrySchema } from './format.ts';
import { type History, stored } from './tree.ts';

export interface Verification {
  /** How many entries were decided again, over all lines of play. */
  entries: number;
  /** Where today's code would decide otherwise. The stored events still stand. */
  differences: { entry: string; text: string }[];
}

function difference(position: Position, { input, events }: Entry): string | undefined {
  try {
    const now = decide(position, input).events;
    if (sameData(now, events)) return undefined;
    const first = Math.max(
      0,
      [...events, undefined].findIndex((event, i) => !sameData(event, now[i])),
    );
    return `the log has ${JSON.stringify(events[first] ?? 'nothing more')} where today's rules give ${JSON.stringify(now[first] ?? 'nothing more')}`;
  } catch (error) {
    if (error instanceof Refusal) return `today's rules refuse it: ${error.message}`;
    throw error;
  }
}

/** Checks every entry against the format in full, and decides it again from its input. */
export function verifyHistory(history: History): Verification {
  for (const entry of history.entries.values()) at(`entry ${entry.n}`, () => parseExact(entrySchema, stored(entry)));
  const seen = new Set<Entry>();
  const differences: Verification['differences'] = [];
  for (const branch of [history.current, ...history.branches.values()]) {
    // What redo would bring back is part of the branch too.
    for (const tip of [branch.head, ...branch.future.map((move) => move.to)]) {
      if (!tip || seen.has(tip)) continue;
      const unseen = lineTo(tip).filter((entry) => !seen.has(entry));
      history.positionAt(tip);
      let position = history.positionAt(unseen[0]?.parent ?? null);
      for (const entry of unseen) {
        const text = difference(position, entry);
        if (text)
          differences.push({ entry: branch === history.current ? String(entry.n) : `${branch.name}:${entry.n}`, text });
        seen.add(entry);
        position = { ...position, state: project(position.state, entry.events), last: entry };
      }
    }
  }
  return { entries: seen.size, differences };
}
