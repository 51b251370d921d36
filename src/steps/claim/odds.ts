import { chanceThat, evenly, mapped, totals } from '../../dice/distribution.ts';
import { amountRolled, D6 } from '../../dice/formula.ts';
import { type Hint, middling } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import type { Turn } from '../../roster/turn.ts';
import { describeGains } from '../../rules/describe.ts';
import { claimOf } from './offers.ts';

function luckHints(turn: Turn): Hint[] {
  const { gain } = claimOf(turn);
  return [[describeGains([{ ...gain, on: undefined }]), chanceThat(evenly(D6), (face) => gain.on?.includes(face))]];
}

function amountHints(turn: Turn, dice: number): Hint[] {
  const { gain } = claimOf(turn);
  if (gain.type !== 'resource' && gain.type !== 'xp') return [];
  const fixed = amountRolled(gain.amount, []);
  const rolled = totals(dice, (face) => amountRolled(gain.amount, [face]) - fixed);
  return middling(
    mapped(rolled, (total) => total + fixed),
    gain.type === 'xp' ? 'XP' : gain.resource,
  );
}

export const hints: Step['hints'] = {
  rollingChance: (turn) => ({ outcomes: luckHints(turn) }),
  rollingAmount: (turn, { dice, standing }) => (standing.length > 0 ? {} : { outcomes: amountHints(turn, dice) }),
};
