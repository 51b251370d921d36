// Prices and limits of kit, for the quartermaster and for finds.

import type { Turn } from '../engine/contract/step.ts';
import type { Named } from '../rules/catalog.ts';
import type { Listing } from '../rules/effects.ts';
import type { Unit } from '../rules/schema.ts';
import { total, warbandEffects } from './effects.ts';
import type { WarbandEvent } from './events.ts';
import { owe } from './gains.ts';
import type { Fighter, Item } from './model.ts';
import { remembered } from './remember.ts';
import { recruit } from './units.ts';

export function listingOf({ book, warband }: Turn, name: string): Named<Listing> | undefined {
  return book.listing(warband.faction, name);
}

/** The warband's own price list. */
export function armoury({ book, warband }: Turn): readonly Named<Listing>[] {
  return book.factions.get(warband.faction)?.kit.all ?? [];
}

/** An item at its list price, or at no cost when no list has it. */
export function itemCalled(turn: Turn, name: string): Item {
  const listing = listingOf(turn, name);
  return {
    name: listing?.name ?? name,
    cost: listing?.cost ?? 0,
    currency: listing?.currency ?? 'ducats',
    fixed: false,
  };
}

export function priceText({ cost, currency }: { cost: number; currency?: Item['currency'] }): string {
  return currency === 'glory' ? `${cost} glory` : `${cost} ducat${cost === 1 ? '' : 's'}`;
}

/** A fighter's unit and kit as the price list knows them. */
export interface Outfit {
  fighter: Fighter;
  unit: Named<Unit> | undefined;
  /** In step with the fighter's kit. */
  listings: (Named<Listing> | undefined)[];
}

export const outfits: (turn: Turn) => readonly Outfit[] = remembered(
  (warband) => warband.kitEdits,
  ({ book, warband }) => {
    const own = book.factions.get(warband.faction);
    return warband.fighters.map((fighter) => ({
      fighter,
      unit: own?.units.get(fighter.unit) ?? book.units.get(fighter.unit),
      listings: fighter.kit.map(({ name }) => own?.kit.get(name) ?? book.kit.get(name)),
    }));
  },
);

function copiesOwned(turn: Turn, listing: Named<Listing>): number {
  const own = listingOf(turn, listing.name);
  let copies = 0;
  for (const item of turn.warband.stash) if (listingOf(turn, item.name) === own) copies++;
  for (const { fighter, listings } of outfits(turn)) {
    for (const carried of listings) if (carried === own) copies++;
    if (fighter.unit === listing.name) copies++;
  }
  return copies;
}

/** How many more the warband may own. A raised limit goes to whichever item first exceeds its own. */
export function roomFor(turn: Turn, listing: Named<Listing>): number {
  if (listing.limit === undefined) return Number.POSITIVE_INFINITY;
  const room = Math.max(0, listing.limit - copiesOwned(turn, listing));
  let raised = room > 0 || listing.gloryItem ? 0 : total(warbandEffects(turn, 'kitLimit'));
  if (raised === 0) return room;
  for (const other of armoury(turn)) {
    if (other.limit !== undefined) raised -= Math.max(0, copiesOwned(turn, other) - other.limit);
  }
  return Math.max(0, raised);
}

/** Puts an item in the stash, or on the roster if it is a model such as a dog. */
export function acquire(turn: Turn, item: Item, reason: string): WarbandEvent[] {
  const warband = turn.warband.id;
  const rules = turn.book.items.get(item.name);
  if (rules?.joinsAsFighter) {
    const model = {
      ...recruit(turn, { name: item.name, cost: item.cost, currency: item.currency }),
      promotable: false,
    };
    return [{ type: 'FighterJoined', warband, recruit: model, reason }];
  }
  return [{ type: 'ItemGained', warband, fighter: null, item, reason }, ...owe(turn, item.name, null, rules?.gains)];
}

export function loseKit(turn: Turn, fighter: Fighter, reason: string, heavyOnly = false): WarbandEvent[] {
  return fighter.kit
    .filter((item) => !item.fixed && (!heavyOnly || listingOf(turn, item.name)?.heavy))
    .map((item) => ({ type: 'ItemLost', warband: turn.warband.id, fighter: fighter.id, item: item.name, reason }));
}
