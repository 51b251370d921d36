import { sum } from '../../dice/formula.ts';
import { total, warbandEffects } from '../../roster/effects.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource, owe } from '../../roster/gains.ts';
import { diceGranted, sequenceOf, type Turn } from '../../roster/turn.ts';
import type { ExplorationSkill } from '../../rules/effects.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { LIMITS } from '../../validation/limits.ts';
import { must } from '../../validation/refusal.ts';
import type { Exploration } from './events.ts';
import { type ExploreSettings, exploreRules, type Location, locationsByTotal } from './settings.ts';

export const explorationOf = (turn: Turn): Exploration =>
  must(turn.warband.progress.exploration, 'an exploration table');
export const diceOf = (turn: Turn): number[] => must(sequenceOf(turn).dice, 'exploration dice');
export const scoreOf = (turn: Turn): number => sum(diceOf(turn)) + explorationOf(turn).shift;

/** The dice and tables for a warband that has played `games`, the one just fought included. */
export function bandFor(book: Rulebook, games: number): ExploreSettings['bands'][number] {
  return must(
    exploreRules(book).bands.findLast((band) => band.fromGame <= Math.max(1, games)),
    'an exploration band',
  );
}

/** How many uses of each skill this exploration began with. */
export function skillsHeld(turn: Turn): Record<ExplorationSkill, number> {
  const { rerolls, winnerRerolls } = exploreRules(turn.book);
  const reroll = rerolls + (sequenceOf(turn).battle.result === 'win' ? winnerRerolls : 0);
  const uses = {
    extraDice: 0,
    reroll,
    lucky: 0,
    setDice: 0,
    split: 0,
    combine: 0,
    duplicate: 0,
    seek: 0,
    circleBack: 0,
  };
  for (const { value } of warbandEffects(turn, 'exploration')) {
    for (const [skill, count] of Object.entries(value)) uses[skill as ExplorationSkill] += count;
  }
  return uses;
}

export function poolSize(turn: Turn): number {
  const dice = bandFor(turn.book, sequenceOf(turn).battle.game).dice + skillsHeld(turn).extraDice;
  const granted = sum(diceGranted(turn, 'explorationDice').map(({ amount }) => amount));
  return granted === 0 ? dice : Math.max(1, Math.min(LIMITS.dice, dice + granted));
}

/** The location on that exact total, unless the warband has found it before. */
export function discovery({ book, warband }: Turn, table: string, score: number): Location | undefined {
  const location = locationsByTotal(book).get(table)?.get(score);
  const known = location && book.locations.get(location.name);
  return warband.finds.some((name) => book.locations.get(name) === known) ? undefined : location;
}

export function lootFor(turn: Turn, score: number): number {
  return Math.max(0, score) * exploreRules(turn.book).lootPerPoint + total(warbandEffects(turn, 'loot'));
}

export function locationFound(turn: Turn): Location {
  const { table } = explorationOf(turn);
  return must(locationsByTotal(turn.book).get(table)?.get(scoreOf(turn)), 'a location');
}

export function openOptions({ book, warband }: Turn, location: Location): string[] {
  const own = book.factions.get(warband.faction);
  return Object.keys(location.options).filter((name) => {
    const factions = location.options[name]?.factions;
    // A faction that the ruleset lacks is trusted to pick what fits.
    return !factions || !own || factions.some((faction) => book.factions.get(faction) === own);
  });
}

export function finishRoll(turn: Turn): WarbandEvent[] {
  const { table } = explorationOf(turn);
  const score = scoreOf(turn);
  const location = discovery(turn, table, score)?.name ?? null;
  return [
    { type: 'Explored', warband: turn.warband.id, table, total: score, location },
    ...changeResource(turn, turn.book.money, lootFor(turn, score), 'loot'),
  ];
}

export function takeOption(turn: Turn, option: string | null): WarbandEvent[] {
  const { name, options } = locationFound(turn);
  const gains = option === null ? [] : (options[option]?.gains ?? []);
  // Loot was counted before the find, and a find that adds to loot starts at once.
  const extraLoot = sum(
    gains.map((gain) => (gain.type === 'perk' ? (turn.book.perks.get(gain.name)?.effects?.loot ?? 0) : 0)),
  );
  return [
    { type: 'LocationOptionPicked', warband: turn.warband.id, location: name, option },
    ...changeResource(turn, turn.book.money, extraLoot, name),
    ...owe(turn, name, null, gains),
  ];
}
