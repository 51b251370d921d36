import { type Distribution, evenly, merged } from '../../dice/distribution.ts';
import { D6 } from '../../dice/formula.ts';
import { CERTAIN, type Fraction, NEVER, plus, times } from '../../dice/fraction.ts';
import type { Answer, Turn } from '../../engine/contract/step.ts';
import type { Waiting } from '../../engine/sequence.ts';
import { branchFrom, eventsAhead } from '../../odds/walk.ts';
import { warbandEffects } from '../../roster/effects.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { promotionOf } from './questions.ts';
import { hasPromotedEnough, rollPromotion } from './rules.ts';

export interface Tally {
  promoted: number;
  /** The warband's failures in a row. */
  failed: number;
}

/** How a pool ends when each die goes to a different fighter, and there is `room` for so many more ELITEs. */
export function poolOdds(
  rules: Ruleset['promote'],
  dice: number,
  failedBefore: number,
  room: number,
): Distribution<Tally> {
  const dieAfter = new Map<number, Distribution<ReturnType<typeof rollPromotion>>>();
  const roll = ([{ promoted, failed }, chance]: Distribution<Tally>[number]): Distribution<Tally> => {
    if (promoted >= room || hasPromotedEnough(promoted, rules)) return [[{ promoted, failed }, chance]];
    const die =
      dieAfter.get(failed) ??
      merged(evenly(D6.map((face) => rollPromotion(face, failed, rules))), (end) => end.success);
    dieAfter.set(failed, die);
    return die.map(([end, share]) => [
      { promoted: promoted + Number(end.success), failed: end.failed },
      times(chance, share),
    ]);
  };
  let tallies: Distribution<Tally> = [[{ promoted: 0, failed: failedBefore }, CERTAIN]];
  for (let die = 0; die < dice; die++)
    tallies = merged(tallies.flatMap(roll), ({ promoted, failed }) => failed * (dice + 1) + promoted);
  return tallies;
}

/** Who has been promoted matters to the rest only through the room left under the ELITE cap. */
function positionKey(turn: Turn): string {
  const { spread, rolling, promoted } = promotionOf(turn);
  const { fighters, failedPromotions } = turn.warband;
  const uncounted = warbandEffects(turn, 'outsideEliteCap').map(({ fighter }) => fighter?.elite);
  return [spread, rolling, promoted, failedPromotions, fighters.filter(({ elite }) => elite).length, uncounted].join(
    '/',
  );
}

/**
 * Each fighter's chance of promotion after an answer, with the rest of the dice rolled in the suggested order.
 * Undefined when there are too many ways for them to fall.
 */
export function promotionsAfter(
  turn: Turn,
  waiting: Waiting,
  answer: Answer,
  effort: number,
): Map<string, Fraction> | undefined {
  const events = eventsAhead([[branchFrom(turn, waiting, answer), CERTAIN]], {
    keyOf: positionKey,
    readFace: ({ book, warband }, face) => rollPromotion(face, warband.failedPromotions, book.rules.promote).success,
    effort,
  });
  const chances = new Map<string, Fraction>();
  for (const [event, chance] of events ?? [])
    if (event.type === 'FighterPromoted') chances.set(event.fighter, plus(chances.get(event.fighter) ?? NEVER, chance));
  return events && chances;
}
