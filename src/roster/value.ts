// What fighters and kit cost.

import { type Currency, GLORY } from '../rules/currencies.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Fighter, Item } from './model.ts';

export function kitValue(kit: readonly Item[], currency: Currency): number {
  let value = 0;
  for (const item of kit) if (item.currency === currency) value += item.cost;
  return value;
}

export function fighterValue(fighter: Fighter, currency: Currency): number {
  return (fighter.currency === currency ? fighter.cost : 0) + kitValue(fighter.kit, currency);
}

/** What fighters and the kit that they carry cost. The stash does not count. */
export function rosterValue(fighters: readonly Fighter[], currency: Currency): number {
  let value = 0;
  for (const fighter of fighters) value += fighterValue(fighter, currency);
  return value;
}

export interface Worth {
  /** With kit, in the game's money and in glory. */
  value: number;
  gloryValue: number;
}

export function worthOf(book: Rulebook, fighters: readonly Fighter[]): Worth {
  return { value: rosterValue(fighters, book.money), gloryValue: rosterValue(fighters, GLORY) };
}
