import { rollsOf } from '../../dice/distribution.ts';
import { CERTAIN, complement, fraction } from '../../dice/fraction.ts';
import type { Hint } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import type { Turn } from '../../roster/turn.ts';
import { findsByFace, searchRoll } from './settings.ts';

/** The chance of each find turning up at least once. */
function scavengeHints({ book }: Turn, dice: number, standing: readonly number[]): Hint[] {
  const toRoll = dice - standing.length;
  return [...new Set(findsByFace(book).values())]
    .filter(({ resources = {}, items = [] }) => items.length > 0 || Object.values(resources).some(Boolean))
    .map((find) => {
      const shows = (face: number): boolean => findsByFace(book).get(face) === find;
      const misses = BigInt(searchRoll(book).results.filter((face) => !shows(face)).length) ** BigInt(toRoll);
      return [
        find.name,
        standing.some(shows) ? CERTAIN : complement(fraction(misses, rollsOf(toRoll, searchRoll(book).sides))),
      ];
    });
}

export const hints: Step['hints'] = {
  rolling: (turn, { dice, standing }) => ({ outcomes: scavengeHints(turn, dice, standing) }),
};
