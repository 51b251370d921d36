// A ruleset's profiles and scenarios, ready for battle.
import { BATTLES } from '../../games/battles.ts';
import { TABLE_RULESET } from '../../games/index.ts';
import type { Named } from '../../rules/catalog.ts';
import type { Scenario, Scenarios } from '../../rules/profiles/scenario.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { Refusal } from '../../validation/refusal.ts';
import { type ProfileBook, profileBook } from '../profiles/book.ts';
import { everyScenario, scenarioNamed } from './scenarios.ts';

export interface TableGame {
  book: ProfileBook;
  scenarios: Scenarios;
}

const games = new WeakMap<Ruleset, TableGame>();

export function hasProfiles(rules: Ruleset): boolean {
  return Object.hasOwn(BATTLES, rules.edition);
}

export function tableGame(rules: Ruleset): TableGame {
  const data = hasProfiles(rules) ? BATTLES[rules.edition] : undefined;
  if (!data)
    throw new Refusal(
      `${rules.name} has no unit profiles, so its battles cannot be played out. Use ${TABLE_RULESET}, or house rules on it.`,
    );
  const game = games.get(rules) ?? { book: profileBook(data.profiles, rules.spellings), scenarios: data.scenarios };
  games.set(rules, game);
  return game;
}

/** The one that is named, or all of them. */
export function scenariosPlayed({ scenarios }: TableGame, name: string | null): readonly Named<Scenario>[] {
  return name === null ? everyScenario(scenarios) : [scenarioNamed(scenarios, name)];
}
