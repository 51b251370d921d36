// A simulation's findings about improvement, as tables and charts.
import type { Breakdown, Estimate, Extremes, StepChart, StepFindings } from '../../engine/contract/metrics.ts';
import { diceCount } from '../../text/words.ts';

export interface ImprovementResult {
  /** Per warband per campaign. Requirements with the same rewards, such as painted and kitbashed, share a row. */
  byRequirement: { requirement: string; abilities: Estimate; characteristics: Estimate; extremes: Extremes }[];
  /** `share` is of all pools rolled, and the rewards are per pool. */
  byPool: {
    dice: number;
    orMore: boolean;
    share: Estimate;
    abilities: Estimate;
    characteristics: Estimate;
    scavengeDice: Estimate;
    extremes: Extremes;
  }[];
}

type Pool = ImprovementResult['byPool'][number];

const poolSizeText = ({ dice, orMore }: Pool): string => `${dice}${orMore ? '+' : ''}`;
const poolName = ({ dice, orMore }: Pool): string => (orMore ? `${dice} or more dice` : diceCount(dice));

export function breakdowns({ improvement: { byRequirement, byPool } }: StepFindings): Breakdown[] {
  if (byPool.length === 0) return [];
  const rewards = [
    { key: 'abilities', label: 'Abilities' },
    { key: 'characteristics', label: 'Characteristics' },
  ];
  return [
    {
      id: 'byRequirement',
      title: 'Improvement, per warband',
      heading: 'Requirement',
      columns: rewards,
      extremes: 'Characteristic gains by requirement',
      rows: byRequirement.map(({ requirement, abilities, characteristics, extremes }) => ({
        item: requirement,
        short: requirement,
        label: requirement,
        figures: [abilities, characteristics],
        extremes,
      })),
    },
    {
      id: 'byPool',
      title: 'Improvement, per pool',
      heading: 'Dice',
      columns: [
        { key: 'share', label: 'Share of pools', share: true },
        ...rewards,
        { key: 'scavengeDice', label: 'Scavenging dice' },
      ],
      extremes: 'Improvement pools rolled',
      rows: byPool.map((pool) => ({
        item: `${pool.dice}${pool.orMore ? ' or more' : ''}`,
        short: poolSizeText(pool),
        label: poolName(pool),
        figures: [pool.share, pool.abilities, pool.characteristics, pool.scavengeDice],
        extremes: pool.extremes,
      })),
    },
  ];
}

export function charts({ improvement: { byRequirement, byPool } }: StepFindings): StepChart[] {
  if (byPool.length === 0) return [];
  const section = 'Improvement';
  const rewards = { abilities: 'Abilities', characteristics: 'Characteristic gains', scavengeDice: 'Scavenging dice' };
  return [
    {
      id: 'pools',
      section,
      title: 'Pool sizes',
      caption: 'The share of all improvement pools with each number of dice.',
      bars: byPool.map((pool) => ({ label: poolName(pool), estimate: pool.share })),
      share: true,
    },
    {
      id: 'rewards-by-pool',
      section,
      title: 'Rewards by pool size',
      caption: 'The mean for one pool.',
      lines: (['abilities', 'characteristics', 'scavengeDice'] as const).map((reward) => ({
        label: rewards[reward],
        points: byPool.map((pool) => ({ x: poolSizeText(pool), estimate: pool[reward] })),
      })),
      axis: 'Dice',
    },
    {
      id: 'rewards-by-requirement',
      section,
      title: 'Rewards by requirement',
      caption: 'Per warband per campaign. Where a fighter met several requirements, the policy picked.',
      bars: byRequirement.flatMap((row) => [
        { label: `${row.requirement}: abilities`, estimate: row.abilities },
        { label: `${row.requirement}: characteristics`, estimate: row.characteristics, series: 1 },
      ]),
    },
  ];
}
