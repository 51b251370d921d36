// From what a list builder hangs on a model to the kit and upgrades of the warband's own rulebook.

import type { RosterFighter } from '../../commands/roster-form.ts';
import { KIT_NAMES, KIT_SETS, REMARKS, UNIT_UPGRADES } from '../../games/trench-crusade/builders/kit.ts';
import { foundItems } from '../../roster/finds.ts';
import type { Item } from '../../roster/model.ts';
import { builtIn, priceOnRoster, upgradeMeant } from '../../roster/prices.ts';
import type { Hireable, Rulebook } from '../../rules/rulebook.ts';
import { squash } from '../../text/names.ts';
import { meanings, nameOfId, tailsOfId } from './builder-names.ts';
import type { UnitType } from './builder-units.ts';
import { builderCurrency, type Price, priced } from './prices.ts';

/** An item or upgrade as a builder has it. Some formats give no price for it. */
export interface Bought extends Partial<Item> {
  id?: string;
  /** It comes with the type of model, and may have been listed already. */
  implied?: boolean;
}

type Named = Bought & { name: string };

const renamed = meanings(KIT_NAMES);
const remarked = meanings(REMARKS);
const becomes = meanings(UNIT_UPGRADES);
const sets = new Map(Object.entries(KIT_SETS).map(([name, items]) => [squash(name), items]));

/** Names may be translated or varied, so the id comes first. */
function spellingsOf({ id, name }: Bought): string[] {
  return [...(id ? tailsOfId(id) : []), ...(name ? [name] : [])];
}

function known(book: Rulebook, unit: Hireable | undefined, name: string): string | undefined {
  const row = upgradeMeant(book, unit, name) ?? book.ownListing(name) ?? book.items.get(name);
  return builtIn(book, unit, name) ?? (row ?? foundItems(book).get(name))?.name;
}

/** Of several upgrades that a builder calls alike, the one for this unit, or else one for any. */
function fittest(book: Rulebook, unit: Hireable | undefined, names: readonly string[]): string | undefined {
  const meantFor = (name: string): string[] | undefined => book.own.upgrades.get(name)?.for;
  const held = names.filter((name) => known(book, unit, name));
  const own = held.find((name) => meantFor(name)?.some((each) => book.ownUnit(each) === unit));
  return own ?? held.find((name) => !meantFor(name)) ?? held[0];
}

/** What the rules call it: one name as a rule, several for a set, and none for a mere remark. */
function namesOf(book: Rulebook, unit: Hireable | undefined, bought: Bought): readonly string[] | undefined {
  for (const written of spellingsOf(bought)) {
    const name = fittest(book, unit, [written, ...renamed(written)]);
    const names = name === undefined ? sets.get(squash(written)) : [name];
    if (names) return names.map((each) => known(book, unit, each) ?? each);
    if (remarked(written).length > 0 && renamed(written).length === 0) return [];
  }
  return undefined;
}

/** For what the rules lack. */
function asWritten({ name, id = '' }: Bought): string {
  return (
    name ||
    (tailsOfId(id)
      .flatMap(renamed)
      .find((_, __, all) => all.length === 1) ??
      nameOfId(id))
  );
}

/** Whether the rules have it as an item for somebody. */
export function isKit(book: Rulebook, name: string): boolean {
  return [name, ...renamed(name), ...(sets.get(squash(name)) ?? [])].some(
    (each) => book.kit.get(each) ?? book.items.get(each) ?? foundItems(book).get(each),
  );
}

export function stashed(book: Rulebook, bought: readonly Bought[]): Named[] {
  return bought.flatMap(({ id, ...item }) =>
    (namesOf(book, undefined, { id, ...item }) ?? [asWritten({ id, ...item })]).map((name, i) => ({
      ...item,
      ...(i > 0 && { cost: 0 }),
      name,
      fixed: false,
    })),
  );
}

interface Model {
  /** As the builder has it, if the rules lack it. */
  type: UnitType;
  bought: readonly Bought[];
  /** With the kit. */
  price: Price | undefined;
}

/** Upgrades and a unit's own kit cannot be moved. A builder may list one twice: as a choice, and as what it brings. */
function named(book: Rulebook, unit: Hireable | undefined, bought: readonly Bought[]): Named[] {
  const kit: Named[] = [];
  for (const entry of bought) {
    // What a known unit comes with and the rules do not list, such as its claws, is part of its profile.
    const names = namesOf(book, unit, entry) ?? (entry.implied && unit ? [] : [asWritten(entry)]);
    for (const [i, name] of names.entries()) {
      const { cost, currency, fixed } = i > 0 ? { ...entry, cost: 0 } : entry;
      const isUpgrade = upgradeMeant(book, unit, name) !== undefined;
      const same = kit.find((item) => item.name === name);
      const isPart = !same && !cost && builtIn(book, unit, name) !== undefined;
      if (!same || !(isUpgrade || entry.implied))
        kit.push({ name, cost, currency, fixed: fixed || isUpgrade || isPart });
      else if (cost) Object.assign(same, { cost: (same.cost ?? 0) + cost, currency });
    }
  }
  return kit;
}

/** Items with no price of their own take their list price, as far as the fighter's price allows. */
function sharedOut(book: Rulebook, unit: Hireable | undefined, kit: readonly Named[], price?: Price): Item[] {
  const budget = { ducats: Number.POSITIVE_INFINITY, glory: Number.POSITIVE_INFINITY, ...price };
  budget[builderCurrency(unit?.currency)] -= unit?.cost ?? 0;
  const items: Item[] = [];
  for (const { name, cost, currency, fixed = false } of kit) {
    const listed = priceOnRoster(book, { fighters: [], departed: [], stash: [] }, name, { unit, kit: items });
    const paidIn = currency ?? listed?.currency ?? 'ducats';
    const paid = cost ?? Math.max(0, Math.min(listed?.cost ?? 0, budget[builderCurrency(paidIn)]));
    budget[builderCurrency(paidIn)] -= paid;
    items.push({ name, cost: paid, currency: paidIn, fixed });
  }
  return items;
}

/** A model as a fighter's unit, cost and kit, with notes for what is none of these. */
export function outfitted(
  book: Rulebook,
  { type, bought, price }: Model,
): Pick<RosterFighter, 'cost' | 'currency'> & { unit: string; kit: Item[]; notes: string[] } {
  const newUnit = (entry: Bought): string | undefined =>
    spellingsOf(entry)
      .flatMap(becomes)
      .find((name) => book.ownUnit(name));
  const unit = bought.map(newUnit).find(Boolean) ?? type.unit;
  const carried = bought.filter((entry) => !newUnit(entry));
  const listed = book.ownUnit(unit);
  const implied = type.has === undefined ? [] : [{ name: type.has, cost: 0, fixed: true, implied: true }];
  const kit = sharedOut(book, listed, named(book, listed, [...carried, ...implied]), price);
  const remarks = bought.flatMap(spellingsOf).flatMap(remarked);
  const lost = type.has !== undefined && !known(book, listed, type.has) ? [type.has] : [];
  return {
    unit,
    ...(price ? priced(price, kit) : { kit }),
    notes: [...new Set([...lost, ...remarks])].filter(Boolean),
  };
}
