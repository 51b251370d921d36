import { type Distribution, mapped, totals } from '../../dice/distribution.ts';
import type { Turn } from '../../engine/contract/step.ts';
import type { Fighter } from '../../roster/model.ts';
import type { Chart } from '../../rules/rulebook.ts';
import { offerFor } from './rules.ts';

/** What one roll on a chart offers a fighter: a skill's name, PATRON_SKILL, or undefined for nothing new. */
export function offerOdds(turn: Turn, fighter: Fighter, chart: Chart): Distribution<string | undefined> {
  return mapped(totals(2), (total) => offerFor(turn, fighter, chart, total));
}
