import { defineStep, fighterUp, type Step, sequenceOf, type Turn } from '../../engine/contract/step.ts';
import { eachBattleGains } from '../../roster/each-battle.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource, die } from '../../roster/gains.ts';
import { owesInjuryRoll } from '../../roster/performance.ts';
import { must } from '../../validation/refusal.ts';
import { bargaining, captors, paying, resultOf, rolling, weighing } from './questions.ts';
import { canceller, injuryRolled, isRepeat, rerollLeft, sparedBy, suffer, troopResult } from './rules.ts';

const settled = (turn: Turn): WarbandEvent => ({
  type: 'FighterSettled',
  warband: turn.warband.id,
  fighter: fighterUp(turn).id,
});

function roll(turn: Turn, faces: number[]): WarbandEvent[] {
  const up = fighterUp(turn);
  const injury = up.elite ? injuryRolled(turn.book, faces) : undefined;
  const result = injury?.name ?? troopResult(turn.book, faces[0] ?? 1);
  const repeat = injury !== undefined && isRepeat(turn, up, injury);
  return [{ type: 'InjuryRolled', warband: turn.warband.id, fighter: up.id, faces, result, repeat }];
}

function weigh(turn: Turn, choice: string): WarbandEvent[] {
  const [up, result, warband] = [fighterUp(turn), resultOf(turn), turn.warband.id];
  if (choice === 'accept') return suffer(turn, up, result);
  if (choice === 'reroll') {
    return [
      {
        type: 'InjuryRerolled',
        warband,
        fighter: up.id,
        by: must(rerollLeft(turn, up, result), 'a reroll'),
        shared: !up.elite,
      },
    ];
  }
  const { source, fighter } = must(canceller(turn, up, result), 'an item');
  return [
    {
      type: 'ItemLost',
      warband,
      fighter: fighter?.id ?? null,
      item: source,
      reason: `cancelled ${up.name}'s ${result}`,
    },
    settled(turn),
  ];
}

function bargain(turn: Turn, choice: string): WarbandEvent[] {
  const captor = captors(turn).find(({ id }) => id === choice);
  if (captor)
    return [{ type: 'RansomAgreed', warband: turn.warband.id, fighter: fighterUp(turn).id, captor: captor.warband }];
  return turn.book.rules.injuries.unpaidRansom === 'dies'
    ? die(turn, fighterUp(turn), 'executed in captivity')
    : [settled(turn)];
}

function pay(turn: Turn, amount: number): WarbandEvent[] {
  const { id: fighter, name } = fighterUp(turn);
  const { battle, injury } = sequenceOf(turn);
  const warband = turn.warband.id;
  const ransom = { battle: battle.id, payer: warband, captor: injury?.ransom?.captor ?? null, fighter, name, amount };
  return [
    { type: 'RansomPaid', warband, ransom },
    ...changeResource(turn, 'ducats', -amount, `ransom for ${name}`),
    { type: 'FighterChanged', warband, fighter, changes: { absence: null, captor: null }, reason: 'ransomed' },
    settled(turn),
  ];
}

export const injuries: Step = defineStep({
  name: 'injuries',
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
    nobodyLeft: (turn) => sequenceOf(turn).fighters.length === 0,
    ransomIsAgreed: (turn) => Boolean(sequenceOf(turn).injury?.ransom),
    isCaptive: (turn) => fighterUp(turn).absence === 'captive',
    needsNoRoll: (turn) =>
      !owesInjuryRoll(sequenceOf(turn).battle, fighterUp(turn).id) || sparedBy(turn, fighterUp(turn)) !== undefined,
    hasNoResult: (turn) => !sequenceOf(turn).injury?.result,
    canChangeResult: (turn) =>
      Boolean(rerollLeft(turn, fighterUp(turn), resultOf(turn)) ?? canceller(turn, fighterUp(turn), resultOf(turn))),
  },
  actions: {
    roll,
    weigh,
    bargain,
    pay,
    tendWounded: (turn) => eachBattleGains(turn, sequenceOf(turn).battle, 'injuries'),
    spare: (turn) => [settled(turn)],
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
      weighing: { on: { answer: { target: 'checking', actions: 'weigh' } } },
      bargaining: { on: { answer: { target: 'checking', actions: 'bargain' } } },
      paying: { on: { answer: { target: 'checking', actions: 'pay' } } },
      done: { type: 'final' },
    },
  },
  questions: { rolling, weighing, bargaining, paying },
});
