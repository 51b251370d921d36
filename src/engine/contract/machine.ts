// A step's statechart. Both drivers run these definitions, and nothing else decides a rule.

import type { WarbandEvent } from '../../roster/events.ts';
import type { Turn } from '../../roster/turn.ts';
import type { Question } from './question.ts';

/** On an answer, a guard or an action declares the kind of answer that its question yields. */
export type Guard = (turn: Turn, answer: never) => boolean;
export type Action = (turn: Turn, answer: never) => WarbandEvent[];

export interface Transition<State extends string = string, G extends string = string, A extends string = string> {
  guard?: G;
  target: State;
  actions?: A;
}

/** Of several transitions, the first whose guard holds is taken. The last has no guard. */
interface StateNode<State extends string, G extends string, A extends string> {
  always?: Transition<State, G, A>[];
  on?: { answer: Transition<State, G, A> | Transition<State, G, A>[] };
  type?: 'final';
}

/**
 * The chart is the part of XState's machine configuration that both drivers run. Its initial state must lead to the
 * right waiting state from the warband's progress alone, because a machine is started afresh whenever a log is opened.
 */
export interface Machine<State extends string = string, G extends string = string, A extends string = string> {
  /** Whom the step deals with, in order. */
  fighters?(turn: Turn): string[];
  guards: Record<G, Guard>;
  actions: Record<A, Action>;
  chart: { initial: NoInfer<State>; states: Record<State, StateNode<NoInfer<State>, NoInfer<G>, NoInfer<A>>> };
  questions: Partial<Record<NoInfer<State>, Question>>;
}

/** Checks that a chart names only its own states, guards and actions. */
export function defineMachine<State extends string, G extends string, A extends string>(
  machine: Machine<State, G, A>,
): Machine {
  return machine;
}
