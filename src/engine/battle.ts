// What a battle means for each side, before any sequence is played.

import { standingOf } from '../league/standings.ts';
import type { WarbandEvent } from '../roster/events.ts';
import { type Engagement, tookPlace } from '../roster/model.ts';
import { byId, type CampaignState, currentRules, type Warband } from '../roster/state.ts';
import { fieldedValue } from '../roster/value.ts';
import type { Currency } from '../rules/currencies.ts';
import { battleReads } from '../rules/gain-lists.ts';
import { Refusal } from '../validation/refusal.ts';
import type { InputOf, Side } from './inputs.ts';
import { rulebook } from './registry.ts';

export function playing(state: CampaignState, id: string): Warband {
  const warband = byId(state.warbands, id);
  if (!warband) throw new Refusal('the warband is not in the campaign.');
  if (warband.withdrawn) throw new Refusal(`${warband.name} has withdrawn from the campaign.`);
  return warband;
}

/** How far a side's force fell short of the strongest against it. Undefined if no enemy's value is known. */
function valueBehind(state: CampaignState, input: InputOf<'battle'>, side: Side, money: Currency): number | undefined {
  const valueOfSide = ({ warband: id, fielded }: Side): number[] => {
    const warband = byId(state.warbands, id);
    return warband && fielded.length > 0 ? [fieldedValue(warband, fielded, money)] : [];
  };
  const enemies = [
    ...input.sides.filter((other) => isEnemy(side, other)).flatMap(valueOfSide),
    ...input.outsiders.flatMap(({ value }) => value ?? []),
  ];
  return enemies.length > 0 ? Math.max(...enemies) - (valueOfSide(side)[0] ?? 0) : undefined;
}

/** Those who share a win are allies. */
function isEnemy(side: Side, other: Side): boolean {
  return other !== side && !(other.result === 'win' && side.result === 'win');
}

/** One side's part in a battle. `state` is from before any side's. Fighters who are no longer on the roster are left out. */
export function battleFought(state: CampaignState, input: InputOf<'battle'>, side: Side): WarbandEvent {
  const warband = playing(state, side.warband);
  const book = rulebook(currentRules(state));
  const { win, draw, loss, scenario } = book.rules.campaign.points;
  const { result, victoryPoints } = side;
  const forResult = result === 'win' || result === 'bye' ? win : result === 'draw' ? draw : loss;
  const opponents: Engagement['opponents'] = [];
  for (const other of input.sides) {
    const enemy = isEnemy(side, other) && byId(state.warbands, other.warband);
    if (enemy) opponents.push({ warband: enemy.id, name: enemy.name, faction: enemy.faction || null });
  }
  for (const { name, faction } of input.outsiders) opponents.push({ warband: null, name, faction });
  const battle: Engagement = {
    id: input.id,
    date: input.date,
    scenario: input.scenario,
    result,
    opponents,
    game: warband.games + (tookPlace(result) ? 1 : 0),
    rules: state.rulesets.length - 1,
    fielded: side.fielded.filter((id, i) => warband.fighters[i]?.id === id || byId(warband.fighters, id)),
    fighters: side.fighters.filter(({ fighter }) => byId(warband.fighters, fighter)),
    deeds: side.deeds,
    leaderDeeds: side.leaderDeeds,
  };
  const reads = battleReads(book);
  const behind = reads.valueBehind ? valueBehind(state, input, side, book.money) : undefined;
  if (behind !== undefined) battle.valueBehind = behind;
  if (reads.rank) battle.standing = standingOf(state, warband);
  return {
    type: 'BattleFought',
    warband: warband.id,
    battle,
    points: scenario ? Math.max(forResult, victoryPoints ?? 0) : forResult,
  };
}

/** A side whose warband an amendment or merge has taken out stays in the input, and counts again if it returns. */
export function sidesPlaying(state: CampaignState, input: InputOf<'battle'>): Side[] {
  const sides = input.sides.filter((side) => byId(state.warbands, side.warband)?.withdrawn === false);
  if (sides.length === 0) throw new Refusal('none of its warbands is in the campaign.');
  return sides;
}
