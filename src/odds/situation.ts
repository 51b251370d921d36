// A made-up warband at the start of one step, so that the rules can be asked about it.

import { prepareAdd } from '../commands/enlist.ts';
import type { Roster, RosterFighter } from '../commands/roster-form.ts';
import { battleFought } from '../engine/battle.ts';
import type { Input, Side } from '../engine/inputs.ts';
import { project } from '../engine/project.ts';
import { rulebook } from '../engine/registry.ts';
import { turnOf } from '../engine/turn.ts';
import { DEFAULT_RULESET, WITH_EVERY_STEP } from '../games/index.ts';
import { changeRules, RULESET_NAMES, resolveRuleset } from '../games/resolve.ts';
import { initialState } from '../roster/state.ts';
import type { Turn } from '../roster/turn.ts';
import type { Catalog } from '../rules/catalog.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { hint } from '../text/names.ts';
import { Refusal } from '../validation/refusal.ts';

/** Without a ruleset, the default one answers, or else the first built-in one that plays the step. */
export function bookFor(step: string, ruleset: unknown): Rulebook {
  const plays = (name: string): boolean => resolveRuleset(name).sequence.includes(step);
  const rules = resolveRuleset(ruleset ?? [DEFAULT_RULESET, ...RULESET_NAMES].find(plays));
  if (step in rules) return rulebook(rules);
  if (rules.edition in WITH_EVERY_STEP) return rulebook(changeRules(rules, { [step]: {} }));
  throw new Refusal(`${rules.name} has no ${step} step.`);
}

/** The ruleset's own spelling of a name. A miss is refused, since it would silently leave the odds as they were. */
export function spelt<T extends object>(book: Rulebook, what: string, name: string, ...catalogs: Catalog<T>[]): string {
  for (const catalog of catalogs) {
    const found = catalog.get(name);
    if (found) return found.name;
  }
  const known = catalogs.flatMap(({ names }) => names);
  throw new Refusal(`${book.title} has no ${what} called "${name}". ${hint(name, known)}`);
}

/** One of a few names, under any spelling. */
export function oneOf(book: Rulebook, what: string, name: string, known: readonly string[]): string {
  const key = book.keyOf(name);
  const begun = known.filter((each) => book.keyOf(each).startsWith(key));
  const found = known.find((each) => book.keyOf(each) === key) ?? (begun.length === 1 ? begun[0] : undefined);
  if (found === undefined) throw new Refusal(`${book.title} has no ${what} called "${name}". ${hint(name, known)}`);
  return found;
}

export interface Situation {
  fighters: RosterFighter[];
  warband?: Partial<Roster>;
  /** The games played, the one just fought included. */
  games?: number;
  won?: boolean;
  outOfAction?: boolean;
}

/** Its first fighter is up. */
export function turnAt(book: Rulebook, step: string, situation: Situation): Turn {
  const { warband, games = 1, won, outOfAction = false } = situation;
  const empty = initialState(book.rules);
  const roster = {
    ...warband,
    name: 'Warband',
    games: games - 1,
    fighters: situation.fighters.map((fighter) => ({ ...fighter, name: 'Fighter' })),
  };
  const { warband: id, ledger, fighters } = prepareAdd(empty, roster).input;
  const joined = project(empty, [{ type: 'WarbandJoined', warband: id, ledger, fighters, rules: 0 }]);
  const fielded = fighters.map((each) => each.id);
  const side = {
    warband: id,
    result: won ? 'win' : 'loss',
    victoryPoints: null,
    fielded,
    fighters: outOfAction
      ? fielded.map((fighter) => ({ fighter, deeds: 0, outOfAction, died: false, feats: {}, used: [] }))
      : [],
    deeds: 0,
    leaderDeeds: 0,
  } satisfies Side;
  const battle = {
    type: 'battle',
    id: 'battle',
    date: null,
    scenario: null,
    sides: [side],
    outsiders: [],
  } satisfies Input;
  const state = project(joined, [
    battleFought(joined, battle, side),
    { type: 'SequenceBegun', warband: id, battle: battle.id, steps: [step], deeds: 0 },
    { type: 'StepBegun', warband: id, step, fighters: fielded },
  ]);
  return turnOf(state, id);
}
