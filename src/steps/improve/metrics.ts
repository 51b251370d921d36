import type { Counter, StepMetrics, Survey, Watchers } from '../../engine/contract/metrics.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { must } from '../../validation/refusal.ts';
import { dicePerSingle } from '../scavenge/settings.ts';
import { breakdowns, charts, type ImprovementResult } from './report.ts';
import { improveRules, requirementsOf } from './settings.ts';

/** Larger pools are counted with this one. */
const LARGEST_POOL = 12;
const POOL_SIZES = Array.from({ length: LARGEST_POOL }, (_, i) => i + 1);
/** The pool size that counts as large when the rules keep every die. */
const USUAL_KEEP = 6;

const PARTS = ['rolled', 'triples', 'doubles', 'singles'] as const;
const ofPools = (dice: number, part: (typeof PARTS)[number]): string => `pools of ${dice}: ${part}`;
const ofGroup = (group: string): string => `abilities of ${group}`;
const ofCharacteristic = (characteristic: string): string => `gains in ${characteristic}`;

function keepOf(book: Rulebook): number {
  const { keep } = improveRules(book);
  return keep === 'all' ? USUAL_KEEP : keep;
}

function watch(book: Rulebook, { adder }: Counter): Watchers {
  const keep = keepOf(book);
  const [pools, largePools] = [adder('pools'), adder('largePools')];
  const [abilities, characteristics] = [adder('abilities'), adder('characteristics')];
  const bySize = POOL_SIZES.map((dice) => ({
    rolled: adder(ofPools(dice, 'rolled')),
    triples: adder(ofPools(dice, 'triples')),
    doubles: adder(ofPools(dice, 'doubles')),
    singles: adder(ofPools(dice, 'singles')),
  }));
  const byGroup = new Map(requirementsOf(book).map(({ group }) => [group, adder(ofGroup(group))]));
  const byCharacteristic = new Map(
    requirementsOf(book).map(({ characteristic: name }) => [name, adder(ofCharacteristic(name))]),
  );
  return {
    ImprovementEarned({ pool, triples, doubles, singles }) {
      pools(1);
      if (pool > keep) largePools(1);
      const size = must(bySize[Math.max(1, Math.min(pool, LARGEST_POOL)) - 1], 'a pool size');
      size.rolled(1);
      size.triples(triples);
      size.doubles(doubles);
      size.singles(singles);
    },
    AbilityGained({ group }) {
      abilities(1);
      byGroup.get(group)?.(1);
    },
    CharacteristicImproved({ characteristic }) {
      characteristics(1);
      byCharacteristic.get(characteristic)?.(1);
    },
  };
}

function findings(book: Rulebook, survey: Survey): () => { improvement: ImprovementResult } {
  if (!book.plays('improve')) return () => ({ improvement: { byRequirement: [], byPool: [] } });
  const rewards = new Map<string, { labels: string[]; group: string; characteristic: string }>();
  for (const { label, group, characteristic } of requirementsOf(book)) {
    const key = JSON.stringify([group, characteristic]);
    rewards.set(key, { labels: [...(rewards.get(key)?.labels ?? []), label], group, characteristic });
  }
  const byRequirement = [...rewards.values()].map(({ labels, group, characteristic }) => {
    const abilities = survey.mean({ of: ofGroup(group) });
    const characteristics = survey.mean({ of: ofCharacteristic(characteristic) });
    const extremes = survey.extremes(ofCharacteristic(characteristic), 'warband');
    const requirement = labels.join(' or ');
    return () => ({ requirement, abilities: abilities(), characteristics: characteristics(), extremes: extremes() });
  });
  const byPool = POOL_SIZES.map((dice) => {
    const rolled = ofPools(dice, 'rolled');
    const seen = survey.seen(rolled);
    const share = survey.share({ of: rolled, per: 'pools' });
    const abilities = survey.mean({ of: ofPools(dice, 'triples'), per: rolled });
    const characteristics = survey.mean({ of: ofPools(dice, 'doubles'), per: rolled });
    const scavengeDice = survey.mean({ of: ofPools(dice, 'singles'), per: rolled, times: dicePerSingle(book) });
    const extremes = survey.extremes(rolled, 'league');
    const read = () => ({
      dice,
      orMore: dice === LARGEST_POOL,
      share: share(),
      abilities: abilities(),
      characteristics: characteristics(),
      scavengeDice: scavengeDice(),
      extremes: extremes(),
    });
    return { seen, read };
  });
  return () => ({
    improvement: {
      byRequirement: byRequirement.map((read) => read()),
      byPool: byPool.filter(({ seen }) => seen()).map(({ read }) => read()),
    },
  });
}

export const metrics: StepMetrics = {
  reported: { abilities: { label: 'Abilities gained', place: 5 } },
  counts: ['pools', 'largePools'],
  totals: (book) => [
    ...POOL_SIZES.flatMap((dice) => PARTS.map((part) => ofPools(dice, part))),
    ...requirementsOf(book).flatMap(({ group, characteristic }) => [ofGroup(group), ofCharacteristic(characteristic)]),
  ],
  watch,
  measures: {
    largePools: {
      label: (book) => `Improvement pools over ${keepOf(book)} dice`,
      unit: 'share',
      of: 'largePools',
      per: 'pools',
      place: 8,
      running: {
        title: 'Large improvement pools',
        caption: 'The share of pools so far that were too large to keep whole.',
      },
    },
  },
  findings,
  breakdowns,
  charts,
};
