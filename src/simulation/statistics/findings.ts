// Reads the quantities once the trials are in.

import type { Estimate } from '../../engine/contract/metrics.ts';
import { leagueOf } from '../plan/job.ts';
import type { Findings, Metric, PairedDifference, Variant } from '../result.ts';
import { estimate, estimateIfAny, extremesOf, judged, spread } from './intervals.ts';
import type { MetricName } from './metrics.ts';
import { mapAll, mapSome, type Quantities, type Ranked, type Study } from './quantities.ts';
import type { Quantity, Totals } from './running-sums.ts';

function paired(totals: Totals, quantity: Quantity): PairedDifference {
  return judged(totals, estimate(totals, quantity));
}

/** `place` is 0 for the baseline, and a variant's number otherwise. */
export function findingsOf(totals: Totals, quantities: Quantities, place = 0): Findings {
  const league = leagueOf(quantities.scenario.state);
  const nameAt = (place: number): string => league[place]?.name ?? '';
  const read = (quantity: Quantity): Estimate => estimate(totals, quantity);
  const readAll = (metrics: Record<MetricName, Quantity>): Record<MetricName, Estimate> => mapAll(metrics, read);
  const metric = ({ quantity, rank }: Ranked, histograms: number[]): Metric => ({
    ...read(quantity),
    ...spread(histograms.flatMap((index) => totals.histograms[index] ?? [])),
    extremes: extremesOf(totals, rank),
  });
  return {
    assumptions: quantities.scenario.assumptions,
    metrics: mapAll(quantities.metrics, (ranked, name) =>
      metric(
        ranked,
        quantities.warbands.map(({ metrics }) => metrics[name].histogram),
      ),
    ),
    warbands: quantities.warbands.map(({ titleChance, metrics, edge }, place) => ({
      name: nameAt(place),
      faction: league[place]?.faction ?? '',
      titleChance: read(titleChance),
      metrics: mapAll(metrics, (own) => metric(own, [own.histogram])),
      edge: mapSome<MetricName, Quantity, PairedDifference>(edge, (quantity) => paired(totals, quantity)),
    })),
    balance: mapSome(quantities.balance, ({ label, unit, quantity, rank }) => {
      const found = estimateIfAny(totals, quantity);
      return found && { label, unit, ...found, extremes: extremesOf(totals, rank) };
    }),
    byBattle: quantities.byBattle.map(({ battle, metrics, warbands, balance }) => ({
      battle,
      metrics: readAll(metrics),
      warbands: warbands.map((each, place) => ({
        name: nameAt(place),
        leading: read(each.leading),
        metrics: readAll(each.metrics),
      })),
      balance: mapSome(balance, (quantity) => estimateIfAny(totals, quantity)),
    })),
    skills: quantities.skills
      .map(({ skill, quantity, rank }) => ({ skill, ...read(quantity), extremes: extremesOf(totals, rank) }))
      .filter(({ extremes }) => (extremes.highest[0]?.value ?? 0) > 0)
      .sort((a, b) => b.mean - a.mean),
    ...quantities.ofSteps(totals),
    ...(quantities.scenario.table && {
      notModelled: [...(totals.omissions[place] ?? [])].sort().map((each) => JSON.parse(each)),
    }),
  };
}

export function variantsOf(totals: Totals, { variants }: Study): Variant[] {
  return variants.map(({ quantities, differences }, i) => {
    const { label, swept, state } = quantities.scenario;
    const league = leagueOf(state);
    return {
      label,
      swept,
      differences: {
        metrics: mapAll(differences.metrics, (quantity) => paired(totals, quantity)),
        balance: mapSome(differences.balance, (quantity) => {
          const found = estimateIfAny(totals, quantity);
          return found && judged(totals, found);
        }),
        warbands: differences.warbands.map(({ titleChance, metrics }, place) => ({
          name: league[place]?.name ?? '',
          titleChance: paired(totals, titleChance),
          metrics: mapAll(metrics, (quantity) => paired(totals, quantity)),
        })),
      },
      ...findingsOf(totals, quantities, i + 1),
    };
  });
}
