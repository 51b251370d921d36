// A ruleset's profiles and scenarios, ready for battle.
import { battleRules, hasProfiles } from '../../games/battles.ts';
import { TABLE_RULESET } from '../../games/index.ts';
import type { Named } from '../../rules/catalog.ts';
import type { Scenario, Scenarios } from '../../rules/profiles/scenario.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { Refusal } from '../../validation/refusal.ts';
import { type ProfileBook, profilesIn } from '../profiles/book.ts';
import { everyScenario, scenarioNamed } from './scenarios.ts';

export interface TableGame {
  book: ProfileBook;
  scenarios: Scenarios;
}

const games = new WeakMap<Ruleset, TableGame>();

export function tableGame(rules: Ruleset): TableGame {
  if (!hasProfiles(rules))
    throw new Refusal(
      `${rules.name} has no unit profiles, so its battles cannot be played out. Use ${TABLE_RULESET}, or give these rules \`profiles\` of their own.`,
    );
  const game = games.get(rules) ?? { book: profilesIn(rules), scenarios: battleRules(rules).scenarios };
  games.set(rules, game);
  return game;
}

/** The one that is named, or all of them. */
export function scenariosPlayed({ scenarios }: TableGame, name: string | null): readonly Named<Scenario>[] {
  if (Object.keys(scenarios).length === 0)
    throw new Refusal('these rules have no scenario to play. Add one under `scenarios`.');
  return name === null ? everyScenario(scenarios) : [scenarioNamed(scenarios, name)];
}
