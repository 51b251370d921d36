import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import type { Turn } from '../../roster/turn.ts';
import { must } from '../../validation/refusal.ts';
import type { Ransom } from './events.ts';
import { collectRansom, ransomDue } from './rules.ts';

const due = (turn: Turn): Ransom => must(ransomDue(turn), 'a ransom');

export const machine: Machine = defineMachine({
  guards: {
    nothingDue: (turn) => ransomDue(turn) === undefined,
    waives: (_turn, choice: string) => choice === 'waive',
  },
  actions: {
    collect: (turn) => collectRansom(turn, due(turn)),
    waive: (turn) => collectRansom(turn, due(turn), true),
  },
  chart: {
    initial: 'checking',
    states: {
      checking: { always: [{ guard: 'nothingDue', target: 'done' }, { target: 'collecting' }] },
      collecting: {
        on: {
          answer: [
            { guard: 'waives', target: 'checking', actions: 'waive' },
            { target: 'checking', actions: 'collect' },
          ],
        },
      },
      done: { type: 'final' },
    },
  },
  questions: {
    collecting: {
      kind: 'one',
      purpose: (turn) => `collect ${due(turn).payer} ${due(turn).fighter}`,
      text: (turn) => `A ransom of ${due(turn).amount} ${turn.book.money} was paid for ${due(turn).name}`,
      rule: () => 'The captor collects a ransom in an entry of their own.',
      options: ({ book }) => [
        { id: 'collect', label: 'Collect' },
        { id: 'waive', label: 'Waive', detail: `the ${book.money} ${book.money.endsWith('s') ? 'are' : 'is'} gone` },
      ],
      suggest: () => 'collect',
    },
  },
});
