// A fighter's unit and kit as the warband's lists know them.

import type { Hireable, Priced, Rulebook, Stocked } from '../rules/rulebook.ts';
import type { Upgrade } from '../rules/schema.ts';
import { type Bearer, bareOf, carryOf, isA } from './legality/bearer.ts';
import { carryFault } from './legality/carrying.ts';
import { LookAlikes } from './look-alikes.ts';
import type { Fighter, Item } from './model.ts';
import { builtIn, upgradeMeant } from './prices.ts';
import { lookUp, lookUpEach, type Reading, type Turn } from './turn.ts';
import { fighterValue } from './value.ts';

export interface Outfit extends Bearer {
  unit: Hireable | undefined;
  /** With their kit, in the game's money. */
  value: number;
  /** In step with the fighter's kit. Upgrades, and kit that is part of the unit, have none. */
  listings: (Stocked | undefined)[];
  upgrades: readonly Priced<Upgrade>[];
  /** The names of their kit that has lasting effects. */
  withEffects: readonly string[];
  /** What takes up their hands and slots: the unit's own kit, and all else that they may carry. */
  held: Stocked[];
  /** What they have and may not carry. */
  misfits: readonly { item: Item; fault: string }[];
  /** The first thing that they lack, should have and may carry. */
  need: Stocked | undefined;
}

const NONE: readonly never[] = [];

/** Whether they have this piece of equipment, or anything of this item's kind. */
export function carries({ held }: Pick<Outfit, 'held'>, listing: Stocked): boolean {
  const { category } = listing;
  for (const own of held) if (category === 'equipment' ? own === listing : own.category === category) return true;
  return false;
}

/** Whether they lack a kind of kit that their unit must have. */
export function isUnarmed({ carry: { needs }, held }: Outfit): boolean {
  return needs !== undefined && !held.some(({ category }) => needs.includes(category));
}

export function isUnderValue(book: Rulebook, outfit: Outfit): boolean {
  const least = book.variant?.leastValue;
  return !!least && outfit.value < least.cost && !least.except?.some((name) => isA(book, outfit, name));
}

function needOf(book: Rulebook, outfit: Outfit): Stocked | undefined {
  const fits = (listing: Stocked): boolean =>
    !carries(outfit, listing) && !carryFault(book, outfit, outfit.held, listing);
  const usual = outfit.unit?.suggested?.find(fits);
  if (usual) return usual;
  // An injury has ruled the usual kit out, and something else must make up for it.
  const cheap = isUnderValue(book, outfit);
  if (!cheap && !isUnarmed(outfit)) return undefined;
  const plain = book.own.kit.all.filter(
    ({ currency, limit, rules }) => currency === book.money && limit === undefined && !rules,
  );
  return plain.find((listing) => (cheap || outfit.carry.needs?.includes(listing.category)) && fits(listing));
}

function judged(book: Rulebook, fighter: Fighter): Outfit {
  const unit = book.ownUnit(fighter.unit);
  const bare = bareOf(book, unit);
  const carry = carryOf(book, fighter, bare.carry);
  const outfit: Outfit = {
    fighter,
    unit,
    carry,
    value: fighterValue(fighter, book.money),
    listings: [],
    upgrades: NONE,
    withEffects: NONE,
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
    const listing = isPart || upgrade ? undefined : book.ownListing(name);
    if ((listing ? listing.rules : book.items.get(name))?.effects) outfit.withEffects = [...outfit.withEffects, name];
    listings.push(listing);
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
  outfit.need = needOf(book, outfit);
  return outfit;
}

const known = new WeakMap<Rulebook, LookAlikes<Outfit>>();

/** Fighters who are armed alike share their `listings`, which can therefore be the key to more that is known of them. */
export function outfitOf({ book }: Pick<Turn, 'book'>, fighter: Fighter): Outfit {
  let alikes = known.get(book);
  if (!alikes) {
    alikes = new LookAlikes(book);
    known.set(book, alikes);
  }
  const slot = alikes.slotOf(fighter);
  if (slot.value) {
    const { unit, carry, listings, upgrades, withEffects, held, misfits, need } = slot.value;
    return {
      fighter,
      unit,
      carry,
      value: fighterValue(fighter, book.money),
      listings,
      upgrades,
      withEffects,
      held,
      misfits,
      need,
    };
  }
  const outfit = judged(book, fighter);
  // Misfits are this fighter's very items, and a least value depends on what was paid.
  if (outfit.misfits.length === 0 && !book.variant?.leastValue) slot.value = outfit;
  return outfit;
}

const everyOutfit: Reading<readonly Outfit[]> = { of: 'both', read: (turn) => lookUpEach(turn, outfitOf) };

/** In roster order. */
export function outfits(turn: Turn): readonly Outfit[] {
  return lookUp(turn, everyOutfit);
}
