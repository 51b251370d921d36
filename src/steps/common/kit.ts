// Prices and limits of kit, for the quartermaster and for finds.
import type { WarbandEvent } from '../../campaign/events.ts';
import type { Fighter, Item } from '../../campaign/model.ts';
import type { Named } from '../../rules/catalog.ts';
import type { Listing } from '../../rules/effects.ts';
import type { Turn } from '../step.ts';
import { total, warbandEffects } from './effects.ts';
import { owe } from './gains.ts';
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

export function copiesOwned(turn: Turn, listing: Named<Listing>): number {
  let copies = 0;
  const count = (kit: readonly Item[]): void => {
    for (const item of kit) if (listingOf(turn, item.name)?.name === listing.name) copies++;
  };
  count(turn.warband.stash);
  for (const fighter of turn.warband.fighters) {
    count(fighter.kit);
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
