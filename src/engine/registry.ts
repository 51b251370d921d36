// Composes the registered steps into one ruleset schema, one set of events and a rulebook for each ruleset.

import { z } from 'zod';
import { type CampaignEvent, SHARED_EVENTS, type WarbandEvent } from '../roster/events.ts';
import { id } from '../roster/model.ts';
import { perRulebook, Rulebook } from '../rules/rulebook.ts';
import { headShape, listsShape, type Ruleset } from '../rules/schema.ts';
import * as registered from '../steps/index.ts';
import type { Meaning } from './contract/events.ts';
import type { Step, StepMaker } from './contract/step.ts';

const place = ({ number = Number.MAX_SAFE_INTEGER }: Step | StepMaker): number => number;

/** All that the registry holds, in the order of their numbers and then of their names. */
export const REGISTERED: readonly (Step | StepMaker)[] = Object.values(registered).sort(
  (a, b) => place(a) - place(b) || Number(a.name > b.name) - Number(a.name < b.name),
);

/** The steps that are written as code. */
export const ALL_STEPS: readonly Step[] = REGISTERED.flatMap((each) => ('make' in each ? [] : [each]));

/** The steps that a ruleset makes for itself. */
export const madeSteps: (book: Rulebook) => readonly Step[] = perRulebook((book) =>
  REGISTERED.flatMap((each) => ('make' in each && book.contributors.includes(each) ? each.make(book) : [])),
);

/** The coded steps that a ruleset's `sequence` can name. */
export const SEQUENCE_STEPS: ReadonlyMap<string, Step> = new Map(
  ALL_STEPS.flatMap((step) => (step.owed ? [] : [[step.name, step]])),
);

export function stepCalled(book: Rulebook, name: string): Step {
  const step = SEQUENCE_STEPS.get(name) ?? madeSteps(book).find((each) => each.name === name);
  if (!step) throw new Error(`Expected a step called ${name}`);
  return step;
}

/** A resolved ruleset. Logs embed one, so this schema is part of the log format. */
export const rulesetSchema = z.strictObject({
  ...headShape,
  ...Object.fromEntries(
    REGISTERED.flatMap(({ name, rules }) => (rules?.settings ? [[name, rules.settings.optional()]] : [])),
  ),
  ...listsShape,
}) satisfies z.ZodType<Ruleset>;

const eventFields: [string, z.ZodRawShape][] = [
  SHARED_EVENTS,
  ...REGISTERED.map(({ events }) => events?.fields ?? {}),
].flatMap(Object.entries);

export const EVENT_TYPES: readonly string[] = eventFields.map(([type]) => type);

export const EVENT_SCHEMAS: readonly [z.ZodObject, ...z.ZodObject[]] = [
  z.strictObject({ type: z.literal('RulesAdopted'), ruleset: rulesetSchema }),
  ...eventFields.map(([type, fields]) => z.strictObject({ type: z.literal(type), warband: id, ...fields })),
];

// The compiler cannot see that the steps' fields are the ones that they declared.
export const eventSchema = z.discriminatedUnion('type', EVENT_SCHEMAS) as unknown as z.ZodType<CampaignEvent>;

const meanings = new Map(
  REGISTERED.flatMap(({ events }) =>
    Object.entries(events?.meanings ?? {}).filter(([type]) => events && type in events.fields),
  ) as [string, Meaning<WarbandEvent>][],
);

/** What a step's own event means. Undefined for a shared one. */
export function meaningOf({ type }: CampaignEvent): Meaning<WarbandEvent> | undefined {
  return meanings.get(type);
}

const books = new WeakMap<Ruleset, Rulebook>();

export function rulebook(rules: Ruleset): Rulebook {
  let book = books.get(rules);
  if (!book) {
    book = new Rulebook(rules, REGISTERED);
    books.set(rules, book);
  }
  return book;
}
