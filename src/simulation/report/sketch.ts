import type { Estimate } from '../../engine/contract/metrics.ts';
import type { Findings } from '../result.ts';
import type { MeasureName } from '../statistics/metrics.ts';
import type { Scale } from './figures.ts';
import { type Drawing, MOST_SERIES, type Series } from './plots.ts';

/** A chart that has yet to be drawn. */
export interface Sketch {
  id: string;
  section: string;
  title: string;
  caption: string;
  draw: Drawing;
}

/**
 * The balance measures that any of these findings has. A label can hold a number from the rules,
 * so where labels differ they are joined word by word, as in "reach 6/7 ELITEs".
 */
export function measuresOf(...findings: readonly Findings[]): { name: MeasureName; label: string; scale: Scale }[] {
  const names = new Set(findings.flatMap(({ balance }) => Object.keys(balance) as MeasureName[]));
  return [...names].map((name) => {
    const measures = findings.flatMap(({ balance }) => balance[name] ?? []);
    const labels = measures.map(({ label }) => label.split(' '));
    const words = labels[0]?.map((_, i) => [...new Set(labels.map((label) => label[i]))].join('/')) ?? [];
    return { name, label: words.join(' '), scale: measures[0]?.unit === 'share' ? 'share' : 'number' };
  });
}

export function byBattle(
  label: string,
  findings: Findings,
  read: (battle: Findings['byBattle'][number]) => Estimate | undefined,
): Series {
  const points = findings.byBattle.flatMap((battle) => {
    const estimate = read(battle);
    return estimate ? [{ x: battle.battle, estimate }] : [];
  });
  return { label, points };
}

/** More lines than colours cannot be told apart, so then only the two that end furthest apart are drawn. */
export function legible(series: readonly Series[]): { series: readonly Series[]; note: string } {
  if (series.length <= MOST_SERIES) return { series, note: '' };
  const end = ({ points }: Series): number => points.at(-1)?.estimate.mean ?? 0;
  const ranked = series.toSorted((a, b) => end(b) - end(a));
  return {
    series: [...ranked.slice(0, 1), ...ranked.slice(-1)],
    note: ` Of ${series.length} lines, only those that end highest and lowest are drawn.`,
  };
}
