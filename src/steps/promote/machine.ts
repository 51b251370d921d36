import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import type { Fighter } from '../../roster/model.ts';
import type { Turn } from '../../roster/turn.ts';
import { unitOf } from '../../roster/units.ts';
import { earnsXp } from '../../roster/xp.ts';
import { atEliteCap } from './elite-cap.ts';
import { mayRoll, pickingCandidate, promotionOf, roller, rolling, spreading } from './questions.ts';
import { hasPromotedEnough, isCandidate, poolSize, rollPromotion } from './rules.ts';
import { promoteRules } from './settings.ts';

function roll(turn: Turn, [face = 1]: number[]): WarbandEvent[] {
  const rules = promoteRules(turn.book);
  const warband = turn.warband.id;
  const { id: fighter, xp } = roller(turn);
  const { success, failed } = rollPromotion(face, turn.warband.failedPromotions, rules);
  const spread = promotionOf(turn).spread ?? [];
  const keepsTurn =
    rules.order === 'fighterByFighter' && !success && spread.indexOf(fighter) < spread.lastIndexOf(fighter);
  const sure = success && face < rules.target;
  const rolled: WarbandEvent = { type: 'PromotionRolled', warband, fighter, face, success, sure, failed, keepsTurn };
  return success
    ? [rolled, { type: 'FighterPromoted', warband, fighter, xp: keepsXp(turn, roller(turn)) ? xp : 0 }]
    : [rolled];
}

/** A veteran who is winning their rank back keeps the XP that their skills came from. */
function keepsXp(turn: Turn, fighter: Fighter): boolean {
  if (earnsXp(turn, fighter)) return true;
  if (promoteRules(turn.book).keepsXp !== 'formerElite') return fighter.skills.length > 0;
  return fighter.promoted || unitOf(turn, fighter)?.elite === true;
}

export const machine: Machine = defineMachine({
  guards: {
    atEliteCap,
    diceAreSpread: (turn) => Boolean(turn.warband.progress.promotion?.spread),
    nobodyEligible: (turn) => !turn.warband.fighters.some((fighter) => isCandidate(turn, fighter)),
    poolNotGathered: (turn) => !turn.warband.progress.promotion,
    poolIsEmpty: (turn) => promotionOf(turn).pool === 0,
    promotedEnough: (turn) => hasPromotedEnough(promotionOf(turn).promoted, promoteRules(turn.book)),
    candidateIsPicked: (turn) => promotionOf(turn).rolling !== null && isCandidate(turn, roller(turn)),
    diceAreLeft: (turn) => promotionOf(turn).spread?.some((id) => mayRoll(turn, id)) ?? false,
  },
  actions: {
    gather: (turn) => [{ type: 'PromotionPoolGathered', warband: turn.warband.id, dice: poolSize(turn) }],
    spread: (turn, fighters: string[]) => [{ type: 'PromotionDiceSpread', warband: turn.warband.id, fighters }],
    pickCandidate: (turn, fighter: string) => [{ type: 'CandidatePicked', warband: turn.warband.id, fighter }],
    roll,
  },
  chart: {
    initial: 'checking',
    states: {
      checking: {
        always: [
          { guard: 'atEliteCap', target: 'done' },
          { guard: 'diceAreSpread', target: 'promoting' },
          { guard: 'nobodyEligible', target: 'done' },
          { guard: 'poolNotGathered', target: 'gathered', actions: 'gather' },
          { target: 'gathered' },
        ],
      },
      gathered: { always: [{ guard: 'poolIsEmpty', target: 'done' }, { target: 'spreading' }] },
      promoting: {
        always: [
          { guard: 'promotedEnough', target: 'done' },
          { guard: 'candidateIsPicked', target: 'rolling' },
          { guard: 'diceAreLeft', target: 'pickingCandidate' },
          { target: 'done' },
        ],
      },
      spreading: { on: { answer: { target: 'promoting', actions: 'spread' } } },
      pickingCandidate: { on: { answer: { target: 'rolling', actions: 'pickCandidate' } } },
      rolling: { on: { answer: { target: 'checking', actions: 'roll' } } },
      done: { type: 'final' },
    },
  },
  questions: { spreading, pickingCandidate, rolling },
});
