import { type Distribution, mapped, totals } from '../../dice/distribution.ts';
import { toNumber } from '../../dice/fraction.ts';
import { forEachOption, type Hint } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import type { Fighter } from '../../roster/model.ts';
import type { Turn } from '../../roster/turn.ts';
import { type Chart, PATRON_SKILL, skillCharts } from '../experience/settings.ts';
import { chartToRoll, learner } from './questions.ts';
import { offerFor } from './rules.ts';

/** What one roll on a chart offers a fighter: a skill's name, PATRON_SKILL, or undefined for nothing new. */
export function offerOdds(turn: Turn, fighter: Fighter, chart: Chart): Distribution<string | undefined> {
  return mapped(totals(2), (total) => offerFor(turn, fighter, chart, total));
}

const likeliest = (hints: readonly Hint[]): Hint[] => hints.toSorted(([, a], [, b]) => toNumber(b) - toNumber(a));

function skillHints(turn: Turn, chart: Chart | undefined, most: number): Hint[] {
  if (!chart) return [];
  const offers = likeliest(mapped(offerOdds(turn, learner(turn), chart), (offer) => offer ?? 'nothing new'));
  return offers.filter(([offer], rank) => rank < most || offer === PATRON_SKILL);
}

export const hints: Step['hints'] = {
  pickingCharts: (turn, { ids }) =>
    forEachOption(ids, (id) =>
      skillHints(
        turn,
        skillCharts(turn.book).find(({ name }) => name === id),
        1,
      ),
    ),
  rolling: (turn, { standing }) => (standing.length > 0 ? {} : { outcomes: skillHints(turn, chartToRoll(turn), 3) }),
};
