import { defineStep, type Step, type Turn } from '../../engine/contract/step.ts';
import type { Ransom } from '../../roster/model.ts';
import { must } from '../../validation/refusal.ts';
import { collectRansom, ransomDue } from './rules.ts';

const due = (turn: Turn): Ransom => must(ransomDue(turn), 'a ransom');

/**
 * Runs when a captor has nothing else to do; the quartermaster offers the same money sooner. It never interrupts,
 * so that one player's payment cannot block answers that the other gave on a separate copy.
 */
export const ransom: Step = defineStep({
  name: 'ransom',
  guards: { nothingDue: (turn) => ransomDue(turn) === undefined },
  actions: { collect: (turn, choice: string) => collectRansom(turn, due(turn), choice === 'waive') },
  chart: {
    initial: 'checking',
    states: {
      checking: { always: [{ guard: 'nothingDue', target: 'done' }, { target: 'collecting' }] },
      collecting: { on: { answer: { target: 'checking', actions: 'collect' } } },
      done: { type: 'final' },
    },
  },
  questions: {
    collecting: {
      kind: 'one',
      purpose: (turn) => `collect ${due(turn).payer} ${due(turn).fighter}`,
      text: (turn) => `A ransom of ${due(turn).amount} ducats was paid for ${due(turn).name}`,
      rule: () => 'The captor collects a ransom in an entry of their own.',
      options: () => [
        { id: 'collect', label: 'Collect' },
        { id: 'waive', label: 'Waive', detail: 'the ducats are gone' },
      ],
      suggest: () => 'collect',
    },
  },
});
