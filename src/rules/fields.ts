// The kinds of value that the parts of a ruleset share.

import { z } from 'zod';
import { keyName, name } from '../validation/fields.ts';
import { type Gain, gainSchema } from './effects.ts';

export const flag: z.ZodOptional<z.ZodBoolean> = z.boolean().optional();
export const names: z.ZodArray<z.ZodString> = z.array(name);
export const gains: z.ZodType<Gain[]> = z.array(gainSchema);

export function table<T extends z.ZodType>(row: T): z.ZodRecord<z.ZodString, T> {
  return z.record(keyName, row);
}
