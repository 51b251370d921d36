// Reads the gauges once the trials are in.

import { leagueOf } from '../plan/job.ts';
import type { Estimate, Extremes, Findings, Metric, MetricName, PairedDifference, Variant } from '../result.ts';
import { estimate, estimateIfAny, judged, rounded, spread } from './intervals.ts';
import { eachMetric, type Gauges, type Layout, mapSome, type Ranked } from './quantities.ts';
import type { Quantity, Totals } from './running-sums.ts';

function extremesOf(totals: Totals, rank: number): Extremes {
  const { lowest = [], highest = [] } = totals.extremes[rank] ?? {};
  const tidy = (list: Extremes['lowest']): Extremes['lowest'] =>
    list.map(({ trial, value }) => ({ trial, value: rounded(value) }));
  return { lowest: tidy(lowest), highest: tidy(highest) };
}

function paired(totals: Totals, quantity: Quantity): PairedDifference {
  return judged(totals, estimate(totals, quantity));
}

export function findingsOf(totals: Totals, gauges: Gauges): Findings {
  const league = leagueOf(gauges.scenario.state);
  const nameAt = (place: number): string => league[place]?.name ?? '';
  const read = (quantity: Quantity): Estimate => estimate(totals, quantity);
  const readAll = (metrics: Record<MetricName, Quantity>): Record<MetricName, Estimate> =>
    eachMetric((name) => read(metrics[name]));
  const metric = ({ quantity, rank }: Ranked, histograms: number[]): Metric => ({
    ...read(quantity),
    ...spread(histograms.flatMap((index) => totals.histograms[index] ?? [])),
    extremes: extremesOf(totals, rank),
  });
  return {
    assumptions: gauges.scenario.assumptions,
    metrics: eachMetric((name) =>
      metric(
        gauges.metrics[name],
        gauges.warbands.map(({ metrics }) => metrics[name].histogram),
      ),
    ),
    warbands: gauges.warbands.map(({ titleChance, metrics, edge }, place) => ({
      name: nameAt(place),
      faction: league[place]?.faction ?? '',
      titleChance: read(titleChance),
      metrics: eachMetric((name) => metric(metrics[name], [metrics[name].histogram])),
      edge: mapSome<MetricName, Quantity, PairedDifference>(edge, (quantity) => paired(totals, quantity)),
    })),
    balance: mapSome(gauges.balance, ({ label, unit, quantity, rank }) => {
      const found = estimateIfAny(totals, quantity);
      return found && { label, unit, ...found, extremes: extremesOf(totals, rank) };
    }),
    byBattle: gauges.byBattle.map(({ battle, metrics, warbands, balance }) => ({
      battle,
      metrics: readAll(metrics),
      warbands: warbands.map((each, place) => ({
        name: nameAt(place),
        leading: read(each.leading),
        metrics: readAll(each.metrics),
      })),
      balance: mapSome(balance, (quantity) => estimateIfAny(totals, quantity)),
    })),
    skills: gauges.skills
      .map(({ skill, quantity, rank }) => ({ skill, ...read(quantity), extremes: extremesOf(totals, rank) }))
      .filter(({ extremes }) => (extremes.highest[0]?.value ?? 0) > 0)
      .sort((a, b) => b.mean - a.mean),
    improvement: {
      byRequirement: gauges.improvement.byRequirement.map(({ requirement, abilities, characteristics, rank }) => ({
        requirement,
        abilities: read(abilities),
        characteristics: read(characteristics),
        extremes: extremesOf(totals, rank),
      })),
      byPool: gauges.improvement.byPool
        .filter(({ abilities }) => estimateIfAny(totals, abilities))
        .map(({ dice, orMore, share, abilities, characteristics, scavengeDice, rank }) => ({
          dice,
          orMore,
          share: read(share),
          abilities: read(abilities),
          characteristics: read(characteristics),
          scavengeDice: read(scavengeDice),
          extremes: extremesOf(totals, rank),
        })),
    },
  };
}

export function variantsOf(totals: Totals, { variants }: Layout): Variant[] {
  return variants.map(({ gauges, differences }) => {
    const { label, swept, state } = gauges.scenario;
    const league = leagueOf(state);
    return {
      label,
      swept,
      differences: {
        metrics: eachMetric((name) => paired(totals, differences.metrics[name])),
        balance: mapSome(differences.balance, (quantity) => {
          const found = estimateIfAny(totals, quantity);
          return found && judged(totals, found);
        }),
        warbands: differences.warbands.map(({ titleChance, metrics }, place) => ({
          name: league[place]?.name ?? '',
          titleChance: paired(totals, titleChance),
          metrics: eachMetric((name) => paired(totals, metrics[name])),
        })),
      },
      ...findingsOf(totals, gauges),
    };
  });
}
