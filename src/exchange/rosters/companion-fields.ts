// What Trench Companion's JSON exports have in common.
import { z } from 'zod';
import { LIMITS } from '../../validation/limits.ts';

export const word: z.ZodType<string | null | undefined> = z.string().max(LIMITS.textLength).nullish();
export const number: z.ZodType<number | null | undefined> = z.preprocess(
  (value) => (typeof value === 'string' && /^-?\d+(\.\d+)?(e\+?\d+)?$/.test(value) ? Number(value) : value),
  z.number().nullish(),
);
export const flag: z.ZodType<boolean | null | undefined> = z.boolean().nullish();
export const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z.preprocess((value) => value ?? [], z.array(item).max(LIMITS.fighters));
/** The server writes an empty object as []. */
export const part = <T extends z.ZodRawShape>(shape: T): z.ZodType<z.output<z.ZodObject<T>>> =>
  z.preprocess(
    (value) => (value === undefined || value === null || (Array.isArray(value) && value.length === 0) ? {} : value),
    z.object(shape),
  );

/** The money to spend. An unlimited bank leaves an absurd figure spare, which is left out. */
export function spareMoney(
  spare: Record<string, number | null | undefined>,
  warnings: string[],
): Record<string, number> {
  const money = Object.entries(spare).flatMap(([currency, amount]) => {
    if (typeof amount !== 'number' || amount > LIMITS.number) return [];
    if (amount < 0) warnings.push(`the warband has overspent by ${-amount} ${currency}, and starts with none.`);
    return [[currency, Math.max(0, amount)]];
  });
  return Object.fromEntries(money);
}
