// What is on sale, at what price, and what stands in the way.

import { greatest, total, warbandEffects } from '../../roster/effects.ts';
import { armoury, itemCalled, listingOf, outfits, roomFor } from '../../roster/kit.ts';
import type { Fighter, Item } from '../../roster/model.ts';
import { held } from '../../roster/state.ts';
import { sequenceOf, type Turn } from '../../roster/turn.ts';
import { unitOf } from '../../roster/units.ts';
import { kitValue, rosterValue } from '../../roster/value.ts';
import { type Currency, priceText } from '../../rules/currencies.ts';
import type { Listing } from '../../rules/effects.ts';
import type { Priced } from '../../rules/rulebook.ts';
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

/** Who may be handed kit. */
export function carriers(turn: Turn): readonly Fighter[] {
  const { fighters, recruited } = turn.warband;
  return recruitsOnly(turn)
    ? fighters
        .slice(Math.max(0, fighters.length - recruited))
        .filter(({ id }) => !sequenceOf(turn).battle.fielded.includes(id))
    : fighters;
}

export function unitsForHire({ book }: Turn): readonly Priced<Unit>[] {
  return book.own.units.all;
}

export function kitOnSale(turn: Turn): Priced<Listing>[] {
  const unlocked = warbandEffects(turn, 'sells').flatMap(({ value }) => Object.keys(value));
  return [...armoury(turn), ...[...new Set(unlocked)].flatMap((name) => listingOf(turn, name) ?? [])];
}

/** The item as it would be bought. Discounts do not add up. */
export function purchase(turn: Turn, listing: Priced<Listing>): Item {
  const currency = listing.currency;
  let discount = 0;
  if (currency === turn.book.money) {
    for (const { value } of warbandEffects(turn, 'discount')) {
      if (listing.cost >= value.from && value.categories.includes(listing.category))
        discount = Math.max(discount, value.amount);
    }
  }
  return { name: listing.name, cost: Math.max(0, listing.cost - discount), currency, fixed: false };
}

export function salePrice(turn: Turn, item: Item): { cost: number; currency: Currency } {
  const listing = listingOf(turn, item.name);
  const base = listing && listing.currency === item.currency ? listing.cost : item.cost;
  return { cost: Math.ceil((base * quartermasterRules(turn.book).sellPercent) / 100), currency: item.currency };
}

function moneyFault(turn: Turn, price: { cost: number; currency: Currency }): string | undefined {
  const currency = price.currency;
  if (currency !== turn.book.money && recruitsOnly(turn))
    return `reinforcements are bought with ${turn.book.money} alone`;
  const money = held(turn.warband, currency);
  return price.cost > money ? `it costs ${priceText(price)} and you have ${money}` : undefined;
}

export function buyingFault(turn: Turn, listing: Priced<Listing>): string | undefined {
  if (listing.gloryItem && listing.cost > greatest(warbandEffects(turn, 'gloryShop'))) {
    return 'it is a Glory Item, and no find has put it on sale';
  }
  if (roomFor(turn, listing) === 0) return `the limit is ${listing.limit}`;
  if (recruitsOnly(turn) && carriers(turn).length === 0)
    return 'reinforcements buy kit only for recruits, so hire one first';
  return moneyFault(turn, purchase(turn, listing));
}

/** The kit that a recruit can be hired with: the one item that comes cheaper that way, or the whole loadout. */
export function recruitKit(turn: Turn, unit: Priced<Unit>, armed: boolean): Item[] {
  const { hiredWith, currency } = unit;
  const cheap = hiredWith && { ...itemCalled(turn, hiredWith.item), cost: hiredWith.cost, currency };
  if (!armed) return cheap ? [cheap] : [];
  const kit: Item[] = [];
  for (const listing of turn.book.loadout(unit)) {
    // Anything limited or out of the ordinary is bought by itself, where its own rules are checked.
    if (listing.limit !== undefined || listing.gloryItem || turn.book.items.get(listing.name)) continue;
    const item = cheap?.name === listing.name ? cheap : purchase(turn, listing);
    if (item.currency === currency) kit.push(item);
  }
  return kit;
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

function serving(turn: Turn, unit: Priced<Unit>): number {
  const { sharesMaxWith } = unit;
  let count = 0;
  for (const { unit: own } of outfits(turn)) if (own && (own === unit || sharesMaxWith?.includes(own.name))) count++;
  return count;
}

/** How many more of a unit fit under its own maximum. */
function places(turn: Turn, unit: Priced<Unit>): number {
  if (unit.max === undefined) return Number.POSITIVE_INFINITY;
  const others = (): Fighter[] => turn.warband.fighters.filter((fighter) => unitOf(turn, fighter) !== unit);
  const max =
    unit.maxFrom && rosterValue(others(), turn.book.money) >= unit.maxFrom.value ? unit.maxFrom.max : unit.max;
  return max - serving(turn, unit);
}

export function isAtUnitLimit(turn: Turn, unit: Priced<Unit>): boolean {
  if (unit.outnumbered) {
    const own = turn.warband.fighters.filter(
      (fighter) => !fighter.mercenary && fighter.currency === turn.book.money,
    ).length;
    if ((serving(turn, unit) + 1) * 2 > own) return true;
  }
  const left = places(turn, unit);
  if (left > 0)
    return unitsForHire(turn).some((other) => other.sharesMaxWith?.includes(unit.name) && places(turn, other) <= 0);
  const raisable = (each: Unit): boolean => !each.elite && !each.mercenary;
  if (!raisable(unit)) return true;
  if (!unit.large && left + total(warbandEffects(turn, 'everyUnitLimit')) > 0) return false;
  // A raise for one unit goes to whichever first exceeds its maximum.
  let raised = total(warbandEffects(turn, 'oneUnitLimit'));
  if (raised > 0) for (const other of unitsForHire(turn).filter(raisable)) raised += Math.min(0, places(turn, other));
  return raised <= 0;
}
