import type { Rulebook } from '../../rules/rulebook.ts';
import { listed } from '../../text/words.ts';

/** Why a warband may not have a patron, as words that follow the patron's name. */
export function patronFault(book: Rulebook, patron: { name: string; factions: string[] }): string | undefined {
  const { variant, own } = book;
  const isThis = (name: string): boolean => book.keyOf(name) === book.keyOf(patron.name);
  if (variant?.patron !== undefined) return isThis(variant.patron) ? undefined : `and must have ${variant.patron}`;
  if (!patron.factions.some((faction) => book.faction(faction) === own))
    return `who serves only ${listed(patron.factions)}`;
  return variant?.without?.patrons?.some(isThis) ? `which ${variant.name} may not` : undefined;
}
