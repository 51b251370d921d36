import { defineStep, type Step, sequenceOf } from '../../engine/contract/step.ts';
import { handOver, looseItem, makeDeal } from './deals.ts';
import { handingOver, trading } from './questions.ts';

export const quartermaster: Step = defineStep({
  name: 'quartermaster',
  guards: {
    tradingHasEnded: (turn) => sequenceOf(turn).traded,
    holdsItem(turn) {
      const { inHand } = sequenceOf(turn);
      return inHand !== null && looseItem(turn, inHand.from, inHand.item) !== undefined;
    },
  },
  actions: { makeDeal, handOver },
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
      trading: { on: { answer: { target: 'checking', actions: 'makeDeal' } } },
      handingOver: { on: { answer: { target: 'checking', actions: 'handOver' } } },
      done: { type: 'final' },
    },
  },
  questions: { trading, handingOver },
});
