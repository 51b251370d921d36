// The kinds of value that the parts of a ruleset share.

import { z } from 'zod';
import { count, keyName, name } from '../validation/fields.ts';
import { type Gain, gainSchema } from './effects.ts';

export const flag: z.ZodOptional<z.ZodBoolean> = z.boolean().optional();
export const names: z.ZodArray<z.ZodString> = z.array(name);
export const gains: z.ZodType<Gain[]> = z.array(gainSchema);

export function table<T extends z.ZodType>(row: T): z.ZodRecord<z.ZodString, T> {
  return z.record(keyName, row);
}

/** The results that a row of a table covers. */
export const rolls: z.ZodType<number[] | string> = z.union([
  z.array(count),
  z.string().regex(/^\d+-\d+$/, 'should be a list of results or a range such as 41-63.'),
]);
