// The `steps` section of a ruleset: steps written as data.

import { z } from 'zod';
import { type Roll, rollCalled } from '../../dice/roll.ts';
import type { Named } from '../../rules/catalog.ts';
import { type Condition, conditionSchema } from '../../rules/conditions.ts';
import { numbers, tableRoll } from '../../rules/dice-fields.ts';
import { type Gain, type GainList, gainSchema } from '../../rules/effects.ts';
import { flag, table } from '../../rules/fields.ts';
import { perRulebook, type Rulebook } from '../../rules/rulebook.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { byRoll } from '../../rules/tables.ts';
import { capital } from '../../text/words.ts';
import { keyName, name } from '../../validation/fields.ts';

export const STEP_LIMITS = { steps: 50, rows: 200, options: 20, gains: 50, againPercent: 95 } as const;

const someGains = z.array(gainSchema).max(STEP_LIMITS.gains).optional();

const atMost = <T extends z.ZodType<object>>(schema: T, most: number, what: string): T =>
  schema.refine((entries) => Object.keys(entries).length <= most, `is over the limit of ${most} ${what}.`);

const rowSchema = z.strictObject({
  rolls: numbers,
  gains: someGains,
  options: atMost(
    table(z.strictObject({ if: conditionSchema.optional(), gains: someGains })),
    STEP_LIMITS.options,
    'options',
  ).optional(),
  again: flag,
});

const stepSchema = z.strictObject({
  title: name.optional(),
  for: z.enum(['warband', 'fielded', 'survivors', 'casualties', 'elites']).optional(),
  if: conditionSchema.optional(),
  gains: someGains,
  roll: tableRoll.optional(),
  table: atMost(table(rowSchema), STEP_LIMITS.rows, 'rows').optional(),
});

// A step's name stands in prompt keys, between slashes, and in settings' paths, between dots.
const stepName = keyName.regex(/^[^/.]+$/, 'a step cannot have a slash or a dot in its name. Put those in its title.');

export const settings: z.ZodType<WrittenSteps> = atMost(z.record(stepName, stepSchema), STEP_LIMITS.steps, 'steps');
export type WrittenSteps = Record<string, z.infer<typeof stepSchema>>;

export type Row = Named<z.infer<typeof rowSchema>>;

/** A step as it is written, with its defaults filled in and its table indexed. */
export interface WrittenStep {
  name: string;
  title: string;
  for: NonNullable<WrittenSteps[string]['for']>;
  if: Condition | undefined;
  gains: readonly Gain[];
  table: { roll: Roll; rows: readonly Row[]; byRoll: ReadonlyMap<number, Row> } | undefined;
}

export function stepsIn({ steps = {} }: Ruleset): WrittenStep[] {
  return Object.entries(steps).map(([name, step]) => {
    const rows = Object.entries(step.table ?? {}).map(([row, written]) => ({ ...written, name: row }));
    const roll = step.roll === undefined ? undefined : rollCalled(step.roll);
    const table = roll && step.table && { roll, rows, byRoll: byRoll(rows, roll) };
    return {
      name,
      title: step.title ?? capital(name),
      for: step.for ?? 'warband',
      if: step.if,
      gains: step.gains ?? [],
      table,
    };
  });
}

export const writtenSteps: (book: Rulebook) => readonly WrittenStep[] = perRulebook((book) => stepsIn(book.rules));

/** What the log calls a step's gains, or those of one of its rows. */
export function sourceOf({ title }: WrittenStep, row?: Row): string {
  return row ? `${title}: ${row.name}` : title;
}

export function* gainsOf(step: WrittenStep): Generator<GainList> {
  const personal = step.for !== 'warband';
  const given = step.if ? [step.if] : [];
  yield { path: `steps.${step.name}.gains`, source: sourceOf(step), gains: step.gains, personal, given };
  for (const row of step.table?.rows ?? []) {
    const [path, source] = [`steps.${step.name}.table.${row.name}`, sourceOf(step, row)];
    yield { path: `${path}.gains`, source, gains: row.gains ?? [], personal, given };
    for (const [option, { gains = [], if: own }] of Object.entries(row.options ?? {}))
      yield { path: `${path}.options.${option}.gains`, source, gains, personal, given: own ? [...given, own] : given };
  }
}

/** The resources that a step can change. */
export function resourcesOf(step: WrittenStep): string[] {
  const gains = [...gainsOf(step)].flatMap((list) => list.gains);
  return [
    ...new Set(
      gains.flatMap((gain) =>
        gain.type === 'resource' ? [gain.resource] : gain.type === 'count' ? Object.keys(gain.each) : [],
      ),
    ),
  ];
}
