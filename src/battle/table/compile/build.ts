// A fighter's profile as the flat numbers that a battle reads. Fighters that are alike share one.

import { IMPLIED, readKeyword, SIZES } from '../../../rules/profiles/keywords.ts';
import { NameTree } from '../../../text/name-tree.ts';
import { Refusal } from '../../../validation/refusal.ts';
import type { ProfileBook } from '../../profiles/book.ts';
import { type Held, isWeapon } from '../../profiles/holdings.ts';
import type { FighterProfile } from '../../profiles/profile.ts';
import { hasKeyword } from '../../profiles/weapons.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { KEY } from './bits.ts';
import type { Finding } from './findings.ts';
import {
  type Ability,
  abilityOf,
  type Filter,
  filterOf,
  type Halo,
  haloOf,
  keysOf,
  type Powers,
  type Traits,
  variesAttacks,
} from './powers.ts';
import { standingPowers } from './standing.ts';
import { type Bearer, numberIn, type Weapon } from './weapon.ts';

export interface Guard {
  within: number;
  /** Whether it takes hits for others, and not they for it. */
  shields: boolean;
  filter: Filter;
}

export interface Build {
  /** The keys of its keywords, size and unit. */
  kinds: ReadonlySet<string>;
  movement: number;
  radius: number;
  large: boolean;
  /** Before the cap of -3, with the shield's part and the IMPERVIOUS part. */
  armour: number;
  shield: number;
  impervious: number;
  /** FIRE, GAS and SHRAPNEL, as far as it negates them. */
  negates: number;
  blessed: number;
  regenerates: number;
  elite: boolean;
  leader: boolean;
  fear: boolean;
  fearless: boolean;
  blocks: boolean;
  covered: boolean;
  golem: boolean;
  flies: boolean;
  surefooted: boolean;
  mineproof: boolean;
  infiltrates: boolean;
  skirmishes: boolean;
  teamed: boolean;
  /** It carries something HEAVY, and feels it. */
  burdened: boolean;
  feedsSpells: boolean;
  /** Some rule of its own changes how many attacks it makes or suffers. */
  variesAttacks: boolean;
  powers: Powers;
  traits: Traits;
  abilities: Ability[];
  halos: Halo[];
  guards: Guard[];
  hates: { filter: Filter } | null;
  /** The moments at which it has something to do. */
  moments: number;
  /** The roster's names of the CONSUMABLE kit that is taken before the game, and of talismans. */
  taken: string[];
  talismans: string[];
  /** The rest is filled in by `armed`. */
  guns: Weapon[];
  /** Each leads one way to Fight, the best first. */
  blades: Weapon[];
  /** Melee attacks that are actions of their own. */
  extras: Weapon[];
  slots: number;
  /** The names of all its weapons, usable or not. */
  weapons: readonly string[];
  findings: readonly Finding[];
  /** Some rule of its attacks asks what kind of model the target is. */
  discerns: boolean;
  mainGun: Weapon | null;
  /** The harm that one Shoot and one Fight can be expected to do to an ordinary enemy. */
  firepower: number;
  might: number;
}

/** A build with what it is made from. A simulation keeps thousands of builds, so they do not hold these. */
export interface Compiled {
  build: Build;
  profile: FighterProfile;
  bearer: Bearer;
}

const NONE: readonly never[] = [];

type Lists = Pick<Build, 'abilities' | 'halos' | 'guards' | 'taken' | 'talismans'>;

function listsOf(keyOf: (name: string) => string, held: readonly Held[]): Lists {
  const lists: Lists = { abilities: [], halos: [], guards: [], taken: [], talismans: [] };
  for (const { name, rule, item, carried } of held) {
    const { action, aura, guard } = rule;
    const consumes = carried && hasKeyword(item?.keywords, 'CONSUMABLE') ? carried : null;
    if (action) lists.abilities.push(abilityOf(keyOf, name, action, lists.abilities.length, consumes));
    if (aura) lists.halos.push(haloOf(keyOf, name, aura));
    if (guard)
      lists.guards.push({ within: guard.within, shields: !guard.by, filter: filterOf(keyOf, guard.by ?? guard.for) });
    if (!consumes || !item || action || isWeapon(item) || hasKeyword(item.keywords, 'AMMUNITION')) continue;
    (rule.traits?.talisman ? lists.talismans : lists.taken).push(consumes);
  }
  return lists;
}

function armourOf(worn: readonly Held[], counts: (each: Held) => boolean): number {
  return worn.reduce((all, each) => all + (counts(each) ? (each.item?.armour ?? 0) : 0), 0);
}

/** What follows from a fighter's unit, size and keywords. */
interface Nature {
  words: ReadonlySet<string>;
  kinds: ReadonlySet<string>;
  keys: number;
  feedsSpells: boolean;
}

const natures = new WeakMap<ProfileBook, NameTree<Nature>>();

