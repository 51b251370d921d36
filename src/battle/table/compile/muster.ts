// Compiles a force. Rosters change little between battles, so builds are kept by what they are made of.
import type { Fighter } from '../../../roster/model.ts';
import { hint } from '../../../text/names.ts';
import { at, Refusal } from '../../../validation/refusal.ts';
import type { ProfileBook } from '../../profiles/book.ts';
import { type Allegiance, isShared, type Profiled, warbandRules } from '../../profiles/holdings.ts';
import { profileOf } from '../../profiles/profile.ts';
import type { Force } from '../force.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { armed } from './arms.ts';
import { type Build, buildOf } from './build.ts';
import { type Powers, powersOf } from './powers.ts';

/** What a warband holds as a whole. */
export interface Banner {
  powers: Powers;
  kinds: ReadonlySet<string>;
  /** Tells apart the lists whose fighters differ: faction, variant, and the perks that each fighter holds. */
  list: string;
}

/** Past this many entries a store starts afresh, which keeps memory flat over any number of battles. */
const KEPT = 4000;
const stores = new WeakMap<ProfileBook, { builds: Map<string, Build>; banners: Map<string, Banner> }>();

function kept<T>(store: Map<string, T>, key: string, made: T): T {
  if (store.size >= KEPT) store.clear();
  store.set(key, made);
  return made;
}

export function compile(
  book: ProfileBook,
  warband: Allegiance,
  fighter: Profiled,
  remembered: readonly string[] = [],
): Build {
  const profile = profileOf(book, warband, fighter);
  if (!profile) {
    const remedy = `Give it one in a house rule, under profiles.units.${fighter.unit}, such as "basedOn: ${book.units.names[0]}".`;
    throw new Refusal(`the unit "${fighter.unit}" has no profile. ${hint(fighter.unit, book.units.names)} ${remedy}`);
  }
  return armed(
    book,
    buildOf(book, profile, (rule) => remembered.includes(book.keyOf(rule))),
  );
}

/** The keys of the injuries whose notes name this enemy, as in "Dark Memory: Sweet Rot (Black Grail)". */
function grudges(book: ProfileBook, { notes }: Readonly<Fighter>, enemy: Force): string[] {
  return notes.flatMap((note) => {
    const colon = note.indexOf(': ');
    const named = note.slice(colon + 1);
    const matches =
      named === ` ${enemy.name}` || named.includes(` ${enemy.name} (`) || named.startsWith(` ${enemy.name},`);
    return colon > 0 && matches ? [book.keyOf(note.slice(0, colon))] : [];
  });
}

function makeUp(fighter: Readonly<Fighter>): string {
  let key = `${fighter.unit}\n${+fighter.elite}${+fighter.leader}${+fighter.mercenary}`;
  for (const { name } of fighter.kit) key += `\nk${name}`;
  for (const name of fighter.skills) key += `\ns${name}`;
  for (const name of fighter.injuries) key += `\ni${name}`;
  for (const name of fighter.abilities) key += `\na${name}`;
  for (const name in fighter.characteristics) key += `\nc${name} ${fighter.characteristics[name]}`;
  return key;
}

function bannerOf(book: ProfileBook, force: Force): Banner {
  const { held } = warbandRules(book, force);
  const perks = held.filter((each) => each.kind === 'perk' && isShared(each)).map(({ name }) => name);
  return {
    powers: powersOf(
      book.keyOf,
      held.filter(({ rule }) => rule.warband),
    ),
    kinds: new Set([book.keyOf(book.factions.get(force.faction)?.keyword ?? '')]),
    list: `${JSON.stringify([force.faction, force.variant, perks])}\n`,
  };
}

export function muster(book: ProfileBook, force: Force, enemy: Force): { builds: Build[]; banner: Banner } {
  const { length } = force.fighters;
  if (length === 0 || length > TABLE_LIMITS.fighters)
    throw new Refusal(
      `${force.name} fields ${length} fighters, and a battle takes from 1 to ${TABLE_LIMITS.fighters} a side.`,
    );
  const store = stores.get(book) ?? { builds: new Map<string, Build>(), banners: new Map<string, Banner>() };
  stores.set(book, store);
  const allegiance = `${force.faction}\n${force.variant ?? ''}\n${force.perks?.join('\n') ?? ''}`;
  const banner = store.banners.get(allegiance) ?? kept(store.banners, allegiance, bannerOf(book, force));

  const builds = force.fighters.map((fighter) => {
    const remembered = fighter.notes.length > 0 ? grudges(book, fighter, enemy) : undefined;
    const key = banner.list + makeUp(fighter) + (remembered?.length ? `\nr${remembered.join(' ')}` : '');
    return (
      store.builds.get(key) ??
      kept(
        store.builds,
        key,
        at(`${force.name}: ${fighter.name}`, () => compile(book, force, fighter, remembered)),
      )
    );
  });

  return { builds, banner };
}
