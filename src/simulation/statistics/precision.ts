// When a run has been precise enough to stop.
import { hint, squash } from '../../text/names.ts';
import { Refusal } from '../../validation/refusal.ts';
import { estimateIfAny } from './intervals.ts';
import type { Ranked, Study } from './quantities.ts';
import type { Quantity, Totals } from './running-sums.ts';

export interface Precision {
  /** A metric, a balance measure or "titleChance". The default is the first metric. */
  metric?: string;
  /** How far the 95% interval may reach either side of the mean. */
  halfWidth: number;
}

/** With fewer, a rare event may not have happened yet, and its interval would look perfect. */
const FEWEST_TRIALS = 200;

export interface Target {
  metric: string;
  halfWidth: number;
  isMet(totals: Totals): boolean;
}

/** The baseline's interval and that of every paired difference must be narrow enough. */
export function targetOf(
  { baseline, variants }: Study,
  { metric: written = baseline.layout.metrics[0] ?? '', halfWidth }: Precision,
): Target {
  if (!(halfWidth > 0)) throw new Refusal(`precision: should be a number above 0, not ${halfWidth}.`);
  const names = [...Object.keys(baseline.metrics), ...Object.keys(baseline.balance), 'titleChance'];
  const metric = names.find((name) => squash(name) === squash(written));
  if (metric === undefined)
    throw new Refusal(`precision: these rules have no metric called "${written}". ${hint(written, names)}`);
  const pick = <T>(...tables: Partial<Record<string, T>>[]): T | undefined =>
    tables.find((table) => table[metric])?.[metric];
  const differences = variants.map((variant) => variant.differences);
  const quantities: (Quantity | undefined)[] =
    metric === 'titleChance'
      ? [baseline, ...differences].flatMap(({ warbands }) => warbands.map(({ titleChance }) => titleChance))
      : [
          pick<Ranked>(baseline.metrics, baseline.balance)?.quantity,
          ...differences.map(({ metrics, balance }) => pick(metrics, balance)),
        ];
  const isNarrow = (totals: Totals, quantity: Quantity): boolean => {
    const found = estimateIfAny(totals, quantity);
    return found !== undefined && found.ci95[1] - found.ci95[0] <= 2 * halfWidth;
  };
  return {
    metric,
    halfWidth,
    isMet: (totals) => totals.trials >= FEWEST_TRIALS && quantities.every((each) => !each || isNarrow(totals, each)),
  };
}