function natureOf(book: ProfileBook, { unit, lineage, base, keywords }: FighterProfile): Nature {
  const tree = natures.get(book) ?? new NameTree<Nature>();
  natures.set(book, tree);
  let slot = tree.after(unit).after(String(base.value));
  for (const keyword of keywords) slot = slot.after(keyword);
  if (slot.value) return slot.value;
  const printed = keywords.map((each) => readKeyword(each).word);
  const words = new Set([...printed, ...printed.flatMap((word) => IMPLIED[word] ?? [])]);
  const sizes = Object.keys(SIZES).filter((size) => base.value >= (SIZES[size] ?? 0));
  const kinds = new Set([...words, ...sizes, ...lineage].map(book.keyOf));
  const feedsSpells = !book.profiles.noSpellBlood.some((kind) => kinds.has(book.keyOf(kind)));
  slot.value = { words, kinds, keys: keysOf(printed), feedsSpells };
  return slot.value;
}

/** Without its weapons. `remembers` says whether the enemy is the one that a rule remembers. */
export function buildOf(book: ProfileBook, profile: FighterProfile, remembers: (rule: string) => boolean): Compiled {
  const { keyOf } = book;
  const { words, kinds, keys, feedsSpells } = natureOf(book, profile);
  const held = profile.held.filter(({ name, rule }) => !rule.noEffect && (!rule.remembered || remembers(name)));
  if (held.length > TABLE_LIMITS.holdings)
    throw new Refusal(
      `holds ${held.length} items and rules, and a battle takes ${TABLE_LIMITS.holdings} for each fighter.`,
    );

  const powers = standingPowers(book, held, words);
  const feelsWeight = !words.has('NEGATE HEAVY');
  const heavy =
    profile.weapons.some(({ barredBy, keywords }) => !barredBy && hasKeyword(keywords, 'HEAVY')) ||
    held.some(({ item }) => item && !isWeapon(item) && hasKeyword(item.keywords, 'HEAVY'));
  const { abilities, halos, guards, taken, talismans } = listsOf(keyOf, held);
  const hates = held.find(({ rule }) => rule.hates)?.rule.hates;
  if (
    Math.max(abilities.length, powers.optional.length, powers.reprieves.length, profile.weapons.length) >
    TABLE_LIMITS.ofAKind
  )
    throw new Refusal(
      `has more than ${TABLE_LIMITS.ofAKind} weapons, actions, spells or saves, which is the limit in a battle.`,
    );
  const build: Build = {
    kinds,
    movement: profile.movement.value,
    radius: profile.base.value / 50.8,
    large: profile.base.value >= 40,
    armour: profile.armour.changes.reduce((all, { by }) => all + by, profile.armour.printed),
    shield: armourOf(profile.worn, ({ item }) => item?.type === 'shield'),
    impervious: armourOf(profile.worn, ({ item }) => hasKeyword(item?.keywords, 'IMPERVIOUS')),
    negates:
      (words.has('NEGATE FIRE') ? KEY.FIRE : 0) |
      (words.has('NEGATE GAS') ? KEY.GAS : 0) |
      (words.has('NEGATE SHRAPNEL') ? KEY.SHRAPNEL : 0),
    blessed: numberIn(profile.keywords, 'BLESSED'),
    regenerates: numberIn(profile.keywords, 'REGENERATE'),
    elite: words.has('ELITE'),
    leader: words.has('LEADER'),
    fear: words.has('FEAR'),
    fearless: words.has('FEAR') || words.has('NEGATE FEAR') || powers.traits.fearless > 0,
    blocks: words.has('BLOCK'),
    covered: words.has('COVER'),
    golem: words.has('GOLEM'),
    flies: words.has('FLYING'),
    surefooted: words.has('NEGATE DIFFICULT TERRAIN'),
    mineproof: words.has('NEGATE MINED'),
    infiltrates: words.has('INFILTRATOR'),
    skirmishes: words.has('SKIRMISHER'),
    teamed: words.has('FIRETEAM'),
    burdened: heavy && feelsWeight && !powers.traits.noHeavy,
    feedsSpells,
    variesAttacks: variesAttacks(powers),
    powers,
    traits: powers.traits,
    abilities,
    halos,
    guards,
    hates: hates ? { filter: filterOf(keyOf, undefined, hates.except) } : null,
    moments: powers.reactions.reduce((all, { when }) => all | when, 0),
    taken,
    talismans,
    guns: [],
    blades: [],
    extras: [],
    slots: 0,
    weapons: NONE,
    findings: NONE,
    discerns: powers.attacking.some(({ against }) => against !== null),
    mainGun: null,
    firepower: 0,
    might: 0,
  };
  const bearer = { keyOf, keywords: profile.keywords, keys, strong: words.has('STRONG'), feelsWeight };
  return { build, profile, bearer };
}
