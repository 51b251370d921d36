import { sum } from '../../dice/formula.ts';
import { sequenceOf, type Turn } from '../../engine/contract/step.ts';
import { total, warbandEffects } from '../../roster/effects.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource, owe } from '../../roster/gains.ts';
import { type Exploration, held, kitValue, rosterValue } from '../../roster/state.ts';
import type { Named } from '../../rules/catalog.ts';
import type { ExplorationSkill } from '../../rules/effects.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import type { Location, Ruleset } from '../../rules/schema.ts';
import { must } from '../../validation/refusal.ts';

export const explorationOf = (turn: Turn): Exploration => must(sequenceOf(turn).exploration, 'an exploration table');
export const diceOf = (turn: Turn): number[] => must(sequenceOf(turn).dice, 'exploration dice');
export const scoreOf = (turn: Turn): number => sum(diceOf(turn)) + explorationOf(turn).shift;

/** The dice and tables for a warband that has played `games`, the one just fought included. */
export function bandFor(book: Rulebook, games: number): Ruleset['explore']['bands'][number] {
  return must(
    book.rules.explore.bands.findLast((band) => band.fromGame <= Math.max(1, games)),
    'an exploration band',
  );
}

/** How many uses of each skill this exploration began with. */
export function skillsHeld(turn: Turn): Record<ExplorationSkill, number> {
  const { rerolls, winnerRerolls } = turn.book.rules.explore;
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
  return bandFor(turn.book, sequenceOf(turn).battle.game).dice + skillsHeld(turn).extraDice;
}

/** The location on that exact total, unless the warband has found it before. */
export function discovery({ book, warband }: Turn, table: string, score: number): Named<Location> | undefined {
  const location = book.locationByTotal.get(table)?.get(score);
  const known = location && book.locations.get(location.name);
  return warband.finds.some((name) => book.locations.get(name) === known) ? undefined : location;
}

export function lootFor(turn: Turn, score: number): number {
  return Math.max(0, score) * turn.book.rules.explore.lootPerPoint + total(warbandEffects(turn, 'loot'));
}

export function locationFound(turn: Turn): Named<Location> {
  const { table } = explorationOf(turn);
  return must(turn.book.locationByTotal.get(table)?.get(scoreOf(turn)), 'a location');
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
    ...changeResource(turn, 'ducats', lootFor(turn, score), 'loot'),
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
    ...changeResource(turn, 'ducats', extraLoot, name),
    ...owe(turn, name, null, gains),
  ];
}

/** What reinforcements would bring, or 0 when they cannot be called. */
export function reinforcementBudget({ book, warband }: Turn): number {
  const { explore, sequence } = book.rules;
  const next = book.limits((warband.sequence?.battle.game ?? 0) + 1);
  if (explore.reinforcements === 'none' || !next || !sequence.includes('quartermaster', sequence.indexOf('explore')))
    return 0;
  return Math.max(0, next.threshold - rosterValue(warband.fighters));
}

/** What a warband gives up, in ducats, by calling for reinforcements. */
export function reinforcementCost(turn: Turn): number {
  return held(turn.warband, 'ducats') + kitValue(turn.warband.stash) + lootFor(turn, Math.round(poolSize(turn) * 4));
}

export function callReinforcements(turn: Turn): WarbandEvent[] {
  const warband = turn.warband.id;
  const budget = reinforcementBudget(turn);
  const reason = 'given up for reinforcements';
  return [
    { type: 'ReinforcementsCalled', warband, budget },
    ...turn.warband.stash.map(
      (item): WarbandEvent => ({ type: 'ItemLost', warband, fighter: null, item: item.name, reason }),
    ),
    ...changeResource(turn, 'ducats', -held(turn.warband, 'ducats'), reason),
    { type: 'ResourceChanged', warband, resource: 'ducats', amount: budget, reason: 'reinforcements' },
  ];
}
