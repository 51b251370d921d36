import type { Fighter } from '../campaign/model.ts';
import { type Distribution, mapped, totals } from '../dice/distribution.ts';
import type { Chart } from '../rules/rulebook.ts';
import { offerFor } from '../steps/advance/rules.ts';
import type { Turn } from '../steps/step.ts';

/** What one roll on a chart offers a fighter: a skill's name, PATRON_SKILL, or undefined for nothing new. */
export function offerOdds(turn: Turn, fighter: Fighter, chart: Chart): Distribution<string | undefined> {
  return mapped(totals(2), (total) => offerFor(turn, fighter, chart, total));
}
