// Keeps a warband's place in its sequence: the work left, and the dice on the table.

import { must } from '../validation/refusal.ts';
import type { Appliers, EventOf } from './events.ts';
import type { Sequence, Warband } from './state.ts';

function begin(warband: Warband, { deeds, steps }: EventOf<'SequenceBegun'>): void {
  const battle = must(warband.queued.shift(), 'a battle to follow up');
  warband.battle = battle.id;
  warband.rules = battle.rules;
  warband.recruited = 0;
  warband.progress = {};
  warband.sequence = {
    battle,
    deeds,
    steps: steps.slice(),
    begun: false,
    fighters: [],
    dice: null,
    table: {},
    granted: [],
  };
}

function clearTable(sequence: Sequence): void {
  sequence.dice = null;
  sequence.table = {};
}

/** Nothing more is asked of a fighter who has left. */
export function excuse(warband: Warband, fighter: string): void {
  if (warband.advancing.length > 0) warband.advancing = warband.advancing.filter((id) => id !== fighter);
  const { sequence } = warband;
  if (!sequence) return;
  if (sequence.fighters[0] === fighter) clearTable(sequence);
  sequence.fighters = sequence.fighters.filter((id) => id !== fighter);
}

export function underWay({ sequence }: Warband): Sequence {
  return must(sequence, 'a sequence under way');
}

export const SEQUENCE_APPLIERS: Appliers = {
  SequenceBegun: begin,
  SequenceFinished(warband) {
    warband.sequence = null;
  },
  StepBegun(warband, { fighters }) {
    const sequence = underWay(warband);
    sequence.begun = true;
    sequence.fighters = fighters.slice();
  },
  StepFinished(warband) {
    const sequence = underWay(warband);
    sequence.steps.shift();
    sequence.begun = false;
    clearTable(sequence);
  },
  FighterSettled(warband) {
    const sequence = underWay(warband);
    sequence.fighters.shift();
    clearTable(sequence);
  },
  DiceGranted: (warband, { pool, amount, reason }) => underWay(warband).granted.push({ pool, amount, reason }),
  DiceRolled(warband, { faces }) {
    underWay(warband).dice = faces;
  },
};
