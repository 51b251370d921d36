import { chanceThat, type Distribution, everyThrow, merged } from '../../dice/distribution.ts';
import { CERTAIN } from '../../dice/fraction.ts';
import { sidesOf } from '../../dice/roll.ts';
import type { Branch, Foresight, Hint, Walk } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import { warbandEffects } from '../../roster/effects.ts';
import type { Turn } from '../../roster/turn.ts';
import { LIMITS } from '../../validation/limits.ts';
import { promotionOf } from './questions.ts';
import { rollPromotion } from './rules.ts';
import { promoteRules } from './settings.ts';

/** Who has been promoted matters to the rest only through the room left under the ELITE cap. */
function positionKey(turn: Turn): string {
  const { spread, rolling, promoted } = promotionOf(turn);
  const { fighters, failedPromotions } = turn.warband;
  const failed = promoteRules(turn.book).sureAfter === 'never' ? 0 : failedPromotions;
  const uncounted = warbandEffects(turn, 'outsideEliteCap').map(({ fighter }) => fighter?.elite);
  return [spread, rolling, promoted, failed, fighters.filter(({ elite }) => elite).length, uncounted].join('/');
}

/** Follows the promotion dice, rolled in the suggested order. One face stands for all that do the same. */
export function promotionWalk(effort: number, until?: Walk['until']): Walk {
  const throws = ({ book, warband }: Turn): Distribution<number[]> =>
    merged(
      everyThrow(1, sidesOf(promoteRules(book).roll)),
      ([face = 1]) => rollPromotion(face, warband.failedPromotions, promoteRules(book)).success,
    );
  return { keyOf: positionKey, throws, effort, until };
}

const promotedIn = ({ events }: Branch): string | undefined =>
  events.find((event) => event.type === 'FighterPromoted')?.fighter;

/** The branches that one prompt may try, each a copy of the warband. An ordinary pool takes a few dozen. */
const effortFor = ({ warband }: Turn): number => 20_000 / warband.fighters.length;

function firstPromotion(label: string, foresight: Foresight, start: Branch, until: Walk['until']): Hint[] {
  // Each die has two throws, and the walk goes on from only one of them.
  const branches = foresight.walk([[start, CERTAIN]], promotionWalk(2 * LIMITS.dice, until));
  return branches ? [[label, chanceThat(branches, promotedIn)]] : [];
}

/** Each fighter's own chance, unless there are too many ways for the dice to fall. */
function ownChances(foresight: Foresight, start: Branch, ids: string[], effort: number): [string, Hint[]][] {
  const branches = foresight.walk([[start, CERTAIN]], promotionWalk(effort));
  return branches ? ids.map((id) => [id, [['promoted', chanceThat(branches, (each) => promotedIn(each) === id)]]]) : [];
}

export const hints: Step['hints'] = {
  spreading(turn, { foresight, waiting, picks }) {
    if (picks.length === 0 || picks.length > LIMITS.dice) return {};
    const start = foresight.branch(turn, waiting, picks);
    return {
      outcomes: firstPromotion('somebody promoted', foresight, start, (branch) => promotedIn(branch) !== undefined),
      options: ownChances(foresight, start, [...new Set(picks)], effortFor(turn)),
    };
  },
  pickingCandidate(turn, { foresight, waiting, ids }) {
    const effort = effortFor(turn) / ids.length;
    const options = ids.flatMap((id) => ownChances(foresight, foresight.branch(turn, waiting, id), [id], effort));
    return options.length === ids.length ? { options } : {};
  },
  rolling(turn, { foresight, waiting }) {
    const start = { turn, waiting, choices: [], events: [] };
    return { outcomes: firstPromotion('promoted', foresight, start, (branch) => branch !== start) };
  },
};
