// The faction or variant of a list that does not say.

import type { Roster, RosterFighter } from '../../commands/roster-form.ts';
import type { Rulebook } from '../../rules/rulebook.ts';

type Read = (own: Rulebook) => readonly RosterFighter[];

/** The one with the best score, if that is above `least`. */
function best(names: readonly string[], score: (name: string) => number, least: number): string | undefined {
  const [first, next] = names.map((name) => ({ name, score: score(name) })).sort((a, b) => b.score - a.score);
  return first && first.score > Math.max(least, next?.score ?? 0) ? first.name : undefined;
}

/** How many of the units and upgrades are on these lists. Items say little, since finds bring them from any list. */
function fit(own: Rulebook, read: Read): number {
  const listed = read(own).flatMap(({ unit = '', kit = [] }) => [
    own.own.units.get(unit)?.mercenary !== true && own.own.units.get(unit),
    ...kit.map((item) => {
      const name = typeof item === 'string' ? item : item.name;
      return !own.ownListing(name) && !own.rules.upgrades?.[name] && own.own.upgrades.get(name);
    }),
  ]);
  return listed.filter(Boolean).length;
}

/** The one variant that fits the fighters better than their faction does. */
export function likelyVariant(book: Rulebook, faction: string, read: Read): string | undefined {
  const names = book.variants.all.filter((variant) => book.factions.get(variant.faction)?.name === faction);
  return best(
    names.map(({ name }) => name),
    (variant) => fit(book.of({ faction, variant }), read),
    fit(book.of({ faction }), read),
  );
}

/** The one faction that fits the fighters best, by itself or by a variant. */
export function likelyFaction(book: Rulebook, read: Read): string | undefined {
  const score = (faction: string): number =>
    fit(book.of({ faction, variant: likelyVariant(book, faction, read) }), read);
  return best(book.factions.names, score, 0);
}

/** A faction that must have a variant, such as a sin, shows which by its upgrades. */
export function withRequiredVariant(
  book: Rulebook,
  written: Pick<Roster, 'faction' | 'variant'>,
  read: Read,
  warnings: string[],
): Pick<Roster, 'faction' | 'variant'> {
  const { faction = '' } = written;
  if (written.variant || !book.rules.factions[faction]?.needsVariant) return written;
  const variant = likelyVariant(book, faction, read);
  if (variant)
    warnings.push(`no variant was read from the file. The upgrades are those of ${variant}, so that is assumed.`);
  return { faction, variant };
}
