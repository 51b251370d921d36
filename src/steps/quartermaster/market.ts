// What is on sale, at what price, and what stands in the way.

import { greatest, warbandEffects } from '../../roster/effects.ts';
import { armoury, listingOf, roomFor, sharedLimits } from '../../roster/kit.ts';
import { isWithheld } from '../../roster/legality/carrying.ts';
import type { Fighter, Item } from '../../roster/model.ts';
import { outfitOf } from '../../roster/outfit.ts';
import { itemPrice, type Price, type Terms, unitPrice } from '../../roster/prices.ts';
import { held } from '../../roster/state.ts';
import type { Turn } from '../../roster/turn.ts';
import { newFighter } from '../../roster/units.ts';
import { kitValue } from '../../roster/value.ts';
import { type Currency, priceText } from '../../rules/currencies.ts';
import type { Hireable, Priced, Rulebook, Stocked } from '../../rules/rulebook.ts';
import type { Unit } from '../../rules/schema.ts';
import { LIMITS } from '../../validation/limits.ts';
import { isReinforcing } from '../explore/reinforcements.ts';
import { exploreRules } from '../explore/settings.ts';
import { atEliteCap, eliteCap } from '../promote/elite-cap.ts';
import { quartermasterRules } from './settings.ts';

/** Reinforcements that buy only recruits and their kit. */
export function recruitsOnly(turn: Turn): boolean {
  return isReinforcing(turn) && exploreRules(turn.book).reinforcements === 'recruitsOnly';
}

/** Whether they were taken on since the last battle. */
export function isRecruit({ warband }: Turn, { id }: Fighter): boolean {
  return warband.progress.recruits?.includes(id) ?? false;
}

/** Who may be handed kit. */
export function carriers(turn: Turn): readonly Fighter[] {
  return recruitsOnly(turn)
    ? turn.warband.fighters.filter((fighter) => isRecruit(turn, fighter))
    : turn.warband.fighters;
}

/** The limits of the game that the warband is shopping for. */
export function nextLimits({ book, warband }: Turn): ReturnType<Rulebook['limits']> {
  return book.limits((warband.sequence?.battle.game ?? warband.games) + 1);
}

export function unitsForHire({ book, warband }: Turn): readonly Hireable[] {
  const { all } = book.own.units;
  for (const { first } of all) if (first) return all.map((unit) => unitPrice(book, warband, unit));
  return all;
}

export function kitOnSale(turn: Turn): Stocked[] {
  const unlocked = warbandEffects(turn, 'sells').flatMap(({ value }) => Object.keys(value));
  return [...armoury(turn), ...[...new Set(unlocked)].flatMap((name) => listingOf(turn, name) ?? [])];
}

export function purchase(turn: Turn, listing: Stocked, recruit?: Terms['recruit']): Item {
  return itemPrice(turn.book, turn.warband, listing, { recruit, discounts: warbandEffects(turn, 'discount') });
}

export function salePrice(turn: Turn, item: Item): { cost: number; currency: Currency } {
  const listing = listingOf(turn, item.name);
  const base = listing && listing.currency === item.currency ? listing.cost : item.cost;
  return { cost: Math.ceil((base * quartermasterRules(turn.book).sellPercent) / 100), currency: item.currency };
}

function moneyFault(turn: Turn, price: Price): string | undefined {
  const currency = price.currency;
  if (currency !== turn.book.money && recruitsOnly(turn))
    return `reinforcements are bought with ${turn.book.money} alone`;
  const money = held(turn.warband, currency);
  return price.cost > money ? `it costs ${priceText(price)} and you have ${money}` : undefined;
}

/** What an override can set aside in buying an item. */
export function stockFault(turn: Turn, listing: Stocked): string | undefined {
  if (isWithheld(turn.book, listing)) return `${turn.book.variant?.name} may not have it`;
  if (roomFor(turn, listing) > 0) return undefined;
  const shared = sharedLimits(turn).find(({ items, room }) => room <= 0 && items.includes(listing));
  return shared ? `the limit is ${shared.limit} ${shared.name}` : `the limit is ${listing.limit}`;
}

export function isLockedAway(turn: Turn, listing: Stocked): boolean {
  return listing.gloryItem === true && listing.cost > greatest(warbandEffects(turn, 'gloryShop'));
}

export function payingFault(turn: Turn, price: Price): string | undefined {
  if (recruitsOnly(turn) && carriers(turn).length === 0)
    return 'reinforcements buy kit only for recruits, so hire one first';
  return moneyFault(turn, price);
}

export function buyingFault(turn: Turn, listing: Stocked): string | undefined {
  if (isLockedAway(turn, listing)) return 'it is a Glory Item, and no find has put it on sale';
  return stockFault(turn, listing) ?? payingFault(turn, purchase(turn, listing));
}

/** The kit that a recruit can be hired with: the one item that comes cheaper that way, or the whole loadout. */
export function recruitKit(turn: Turn, unit: Hireable, armed: boolean): Item[] {
  const { hiredWith, currency } = unit;
  const kit: Item[] = [];
  const recruit = { unit, kit };
  if (!armed) {
    if (!hiredWith) return kit;
    const listing = listingOf(turn, hiredWith.item);
    return [
      listing
        ? purchase(turn, listing, recruit)
        : { name: hiredWith.item, cost: hiredWith.cost, currency, fixed: false },
    ];
  }
  for (const listing of wearable(turn.book, unit)) {
    // Anything limited or out of the ordinary is bought by itself, where its own rules are checked.
    if (listing.limit !== undefined || listing.gloryItem || listing.rules) continue;
    const item = purchase(turn, listing, recruit);
    if (item.currency === currency) kit.push(item);
  }
  return kit;
}

const loadouts = new WeakMap<Hireable, readonly Stocked[]>();

/** As much of a unit's loadout as a recruit may carry, since a house rule can change either. */
function wearable(book: Rulebook, unit: Hireable): readonly Stocked[] {
  let legal = loadouts.get(unit);
  if (!legal) {
    const loadout = book.loadout(unit);
    const kit = loadout.map(({ name, cost, currency }) => ({ name, cost, currency, fixed: false }));
    const { misfits } = outfitOf({ book }, { ...newFighter('', '', unit), kit });
    legal = loadout.filter((_, i) => !misfits.some(({ item }) => item === kit[i]));
    loadouts.set(unit, legal);
  }
  return legal;
}

export function priceWith(unit: Priced<Unit>, kit: readonly Item[]): { cost: number; currency: Currency } {
  const { cost, currency } = unit;
  return { cost: cost + kitValue(kit, currency), currency };
}

export function hiringFault(turn: Turn, unit: Priced<Unit>, kit: readonly Item[] = []): string | undefined {
  if (turn.warband.fighters.length >= LIMITS.fighters) return `a warband holds at most ${LIMITS.fighters} fighters`;
  if (unit.elite && atEliteCap(turn)) return `the warband is at its limit of ${eliteCap(turn)} ELITEs`;
  return moneyFault(turn, priceWith(unit, kit));
}
