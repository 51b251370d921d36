// How the names and ids that list builders use map to a ruleset's.

import type { Roster } from '../../commands/roster-form.ts';
import { MISSPELT, VARIANTS } from '../../games/trench-crusade/builders/campaign.ts';
import { SPACED } from '../../games/trench-crusade/builders/kit.ts';
import type { Catalog } from '../../rules/catalog.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { cleanText, squash } from '../../text/names.ts';

/** Turns a table round: from a builder's name or id to the names that it stands under. */
export function meanings(table: Readonly<Record<string, readonly string[]>>): (written: string) => readonly string[] {
  const meant = new Map<string, string[]>();
  for (const [name, spellings] of Object.entries(table))
    for (const key of spellings.map(squash)) meant.set(key, [...(meant.get(key) ?? []), name]);
  return (written) => meant.get(squash(written)) ?? [];
}

const corrected = meanings(MISSPELT);
const spaced = meanings(Object.fromEntries(SPACED.map((name) => [name, [name]])));

function respelt(name: string): string {
  return corrected(name)[0] ?? name;
}

/** "Leg Wound [31]" without the roll, and in the rulebook's spelling. */
export function plainName(name: string): string {
  return respelt(cleanText(name).replace(/ ?\[[\d, –-]+\]$/, ''));
}

/** A shorter spelling, such as Alba or Pride, could be part of any fan-made variant's name. */
const TELLING_LENGTH = 8;

/** A builder's faction, which may name only a variant, or both. */
export function allegianceOf(book: Rulebook, faction: string, variant = ''): Pick<Roster, 'faction' | 'variant'> {
  const known = book.factions.get(respelt(faction))?.name;
  const written = (variant || (known ? '' : faction)).replace(/^(the )?sin of /i, '');
  const isMeant = (spelling: string): boolean =>
    squash(written) === spelling || (spelling.length >= TELLING_LENGTH && squash(written).includes(spelling));
  const meant = book.variants.get(written) ?? VARIANTS.find(({ spellings }) => spellings.map(squash).some(isMeant));
  if (meant) return { faction: known ?? meant.faction, variant: meant.name };
  return { faction: known ?? (faction || undefined), variant: variant || undefined };
}

/** The words of a Companion id, without its prefix. */
export function wordsOfId(id: string): string[] {
  return id
    .slice(0, 200)
    .replace(/^[a-z]{2}_|_cf$/g, '')
    .split('_');
}

/** An id may start with its family, as in "up_secrets_secretsoftakwin". The longest reading comes first. */
export function tailsOfId(id: string): string[] {
  return wordsOfId(id).map((_, i, words) => words.slice(i).join(''));
}

/** The name behind a Companion id such as "sk_pointblank" or "el_blackmarket_cf". */
export function nameOfId(id: string, catalog?: Catalog<object>): string {
  for (const tail of tailsOfId(id)) {
    const name = catalog?.get(respelt(tail))?.name ?? corrected(tail)[0] ?? spaced(tail)[0];
    if (name) return name;
  }
  return wordsOfId(id)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ');
}
