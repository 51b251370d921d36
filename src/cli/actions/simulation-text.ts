// A simulation's result for the terminal.

import { wrapAnsi } from 'fast-wrap-ansi';
import { omissionLines } from '../../battle/table/not-modelled.ts';
import type { Breakdown, Estimate, Extremes } from '../../engine/contract/metrics.ts';
import { breakdownCells, estimateText, valueText } from '../../simulation/report/figures.ts';
import {
  type Findings,
  liveMetrics,
  type Measure,
  type Metric,
  metricsOf,
  type PairedDifference,
  type SimulationResult,
  type Variant,
} from '../../simulation/result.ts';
import {
  breakdownsOf,
  type MeasureName,
  type MetricName,
  metricLabel,
  newBreakdowns,
} from '../../simulation/statistics/metrics.ts';
import { listed, plural } from '../../text/words.ts';
import { bold, dim, print } from '../output.ts';
import { table } from '../terminal/table.ts';

const LEVELS = '▁▂▃▄▅▆▇█';
const SKILLS_SHOWN = 5;
const SWEEP_COLUMNS = 4;
/** Past these, a table for each gives way to a row for each. */
const WARBANDS_IN_FULL = 4;
const VARIANTS_IN_FULL = 4;
const HEADLINES: readonly MetricName[] = ['wins', 'promotions', 'skills', 'abilities', 'deaths', 'strength'];

const wrapped = (text: string, indent = ''): string =>
  wrapAnsi(text, Math.min(100, process.stdout.columns || 100) - indent.length).replaceAll('\n', `\n${indent}`);
