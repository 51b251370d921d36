// The charts of one set of findings: balance, each metric, skills and the steps' own.

import type { Estimate, RunningChart, StepChart } from '../../engine/contract/metrics.ts';
import { type BattleResult, type Findings, liveMetrics } from '../result.ts';
import { MEASURE_PLACES, type MetricName, metricLabel, STEP_MEASURES, STEP_METRICS } from '../statistics/metrics.ts';
import { estimateText, type Scale, valueText } from './figures.ts';
import { type Bar, bars, colourOf, histogram, lines, MOST_SERIES, type Series } from './plots.ts';
import { byBattle, legible, type Sketch } from './sketch.ts';

const MOST_BARS = 16;

function bar(label: string, estimate: Estimate, scale: Scale = 'number', colour: string = colourOf(0)): Bar {
  return { label, estimate, text: estimateText(estimate, scale), colour };
}

/** Each warband keeps its colour in every chart. A big league shows its two ends. */
function warbandBars(
  { warbands }: Findings,
  read: (warband: Findings['warbands'][number]) => Estimate,
  scale: Scale,
): { rows: Bar[]; note: string } {
  const few = warbands.length <= MOST_SERIES;
  const rows = warbands.map((warband, index) => bar(warband.name, read(warband), scale, colourOf(few ? index : 0)));
  if (!few) rows.sort((a, b) => b.estimate.mean - a.estimate.mean);
  if (rows.length <= MOST_BARS) return { rows, note: '' };
  const note = ` The highest 5 and lowest 5 of ${rows.length} warbands.`;
  return { rows: [...rows.slice(0, 5), ...rows.slice(-5)], note };
}

function warbandLines(
  findings: Findings,
  read: (warband: BattleResult['warbands'][number]) => Estimate,
): ReturnType<typeof legible> {
  return legible(
    findings.warbands.map(({ name }, index) =>
      byBattle(name, findings, ({ warbands }) => warbands[index] && read(warbands[index])),
    ),
  );
}

type Running = RunningChart & { name: keyof BattleResult['balance']; scale: Scale; place: number };

const COMMON: readonly Running[] = [
  {
    name: 'leaderWins',
    title: 'Does the leader go on to win?',
    caption: 'How often the outright leader after each battle takes the title.',
    scale: 'share',
    place: MEASURE_PLACES.earlyLeaderWins,
  },
  {
    name: 'pointsGap',
    title: 'Gap in points',
    caption: 'Campaign points between first and last.',
    scale: 'number',
    place: MEASURE_PLACES.pointsGap,
  },
  {
    name: 'strengthGap',
    title: 'Gap in strength',
    caption: 'Between the strongest warband and the weakest, as the battle model rates them.',
    scale: 'number',
    place: MEASURE_PLACES.strengthGap,
  },
  {
    name: 'survival',
    title: 'Fighter survival',
    caption: 'The share of the starting fighters who are still serving.',
    scale: 'share',
    place: MEASURE_PLACES.survival,
  },
];

const RUNNING = [
  ...COMMON,
  ...STEP_MEASURES.flatMap(({ name, running, unit, place }): Running[] =>
    running ? [{ ...running, name, scale: unit === 'share' ? 'share' : 'number', place }] : [],
  ),
].sort((a, b) => a.place - b.place);

const isDrawable = (series: readonly Series[]): boolean => series.some(({ points }) => points.length > 1);

function balanceCharts(findings: Findings): Sketch[] {
  const section = 'Balance';
  const sketches: Sketch[] = [];
  if (findings.warbands.length > 1) {
    const { rows, note } = warbandBars(findings, ({ titleChance }) => titleChance, 'share');
    const caption = `How often each warband ends with the most points. A tie shares the title.${note}`;
    sketches.push({ id: 'title', section, title: 'Title chance', caption, draw: bars(rows, 'share') });
    const leading = warbandLines(findings, (warband) => warband.leading);
    if (isDrawable(leading.series)) {
      sketches.push({
        id: 'leading',
        section,
        title: 'Who leads',
        caption: `The chance of having the most points after each battle.${leading.note}`,
        draw: lines(leading.series, 'Battle', 'share'),
      });
    }
  }
  for (const { name, title, caption, scale } of RUNNING) {
    const line = byBattle(title, findings, ({ balance }) => balance[name]);
    if (isDrawable([line]) && new Set(line.points.map(({ estimate }) => estimate.mean)).size > 1)
      sketches.push({ id: name, section, title, caption, draw: lines([line], 'Battle', scale) });
  }
  return sketches;
}

function metricCharts(findings: Findings, name: MetricName): Sketch[] {
  if (findings.warbands.every(({ metrics }) => metrics[name].min === metrics[name].max)) return [];
  const [section, metric] = [metricLabel(name), findings.metrics[name]];
  const { rows, note } = warbandBars(findings, ({ metrics }) => metrics[name], 'number');
  const running = warbandLines(findings, ({ metrics }) => metrics[name]);
  const range = `${valueText(metric.min)} to ${valueText(metric.max)}`;
  const sketches: Sketch[] = [
    {
      id: `${name}-means`,
      section,
      title: `${section}: means`,
      caption: `Per warband per campaign.${note}`,
      draw: bars([{ ...bar('All warbands', metric), colour: undefined }, ...rows]),
    },
    {
      id: `${name}-spread`,
      section,
      title: `${section}: spread`,
      caption: `The share of warbands that end on each value. They ranged from ${range}.`,
      draw: histogram(metric, section),
    },
  ];
  if (isDrawable(running.series)) {
    const caption = `The mean once each battle has been played.${running.note}`;
    const draw = lines(running.series, 'Battle');
    sketches.push({ id: `${name}-by-battle`, section, title: `${section}: by battle`, caption, draw });
  }
  return sketches;
}

function skillCharts({ skills }: Findings): Sketch[] {
  const chart = (id: string, title: string, shown: Findings['skills']): Sketch => ({
    id,
    section: 'Which skills are learned',
    title,
    caption: `Times learned per warband per campaign: ${shown.length} of the ${skills.length} skills that anybody learned.`,
    draw: bars(shown.map((skill) => bar(skill.skill, skill))),
  });
  if (skills.length === 0) return [];
  if (skills.length <= MOST_BARS) return [chart('skills-most', 'Skills learned', skills)];
  return [
    chart('skills-most', 'Most learned', skills.slice(0, 8)),
    chart('skills-least', 'Least learned', skills.slice(-8)),
  ];
}

function stepChart(chart: StepChart): Sketch {
  const { id, section, title, caption } = chart;
  if ('lines' in chart) return { id, section, title, caption, draw: lines(chart.lines, chart.axis) };
  const scale = chart.share ? 'share' : 'number';
  const rows = chart.bars.map(({ label, estimate, series = 0 }) => bar(label, estimate, scale, colourOf(series)));
  return { id, section, title, caption, draw: bars(rows, scale) };
}

export function findingCharts(findings: Findings): Sketch[] {
  return [
    ...balanceCharts(findings),
    ...liveMetrics(findings).flatMap((name) => metricCharts(findings, name)),
    ...skillCharts(findings),
    ...STEP_METRICS.flatMap(({ charts }) => charts?.(findings) ?? []).map(stepChart),
  ];
}
