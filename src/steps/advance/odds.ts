import { type Distribution, mapped } from '../../dice/distribution.ts';
import { forEachOption, type Hint, likeliest } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import type { Fighter } from '../../roster/model.ts';
import type { Turn } from '../../roster/turn.ts';
import { type Chart, chartRoll, PATRON_SKILL, skillCharts } from '../experience/settings.ts';
import { chartToRoll, learner } from './questions.ts';
import { offerFor } from './rules.ts';

/** What one roll on a chart offers a fighter: a skill's name, PATRON_SKILL, or undefined for nothing new. */
export function offerOdds(turn: Turn, fighter: Fighter, chart: Chart): Distribution<string | undefined> {
  return mapped(chartRoll(turn.book).chances(), (total) => offerFor(turn, fighter, chart, total));
}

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