const section = (title: string, ...parts: string[]): string => [bold(title), ...parts].join('\n');
export const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${wrapped(line, '  ')}`).join('\n');
const percent = (found: Estimate | undefined): string => (found ? estimateText(found, 'share') : '');
const measureText = (found: Measure): string => estimateText(found, found.unit === 'share' ? 'share' : 'number');
const headlines = (...all: Findings[]): MetricName[] => HEADLINES.filter((name) => liveMetrics(...all).includes(name));
const extremeTrials = ({ lowest: [low], highest: [high] }: Extremes): string =>
  low && high && low.value !== high.value ? `${low.trial}, ${high.trial}` : '';

function histogramText({ histogram, min, max }: Metric): string {
  const tallest = Math.max(...histogram.map(({ share }) => share));
  const bars = histogram.map(({ share }) => (share === 0 ? ' ' : LEVELS[Math.ceil((share / tallest) * 8) - 1]));
  return min === max ? `always ${min}` : `${min} ${bars.join('')} ${max}`;
}

function metricsTable(metrics: Findings['metrics'], names: readonly MetricName[]): string {
  const rows = names.map((name) => {
    const metric = metrics[name];
    return [metricLabel(name), estimateText(metric), histogramText(metric), extremeTrials(metric.extremes)];
  });
  return table(['', 'Mean', 'Spread', 'Extremes'], rows);
}

function warbandSections(result: Findings): string[] {
  const { warbands } = result;
  if (warbands.length <= WARBANDS_IN_FULL) {
    return warbands.map(({ name, titleChance, metrics }) =>
      section(
        `${name}: takes the title ${percent(titleChance)} of the time`,
        metricsTable(metrics, liveMetrics(result)),
      ),
    );
  }
  const names = headlines(result);
  const rows = warbands
    .toSorted((a, b) => b.titleChance.mean - a.titleChance.mean)
    .map(({ name, titleChance, metrics }) => [
      name,
      percent(titleChance),
      ...names.map((m) => estimateText(metrics[m])),
    ]);
  return [section('Warbands', table(['', 'title', ...names], rows))];
}

function balanceSection({ balance }: Findings): string {
  const rows = Object.values(balance).map((found) => [found.label, measureText(found), extremeTrials(found.extremes)]);
  return section('Balance', table(['', 'Mean', 'Extremes'], rows));
}

function byBattleSection({ byBattle }: Findings): string {
  const columns = [
    ['leaderWins', 'Leader wins', 'share'],
    ['strengthGap', 'Strength gap', 'number'],
    ['promoted', 'Has promoted', 'share'],
    ['atEliteCap', 'At ELITE cap', 'share'],
    ['survival', 'Survival', 'share'],
  ] as const;
  const shown = columns.filter(([name]) => new Set(byBattle.map(({ balance }) => balance[name]?.mean)).size > 1);
  const rows = byBattle.map(({ battle, balance }) => [
    battle,
    ...shown.map(([name, , scale]) => (balance[name] ? estimateText(balance[name], scale) : '')),
  ]);
  return shown.length === 0 ? '' : section('After each battle', table(['', ...shown.map(([, title]) => title)], rows));
}

function breakdownSection(breakdown: Breakdown): string {
  const { heading, rows } = breakdownCells(breakdown);
  return section(breakdown.title, table(heading, rows));
}

function rewardSections(findings: Findings): string[] {
  const { skills } = findings;
  const some = (list: Findings['skills']): string =>
    listed(list.map(({ skill, mean }) => `${skill} (${valueText(Number(mean.toPrecision(2)))})`));
  const rarest = skills.slice(SKILLS_SHOWN).slice(-SKILLS_SHOWN).reverse();
  const learned = `Most: ${some(skills.slice(0, SKILLS_SHOWN))}.${rarest.length > 0 ? `\nLeast: ${some(rarest)}.` : ''}`;
  return [
    skills.length > 0 ? section('Skills learned, per warband', wrapped(learned)) : '',
    ...breakdownsOf(findings).map(breakdownSection),
  ];
}

function variantSection(baseline: Findings, variant: Variant, number: number): string {
  const row = (label: string, before: Estimate, after: Estimate, gap: PairedDifference, share: boolean) => ({
    label,
    gap,
    cells: [
      label,
      ...[before, after].map(({ mean }) => valueText(Number(mean.toFixed(3)), share ? 'share' : 'number')),
      estimateText(gap, share ? 'points' : 'number', true),
    ],
  });
  const { metrics, balance, warbands } = variant.differences;
  const rows = [
    ...liveMetrics(baseline, variant).map((name) =>
      row(metricLabel(name), baseline.metrics[name], variant.metrics[name], metrics[name], false),
    ),
    ...(Object.keys(balance) as MeasureName[]).flatMap((name) => {
      const [before, after, gap] = [baseline.balance[name], variant.balance[name], balance[name]];
      if (!before || !after || !gap) return [];
      const label = before.label === after.label ? after.label : `${after.label} *`;
      return [row(label, before, after, gap, after.unit === 'share')];
    }),
    ...warbands.flatMap(({ name, titleChance }, i) => {
      const [before, after] = [baseline.warbands[i], variant.warbands[i]];
      return before && after
        ? [row(`Title for ${name}`, before.titleChance, after.titleChance, titleChance, true)]
        : [];
    }),
  ];
  const same = rows.filter(({ gap }) => gap.withinNoise && gap.ci95.every((bound) => bound === 0));
  const group = (title: string, noise: boolean): string[][] => {
    const members = rows.filter((each) => each.gap.withinNoise === noise && !same.includes(each));
    return members.length > 0 ? [[dim(title)], ...members.map(({ cells }) => cells)] : [];
  };
  const differing = [...group('Beyond noise', false), ...group('Within noise: these may be luck', true)];
  return section(
    `Variant ${number}: ${variant.label}`,
    ...(differing.length > 0 ? [table(['', 'Baseline', 'Variant', 'Difference'], differing)] : []),
    ...(same.length > 0
      ? [
          wrapped(
            differing.length > 0
              ? `No change: ${same.map(({ label }) => label).join('; ')}.`
              : 'No trial changed at all. Check the spelling of the path, and that these rules use the setting.',
          ),
        ]
      : []),
    ...(rows.some(({ label }) => label.endsWith(' *')) ? [dim("* The baseline's figure is for its own limit.")] : []),
  );
}

/** Many variants get a row each, under the first metric that they move and those that they move most surely. */
function sweepSection(result: SimulationResult): string {
  const { variants } = result;
  const gaps = (name: MetricName): PairedDifference[] => variants.map(({ differences }) => differences.metrics[name]);
  const sureness = (name: MetricName): number =>
    Math.max(...gaps(name).map(({ mean, ci95: [, high] }) => Math.abs(mean) / (high - mean + 1e-9)));
  const live = liveMetrics(result, ...variants).toSorted((a, b) => sureness(b) - sureness(a));
  const moved = metricsOf(result).filter((name) => gaps(name).some(({ withinNoise }) => !withinNoise));
  const shown = [...new Set([...moved.slice(0, 1), ...live])].slice(0, SWEEP_COLUMNS);
  const names = metricsOf(result).filter((name) => shown.includes(name));
  const cell = (gap: PairedDifference): string => estimateText(gap, 'number', true) + (gap.withinNoise ? ' ~' : '');
  const rows = variants.map(({ label, differences }, i) => [
    i + 1,
    label,
    ...names.map((name) => cell(differences.metrics[name])),
  ]);
  return section(
    'Variants, less the baseline',
    table(['', '', ...names], rows),
    dim('~ is within noise. The other metrics are in --csv, --json and --report.'),
  );
}

function assumptionsSection({ assumptions: { statements, fit } }: Findings): string {
  const fitted = (fit?.rates ?? []).map(({ setting, mean, ci95, count, outOf }) => [
    setting,
    valueText(mean),
    ci95.map((bound) => valueText(Number(bound.toFixed(3)))).join(' to '),
    `${count} in ${outOf}`,
  ]);
  return section(
    'Assumptions',
    ...statements.map((statement) => `- ${wrapped(statement, '  ')}`),
    ...(fit ? ['', table(['Fitted', 'Rate', '95% interval', 'From'], fitted)] : []),
  );
}

export function simulationText(result: SimulationResult): string {
  const { trials, seed, stopped, precision, assumptions, variants } = result;
  const why = {
    complete: '',
    precise: `, stopped once ${precision?.metric} was within ±${precision?.halfWidth}`,
    interrupted: ', interrupted',
  }[stopped];
  const omitted = omissionLines([result, ...variants].flatMap(({ notModelled = [] }) => notModelled));
  const comparison =
    variants.length > VARIANTS_IN_FULL
      ? [sweepSection(result)]
      : variants.flatMap((variant, i) => [
          variantSection(result, variant, i + 1),
          ...newBreakdowns(result, variant).map(breakdownSection),
        ]);
  return [
    section(
      `${plural(trials, 'campaign')} of ${assumptions.ruleset}, seed ${seed}${why}`,
      dim(
        wrapped(
          '± is a 95% interval. Extremes are the lowest and the highest trial.\nOpen one as a campaign with --trial K --log FILE.',
        ),
      ),
    ),
    section(
      `${variants.length > 0 ? 'Baseline, per' : 'Per'} warband per campaign`,
      metricsTable(result.metrics, liveMetrics(result)),
    ),
    ...(variants.length > 0
      ? comparison
      : [...warbandSections(result), balanceSection(result), byBattleSection(result), ...rewardSections(result)]),
    omitted.length > 0 && section('Not modelled', bullets(omitted)),
    assumptionsSection(result),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function printSimulation(result: SimulationResult): void {
  print(simulationText(result));
}
