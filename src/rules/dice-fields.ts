// Dice and numbers as a ruleset writes them.

import { z } from 'zod';
import { type Amount, FORMULA, FORMULA_DICE, readFormula, SIDES_PATTERN } from '../dice/formula.ts';
import { RANGE, ROLL, rollCalled } from '../dice/roll.ts';
import { amount, count } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';

export const rolled: z.ZodType<Amount> = z.union([
  amount,
  z
    .string()
    .regex(
      FORMULA,
      `should be a number, or up to ${FORMULA_DICE} dice of up to ${LIMITS.sides} sides, such as D3, 6D6x10, D20+3 or -D6.`,
    )
    .refine(
      (written) => readFormula(written).die !== 66,
      'a D66 picks a row, and is no amount. Write D6x10 or other dice.',
    ),
]);

const range = z.string().regex(RANGE, 'should be a number, a list, or a range such as 2-4 or 11+.');

/** The results that a row of a table covers. A lone number is stored as a list. */
export const rolls: z.ZodType<number[] | string> = z.union([z.array(count), range]);

export const numbers: z.ZodType<number | number[] | string> = z.union([count, z.array(count), range]);

/** The dice that pick a row of a table. */
export const tableRoll: z.ZodString = z
  .string()
  .regex(ROLL, { error: 'should be up to 10 dice of one size, such as D6, 2D6, D66, D20 or D100.', abort: true })
  .refine((written) => !/\dD66$/i.test(written) || /^1D/i.test(written), 'a D66 is rolled once.')
  .refine((written) => rollCalled(written).results.length <= LIMITS.sides, `may have at most ${LIMITS.sides} results.`);

export const oneDie: z.ZodString = z
  .string()
  .regex(new RegExp(`^1?[Dd](?!66$)${SIDES_PATTERN}$`), 'should be one die, such as D6, D10 or D20.');
