// What is reported about one scenario, as quantities over its cells.

import type { Scenario } from '../plan/job.ts';
import { METRIC_NAMES, type Measure, type MeasureName, type MetricName, type RunningMeasureName } from '../result.ts';
import { type Quantity, type Ratio, Sheet } from './running-sums.ts';
import { Cells, LARGEST_POOL, POOL, POOL_SIZE, type Standing, TALLY, TALLY_SIZE } from './trial-row.ts';

export function eachMetric<T>(make: (name: MetricName) => T): Record<MetricName, T> {
  return Object.fromEntries(METRIC_NAMES.map((name) => [name, make(name)])) as Record<MetricName, T>;
}

/** Maps a record's values, leaving out those that come to nothing. */
export function mapSome<K extends string, T, U>(
  record: Partial<Record<K, T>>,
  make: (value: T, key: K) => U | undefined,
): Partial<Record<K, U>> {
  const made: Partial<Record<K, U>> = {};
  for (const [key, value] of Object.entries(record) as [K, T | undefined][]) {
    const result = value === undefined ? undefined : make(value, key);
    if (result !== undefined) made[key] = result;
  }
  return made;
}

/** A quantity, and the number under which the sheet keeps its extreme trials. */
export interface Ranked {
  quantity: Quantity;
  rank: number;
}

interface MeasureDefinition {
  label: string;
  unit: Measure['unit'];
  ratio: Ratio;
  /** What the extreme trials are ranked by, when that is not the measure itself. */
  rankBy?: Ratio;
}

function runningMeasures(cells: Cells, at: Standing): Partial<Record<RunningMeasureName, MeasureDefinition>> {
  const { sequence, promote } = cells.book.rules;
  const total = (name: keyof typeof TALLY): number => at.totals + TALLY[name];
  const share = (label: string, ratio: Ratio): MeasureDefinition => ({ label, unit: 'share', ratio });
  const scale = 1 / cells.warbands;
  return {
    ...(cells.warbands > 1 && {
      pointsGap: { label: 'Points from first to last', unit: 'points', ratio: { top: at.pointsGap, scale: 1 } },
      strengthGap: {
        label: 'Strength from strongest to weakest',
        unit: 'strength',
        ratio: { top: at.strengthGap, scale: 1 },
      },
    }),
    ...(sequence.includes('promote') && {
      promoted: share('Warbands with a promotion', { top: total('promoted'), scale }),
      atEliteCap: share(`Warbands that reach ${promote.maxElites} ELITEs`, { top: total('capped'), scale }),
      surePromotions: share('Promotions owed to the run of failures', {
        top: total('sure'),
        bottom: total('promotions'),
        scale: 1,
      }),
    }),
    ...(cells.startingFighters > 0 && {
      survival: share('Starting fighters still serving', {
        top: total('survivors'),
        scale: 1 / cells.startingFighters,
      }),
    }),
    ...(sequence.includes('improve') && {
      largePools: share(`Improvement pools over ${cells.keep} dice`, {
        top: total('largePools'),
        bottom: total('pools'),
        scale: 1,
      }),
    }),
  };
}

function finalMeasures(cells: Cells): Partial<Record<MeasureName, MeasureDefinition>> {
  const { early, final, book } = cells;
  const wait = (label: string, top: number, got: number): MeasureDefinition => ({
    label,
    unit: 'battles',
    ratio: { top, bottom: final.totals + got, scale: 1 },
  });
  return {
    ...(early && {
      earlyLeaderWins: {
        label: `The leader after battle ${early.battle} takes the title`,
        unit: 'share',
        ratio: { top: early.leaderWins, bottom: early.hasLeader, scale: 1 },
        rankBy: { top: cells.leaderMargin, bottom: early.hasLeader, scale: 1 },
      },
    }),
    ...runningMeasures(cells, final),
    ...(book.rules.sequence.includes('promote') && {
      battlesToPromotion: wait('Battles to a first promotion, if any', cells.firstPromotion, TALLY.promoted),
      battlesToEliteCap: wait(
        `Battles to ${book.rules.promote.maxElites} ELITEs, if reached`,
        cells.firstCapped,
        TALLY.capped,
      ),
    }),
  };
}

const kindOfMetric = (name: MetricName): Quantity['kind'] => (name === 'points' ? 'signed' : 'count');
const kindOfMeasure = ({ unit }: MeasureDefinition): Quantity['kind'] => (unit === 'share' ? 'share' : 'count');

