// Builders give totals. A roster keeps the cost of the fighter apart from that of each item.

import type { RosterFighter } from '../../commands/roster-form.ts';
import type { Item } from '../../roster/model.ts';
import { kitValue } from '../../roster/value.ts';
import type { Currency } from '../../rules/currencies.ts';

export interface Price {
  ducats: number;
  glory: number;
}

/** The list builders know two currencies. */
export function builderCurrency(currency: Currency | undefined): keyof Price {
  return currency === 'glory' ? currency : 'ducats';
}

/** Whatever `total` leaves over the kit is the fighter's own cost, so that the warband's worth is the builder's. */
export function priced(
  total: Price,
  carried: readonly Item[],
): Pick<RosterFighter, 'cost' | 'currency'> & { kit: Item[] } {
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

/** A warning if the fighters do not come to the total that the file states. */
export function checkTotal(stated: Price, found: Price): string[] {
  if (stated.ducats === found.ducats && stated.glory === found.glory) return [];
  const words = ({ ducats, glory }: Price): string => `${ducats} ducats and ${glory} glory`;
  return [`the file's total is ${words(stated)}, but what was read comes to ${words(found)}. Check the roster.`];
}

export function priceOfKit(kit: readonly Item[]): Price {
  return { ducats: kitValue(kit, 'ducats'), glory: kitValue(kit, 'glory') };
}

export function sumOf(prices: readonly Price[]): Price {
  return prices.reduce((all, { ducats, glory }) => ({ ducats: all.ducats + ducats, glory: all.glory + glory }), {
    ducats: 0,
    glory: 0,
  });
}
