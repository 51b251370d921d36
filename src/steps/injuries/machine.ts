import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import { eachBattleGains } from '../../roster/each-battle.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource, die } from '../../roster/gains.ts';
import { fighterUp, nextFighter, nobodyLeft, sequenceOf, type Turn } from '../../roster/turn.ts';
import { must } from '../../validation/refusal.ts';
import { bargaining, captors, paying, resultOf, rolling, weighing } from './questions.ts';
import {
  canceller,
  injuryRolled,
  isRepeat,
  owesInjuryRoll,
  rerollLeft,
  sparedBy,
  suffer,
  troopResult,
  usesTable,
} from './rules.ts';
import { injuriesRules } from './settings.ts';

function roll(turn: Turn, faces: number[]): WarbandEvent[] {
  const up = fighterUp(turn);
  const injury = usesTable(turn, up) ? injuryRolled(turn.book, faces) : undefined;
  const result = injury?.name ?? troopResult(turn.book, faces[0] ?? 1);
  const repeat = injury !== undefined && isRepeat(turn, up, injury);
  return [{ type: 'InjuryRolled', warband: turn.warband.id, fighter: up.id, faces, result, repeat }];
}

function reroll(turn: Turn): WarbandEvent[] {
  const up = fighterUp(turn);
  const by = must(rerollLeft(turn, up, resultOf(turn)), 'a reroll');
  return [{ type: 'InjuryRerolled', warband: turn.warband.id, fighter: up.id, by, shared: !usesTable(turn, up) }];
}

function cancel(turn: Turn): WarbandEvent[] {
  const [up, result] = [fighterUp(turn), resultOf(turn)];
  const { source: item, fighter } = must(canceller(turn, up, result), 'an item');
  const reason = `cancelled ${up.name}'s ${result}`;
  return [
    { type: 'ItemLost', warband: turn.warband.id, fighter: fighter?.id ?? null, item, reason },
    nextFighter(turn),
  ];
}

function agreeRansom(turn: Turn, choice: string): WarbandEvent[] {
  const captor = must(
    captors(turn).find(({ id }) => id === choice),
    'a captor',
  ).warband;
  return [{ type: 'RansomAgreed', warband: turn.warband.id, fighter: fighterUp(turn).id, captor }];
}

function pay(turn: Turn, amount: number): WarbandEvent[] {
  const { id: fighter, name } = fighterUp(turn);
  const {
    battle,
    table: { injury },
  } = sequenceOf(turn);
  const warband = turn.warband.id;
  const ransom = { battle: battle.id, payer: warband, captor: injury?.ransom?.captor ?? null, fighter, name, amount };
  return [
    { type: 'RansomPaid', warband, ransom },
    ...changeResource(turn, turn.book.money, -amount, `ransom for ${name}`),
    { type: 'FighterChanged', warband, fighter, changes: { absence: null, captor: null }, reason: 'ransomed' },
    nextFighter(turn),
  ];
}

export const machine: Machine = defineMachine({
  fighters(turn) {
    const { battle } = sequenceOf(turn);
    const troops: string[] = [];
    const elites: string[] = [];
    for (const { id, elite, absence } of turn.warband.fighters) {
      if (absence === 'captive' || owesInjuryRoll(battle, id)) (elite ? elites : troops).push(id);
    }
    return troops.concat(elites);
  },
  guards: {
    nobodyLeft,
    ransomIsAgreed: (turn) => Boolean(sequenceOf(turn).table.injury?.ransom),
    isCaptive: (turn) => fighterUp(turn).absence === 'captive',
    needsNoRoll: (turn) =>
      !owesInjuryRoll(sequenceOf(turn).battle, fighterUp(turn).id) || sparedBy(turn, fighterUp(turn)) !== undefined,
    hasNoResult: (turn) => !sequenceOf(turn).table.injury?.result,
    canChangeResult: (turn) =>
      Boolean(rerollLeft(turn, fighterUp(turn), resultOf(turn)) ?? canceller(turn, fighterUp(turn), resultOf(turn))),
    rerolls: (_turn, choice: string) => choice === 'reroll',
    cancels: (_turn, choice: string) => choice === 'cancel',
    offersRansom: (_turn, choice: string) => choice !== 'refuse',
    unpaidDie: (turn) => injuriesRules(turn.book).unpaidRansom === 'dies',
  },
  actions: {
    roll,
    reroll,
    cancel,
    agreeRansom,
    execute: (turn) => die(turn, fighterUp(turn), 'executed in captivity'),
    stayCaptive: (turn) => [nextFighter(turn)],
    pay,
    tendWounded: (turn) => eachBattleGains(turn, sequenceOf(turn).battle, 'injuries'),
    spare: (turn) => [nextFighter(turn)],
    suffer: (turn) => suffer(turn, fighterUp(turn), resultOf(turn)),
  },
  chart: {
    initial: 'checking',
    states: {
      checking: {
        always: [
          { guard: 'nobodyLeft', target: 'done', actions: 'tendWounded' },
          { guard: 'ransomIsAgreed', target: 'paying' },
          { guard: 'isCaptive', target: 'bargaining' },
          { guard: 'needsNoRoll', target: 'checking', actions: 'spare' },
          { guard: 'hasNoResult', target: 'rolling' },
          { guard: 'canChangeResult', target: 'weighing' },
          { target: 'checking', actions: 'suffer' },
        ],
      },
      rolling: { on: { answer: { target: 'checking', actions: 'roll' } } },
      weighing: {
        on: {
          answer: [
            { guard: 'rerolls', target: 'checking', actions: 'reroll' },
            { guard: 'cancels', target: 'checking', actions: 'cancel' },
            { target: 'checking', actions: 'suffer' },
          ],
        },
      },
      bargaining: {
        on: {
          answer: [
            { guard: 'offersRansom', target: 'paying', actions: 'agreeRansom' },
            { guard: 'unpaidDie', target: 'checking', actions: 'execute' },
            { target: 'checking', actions: 'stayCaptive' },
          ],
        },
      },
      paying: { on: { answer: { target: 'checking', actions: 'pay' } } },
      done: { type: 'final' },
    },
  },
  questions: { rolling, weighing, bargaining, paying },
});
