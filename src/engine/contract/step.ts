// What a step is made of. Both drivers run these definitions, and nothing else decides a rule.
import type { WarbandEvent } from '../../roster/events.ts';
import type { Fighter } from '../../roster/model.ts';
import { type CampaignState, fighterOf, type Sequence, type Warband, warbandOf } from '../../roster/state.ts';
import { type Rulebook, rulebook } from '../../rules/rulebook.ts';
import { must } from '../../validation/refusal.ts';

/** All that a guard or an action may read. */
export interface Turn {
  campaign: CampaignState;
  warband: Warband;
  book: Rulebook;
}

export function turnOf(campaign: CampaignState, id: string): Turn {
  const warband = warbandOf(campaign, id);
  return { campaign, warband, book: rulebook(must(campaign.rulesets[warband.rules], 'the rules in force')) };
}

export function sequenceOf(turn: Turn): Sequence {
  return must(turn.warband.sequence, 'a sequence under way');
}

/** The fighter whom the step is dealing with. */
export function fighterUp(turn: Turn): Fighter {
  return fighterOf(turn.warband, sequenceOf(turn).fighters[0]);
}

/** Faces, an option's id, ids (repeated once per die or item), a number, or text. */
export type Answer = number[] | string | string[] | number;

export interface Option {
  id: string;
  label: string;
  detail?: string;
  /** A heading, where there are many options. */
  group?: string;
  /** How often it may be picked, when that is not once. */
  max?: number;
}

/** Something that a player might expect to pick, and why they cannot. */
export interface Barred {
  id: string;
  label: string;
  group?: string;
  reason: string;
}

interface Asking {
  /** Part of the prompt's key, and so of the log format. */
  purpose: string | ((turn: Turn) => string);
  fighter?(turn: Turn): string | null;
  text(turn: Turn): string;
  /** The rule that is asking, in a sentence. */
  rule(turn: Turn): string;
}

export interface RollQuestion extends Asking {
  kind: 'roll';
  dice(turn: Turn): number;
}

export interface OneQuestion extends Asking {
  kind: 'one';
  options(turn: Turn): Option[];
  barred?(turn: Turn): Barred[];
  suggest(turn: Turn): string;
  /**
   * How an amendment finds its recorded answer, when not by key. One that `repeats` is asked until the player stops,
   * and takes each answer in turn. One that `follows` belongs to the answer just before it.
   */
  order?: 'repeats' | 'follows';
}

export interface ManyQuestion extends Asking {
  kind: 'several' | 'allocation';
  options(turn: Turn): Option[];
  barred?(turn: Turn): Barred[];
  total(turn: Turn): { min: number; max: number };
  /** Why picks that fit the options and the total are still illegal. */
  fault?(turn: Turn, picks: string[]): string | undefined;
  suggest(turn: Turn): string[];
}

export interface NumberQuestion extends Asking {
  kind: 'number';
  total(turn: Turn): { min: number; max: number };
  suggest(turn: Turn): number;
}

export interface TextQuestion extends Asking {
  kind: 'text';
  fault(turn: Turn, text: string): string | undefined;
  suggest(turn: Turn): string;
}

export type Question = RollQuestion | OneQuestion | ManyQuestion | NumberQuestion | TextQuestion;

export type Guard = (turn: Turn) => boolean;
/** Each action declares the kind of answer that its question yields. */
export type Action = (turn: Turn, answer: never) => WarbandEvent[];

export interface Transition<State extends string = string, G extends string = string, A extends string = string> {
  guard?: G;
  target: State;
  actions?: A;
}

/** The part of XState's machine configuration that both drivers run. */
export interface Chart<State extends string = string, G extends string = string, A extends string = string> {
  initial: NoInfer<State>;
  states: Record<
    State,
    { always?: Transition<NoInfer<State>, G, A>[]; on?: { answer: Transition<NoInfer<State>, G, A> }; type?: 'final' }
  >;
}

/**
 * The chart's initial state must lead to the right waiting state from the warband's progress alone,
 * because a machine is started afresh whenever a log is opened.
 */
export interface Step<State extends string = string, G extends string = string, A extends string = string> {
  name: string;
  /** Whom the step deals with, in order. */
  fighters?(turn: Turn): string[];
  guards: Record<G, Guard>;
  actions: Record<A, Action>;
  chart: Chart<State, NoInfer<G>, NoInfer<A>>;
  questions: Partial<Record<NoInfer<State>, Question>>;
}

/** Checks that a chart names only its own states, guards and actions. */
export function defineStep<State extends string, G extends string, A extends string>(step: Step<State, G, A>): Step {
  return step;
}
