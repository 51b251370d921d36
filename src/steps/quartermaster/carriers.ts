// Who would be glad of an item.

import { listingOf } from '../../roster/kit.ts';
import { carryFault, isWeapon } from '../../roster/legality/carrying.ts';
import type { Item } from '../../roster/model.ts';
import { carries, type Outfit, outfits } from '../../roster/outfit.ts';
import type { Turn } from '../../roster/turn.ts';
import type { Stocked } from '../../rules/rulebook.ts';
import { carriers } from './market.ts';

/** A weapon under this price is worth replacing, with one of at least this price. */
export const GOOD_WEAPON = 15;

const isBasic = (listing: Stocked | undefined): boolean =>
  !!listing && listing.cost < GOOD_WEAPON && listing.limit === undefined && isWeapon(listing);

export function takers(turn: Turn): readonly Outfit[] {
  const able = carriers(turn);
  return able === turn.warband.fighters ? outfits(turn) : outfits(turn).filter(({ fighter }) => able.includes(fighter));
}

/** Where in their kit a fighter's only item of a kind is, or -1. */
function soleOfKind({ listings }: Outfit, { category }: Stocked): number {
  let found = -1;
  for (let i = 0; i < listings.length; i++) {
    if (listings[i]?.category !== category) continue;
    if (found >= 0) return -1;
    found = i;
  }
  return found;
}

/** The item that a fighter could give up to make room for another of its kind. */
export function displaced({ book }: Turn, outfit: Outfit, listing: Stocked): Item | undefined {
  const index = listing.category === 'equipment' ? -1 : soleOfKind(outfit, listing);
  if (index < 0) return undefined;
  const [item, old] = [outfit.fighter.kit[index], outfit.listings[index]];
  if (item?.fixed || old === listing) return undefined;
  const rest = outfit.held.filter((each) => each !== old);
  if (old?.bayonetLug && !listing.bayonetLug && rest.some(({ needsLug }) => needsLug)) return undefined;
  return carryFault(book, outfit, rest, listing) ? undefined : item;
}

function suits({ fighter, unit }: Outfit, { only, for: bearers }: Stocked): boolean {
  if (!unit?.loadout || unit.mercenary) return false;
  return (
    bearers !== undefined || only === undefined || only.includes(unit.name) || (fighter.elite && only.includes('ELITE'))
  );
}

/** The answer that gives a fighter a dearer weapon than their only one of its kind, while that is still a basic one. */
export function rearming(turn: Turn, outfit: Outfit, listing: Stocked): string | undefined {
  const { book } = turn;
  const index = isWeapon(listing) ? soleOfKind(outfit, listing) : -1;
  const old = index < 0 ? undefined : outfit.listings[index];
  if (old?.currency !== book.money || (listing.currency === book.money && old.cost >= listing.cost)) return undefined;
  if (!isBasic(old) || !suits(outfit, listing)) return undefined;
  if (!carryFault(book, outfit, outfit.held, listing)) return outfit.fighter.id;
  return displaced(turn, outfit, listing) && `trade:${outfit.fighter.id}`;
}

/** The answer to who carries an item, if anybody should. */
export function suggestCarrier(turn: Turn, item: string): string | undefined {
  const listing = listingOf(turn, item);
  if ((listing ? listing.rules : turn.book.items.get(item))?.staysInStash) return undefined;
  const able = takers(turn);
  if (!listing)
    return able.find(
      ({ fighter, carry }) => fighter.elite && !carry.only && !fighter.kit.some(({ name }) => name === item),
    )?.fighter.id;
  for (const { need, fighter } of able) if (need === listing) return fighter.id;
  let lacking: string | undefined;
  for (const outfit of able) {
    if (!suits(outfit, listing)) continue;
    if (carries(outfit, listing)) {
      const answer = rearming(turn, outfit, listing);
      if (answer) return answer;
    } else if (!lacking && !carryFault(turn.book, outfit, outfit.held, listing)) lacking = outfit.fighter.id;
  }
  return lacking;
}
