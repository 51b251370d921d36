import { z } from 'zod';
import { LIMITS } from './limits.ts';

export const name: z.ZodString = z.string().min(1).max(LIMITS.nameLength);
export const text: z.ZodString = z.string().min(1).max(LIMITS.textLength);
export const count: z.ZodInt = z.int().min(0).max(LIMITS.number);
export const amount: z.ZodInt = z.int().min(-LIMITS.number).max(LIMITS.number);
export const diceNumber: z.ZodInt = z.int().min(0).max(LIMITS.dice);
export const face: z.ZodInt = z.int().min(1).max(LIMITS.sides);

/** A name that becomes an object key, where "constructor" and its like would read the prototype. */
export const keyName: z.ZodString = name.refine((key) => !(key in Object.prototype), 'this name is reserved');
