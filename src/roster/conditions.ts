// Whether a condition holds, from the warband and what its battle's entry stored.

import { sum } from '../dice/formula.ts';
import { takesIn } from '../dice/roll.ts';
import { type Condition, FIGHTER_CONDITIONS, isDeed, type Per, unitHas } from '../rules/conditions.ts';
import { squash } from '../text/names.ts';
import { isRecord } from '../validation/data.ts';
import type { Engagement, Fighter } from './model.ts';
import { performanceOf } from './performance.ts';
import type { Sequence } from './state.ts';
import type { Turn } from './turn.ts';
import { unitOf } from './units.ts';

/** How often a fighter did something in the battle, or with no fighter the whole warband. */
function timesDone({ book }: Turn, { battle, deeds }: Sequence, fighter: Fighter | null, written: string): number {
  if (isDeed(written)) return fighter ? (performanceOf(battle, fighter.id)?.deeds ?? 0) : deeds;
  const feat = book.feat(written)?.name ?? written;
  const told = battle.fighters.filter((each) => !fighter || each.fighter === fighter.id);
  return sum(told.map(({ feats }) => feats[feat] ?? 0));
}

function hasKeyword(turn: Turn, fighter: Fighter, written: string): boolean {
  const keyword = squash(written);
  if (keyword === 'elite' || keyword === 'leader' || keyword === 'mercenary') return fighter[keyword];
  return unitHas(unitOf(turn, fighter) ?? {}, keyword);
}

function fitsFighter(turn: Turn, { unit, keyword, feat }: Condition, fighter: Fighter): boolean {
  const {
    book,
    warband: { sequence },
  } = turn;
  if (unit && ![unit].flat().some((name) => book.keyOf(name) === book.keyOf(fighter.unit))) return false;
  if (keyword && ![keyword].flat().some((name) => hasKeyword(turn, fighter, name))) return false;
  if (feat === undefined) return true;
  const did = (name: string, least: number): boolean =>
    sequence !== null && timesDone(turn, sequence, fighter, name) >= least;
  return isRecord(feat)
    ? Object.entries(feat).every(([name, least]) => did(name, least))
    : [feat].flat().some((name) => did(name, 1));
}

function fitsBattle({ result, valueBehind, rank, game }: Condition, battle: Engagement | undefined): boolean {
  if (result && ![result].flat().some((each) => each === battle?.result)) return false;
  if (valueBehind !== undefined && (battle?.valueBehind ?? Number.NEGATIVE_INFINITY) < valueBehind) return false;
  if (game !== undefined && !(battle && takesIn(game, battle.game))) return false;
  if (rank === undefined) return true;
  return (
    battle?.standing !== undefined && (rank === 'last' ? battle.standing.last : takesIn(rank, battle.standing.rank))
  );
}

/** Outside a sequence there is no battle, so nothing that is asked about one holds. */
export function holds(turn: Turn, condition: Condition | undefined, fighter: Fighter | null): boolean {
  if (!condition) return true;
  if (!fitsBattle(condition, turn.warband.sequence?.battle)) return false;
  return fighter
    ? fitsFighter(turn, condition, fighter)
    : FIGHTER_CONDITIONS.every((key) => condition[key] === undefined);
}

export function timesOver(turn: Turn, per: Per, fighter: Fighter | null): number {
  const { sequence } = turn.warband;
  if (!sequence) return 0;
  if (typeof per === 'string') return timesDone(turn, sequence, fighter, per);
  return Math.floor(Math.max(0, sequence.battle.valueBehind ?? 0) / per.valueBehind);
}
