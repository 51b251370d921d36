// What a battle means for each side, before any sequence is played.

import { standingOf } from '../league/standings.ts';
import type { WarbandEvent } from '../roster/events.ts';
import { type Engagement, tookPlace } from '../roster/model.ts';
import { byId, type CampaignState, currentRules, isAbsent, type Warband } from '../roster/state.ts';
import { fieldedValue } from '../roster/value.ts';
import type { Currency } from '../rules/currencies.ts';
import { battleReads } from '../rules/gain-lists.ts';
import { Refusal } from '../validation/refusal.ts';
import type { InputOf, Rival, Side } from './inputs.ts';
import { type Entry, lineTo } from './position.ts';
import { rulebook } from './registry.ts';

export function playing(state: CampaignState, id: string): Warband {
  const warband = byId(state.warbands, id);
  if (!warband) throw new Refusal('the warband is not in the campaign.');
  if (warband.withdrawn) throw new Refusal(`${warband.name} has withdrawn from the campaign.`);
  return warband;
}

/** Those who fight unless a report says otherwise. */
export function usualForce(warband: Warband): string[] {
  return warband.fighters.filter((fighter) => !isAbsent(warband, fighter)).map(({ id }) => id);
}

export function usualValue(warband: Warband, money: Currency): number {
  return fieldedValue(warband, usualForce(warband), money);
}

/** How far a side's force fell short of the strongest against it. Undefined if no enemy's value is known. */
function valueBehind(state: CampaignState, input: InputOf<'battle'>, side: Side, money: Currency): number | undefined {
  const valueOfSide = ({ warband: id, fielded }: Side): number[] => {
    const warband = byId(state.warbands, id);
    return warband && fielded.length > 0 ? [fieldedValue(warband, fielded, money)] : [];
  };
  const valueOfRival = ({ warband: id, value }: Rival): number[] => {
    const warband = byId(state.warbands, id);
    return warband && value !== 0 ? [value ?? usualValue(warband, money)] : [];
  };
  const enemies = [
    ...(input.rivals ?? []).filter((other) => isEnemy(side, other)).flatMap(valueOfRival),
    ...input.sides.filter((other) => isEnemy(side, other)).flatMap(valueOfSide),
    ...input.outsiders.flatMap(({ value }) => value ?? []),
  ];
  return enemies.length > 0 ? Math.max(...enemies) - (valueOfSide(side)[0] ?? 0) : undefined;
}

/** Those who share a win are allies. */
export function isEnemy(side: Side, other: Side | Rival): boolean {
  return other !== side && !(other.result === 'win' && side.result === 'win');
}

/** The table without the points that the battle's other halves have scored, so that it matters not who files first. */
function tableBefore(state: CampaignState, { id, rivals }: InputOf<'battle'>, last: Entry | null): CampaignState {
  if (!rivals) return state;
  const scored = new Map(
    lineTo(last)
      .flatMap(({ input, events }) => (input.type === 'battle' && input.id === id ? events : []))
      .flatMap((event) => (event.type === 'BattleFought' ? [[event.warband, event.points]] : [])),
  );
  const warbands = state.warbands.map((each) => ({ ...each, points: each.points - (scored.get(each.id) ?? 0) }));
  return { ...state, warbands };
}

/** One side's part in a battle. `state` is from before any side's. Fighters who are no longer on the roster are left out. */
export function battleFought(
  state: CampaignState,
  input: InputOf<'battle'>,
  side: Side,
  last: Entry | null = null,
): WarbandEvent {
  const warband = playing(state, side.warband);
  const book = rulebook(currentRules(state));
  const { win, draw, loss, scenario } = book.rules.campaign.points;
  const { result, victoryPoints } = side;
  const forResult = result === 'win' || result === 'bye' ? win : result === 'draw' ? draw : loss;
  const opponents: Engagement['opponents'] = [];
  for (const other of input.rivals ? [...input.sides, ...input.rivals] : input.sides) {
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
  if (reads.rank) battle.standing = standingOf(tableBefore(state, input, last), warband);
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
