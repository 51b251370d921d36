// `odds promote`: the chance that a pool promotes.

import { z } from 'zod';
import { chanceThat, type Distribution, mapped } from '../../dice/distribution.ts';
import { CERTAIN } from '../../dice/fraction.ts';
import { rulebook } from '../../engine/registry.ts';
import { type Likelihood, likelihood } from '../../odds/chance.ts';
import { type Answered, answered, type Query } from '../../odds/query.ts';
import { bookFor, turnAt } from '../../odds/situation.ts';
import { foresight, startOf } from '../../odds/walk.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { diceCount, plural } from '../../text/words.ts';
import { count, diceNumber } from '../../validation/fields.ts';
import { Refusal } from '../../validation/refusal.ts';
import { parseTyped } from '../../validation/validate.ts';
import { promote } from './index.ts';
import { promotionWalk } from './odds.ts';
import { promotionOf } from './questions.ts';
import { promoteRules } from './settings.ts';

const promoteForm = z.strictObject({
  dice: diceNumber,
  /** The warband's failures in a row so far. */
  failed: count.default(0),
  /** The ELITEs that already count towards the cap. */
  elites: count.default(0),
});

/** Its own probability is that of at least one promotion. */
export interface PromoteOdds extends Answered, Likelihood {
  dice: number;
  failed: number;
  outcomes: ({ promotions: number } & Likelihood)[];
}

/** Enough for any pool under a cap of a few dozen ELITEs. */
const EFFORT = 40_000;

/** How many are promoted when each die goes to a different fighter, and there is `room` for so many more ELITEs. */
function poolOdds(book: Rulebook, dice: number, failedPromotions: number, room: number): Distribution<number> {
  if (dice === 0 || room === 0) return [[0, CERTAIN]];
  const capped = rulebook({ ...book.rules, promote: { ...promoteRules(book), maxElites: room } });
  const before = turnAt(capped, 'promote', { fighters: [{ count: dice }], warband: { failedPromotions } });
  const { id: warband, fighters } = before.warband;
  const turn = foresight.after(before, [
    { type: 'PromotionPoolGathered', warband, dice },
    { type: 'PromotionDiceSpread', warband, fighters: fighters.map(({ id }) => id) },
  ]);
  const branches = foresight.walk([[startOf(turn, promote), CERTAIN]], promotionWalk(EFFORT));
  if (!branches)
    throw new Refusal(
      `${diceCount(dice)} with room for ${room} ELITEs can fall in too many ways to count. Ask for fewer, or simulate it.`,
    );
  return mapped(
    branches.filter(([{ waiting }]) => !waiting),
    (end) => promotionOf(end.turn).promoted,
  );
}

export function promoteOdds({ ruleset, ...query }: Query<typeof promoteForm>): PromoteOdds {
  const { dice, failed, elites } = parseTyped(promoteForm, query);
  const book = bookFor('promote', ruleset);
  const { sureAfter, perBattle, maxElites } = promoteRules(book);
  const room = Math.max(0, maxElites - elites);
  const promotions = poolOdds(book, dice, failed, room);
  return {
    ...answered(book, 'promote', [
      sureAfter !== 'never' &&
        `The warband has ${plural(failed, 'failure')} in a row. After ${sureAfter}, the next die is sure.`,
      perBattle !== 1 && 'Each die goes to a different fighter.',
      `The warband has room for ${plural(room, 'more ELITE')}.`,
    ]),
    dice,
    failed,
    ...likelihood(chanceThat(promotions, (count) => count > 0)),
    outcomes: promotions
      .toSorted(([a], [b]) => a - b)
      .map(([count, chance]) => ({ promotions: count, ...likelihood(chance) })),
  };
}
