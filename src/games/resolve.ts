import { freeze } from 'immer';
import { rulebook, rulesetSchema } from '../engine/registry.ts';
import { rulesetFaults } from '../rules/check.ts';
import { overlay } from '../rules/extends.ts';
import type { FullRuleset, Ruleset } from '../rules/schema.ts';
import { hint, squash } from '../text/names.ts';
import { isRecord } from '../validation/data.ts';
import { at, Refusal } from '../validation/refusal.ts';
import { checkShape, parseTyped, refusalFor } from '../validation/validate.ts';
import { BUILT_IN, DEFAULT_RULESET } from './index.ts';

export const RULESET_NAMES: readonly string[] = Object.keys(BUILT_IN);

/** Fetches a house rule named by `extends`. `from` is the place of the file that names it. */
export type RulesLoader = (reference: string, from: string | undefined) => { place: string; data: unknown } | undefined;

export interface ResolveOptions {
  /** Where the ruleset was read, for messages and for relative `extends`. */
  place?: string;
  load?: RulesLoader;
}

function validated(data: unknown): Ruleset {
  const rules = parseTyped(rulesetSchema, data);
  const faults = rulesetFaults(rulebook(rules));
  if (faults.length > 0) throw refusalFor(faults);
  // The sections stay in the order in which they were written.
  const written = Object.keys(isRecord(data) ? data : {}).filter((key) => key in rules);
  return freeze({ ...Object.fromEntries(written.map((key) => [key, undefined])), ...rules }, true);
}

/** A ruleset with some of its settings changed. */
export function changeRules(base: Ruleset, changes: unknown): Ruleset {
  checkShape(changes);
  return validated(overlay(base, changes));
}

const builtIn = new Map<string, Ruleset>();

function named(reference: string, options: ResolveOptions, chain: readonly string[]): Ruleset {
  const name = RULESET_NAMES.find((each) => squash(each) === squash(reference));
  if (name !== undefined) {
    const rules = builtIn.get(name) ?? resolve(BUILT_IN[name], {}, []);
    builtIn.set(name, rules);
    return rules;
  }
  const file = options.load?.(reference, options.place);
  if (!file) throw new Refusal(`there is no ruleset or file called "${reference}". ${hint(reference, RULESET_NAMES)}`);
  if (chain.includes(file.place)) {
    throw new Refusal(
      `these rulesets form a cycle: ${[...chain, file.place].join(' → ')}. End it with a built-in ruleset.`,
    );
  }
  return at(file.place, () => resolve(file.data, { ...options, place: file.place }, [...chain, file.place]));
}

function resolve(source: unknown, options: ResolveOptions, chain: readonly string[]): Ruleset {
  if (typeof source === 'string') return named(source, options, chain);
  if (!isRecord(source)) throw new Refusal('a ruleset is a name, or keys and values that start with `extends`.');
  const { $schema: _forEditors, ...fields } = source;
  const key = Object.keys(fields).find((each) => squash(each) === 'extends');
  if (key === undefined) {
    if ('edition' in fields) return validated(fields);
    throw new Refusal(`extends: is missing. Name the ruleset to start from, such as "extends: ${DEFAULT_RULESET}".`);
  }
  const { [key]: parent, ...changes } = fields;
  const base = at('extends', () => resolve(parent, options, chain));
  return changeRules(
    { ...base, name: `${base.edition} with house rules`, about: `House rules on ${base.name}.` },
    changes,
  );
}

/** A checked ruleset from a built-in name, house rules with `extends`, or a resolved ruleset. */
export function resolveRuleset(source: unknown, options: ResolveOptions = {}): FullRuleset {
  checkShape(source);
  return resolve(source, options, options.place === undefined ? [] : [options.place]) as FullRuleset;
}
