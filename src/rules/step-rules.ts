// What a step adds to a ruleset. The rulebook and the checks compose these, and know no step by name.

import type { z } from 'zod';
import type { Condition } from './conditions.ts';
import type { Currency } from './currencies.ts';
import type { Effects, Gain, GainList, Pool, Trait } from './effects.ts';
import type { Rulebook } from './rulebook.ts';
import type { Ruleset } from './schema.ts';

/** Something that a battle report counts for each fighter. */
export interface Feat {
  name: string;
  label: string;
  about: string;
  /** The dice that each one makes its fighter roll, so that an absurd report can be refused. */
  dice: number;
}

/** The XP at which advancements come. */
export interface XpTrack {
  marks: readonly number[];
  limitedPotential: { xp: number; advancements: number };
  /** Whether troops gain XP, as ELITEs do. */
  troops: boolean;
  /** False when the rules have a track but no step that gives XP. */
  played: boolean;
}

/** Somewhere that a warband can have found. */
export interface Place {
  options: Record<string, { gains: Gain[] }>;
}

/** The things that a step's settings name, and that a roster can hold. */
export interface Lists {
  skills?: readonly string[];
  abilities?: readonly string[];
  characteristics?: readonly string[];
  injuries?: Record<string, Trait & { scar?: boolean }>;
  locations?: readonly Record<string, Place>[];
  feats?: readonly Feat[];
  xpTrack?: XpTrack;
  /** The currencies that it pays in. */
  currencies?: readonly Currency[];
}

/** The functions are called only for a ruleset that has the step's section. */
export interface StepRules {
  /** The schema of the section that has the step's name. */
  settings?: z.ZodType;
  /** The lasting effects that are of no use without this step. */
  reads?: readonly (keyof Effects)[];
  /** The pool of dice that it gathers, which a gain can add to. */
  gathers?: Pool;
  lists?(rules: Ruleset): Lists;
  gains?(rules: Ruleset): Iterable<GainList>;
  /** Its conditions, apart from those on gains. */
  conditions?(rules: Ruleset): Condition[];
  /** What the schema cannot see, each as "path: cause". */
  faults?(book: Rulebook): Iterable<string>;
  /** What can be played, and is probably not what was meant. */
  doubts?(book: Rulebook): Iterable<string>;
}

export interface Contributor {
  name: string;
  rules?: StepRules;
}

/** Whether a ruleset has all the settings that a step needs. */
export function isSetUp(rules: Ruleset, { name, rules: own }: Contributor): boolean {
  return own?.settings === undefined || name in rules;
}

/** A step's own settings. A ruleset that plays the step has them. */
export function settingsIn<T>(section: T | undefined): T {
  if (section === undefined) throw new Error("Expected the rules to have the step's section");
  return section;
}
