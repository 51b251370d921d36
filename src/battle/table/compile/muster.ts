// Compiles a force. Rosters change little between battles, so builds are kept by what they are made of.

import { byUnitAndRank } from '../../../roster/look-alikes.ts';
import type { Fighter, Item } from '../../../roster/model.ts';
import { interned } from '../../../text/interned.ts';
import { BoundedTree, type NameTree } from '../../../text/name-tree.ts';
import { hint } from '../../../text/names.ts';
import { at, Refusal } from '../../../validation/refusal.ts';
import type { ProfileBook } from '../../profiles/book.ts';
import { type Allegiance, isShared, type Profiled, warbandRules } from '../../profiles/holdings.ts';
import { profileOf } from '../../profiles/profile.ts';
import type { Force } from '../force.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { armed } from './arms.ts';
import { type Build, buildOf, type Compiled } from './build.ts';
import { type Powers, powersOf } from './powers.ts';

/** What a warband holds as a whole. */
export interface Banner {
  powers: Powers;
  kinds: ReadonlySet<string>;
  /** Tells apart the lists whose fighters differ: faction, variant, and the perks that each fighter holds. */
  list: string;
}

/** A force with a build for each of its fighters. */
export interface Army {
  force: Force;
  builds: Build[];
  banner: Banner;
}

export type Armies = readonly [Army, Army];

const NONE: readonly never[] = [];

/** Troops come again in season after season. A veteran is seldom like anybody else, and would crowd them out. */
const newStores = () => ({
  banners: new BoundedTree<Banner>(10_000),
  troops: new BoundedTree<Build>(8000),
  veterans: new BoundedTree<Build>(10_000),
});
const stores = new WeakMap<ProfileBook, ReturnType<typeof newStores>>();

export function compile(
  book: ProfileBook,
  warband: Allegiance,
  fighter: Profiled,
  remembered: readonly string[] = [],
): Compiled {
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
function grudges(book: ProfileBook, { notes }: Readonly<Fighter>, enemy: Force): readonly string[] {
  if (notes.length === 0 || !notes.some((note) => note.includes(enemy.name))) return NONE;
  return notes.flatMap((note) => {
    const colon = note.indexOf(': ');
    const named = note.slice(colon + 1);
    const matches =
      named === ` ${enemy.name}` || named.includes(` ${enemy.name} (`) || named.startsWith(` ${enemy.name},`);
    return colon > 0 && matches ? [book.keyOf(note.slice(0, colon))] : [];
  });
}

/** No name is empty, so an empty one ends a list. */
function past<T>(from: NameTree<T>, names: readonly string[]): NameTree<T> {
  let slot = from;
  for (let i = 0; i < names.length; i++) slot = slot.after(names[i] as string);
  return slot.after('');
}

function slotOf(list: NameTree<Build>, fighter: Readonly<Fighter>): NameTree<Build> {
  const { kit, characteristics } = fighter;
  let slot = byUnitAndRank(list, fighter);
  for (let i = 0; i < kit.length; i++) slot = slot.after((kit[i] as Item).name);
  for (const name in characteristics) slot = slot.after(`\n${name} ${characteristics[name]}`);
  return slot;
}

/** Builds leave out the skills and injuries that do nothing in battle, so that more fighters share one. */
function acting(rules: ProfileBook['skills'], names: readonly string[]): readonly string[] {
  for (let i = 0; i < names.length; i++)
    if (rules.get(names[i] as string)?.noEffect) return names.filter((name) => !rules.get(name)?.noEffect);
  return names;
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
    list: interned(JSON.stringify([force.faction, force.variant, perks])),
  };
}

export function muster(book: ProfileBook, force: Force, enemy: Force): Army {
  const { length } = force.fighters;
  if (length === 0 || length > TABLE_LIMITS.fighters)
    throw new Refusal(
      `${force.name} fields ${length} fighters, and a battle takes from 1 to ${TABLE_LIMITS.fighters} a side.`,
    );
  const store = stores.get(book) ?? newStores();
  stores.set(book, store);
  const known = past(store.banners.root.after(force.faction).after(force.variant ?? ''), force.perks ?? NONE);
  known.value ??= bannerOf(book, force);
  const banner = known.value;
  const troops = store.troops.root.after(banner.list);
  const veterans = store.veterans.root.after(banner.list);

  const builds = force.fighters.map((fighter) => {
    const { abilities } = fighter;
    const skills = acting(book.skills, fighter.skills);
    const injuries = acting(book.injuries, fighter.injuries);
    const remembered = grudges(book, fighter, enemy);
    const slot =
      skills.length + injuries.length + abilities.length + remembered.length === 0
        ? slotOf(troops, fighter)
        : past(past(past(past(slotOf(veterans, fighter).after(''), abilities), injuries), skills), remembered);
    slot.value ??= at(`${force.name}: ${fighter.name}`, () =>
      compile(book, force, { ...fighter, skills, injuries }, remembered),
    ).build;
    return slot.value;
  });
  return { force, builds, banner };
}

export function musterBoth(book: ProfileBook, [first, second]: readonly [Force, Force]): Armies {
  return [muster(book, first, second), muster(book, second, first)];
}
