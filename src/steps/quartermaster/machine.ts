import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import { cure } from './cures.ts';
import { DEALS, DONE, dealIs, handOver, looseItem } from './deals.ts';
import { handingOver, trading } from './questions.ts';

export const machine: Machine = defineMachine({
  guards: {
    tradingHasEnded: (turn) => turn.warband.progress.traded === true,
    holdsItem(turn) {
      const { inHand } = turn.warband.progress;
      return inHand !== undefined && looseItem(turn, inHand.from, inHand.item) !== undefined;
    },
    isDone: (_turn, id: string) => id === DONE,
    hires: dealIs('hire'),
    hiresWithKit: dealIs('hireWith', 'hireArmed'),
    buys: dealIs('buy'),
    moves: dealIs('move'),
    sells: dealIs('sell'),
    overrides: dealIs('override'),
    retires: dealIs('retire'),
    sellsFighter: dealIs('resell'),
    cures: dealIs('cure'),
  },
  actions: { ...DEALS, cure, handOver },
  chart: {
    initial: 'checking',
    states: {
      checking: {
        always: [
          { guard: 'tradingHasEnded', target: 'done' },
          { guard: 'holdsItem', target: 'handingOver' },
          { target: 'trading' },
        ],
      },
      trading: {
        on: {
          answer: [
            { guard: 'isDone', target: 'done', actions: 'finish' },
            { guard: 'hires', target: 'checking', actions: 'hire' },
            { guard: 'hiresWithKit', target: 'checking', actions: 'hireWithKit' },
            { guard: 'buys', target: 'checking', actions: 'buy' },
            { guard: 'moves', target: 'checking', actions: 'takeUp' },
            { guard: 'sells', target: 'checking', actions: 'sell' },
            { guard: 'overrides', target: 'checking', actions: 'hireOverLimit' },
            { guard: 'retires', target: 'checking', actions: 'retire' },
            { guard: 'sellsFighter', target: 'checking', actions: 'resell' },
            { guard: 'cures', target: 'checking', actions: 'cure' },
            { target: 'checking', actions: 'collect' },
          ],
        },
      },
      handingOver: { on: { answer: { target: 'checking', actions: 'handOver' } } },
      done: { type: 'final' },
    },
  },
  questions: { trading, handingOver },
});
