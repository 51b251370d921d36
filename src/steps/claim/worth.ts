// What a gain is roughly worth, to suggest one option over another.
// Rough prices of glory or XP, and of a lasting gain, used only to suggest an option.

import { meanAmount } from '../../dice/formula.ts';
import { itemCalled } from '../../roster/kit.ts';
import type { Turn } from '../../roster/turn.ts';
import type { Gain } from '../../rules/effects.ts';

const RARE = 20;

const LASTING = 70;

export function worthOfGain(turn: Turn, gain: Gain): number {
  switch (gain.type) {
    case 'resource':
      return meanAmount(gain.amount) * (gain.resource === turn.book.money ? 1 : RARE);
    case 'items':
      return gain.names
        .map((name) => itemCalled(turn, name))
        .reduce((all, item) => all + item.cost * (item.currency === turn.book.money ? 1 : RARE / 2), 0);
    case 'pickItems':
      return gain.paid ? 0 : (gain.budget ?? 30) * (gain.from === 'gloryItems' ? RARE / 2 : 1);
    case 'perk':
      return turn.book.perks.get(gain.name)?.effects ? LASTING : 0;
    case 'shareXp':
      return (gain.total ?? 1) * RARE;
    case 'xp':
    case 'characteristic':
    case 'promotionDice':
    case 'explorationDice':
      return meanAmount(gain.amount) * RARE;
    case 'loseKit':
    case 'missGame':
    case 'blockXp':
    case 'demote':
      return -LASTING;
    default:
      return 0;
  }
}

/** Of equals, the first. */
export function bestOption(turn: Turn, ids: readonly string[], gainsOf: (id: string) => readonly Gain[]): string {
  const worth = (id: string): number => gainsOf(id).reduce((all, gain) => all + worthOfGain(turn, gain), 0);
  return ids.reduce((best, id) => (worth(id) > worth(best) ? id : best));
}
