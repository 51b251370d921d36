import { chanceThat, evenly, mapped, totals } from '../../dice/distribution.ts';
import { facesOfDie, faceWorth, sidesThrown } from '../../dice/formula.ts';
import { sidesOf } from '../../dice/roll.ts';
import { type Hint, middling } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import type { Turn } from '../../roster/turn.ts';
import { claimOf } from './offers.ts';
import { formulaOf, gainText } from './questions.ts';

/** Past this many dice times sides, the exact sum is not worth the wait. */
const MOST_PIPS = 600;

function luckHints(turn: Turn): Hint[] {
  const { on, die } = claimOf(turn).gain;
  return [
    [gainText(turn, { on: undefined }), chanceThat(evenly(facesOfDie(sidesOf(die))), (face) => on?.includes(face))],
  ];
}

function amountHints(turn: Turn): Hint[] {
  const { gain } = claimOf(turn);
  const formula = formulaOf(turn);
  const { dice, times, plus } = formula;
  if ((gain.type !== 'resource' && gain.type !== 'xp') || times < 0 || dice * sidesThrown(formula) > MOST_PIPS)
    return [];
  const rolled = totals(dice, sidesThrown(formula), (face) => faceWorth(formula, face));
  return middling(
    mapped(rolled, (total) => total + plus),
    gain.type === 'xp' ? 'XP' : gain.resource,
  );
}

export const hints: Step['hints'] = {
  rollingChance: (turn) => ({ outcomes: luckHints(turn) }),
  rollingAmount: (turn, { standing }) => (standing.length > 0 ? {} : { outcomes: amountHints(turn) }),
};
