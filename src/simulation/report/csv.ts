// A result as tidy rows: one estimate a row, ready for a pivot table or a data frame.

import type { Estimate } from '../../engine/contract/metrics.ts';
import { type Row, writeCsv } from '../../exchange/sheets/write-csv.ts';
import type { Findings, PairedDifference, SimulationResult, Variant } from '../result.ts';
import { breakdownsOf } from '../statistics/metrics.ts';

interface Place {
  warband?: string;
  battle?: number;
  /** A skill, or a row of a step's own table. */
  item?: string;
}

type Estimates = Readonly<Record<string, Estimate | undefined>>;
type Differences = Readonly<Record<string, PairedDifference | undefined>>;

function rowsOf(findings: Findings, differences?: Variant['differences']): Row[] {
  const rows: Row[] = [];
  const add = (table: string, place: Place, estimates: Estimates, against: Differences = {}): void => {
    const { warband = '', battle = '', item = '' } = place;
    for (const [measure, found] of Object.entries(estimates)) {
      const gap = against[measure];
      const paired = gap ? [gap.mean, ...gap.ci95, String(gap.withinNoise)] : ['', '', '', ''];
      if (found) rows.push([table, warband, battle, item, measure, found.mean, ...found.ci95, ...paired]);
    }
  };
  add('metrics', {}, findings.metrics, differences?.metrics);
  add('balance', {}, findings.balance, differences?.balance);
  for (const [i, { name: warband, titleChance, metrics, edge }] of findings.warbands.entries()) {
    const own = differences?.warbands[i];
    add('warbands', { warband }, { titleChance, ...metrics }, { titleChance: own?.titleChance, ...own?.metrics });
    add('edge', { warband }, edge);
  }
  for (const { battle, metrics, balance, warbands } of findings.byBattle) {
    add('byBattle', { battle }, { ...metrics, ...balance });
    for (const { name, leading, metrics: own } of warbands)
      add('byBattle', { warband: name, battle }, { leading, ...own });
  }
  for (const learned of findings.skills) add('skills', { item: learned.skill }, { learned });
  for (const { id, columns, rows: items } of breakdownsOf(findings)) {
    for (const { item, figures } of items)
      add(id, { item }, Object.fromEntries(columns.map(({ key }, i) => [key, figures[i]])));
  }
  return rows;
}

const PLACE = ['table', 'warband', 'battle', 'item', 'measure'];
const FIGURES = ['mean', 'low', 'high', 'difference', 'differenceLow', 'differenceHigh', 'withinNoise'];

/** Each swept path gets a column of its own. */
export function resultCsv(result: SimulationResult): string {
  const paths = Object.keys(result.variants.at(-1)?.swept ?? {});
  const cell = (value: unknown = ''): string | number =>
    typeof value === 'number' || typeof value === 'string' ? value : JSON.stringify(value);
  const labelled = (label: string, swept: Variant['swept'], rows: Row[]): Row[] =>
    rows.map((row) => [label, ...paths.map((path) => cell(swept[path])), ...row, result.trials]);
  return writeCsv([
    ['variant', ...paths, ...PLACE, ...FIGURES, 'trials'],
    ...labelled('baseline', {}, rowsOf(result)),
    ...result.variants.flatMap((variant) =>
      labelled(variant.label, variant.swept, rowsOf(variant, variant.differences)),
    ),
  ]);
}
