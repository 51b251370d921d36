import { binomials, type Distribution, merged, rollsOf } from '../../dice/distribution.ts';
import { fraction } from '../../dice/fraction.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { must } from '../../validation/refusal.ts';
import { bestKeep, faceCounts, type Rewards, rewardsFor, splitId } from './rules.ts';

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
  rules: Ruleset['improve'],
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
