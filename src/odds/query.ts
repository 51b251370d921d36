// What the questions that can be put to `odds` have in common.

import { z } from 'zod';
import { type Distribution, meanOf } from '../dice/distribution.ts';
import { type Fraction, fractionText, toNumber } from '../dice/fraction.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { HouseRules, Ruleset } from '../rules/schema.ts';
import { name } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';

export type Query<Form extends z.ZodType> = z.input<Form> & { ruleset?: string | HouseRules | Ruleset };

export interface Answered {
  ruleset: string;
  /** What the odds take for granted, as sentences. */
  assumptions: string[];
}

/** An exact mean, as a fraction and as a number. */
export interface Mean {
  fraction: string;
  value: number;
}

export function answered(book: Rulebook, step: string, assumptions: (string | false)[]): Answered {
  const unplayed = !book.plays(step) && `These rules have no ${step} step, so these are its odds if it were added.`;
  return { ruleset: book.title, assumptions: [unplayed, ...assumptions].filter((line) => line !== false) };
}

export function meanWritten(exact: Fraction): Mean {
  return { fraction: fractionText(exact), value: toNumber(exact) };
}

export function exactMean<T>(from: Distribution<T>, value: (outcome: T) => number): Mean {
  return meanWritten(meanOf(from, value));
}

export const nameList: z.ZodDefault<z.ZodArray<z.ZodString>> = z.array(name).max(LIMITS.fighters).default([]);
export const offByDefault: z.ZodDefault<z.ZodBoolean> = z.boolean().default(false);
