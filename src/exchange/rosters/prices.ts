// Builders give totals. A roster keeps the cost of the fighter apart from that of each item.

import type { RosterFighter } from '../../commands/roster-form.ts';
import type { Item } from '../../roster/model.ts';
import { kitValue } from '../../roster/value.ts';
import type { Currency } from '../../rules/currencies.ts';
import type { Rulebook } from '../../rules/rulebook.ts';

export interface Price {
  ducats: number;
  glory: number;
}

/** The list builders know two currencies. */
export function builderCurrency(currency: Currency | undefined): keyof Price {
  return currency === 'glory' ? currency : 'ducats';
}

/** Whatever `total` leaves over the kit is the fighter's own cost, so that the warband's worth is the builder's. */
export function priced(total: Price, carried: readonly Item[]): Pick<RosterFighter, 'cost' | 'currency' | 'kit'> {
  const kit = carried.map((item) => ({ ...item }));
  const left = { ducats: total.ducats - kitValue(kit, 'ducats'), glory: total.glory - kitValue(kit, 'glory') };
  // A discount larger than the fighter's own cost comes off the kit.
  for (const item of kit) {
    const off = Math.min(item.cost, Math.max(0, -left[builderCurrency(item.currency)]));
    item.cost -= off;
    left[builderCurrency(item.currency)] += off;
  }
  if (left.glory > 0 && left.ducats <= 0) return { cost: left.glory, currency: 'glory', kit };
  if (left.glory > 0) kit.push({ name: 'Upgrades', cost: left.glory, currency: 'glory', fixed: true });
  return { cost: Math.max(0, left.ducats), currency: 'ducats', kit };
}

/** From one price for a fighter with kit. Items take their list price, as far as that price allows. */
export function sharedOut(
  book: Rulebook,
  faction: string,
  unit: string,
  bought: { price?: Price; kit: readonly string[]; upgrades: readonly string[] },
): Pick<RosterFighter, 'cost' | 'currency' | 'kit'> {
  const listed = book.unit(faction, unit);
  const budget = { ducats: Number.POSITIVE_INFINITY, glory: Number.POSITIVE_INFINITY, ...bought.price };
  budget[builderCurrency(listed?.currency)] -= listed?.cost ?? 0;
  const item = (written: string, fixed: boolean): Item => {
    const { cost: list = 0, currency = 'ducats' } = book.listing(faction, written) ?? {};
    const cost = Math.max(0, Math.min(list, budget[builderCurrency(currency)]));
    budget[builderCurrency(currency)] -= cost;
    return { name: written, cost, currency, fixed };
  };
  const kit = [...bought.kit.map((each) => item(each, false)), ...bought.upgrades.map((each) => item(each, true))];
  return bought.price ? priced(bought.price, kit) : { kit };
}

/** A warning if the fighters do not come to the total that the file states. */
export function checkTotal(stated: Price, found: Price): string[] {
  if (stated.ducats === found.ducats && stated.glory === found.glory) return [];
  const words = ({ ducats, glory }: Price): string => `${ducats} ducats and ${glory} glory`;
  return [`the file's total is ${words(stated)}, but what was read comes to ${words(found)}. Check the roster.`];
}

export function sumOf(prices: readonly Price[]): Price {
  return prices.reduce((all, { ducats, glory }) => ({ ducats: all.ducats + ducats, glory: all.glory + glory }), {
    ducats: 0,
    glory: 0,
  });
}
