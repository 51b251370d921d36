// Runs a step's machine down every way that its dice can fall.

import { type Distribution, evenly, merged } from '../dice/distribution.ts';
import { D6 } from '../dice/formula.ts';
import { type Fraction, times } from '../dice/fraction.ts';
import type { Answer, Turn } from '../engine/contract/step.ts';
import { CompiledDriver } from '../engine/drivers/compiled.ts';
import type { Waiting } from '../engine/sequence.ts';
import type { WarbandEvent } from '../roster/events.ts';

/** A machine part-way through one possible future. It has ended when nothing is waiting. */
export interface Branch {
  turn: Turn;
  waiting: Waiting | undefined;
  /** What the last roll or choice led to. */
  events: WarbandEvent[];
}

// Several times quicker than structuredClone on plain data.
function copied<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copied) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copied(copy[key]);
  return copy;
}

/** Where an answer leads once every choice after it is made as suggested. `turn` is left as it was. */
export function branchFrom(turn: Turn, from: Waiting, answer: Answer): Branch {
  const events: WarbandEvent[] = [];
  const warband = copied({ ...turn.warband, departed: [] });
  const state = { rulesets: turn.campaign.rulesets, warbands: [warband], ransoms: [] };
  const driver = new CompiledDriver(state, warband.id, (event) => events.push(event));
  // `from` may be the other driver's, so the machine finds its own position again.
  let waiting = driver.start(from.step);
  if (waiting) waiting = driver.send(waiting, answer);
  while (waiting && waiting.question.kind !== 'roll')
    waiting = driver.send(waiting, waiting.question.suggest(driver.turn));
  return { turn: driver.turn, waiting, events };
}

export interface Walk {
  /** Equal for two positions with the same future, which are then followed once. */
  keyOf(turn: Turn): string;
  /** Equal for two faces that lead to the same position. */
  readFace?(turn: Turn, face: number): unknown;
  /** How many branches to try before giving up. */
  effort: number;
}

/**
 * Rolls one die at a time until every branch has ended, and gives each event on the way with its chance.
 * Undefined when that takes too much effort.
 */
export function eventsAhead(starts: Distribution<Branch>, walk: Walk): Distribution<WarbandEvent> | undefined {
  const seen: [WarbandEvent, Fraction][] = [];
  let effort = 0;
  for (let branches = starts; branches.length > 0; ) {
    for (const [{ events }, chance] of branches) for (const event of events) seen.push([event, chance]);
    const open = branches.filter(([{ waiting }]) => waiting);
    const next: [Branch, Fraction][] = [];
    for (const [{ turn, waiting }, chance] of merged(open, (branch) => walk.keyOf(branch.turn))) {
      for (const [face, share] of merged(evenly(D6), (each) => walk.readFace?.(turn, each) ?? each)) {
        if (++effort > walk.effort) return undefined;
        if (waiting) next.push([branchFrom(turn, waiting, [face]), times(chance, share)]);
      }
    }
    branches = next;
  }
  return seen;
}
