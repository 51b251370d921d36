// The tree that New Recruit and BattleScribe save, as JSON or as XML.
import { z } from 'zod';
import { cleanText } from '../../text/names.ts';
import { isRecord } from '../../validation/data.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Refusal } from '../../validation/refusal.ts';
import { parseExact } from '../../validation/validate.ts';
import { type Price, sumOf } from './prices.ts';

export interface Selection {
  name: string;
  customName: string;
  /** A note for each line. */
  customNotes: string[];
  entryId: string;
  type: string;
  group: string;
  number: number;
  costs: { name: string; value: number }[];
  categories: { name: string }[];
  profiles: { name: string; typeName: string }[];
  selections: Selection[];
}

export interface Force {
  customName: string;
  customNotes: string[];
  catalogueName: string;
  selections: Selection[];
  forces: Force[];
}

export interface Tree extends Pick<Selection, 'name' | 'costs' | 'customNotes'> {
  forces: Force[];
}

/** JSON has `costs: [...]` where XML has `<costs><cost/>…</costs>`. */
function list<T>(element: string, item: z.ZodType<T>): z.ZodType<T[]> {
  const unwrapped = (each: unknown): unknown =>
    isRecord(each) && (element in each || '#text' in each) ? (each[element] ?? []) : each;
  return z.preprocess((value) => (Array.isArray(value) ? value.flatMap(unwrapped) : (value ?? [])), z.array(item));
}

const word = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : (value ?? '')),
  z.string().max(LIMITS.textLength).transform(cleanText),
);

function numeric(absent: number, schema: z.ZodType<number>): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : (value ?? absent)),
    schema,
  );
}

/** Text in JSON, and an element in XML. A line too long for one note becomes several. */
const customNotes = z
  .unknown()
  .optional()
  .transform((value) => {
    const texts = [value].flat().map((each) => (isRecord(each) ? (each['#text'] ?? each.$text) : each));
    const lines = texts.flatMap((text) =>
      typeof text === 'string' || typeof text === 'number' ? String(text).split('\n') : [],
    );
    const piece = new RegExp(`.{1,${LIMITS.textLength / 2}}(?= |$)|.{${LIMITS.textLength / 2}}`, 'gu');
    return lines
      .flatMap((line) => cleanText(line).match(piece) ?? [])
      .map(cleanText)
      .filter(Boolean);
  });

const costs = list('cost', z.object({ name: word, value: numeric(0, z.int()) }));

const selection: z.ZodType<Selection> = z.object({
  name: word,
  customName: word,
  customNotes,
  entryId: word,
  type: word,
  group: word,
  number: numeric(1, z.int().min(0).max(LIMITS.number)),
  costs,
  categories: list('category', z.object({ name: word })),
  profiles: list('profile', z.object({ name: word, typeName: word })),
  selections: list(
    'selection',
    z.lazy(() => selection),
  ),
});

const force: z.ZodType<Force> = z.object({
  customName: word,
  customNotes,
  catalogueName: word,
  selections: list('selection', selection),
  forces: list(
    'force',
    z.lazy(() => force),
  ),
});

const treeSchema: z.ZodType<Tree> = z.object({ name: word, customNotes, costs, forces: list('force', force) });

export function readTree(roster: unknown): Tree {
  // This comes first, because another game's list need not fit the rest.
  const { gameSystemName: game } = parseExact(z.object({ gameSystemName: word }), roster);
  // The system's id is no proof, since a fan game reuses it.
  if (game && !/trench\s*crusade/i.test(game))
    throw new Refusal(
      `this list is for ${game}. Only Trench Crusade lists can be read; write others as a sheet or as YAML.`,
    );
  return parseExact(treeSchema, roster);
}

/** These selections and all below them, down to the first on each branch that passes. */
export function outermost(selections: readonly Selection[], passes: (selection: Selection) => boolean): Selection[] {
  return selections.flatMap((each) => (passes(each) ? [each] : outermost(each.selections, passes)));
}

export function isIn(selection: Selection, category: string): boolean {
  return selection.categories.some(({ name }) => name.toLowerCase() === category);
}

export function ownPrice({ costs }: Pick<Selection, 'costs'>): Price {
  const sum = (currency: RegExp): number =>
    costs.reduce((all, { name, value }) => all + (currency.test(name) ? value : 0), 0);
  return { ducats: sum(/ducat/i), glory: sum(/glory/i) };
}

/** With everything below them. */
export function fullPrice(selections: readonly Selection[]): Price {
  return sumOf(selections.flatMap((each) => [ownPrice(each), fullPrice(each.selections)]));
}
