import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import type { Turn } from '../../roster/turn.ts';
import { awaitsFighter, claimOf } from './offers.ts';
import {
  counting,
  formulaOf,
  pickingFighter,
  pickingItems,
  pickingSkill,
  rollingAmount,
  rollingChance,
  settling,
  sharingXp,
} from './questions.ts';
import { hasNoUse, receive, settleByHand, settled, shareXp, takeCount, takeItems, takeSkill } from './resolve.ts';

function rolled(turn: Turn, faces: number[], success: boolean): WarbandEvent {
  return { type: 'ClaimRolled', warband: turn.warband.id, source: claimOf(turn).source, faces, success };
}

export const machine: Machine = defineMachine({
  guards: {
    nothingOwed: (turn) => turn.warband.claims.length === 0,
    hasNoUse,
    needsLuck: (turn) => claimOf(turn).gain.on !== undefined && !turn.warband.progress.claimPassed,
    amountIsRolled: (turn) => formulaOf(turn).dice > 0,
    isXpToShare: (turn) => claimOf(turn).gain.type === 'shareXp',
    isItemChoice: (turn) => claimOf(turn).gain.type === 'pickItems',
    awaitsFighter,
    isSkillChoice: (turn) => claimOf(turn).gain.type === 'pickSkill',
    isCount: (turn) => claimOf(turn).gain.type === 'count',
    isByHand: (turn) => claimOf(turn).gain.type === 'settle',
  },
  actions: {
    lapse: (turn) => settled(turn, [], true),
    tryLuck: (turn, faces: number[]) =>
      claimOf(turn).gain.on?.includes(faces[0] ?? 0)
        ? [rolled(turn, faces, true)]
        : settled(turn, [rolled(turn, faces, false)]),
    receive: (turn) => settled(turn, receive(turn, [])),
    receiveRolled: (turn, faces: number[]) => settled(turn, [rolled(turn, faces, true), ...receive(turn, faces)]),
    shareXp: (turn, picks: string[]) => settled(turn, shareXp(turn, picks)),
    takeItems: (turn, picks: string[]) => settled(turn, takeItems(turn, picks)),
    pickFighter: (turn, fighter: string) => [{ type: 'ClaimantPicked', warband: turn.warband.id, fighter }],
    takeSkill: (turn, name: string) => settled(turn, takeSkill(turn, name)),
    takeCount: (turn, count: number) => settled(turn, takeCount(turn, count)),
    settleByHand: (turn, typed: string) => settled(turn, settleByHand(turn, typed)),
  },
  chart: {
    initial: 'checking',
    states: {
      checking: {
        always: [
          { guard: 'nothingOwed', target: 'done' },
          { guard: 'hasNoUse', target: 'checking', actions: 'lapse' },
          { guard: 'needsLuck', target: 'rollingChance' },
          { guard: 'awaitsFighter', target: 'pickingFighter' },
          { guard: 'amountIsRolled', target: 'rollingAmount' },
          { guard: 'isXpToShare', target: 'sharingXp' },
          { guard: 'isItemChoice', target: 'pickingItems' },
          { guard: 'isSkillChoice', target: 'pickingSkill' },
          { guard: 'isCount', target: 'counting' },
          { guard: 'isByHand', target: 'settling' },
          { target: 'checking', actions: 'receive' },
        ],
      },
      rollingChance: { on: { answer: { target: 'checking', actions: 'tryLuck' } } },
      rollingAmount: { on: { answer: { target: 'checking', actions: 'receiveRolled' } } },
      sharingXp: { on: { answer: { target: 'checking', actions: 'shareXp' } } },
      pickingItems: { on: { answer: { target: 'checking', actions: 'takeItems' } } },
      pickingFighter: { on: { answer: { target: 'checking', actions: 'pickFighter' } } },
      pickingSkill: { on: { answer: { target: 'checking', actions: 'takeSkill' } } },
      counting: { on: { answer: { target: 'checking', actions: 'takeCount' } } },
      settling: { on: { answer: { target: 'checking', actions: 'settleByHand' } } },
      done: { type: 'final' },
    },
  },
  questions: {
    rollingChance,
    rollingAmount,
    sharingXp,
    pickingItems,
    pickingFighter,
    pickingSkill,
    counting,
    settling,
  },
});
