// The driver for simulation: the same machine definitions as a table, run on a private, mutable state.
import type { WarbandEvent } from '../../roster/events.ts';
import { evolve } from '../../roster/evolve.ts';
import type { CampaignState } from '../../roster/state.ts';
import { ALL_STEPS } from '../../steps/index.ts';
import { must } from '../../validation/refusal.ts';
import {
  type Action,
  type Answer,
  type Guard,
  type Step,
  type Transition,
  type Turn,
  turnOf,
} from '../contract/step.ts';
import type { Driver, Waiting } from '../sequence.ts';

interface Edge {
  guard: Guard | undefined;
  action: Action | undefined;
  target: Row;
}

interface Row {
  always: Edge[];
  /** Where the machine stops: a question, or undefined for a final state. */
  stop: Stop | undefined;
}

interface Stop extends Waiting {
  answer: Edge;
}

function allowOnly(place: string, config: object, keys: readonly string[]): void {
  const extra = Object.keys(config).find((key) => !keys.includes(key));
  if (extra) throw new Error(`${place} uses "${extra}", which the compiled driver does not run`);
}

/** A machine's initial row. Any XState feature beyond plain states, on, always, final and named guards and actions is refused. */
export function compile(step: Step): Row {
  const { name, chart } = step;
  allowOnly(name, chart, ['initial', 'states']);
  const rows = new Map(
    Object.keys(chart.states).map((state): [string, Row] => [state, { always: [], stop: undefined }]),
  );
  const edge = (place: string, transition: Transition): Edge => {
    allowOnly(place, transition, ['guard', 'target', 'actions']);
    const named = <T>(table: Record<string, T>, key: unknown): T | undefined =>
      key === undefined
        ? undefined
        : must(
            typeof key === 'string' ? table[key] : undefined,
            `${place} to name one of its step's guards or actions`,
          );
    const target = must(rows.get(transition.target), `${place} to target one of its machine's states`);
    return { guard: named(step.guards, transition.guard), action: named(step.actions, transition.actions), target };
  };
  for (const [state, config] of Object.entries(chart.states)) {
    const place = `${name}.${state}`;
    const row = must(rows.get(state), place);
    allowOnly(place, config, [config.always ? 'always' : config.on ? 'on' : 'type']);
    if (config.always) {
      row.always = config.always.map((transition) => edge(place, transition));
      if (row.always.at(-1)?.guard !== undefined || row.always.length === 0)
        throw new Error(`${place} needs a last transition without a guard`);
    } else if (config.on) {
      allowOnly(place, config.on, ['answer']);
      allowOnly(place, config.on.answer, ['target', 'actions']);
      row.stop = {
        step,
        state,
        question: must(step.questions[state], `a question for ${place}`),
        answer: edge(place, config.on.answer),
      };
    } else if (config.type !== 'final') throw new Error(`${place} neither waits, moves on nor ends`);
  }
  return must(rows.get(chart.initial), `${name}'s initial state`);
}

const tables = new Map(ALL_STEPS.map((step) => [step, compile(step)]));

/** Drives one warband of `state`, changing it in place. `watch` sees each event once it has been applied. */
export class CompiledDriver implements Driver {
  turn: Turn;
  #rules: number;
  readonly #watch: ((event: WarbandEvent) => void) | undefined;

  constructor(state: CampaignState, warband: string, watch?: (event: WarbandEvent) => void) {
    this.turn = turnOf(state, warband);
    this.#rules = this.turn.warband.rules;
    this.#watch = watch;
  }

  emit(events: readonly WarbandEvent[]): void {
    const { campaign, warband } = this.turn;
    for (const event of events) {
      evolve(campaign, event);
      this.#watch?.(event);
    }
    if (warband.rules !== this.#rules) {
      this.turn = turnOf(campaign, warband.id);
      this.#rules = warband.rules;
    }
  }

  start(step: Step): Waiting | undefined {
    return this.#run(must(tables.get(step), 'a registered step'), undefined);
  }

  send(waiting: Waiting, answer: Answer): Waiting | undefined {
    const { action, target } = (waiting as Stop).answer;
    if (action) this.emit(action(this.turn, answer as never));
    return this.#run(target, answer);
  }

  #run(from: Row, answer: Answer | undefined): Waiting | undefined {
    let row = from;
    while (row.always.length > 0) {
      for (const { guard, action, target } of row.always) {
        if (guard && !guard(this.turn)) continue;
        if (action) this.emit(action(this.turn, answer as never));
        row = target;
        break;
      }
    }
    return row.stop;
  }
}
