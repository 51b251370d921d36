// The table model in a campaign: it picks a scenario, plays the battle out, and reports it as a player would.

import { battleForm } from '../commands/battle-form.ts';
import { PURPOSE } from '../dice/streams.ts';
import type { Side } from '../engine/inputs.ts';
import type { Performance } from '../roster/model.ts';
import type { Named } from '../rules/catalog.ts';
import type { Scenario } from '../rules/profiles/scenario.ts';
import type { Ruleset } from '../rules/schema.ts';
import { squash } from '../text/names.ts';
import { listed } from '../text/words.ts';
import { type Combatant, type Fought, sideOf } from './fight.ts';
import { type Battle, readyBattle } from './table/battle.ts';
import type { FighterOutcome, Force, SideOutcome } from './table/force.ts';
import { scenariosPlayed, tableGame } from './table/game.ts';
import type { Omissions } from './table/not-modelled.ts';
import type { Tactic } from './table/tactics/tactic.ts';

/** The settings of the table model. */
export interface TableSettings {
  /** One for each warband. */
  tactics: string[];
  /** A name, "all", or null for those open to each game. */
  scenario: string | null;
}

/** The feats that a battle counts, by their squashed names. */
const COUNTED = new Map<string, (did: FighterOutcome) => number>([
  ['meleekills', (did) => did.meleeKills],
  ['shootingkills', (did) => did.shootingKills],
  ['kills', (did) => did.meleeKills + did.shootingKills],
  ['firstaid', (did) => did.firstAid],
]);

export function forceOf({ warband, muster }: Pick<Combatant, 'warband' | 'muster'>): Force {
  const { name, faction, variant, patron, perks, fighters } = warband;
  const all = muster.fielded.length === fighters.length;
  return {
    name,
    faction,
    variant,
    patron,
    perks,
    fighters: all ? fighters : fighters.filter(({ id }) => muster.fielded.includes(id)),
  };
}

/** Works out two warbands' figures. What it returns plays the battle. */
export type TableFight = (first: Combatant, second: Combatant) => () => Fought;

export function tableFight(
  rules: Ruleset,
  { scenario: only }: TableSettings,
  tacticOf: (warband: string) => Tactic,
  omissions: Omissions,
  watch?: Battle['watch'],
): TableFight {
  const game = tableGame(rules);
  const feats = battleForm(rules).feats.flatMap(({ name }) => {
    const count = COUNTED.get(squash(name));
    return count ? [{ name, count }] : [];
  });

  function report(side: Combatant, { result, victoryPoints, deeds, fighters }: SideOutcome): Side {
    const performances: Performance[] = [];
    for (const did of fighters) {
      const { fighter, deeds: own, outOfAction, used } = did;
      const told: Performance = { fighter, deeds: own, outOfAction, died: false, feats: {}, used };
      let notable = own > 0 || outOfAction || used.length > 0;
      for (const { name, count } of feats) {
        if (count(did) === 0) continue;
        told.feats[name] = count(did);
        notable = true;
      }
      if (notable) performances.push(told);
    }
    // The only deed of a whole warband is the morale check, which its leader learns from.
    return { ...sideOf(side, result, performances), victoryPoints, leaderDeeds: deeds };
  }

  return (first, second) => {
    const dice = first.streams.of(PURPOSE.result);
    const open = scenariosPlayed(game, only, Math.max(first.warband.games, second.warband.games) + 1);
    const scenario = open[dice.below(open.length)] as Named<Scenario>;
    const forces = [forceOf(first), forceOf(second)] as const;
    const tactics = [tacticOf(first.warband.id), tacticOf(second.warband.id)] as const;
    const noting: Battle['watch'] = (table) => {
      omissions.note(game.book, table, scenario);
      watch?.(table);
    };
    const play = readyBattle({ book: game.book, scenario, forces, tactics, dice, watch: noting });
    return () => {
      const { sides } = play();
      return { sides: [report(first, sides[0]), report(second, sides[1])], scenario: scenario.name };
    };
  };
}

export function tacticsStatement(tactics: readonly string[], warbands: readonly string[]): string {
  const each = tactics.map((tactic, i) => `${tactic} for ${warbands[i]}`);
  return `Tactics: ${new Set(tactics).size === 1 ? tactics[0] : listed(each)}. Bots are not players, so trust a finding only if it holds under balanced, aggressive and cautious.`;
}

/** The model in words. */
export function tableStatements(
  { tactics, scenario }: TableSettings,
  rules: Ruleset,
  warbands: readonly string[],
): string[] {
  const scenarios = scenariosPlayed(tableGame(rules), scenario);
  const drawn = scenarios.map(({ name, games }) =>
    games === undefined ? name : `${name} (${[games].flat().join(', ')})`,
  );
  const uncounted = battleForm(rules).feats.filter(({ name }) => !COUNTED.has(squash(name)));
  return [
    "Battles are played out on a table from the fighters' profiles, on terrain of our own.",
    scenario === null
      ? `Scenarios are drawn evenly from those open to the game: ${listed(drawn)}.`
      : `Scenario: ${listed(
          scenarios.map(({ name }) => name),
          'or',
        )}.`,
    tacticsStatement(tactics, warbands),
    "Over a game's limits, a warband fields its leader and ELITEs, then the troops whose ratings add up to most. Ratings also give the strength metric.",
    ...(uncounted.length > 0
      ? [`These feats never happen on the table: ${listed(uncounted.map(({ name }) => name))}.`]
      : []),
  ];
}
