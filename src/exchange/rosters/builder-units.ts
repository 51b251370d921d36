// From a list builder's type of model to a unit. Each `book` is the warband's own.

import {
  ENTRY_IDS,
  GOLEM,
  OLDER_UNITS,
  PROMOTION_PREFIXES,
  STAND_INS,
  UNIT_NAMES,
  type UnitType,
  UPGRADED_TYPES,
} from '../../games/trench-crusade/builders/units.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { cleanText, squash } from '../../text/names.ts';
import { meanings, wordsOfId } from './builder-names.ts';
import { builderCurrency, type Price } from './prices.ts';

export type { UnitType };

const renamed = meanings(UNIT_NAMES);
const entered = meanings(ENTRY_IDS);
const upgraded = new Map(Object.entries(UPGRADED_TYPES).map(([name, type]) => [squash(name), type]));

const newer = meanings(Object.fromEntries(Object.keys(OLDER_UNITS).map((name) => [name, [name, `The ${name}`]])));
const older = new Map(Object.entries(OLDER_UNITS));

function unitCalled(book: Rulebook, name: string): string | undefined {
  const base = older.get(name);
  return book.ownUnit(name)?.name ?? (base && unitCalled(book, base));
}

function typeCalled(book: Rulebook, written: string): UnitType | undefined {
  // A house rule's own unit comes before whatever a builder means by its name.
  const own = book.own.units.get(written);
  if (own) return { unit: own.name };
  const { unit: name = renamed(written)[0] ?? newer(written)[0] ?? written, has } = upgraded.get(squash(written)) ?? {};
  const unit = unitCalled(book, name);
  return unit === undefined ? undefined : { unit, has };
}

/** A model that was paid for in another currency than the stand-in's is not one: it is a dog bought with glory. */
function inVariant(book: Rulebook, type: UnitType, paid: Price | undefined): UnitType {
  const standIn = Object.entries(STAND_INS).find(([variant]) => variant === book.variant?.name)?.[1][type.unit];
  const unit = standIn && book.own.units.get(standIn.unit);
  if (!unit || (paid && paid[builderCurrency(unit.currency)] === 0 && paid.ducats + paid.glory > 0)) return type;
  return { unit: unit.name, has: type.has ?? standIn.has };
}

/** The first of a model's names that means one of the ruleset's units. */
export function typeOf(book: Rulebook, names: readonly string[], paid?: Price): UnitType | undefined {
  for (const name of names) {
    const prefix = PROMOTION_PREFIXES.find((each) => name.startsWith(`${each} `));
    const type = typeCalled(book, name) ?? (prefix ? typeCalled(book, name.slice(prefix.length + 1)) : undefined);
    if (type) return inVariant(book, type, paid);
  }
  return undefined;
}

/** What a Companion id such as "md_janissaries_mv_faris" may mean: the whole, then a variant's unit, then its base. */
export function namesOfModelId(id: string): string[] {
  const words = wordsOfId(id);
  return [words.join(''), ...words.toReversed()];
}

/** A New Recruit model, whose `entryId` is the path of links to its entry. */
export function typeOfEntry(
  book: Rulebook,
  variant: string | undefined,
  { name, entryId }: { name: string; entryId: string },
  paid: Price,
): UnitType | undefined {
  const path = entryId.split('::');
  const type = typeOf(book, [name, ...entered(path.at(-1) ?? '')], paid);
  const isShared = type && book.keyOf(type.unit) === book.keyOf(GOLEM.entry);
  const isHired = !path.includes(GOLEM.link) && (variant === GOLEM.variant || book.own.units.get(GOLEM.entry));
  return isShared && !isHired ? (typeCalled(book, GOLEM.unit) ?? type) : type;
}

/** A fighter who was never renamed has the type for a name. */
export function ownName(book: Rulebook, name: string, unit: string): string | undefined {
  const written = cleanText(name);
  return written === '' || written === unit || typeOf(book, [written])?.unit === unit ? undefined : written;
}
