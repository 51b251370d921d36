import { binomials, chanceThat, type Distribution, evenly, mapped, merged, rollsOf } from '../../dice/distribution.ts';
import { D6 } from '../../dice/formula.ts';
import { fraction } from '../../dice/fraction.ts';
import { type Hint, possible } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import { fighterUp, type Turn } from '../../roster/turn.ts';
import { must } from '../../validation/refusal.ts';
import { groupPicked } from './questions.ts';
import {
  abilityFor,
  bestKeep,
  faceCounts,
  improvable,
  openGroups,
  type Rewards,
  rewardsFor,
  splitId,
} from './rules.ts';
import { type ImproveSettings, improveRules } from './settings.ts';

/** All the rolls, of the faces dealt with so far, that use as many dice and are worth the same. */
interface Kind {
  ways: bigint;
  /** One of them, as the number that show each face. */
  counts: number[];
}

/** Rewards as one number that can be added up. There is at most one double or single for each face. */
const worthOf = ({ triples, doubles, singles }: Rewards): number => (triples * 8 + doubles) * 8 + singles;

/**
 * The rewards of a pool, keeping and splitting as suggested, fewest abilities first. `standing` are faces already thrown.
 *
 * Faces score independently, and two rolls that are worth the same with every die kept have the same best keep.
 * So the rolls are counted face by face, and the rules are asked about one roll of each kind.
 */
export function rewardOdds(
  rules: ImproveSettings,
  dice: number,
  standing: readonly number[] = [],
): Distribution<Rewards> {
  const toRoll = dice - standing.length;
  const picks = Array.from({ length: toRoll + 1 }, (_, left) => binomials(left));
  const worths = Array.from({ length: dice + 1 }, (_, alike) => worthOf(rewardsFor([alike], rules)));
  const none = (): Map<number, Kind>[] => picks.map(() => new Map());
  let byDiceLeft = none();
  byDiceLeft[toRoll]?.set(0, { ways: 1n, counts: [] });
  for (const [face, shown] of faceCounts(standing).entries()) {
    const next = none();
    for (const [left, kinds] of byDiceLeft.entries()) {
      for (let rolled = face === 5 ? left : 0; rolled <= left; rolled++) {
        const into = must(next[left - rolled], 'a number of dice');
        for (const [worth, { ways, counts }] of kinds) {
          const key = worth + (worths[shown + rolled] ?? 0);
          const more = ways * (picks[left]?.[rolled] ?? 0n);
          const kind = into.get(key);
          if (kind) kind.ways += more;
          else into.set(key, { ways: more, counts: [...counts, shown + rolled] });
        }
      }
    }
    byDiceLeft = next;
  }
  const outcomes: Distribution<Rewards> = [...(byDiceLeft[0]?.values() ?? [])].map(({ ways, counts }) => [
    rewardsFor(bestKeep(counts, rules), rules),
    fraction(ways, rollsOf(toRoll)),
  ]);
  return merged(outcomes, splitId).toSorted(([a], [b]) => worthOf(a) - worthOf(b));
}

function improvementHints(turn: Turn, dice: number, standing: readonly number[]): Hint[] {
  const rewards = rewardOdds(improveRules(turn.book), dice, standing);
  const canGain = openGroups(turn, fighterUp(turn)).length > 0;
  const canRaise = improvable(turn, fighterUp(turn)).length > 0;
  return possible([
    ['gains an ability', chanceThat(rewards, ({ triples }) => canGain && triples > 0)],
    ['raises a characteristic', chanceThat(rewards, ({ doubles }) => canRaise && doubles > 0)],
    ['singles only', chanceThat(rewards, ({ triples, doubles }) => triples + doubles === 0)],
  ]);
}

function abilityHints(turn: Turn): readonly Hint[] {
  const group = improveRules(turn.book).groups[groupPicked(turn)] ?? [];
  return mapped(evenly(D6), (face) => abilityFor(group, face, fighterUp(turn).abilities) ?? 'nothing new');
}

export const hints: Step['hints'] = {
  rolling: (turn, { dice, standing }) => ({ outcomes: improvementHints(turn, dice, standing) }),
  rollingAbility: (turn) => ({ outcomes: abilityHints(turn) }),
};