function improvementGauges(sheet: Sheet, cells: Cells) {
  const perWarband = (top = 0): Ratio => ({ top, scale: 1 / cells.warbands });
  const rewards = new Map<string, { labels: string[]; group: string; characteristic: string }>();
  for (const { label, group, characteristic } of cells.book.requirements) {
    const key = JSON.stringify([group, characteristic]);
    rewards.set(key, { labels: [...(rewards.get(key)?.labels ?? []), label], group, characteristic });
  }
  const byRequirement = [...rewards.values()].map(({ labels, group, characteristic }) => ({
    requirement: labels.join(' or '),
    abilities: sheet.quantity('count', perWarband(cells.groups.get(group))),
    characteristics: sheet.quantity('count', perWarband(cells.characteristics.get(characteristic))),
    rank: sheet.rank(perWarband(cells.characteristics.get(characteristic))),
  }));
  const byPool = Array.from({ length: LARGEST_POOL }, (_, i) => {
    const pool = cells.pools + i * POOL_SIZE;
    const perPool = (offset: number, scale = 1): Quantity =>
      sheet.quantity('count', { top: pool + offset, bottom: pool + POOL.rolled, scale });
    return {
      dice: i + 1,
      orMore: i + 1 === LARGEST_POOL,
      share: sheet.quantity('share', { top: pool + POOL.rolled, bottom: cells.final.totals + TALLY.pools, scale: 1 }),
      abilities: perPool(POOL.triples),
      characteristics: perPool(POOL.doubles),
      scavengeDice: perPool(POOL.singles, cells.book.rules.scavenge.dicePerSingle),
      rank: sheet.rank({ top: pool + POOL.rolled, scale: 1 }),
    };
  });
  return cells.book.rules.sequence.includes('improve') ? { byRequirement, byPool } : { byRequirement: [], byPool: [] };
}

function gaugesOf(sheet: Sheet, scenario: Scenario) {
  const cells = new Cells(sheet, scenario);
  const { final, warbands: count } = cells;
  const places = Array.from({ length: count }, (_, place) => place);
  const league = (at: Standing, name: MetricName): Ratio => ({ top: at.totals + TALLY[name], scale: 1 / count });
  const own = (at: Standing, place: number, name: MetricName): Ratio => ({
    top: at.warbands + place * TALLY_SIZE + TALLY[name],
    scale: 1,
  });
  const leading = (at: Standing, place: number): Quantity =>
    sheet.quantity('share', { top: at.leading + place, scale: 1 });
  const ranked = (kind: Quantity['kind'], ratio: Ratio, rankBy = ratio): Ranked => ({
    quantity: sheet.quantity(kind, ratio),
    rank: sheet.rank(rankBy),
  });
  return {
    scenario,
    cells,
    metrics: eachMetric((name) => ranked(kindOfMetric(name), league(final, name))),
    warbands: places.map((place) => ({
      titleChance: leading(final, place),
      metrics: eachMetric((name) => ({
        ...ranked(kindOfMetric(name), own(final, place, name)),
        histogram: sheet.count(own(final, place, name).top),
      })),
      edge:
        count < 2
          ? {}
          : eachMetric((name) =>
              sheet.quantity(
                'signed',
                { ...own(final, place, name), scale: count / (count - 1) },
                { ...league(final, name), scale: -1 / (count - 1) },
              ),
            ),
    })),
    balance: mapSome(finalMeasures(cells), (measure) => ({
      ...measure,
      ...ranked(kindOfMeasure(measure), measure.ratio, measure.rankBy),
    })),
    byBattle: cells.standings.map((at) => ({
      battle: at.battle,
      metrics: eachMetric((name) => sheet.quantity(kindOfMetric(name), league(at, name))),
      warbands: places.map((place) => ({
        leading: leading(at, place),
        metrics: eachMetric((name) => sheet.quantity(kindOfMetric(name), own(at, place, name))),
      })),
      balance: {
        leaderWins: sheet.quantity('share', { top: at.leaderWins, bottom: at.hasLeader, scale: 1 }),
        ...mapSome(runningMeasures(cells, at), (measure) => sheet.quantity(kindOfMeasure(measure), measure.ratio)),
      },
    })),
    skills: [...cells.skills].map(([skill, top]) => ({ skill, ...ranked('count', { top, scale: 1 / count }) })),
    improvement: improvementGauges(sheet, cells),
  };
}

export type Gauges = ReturnType<typeof gaugesOf>;

function differencesOf(sheet: Sheet, variant: Gauges, baseline: Gauges) {
  const between = (a: Record<MetricName, Ranked>, b: Record<MetricName, Ranked>): Record<MetricName, Quantity> =>
    eachMetric((name) => sheet.difference(a[name].quantity, b[name].quantity));
  return {
    metrics: between(variant.metrics, baseline.metrics),
    balance: mapSome(variant.balance, ({ quantity }, name) => {
      const base = baseline.balance[name];
      return base && sheet.difference(quantity, base.quantity);
    }),
    warbands: variant.warbands.map(({ titleChance, metrics }, place) => {
      const base = baseline.warbands[place] as Gauges['warbands'][number];
      return { titleChance: sheet.difference(titleChance, base.titleChance), metrics: between(metrics, base.metrics) };
    }),
  };
}

export interface Layout {
  sheet: Sheet;
  baseline: Gauges;
  variants: { gauges: Gauges; differences: ReturnType<typeof differencesOf> }[];
}

/** All scenarios share one row per trial, which is what pairs their differences. */
export function layOut([first, ...others]: readonly Scenario[]): Layout {
  const sheet = new Sheet();
  const baseline = gaugesOf(sheet, first as Scenario);
  const variants = others.map((scenario) => {
    const gauges = gaugesOf(sheet, scenario);
    return { gauges, differences: differencesOf(sheet, gauges, baseline) };
  });
  return { sheet, baseline, variants };
}
