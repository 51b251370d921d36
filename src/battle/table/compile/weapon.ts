// One way of attacking, as flat numbers. A pistol is two of these: one shoots and one strikes.
import type { Effects, Modifier } from '../../../rules/profiles/effects.ts';
import { readKeyword } from '../../../rules/profiles/keywords.ts';
import type { WeaponProfile } from '../../profiles/weapons.ts';
import { IF, KEY, maskOf, ON, SPECIAL } from './bits.ts';
import { ATTACKS, type Bonus, bonusOf, keysOf, type Reaction, reactionOf } from './powers.ts';

export interface Weapon {
  name: string;
  /** One of ON's melee, shot and mishap. */
  on: number;
  /** What is true of every attack with it. */
  facts: number;
  /** With the bearer's Ranged or Melee. */
  dice: number;
  injuryDice: number;
  injuryModifier: number;
  attacks: number;
  range: number;
  minRange: number;
  blast: number;
  hands: number;
  keys: number;
  special: number;
  bloodCost: number;
  /** HEAVY, in the hands of one who feels it: never fired in an activation with a move. */
  anchors: boolean;
  bonuses: readonly Bonus[];
  reactions: readonly Reaction[];
  consumes: readonly string[];
  /** The weapons that strike after it in one Fight. */
  followers: readonly Weapon[];
  /** Its place among the bearer's weapons, and that as a bit. */
  slot: number;
  bit: number;
}

const NONE: readonly never[] = [];

/** An injury roll that comes from no weapon: a mine, the wire or a curse. */
export function mishap(name: string, injuryDice = 0, keys = 0): Weapon {
  return {
    name,
    on: ON.mishap,
    facts: 0,
    dice: 0,
    injuryDice,
    injuryModifier: 0,
    attacks: 1,
    range: 0,
    minRange: 0,
    blast: 0,
    hands: 0,
    keys,
    special: 0,
    bloodCost: 0,
    anchors: false,
    bonuses: NONE,
    reactions: NONE,
    consumes: NONE,
    followers: NONE,
    slot: 0,
    bit: 0,
  };
}

/** The number in a keyword such as BLAST 3, or 0. */
export function numberIn(keywords: readonly string[], word: string): number {
  let most = 0;
  for (const each of keywords)
    if (each.startsWith(word)) most = Math.max(most, Number(readKeyword(each).argument ?? 0));
  return most;
}

export const OWN_ROLLS: readonly string[] = ['attack', 'shoot', 'melee'];
const OWN_MOMENTS = ['hits', 'marks', 'kills'];

/** Splits a weapon's rules into those of its own attacks and those of its bearer. */
export function partOf(rule: Effects, own: boolean): Effects {
  if (!rule.modifiers && !rule.triggers) return rule;
  return {
    ...rule,
    modifiers: rule.modifiers?.filter(({ on }) => OWN_ROLLS.includes(on) === own),
    triggers: rule.triggers?.filter(({ when }) => OWN_MOMENTS.includes(when) === own),
  };
}

export interface Bearer {
  keyOf: (name: string) => string;
  /** Its keywords, and as bits those that it gives to all its weapons. */
  keywords: readonly string[];
  keys: number;
  strong: boolean;
  feelsWeight: boolean;
}

function bonusesOf({ keyOf }: Bearer, name: string, modifiers: readonly Modifier[]): Bonus[] {
  return modifiers
    .map((modifier) => bonusOf(keyOf, name, modifier))
    .filter(({ on, defends }) => on & ATTACKS && !defends);
}

export function weaponOf(bearer: Bearer, profile: WeaponProfile, shoots: boolean, skill: number): Weapon {
  const { name, item, keywords } = profile;
  const { modifiers = NONE, triggers = NONE } = partOf(item, true);
  const keys = keysOf(keywords) | bearer.keys;
  const numbered =
    bearer.keys & (KEY.AUTOMATIC | KEY.CLEAVE | KEY.BLAST) ? [...keywords, ...bearer.keywords] : keywords;
  const weapon = mishap(name, profile.injuryDice, keys);
  weapon.on = shoots ? ON.shot : ON.melee;
  weapon.facts = (shoots ? IF.shot : IF.melee) | (profile.hands === 2 ? IF.twoHanded : 0);
  weapon.dice = skill + profile.dice;
  weapon.injuryModifier = profile.injuryModifier;
  weapon.attacks = Math.max(1, numberIn(numbered, shoots ? 'AUTOMATIC' : 'CLEAVE'));
  weapon.range = shoots ? (profile.range ?? 0) : 1;
  weapon.minRange = shoots ? (item.minRange ?? 0) : 0;
  weapon.blast = shoots ? numberIn(numbered, 'BLAST') : 0;
  weapon.hands =
    bearer.strong && item.type === 'melee' && !(keys & KEY.CUMBERSOME) ? Math.min(1, profile.hands) : profile.hands;
  weapon.special = maskOf(SPECIAL, item.special) | (keys & KEY.FLAMETHROWER ? SPECIAL.autoHit : 0);
  weapon.bloodCost = item.bloodCost ?? 0;
  weapon.anchors = shoots && bearer.feelsWeight && (keys & KEY.HEAVY) !== 0;
  if (modifiers.length + profile.modifiers.length > 0)
    weapon.bonuses = bonusesOf(bearer, name, [...modifiers, ...profile.modifiers]);
  if (triggers.length > 0) weapon.reactions = triggers.map((trigger) => reactionOf(bearer.keyOf, name, trigger));
  if (profile.consumes.length > 0) weapon.consumes = profile.consumes;
  return weapon;
}
