// A fighter's unit and kit as the warband's lists know them.

import type { Hireable, Priced, Stocked } from '../rules/rulebook.ts';
import type { Upgrade } from '../rules/schema.ts';
import { type Bearer, bareOf, carryOf } from './legality/bearer.ts';
import { carryFault } from './legality/carrying.ts';
import type { Fighter, Item } from './model.ts';
import { builtIn, upgradeMeant } from './prices.ts';
import { lookUp, lookUpEach, type Reading, type Turn } from './turn.ts';

export interface Outfit extends Bearer {
  unit: Hireable | undefined;
  /** In step with the fighter's kit. Upgrades, and kit that is part of the unit, have none. */
  listings: (Stocked | undefined)[];
  upgrades: readonly Priced<Upgrade>[];
  /** What takes up their hands and slots: the unit's own kit, and all else that they may carry. */
  held: Stocked[];
  /** What they have and may not carry. */
  misfits: readonly { item: Item; fault: string }[];
  /** The first thing suggested for the unit that they lack and may carry. */
  need: Stocked | undefined;
}

const NONE: readonly never[] = [];

/** Whether they have this piece of equipment, or anything of this item's kind. */
export function carries({ held }: Pick<Outfit, 'held'>, listing: Stocked): boolean {
  const { category } = listing;
  for (const own of held) if (category === 'equipment' ? own === listing : own.category === category) return true;
  return false;
}

export function outfitOf({ book }: Pick<Turn, 'book'>, fighter: Fighter): Outfit {
  const unit = book.ownUnit(fighter.unit);
  const bare = bareOf(book, unit);
  const carry = carryOf(book, fighter, bare.carry);
  const outfit: Outfit = {
    fighter,
    unit,
    carry,
    listings: [],
    upgrades: NONE,
    held: bare.builtIn.slice(),
    misfits: NONE,
    need: undefined,
  };
  const { kit } = fighter;
  const { listings, held } = outfit;
  for (const { name } of kit) {
    const isPart =
      carry.has && builtIn(book, unit, name) && kit.findIndex((item) => item.name === name) === listings.length;
    const upgrade = isPart ? undefined : upgradeMeant(book, unit, name);
    if (upgrade) outfit.upgrades = [...outfit.upgrades, upgrade];
    listings.push(isPart || upgrade ? undefined : book.ownListing(name));
  }
  // A bayonet is judged last, since its gun may stand after it.
  for (let last = 0; last < 2; last++) {
    for (let i = 0; i < listings.length; i++) {
      const listing = listings[i];
      if (!listing || (listing.needsLug ? 1 : 0) !== last) continue;
      const fault = carryFault(book, outfit, held, listing);
      if (fault) outfit.misfits = [...outfit.misfits, { item: kit[i] as Item, fault }];
      else held.push(listing);
    }
  }
  outfit.need = unit?.suggested?.find(
    (listing) => !carries(outfit, listing) && !carryFault(book, outfit, held, listing),
  );
  return outfit;
}

const everyOutfit: Reading<readonly Outfit[]> = { of: 'both', read: (turn) => lookUpEach(turn, outfitOf) };

/** In roster order. */
export function outfits(turn: Turn): readonly Outfit[] {
  return lookUp(turn, everyOutfit);
}
