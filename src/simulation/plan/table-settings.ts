// The tactics and scenario of the table model, as people give them.

import { scenarioMeant, scenariosPlayed, tableGame } from '../../battle/table/game.ts';
import { tacticNamed } from '../../battle/table/tactics/index.ts';
import type { Tactic } from '../../battle/table/tactics/tactic.ts';
import type { TableSettings } from '../../battle/table-model.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { plural } from '../../text/words.ts';
import { at, Refusal } from '../../validation/refusal.ts';

/** One for all the warbands, or one for each: a built-in name, or your own. */
export type Tactics = string | Tactic | readonly (string | Tactic)[];

const DEFAULT_TACTIC = 'balanced';

/** A caller's own, which cannot be sent to a worker. */
export function ownTactics(tactics: Tactics | undefined): Tactic[] {
  const own = [tactics ?? []].flat().filter((each) => typeof each !== 'string');
  if (own.some((each) => typeof each?.name !== 'string' || typeof each.play !== 'function'))
    throw new Refusal('tactics: each should be a name, or have a name and a play function.');
  if (new Set(own.map(({ name }) => name)).size < new Set(own).size)
    throw new Refusal('tactics: two of your own have the same name. Give each its own.');
  return own;
}

export function tacticNames(tactics: Tactics | undefined): string[] | undefined {
  return tactics === undefined
    ? undefined
    : [tactics].flat().map((each) => (typeof each === 'string' ? each : each.name));
}

export function tacticMeant(name: string, own: readonly Tactic[] = []): Tactic {
  return own.find((each) => each.name === name) ?? at('tactics', () => tacticNamed(name));
}

export function tableSettings(
  rules: Ruleset,
  { tactics = DEFAULT_TACTIC, scenario }: { tactics?: string | string[]; scenario?: string },
  warbands: number,
  own: readonly Tactic[],
): TableSettings {
  const game = tableGame(rules);
  scenariosPlayed(game, null);
  const names = [tactics].flat().map((name) => tacticMeant(name, own).name);
  if (names.length !== 1 && names.length !== warbands)
    throw new Refusal(
      `tactics: there are ${names.length} for ${plural(warbands, 'warband')}. Give one for all, or one for each.`,
    );
  return {
    tactics: Array.from({ length: warbands }, (_, i) => names[i % names.length] as string),
    scenario: scenario === undefined ? null : at('scenario', () => scenarioMeant(game, scenario)),
  };
}
