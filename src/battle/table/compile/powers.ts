// Rules turned into flat rows of one shape, which the battle reads without looking up a name.
import type { Action, Aura, Conversion, Effect, Effects, Modifier, Trigger } from '../../../rules/profiles/effects.ts';
import { readKeyword } from '../../../rules/profiles/keywords.ts';
import {
  type Count,
  INJURY_RESULTS,
  type Roll,
  TRAITS,
  type Trait,
  type Verb,
  type Whom,
  wordsOf,
} from '../../../rules/profiles/vocabulary.ts';
import { AURA, IF, KEY, maskOf, ON, SPECIAL, WHEN } from './bits.ts';

type KeyOf = (name: string) => string;

/** Which models a rule is for, by the keys of keywords, base sizes and units. Null is everybody. */
export type Filter = { only: string[] | null; except: string[] } | null;

export function admits(filter: Filter, kinds: ReadonlySet<string>): boolean {
  if (filter === null) return true;
  for (const kind of filter.except) if (kinds.has(kind)) return false;
  if (filter.only === null) return true;
  for (const kind of filter.only) if (kinds.has(kind)) return true;
  return false;
}

export function filterOf(keyOf: KeyOf, only: string[] | undefined, except?: string[]): Filter {
  return only || except ? { only: only?.map(keyOf) ?? null, except: except?.map(keyOf) ?? [] } : null;
}

export interface Bonus {
  source: string;
  on: number;
  /** Whether it bears on rolls against its holder, and not on the holder's own. */
  defends: boolean;
  needs: number;
  bars: number;
  against: Filter;
  dice: number;
  injuryDice: number;
  injuryModifier: number;
  attacks: number;
  bloodbathCost: number;
  keys: number;
  special: number;
  per: Count | null;
  once: boolean;
  bloodCost: number;
}

export const ATTACKS: number = ON.melee | ON.shot;
const ROLL_BITS: Record<Roll, number> = {
  attack: ATTACKS,
  shoot: ON.shot,
  melee: ON.melee,
  attacked: ATTACKS,
  shotAt: ON.shot,
  struck: ON.melee,
  injured: ATTACKS | ON.mishap,
  dash: ON.dash,
  heal: ON.heal,
  action: ON.action,
  any: ATTACKS | ON.dash | ON.action | ON.other,
  morale: ON.morale,
  enemyMorale: ON.enemyMorale,
};

const DEFENCES: readonly Roll[] = ['attacked', 'shotAt', 'struck', 'injured'];

const KEYS: ReadonlyMap<string, number> = new Map(Object.entries(KEY));

export function keysOf(keywords?: readonly string[]): number {
  let keys = 0;
  if (keywords) for (const each of keywords) keys |= KEYS.get(readKeyword(each).word) ?? 0;
  return keys;
}

export function bonusOf(keyOf: KeyOf, source: string, modifier: Modifier): Bonus {
  return {
    source,
    on: ROLL_BITS[modifier.on],
    defends: DEFENCES.includes(modifier.on),
    needs: maskOf(IF, modifier.if),
    bars: maskOf(IF, modifier.unless),
    against: filterOf(keyOf, modifier.against, modifier.notAgainst),
    dice: modifier.dice ?? 0,
    injuryDice: modifier.injuryDice ?? 0,
    injuryModifier: modifier.injuryModifier ?? 0,
    attacks: modifier.attacks ?? 0,
    bloodbathCost: modifier.bloodbathCost ?? 0,
    keys: keysOf(modifier.keywords),
    special: maskOf(SPECIAL, modifier.special),
    per: modifier.per ?? null,
    once: modifier.oncePerActivation ?? false,
    bloodCost: modifier.bloodCost ?? 0,
  };
}

export const addsAttacks = ({ attacks }: Bonus): boolean => attacks !== 0;

export interface Step {
  verb: Verb;
  amount: NonNullable<Effect['amount']>;
  critical: number;
  close: number;
  more: number;
  moreAgainst: Filter;
  keys: number;
  self: boolean;
}

/** What an action and a trigger share. */
export interface Reach {
  name: string;
  to: Whom;
  within: number;
  filter: Filter;
  steps: Step[];
}

function reachOf(
  keyOf: KeyOf,
  name: string,
  { to, within = Infinity, only, except, effects }: Action | Trigger,
): Reach {
  const steps = effects.map((effect) => ({
    verb: effect.do,
    amount: effect.amount ?? 1,
    critical: effect.critical ?? 0,
    close: effect.close ?? 0,
    more: effect.more?.amount ?? 0,
    moreAgainst: filterOf(keyOf, effect.more?.against),
    keys: keysOf(effect.keywords),
    self: effect.self ?? false,
  }));
  return { name, to, within, filter: filterOf(keyOf, only, except), steps };
}

export interface Reaction {
  when: number;
  needs: number;
  bars: number;
  against: Filter;
  reach: Reach;
}

export function reactionOf(keyOf: KeyOf, name: string, trigger: Trigger): Reaction {
  return {
    when: WHEN[trigger.when],
    needs: maskOf(IF, trigger.if),
    bars: maskOf(IF, trigger.unless),
    against: filterOf(keyOf, trigger.against, trigger.notAgainst),
    reach: reachOf(keyOf, name, trigger),
  };
}

export interface Ability {
  reach: Reach;
  /** Its place among the model's abilities. */
  bit: number;
  roll: Action['roll'] | null;
  on: number;
  dice: number;
  bloodCost: number;
  unseen: boolean;
  ends: boolean;
  oncePerGame: boolean;
  consumes: string | null;
}

export function abilityOf(keyOf: KeyOf, name: string, action: Action, place: number, consumes: string | null): Ability {
  const heals = action.effects.some((effect) => !effect.self && ['heal', 'cure', 'aid'].includes(effect.do));
  return {
    reach: reachOf(keyOf, name, action),
    bit: 1 << place,
    roll: action.roll ?? null,
    on: ON.action | (heals ? ON.heal : 0),
    dice: action.dice ?? 0,
    bloodCost: action.bloodCost ?? 0,
    unseen: action.unseen ?? false,
    ends: action.endsActivation ?? false,
    oncePerGame: action.oncePerGame ?? false,
    consumes,
  };
}

/** Results are their places in INJURY_RESULTS. */
export interface Reprieve {
  source: string;
  from: number;
  to: number;
  once: Conversion['once'] | null;
  unbloodied: boolean;
  notBloodbath: boolean;
  bloodCost: number;
}

export function reprieveOf(source: string, conversion: Conversion, notBloodbath = false): Reprieve {
  return {
    source,
    from: INJURY_RESULTS.indexOf(conversion.from),
    to: INJURY_RESULTS.indexOf(conversion.to),
    once: conversion.once ?? null,
    unbloodied: conversion.unbloodied ?? false,
    notBloodbath,
    bloodCost: conversion.bloodCost ?? 0,
  };
}

export type Traits = Readonly<Record<Trait, number>>;
const traitSets = new Map<string, Traits>();

/** Every trait, 0 unless given. Few sets of them occur, and each is made once. */
function traitsOf(given: Partial<Traits>): Traits {
  const key = JSON.stringify(given);
  const traits =
    traitSets.get(key) ?? (Object.fromEntries(wordsOf(TRAITS).map((trait) => [trait, given[trait] ?? 0])) as Traits);
  if (traitSets.size > 10_000) traitSets.clear();
  traitSets.set(key, traits);
  return traits;
}

const NONE: readonly never[] = [];
const NO_TRAITS = traitsOf({});
/** Two of these reach no further than one. The others add up. */
const DISTANCES: readonly string[] = ['blindCharge', 'lure', 'dashLimit', 'fightsOn', 'watch', 'forward'];

/** The standing rules of a model, a warband or an aura. */
export interface Powers {
  attacking: Bonus[];
  defending: Bonus[];
  /** On rolls that are not attacks. */
  rolling: Bonus[];
  /** Spells, and what works once an activation. */
  optional: Bonus[];
  reactions: Reaction[];
  reprieves: Reprieve[];
  traits: Traits;
}

export function powersOf(keyOf: KeyOf, rules: readonly { name: string; rule: Effects }[]): Powers {
  const given: Partial<Record<Trait, number>> = {};
  let hasTraits = false;
  const powers: Powers = {
    attacking: [],
    defending: [],
    rolling: [],
    optional: [],
    reactions: [],
    reprieves: [],
    traits: NO_TRAITS,
  };
  for (const { name, rule } of rules) {
    for (const modifier of rule.modifiers ?? NONE) {
      const bonus = bonusOf(keyOf, name, modifier);
      if (bonus.on & ATTACKS && (bonus.once || bonus.bloodCost > 0)) powers.optional.push(bonus);
      else if (bonus.defends) powers.defending.push(bonus);
      else {
        if (bonus.on & ATTACKS) powers.attacking.push(bonus);
        if (bonus.on & ~ATTACKS) powers.rolling.push(bonus);
      }
    }
    for (const trigger of rule.triggers ?? NONE) powers.reactions.push(reactionOf(keyOf, name, trigger));
    for (const conversion of rule.converts ?? NONE) powers.reprieves.push(reprieveOf(name, conversion));
    if (!rule.traits) continue;
    hasTraits = true;
    for (const [trait, degree] of Object.entries(rule.traits) as [Trait, number | boolean][])
      given[trait] = DISTANCES.includes(trait)
        ? Math.max(given[trait] ?? 0, Number(degree))
        : (given[trait] ?? 0) + Number(degree);
  }
  if (hasTraits) powers.traits = traitsOf(given);
  return powers;
}

export function variesAttacks({ attacking, defending }: Powers): boolean {
  return attacking.some(addsAttacks) || defending.some(addsAttacks);
}

export interface Halo {
  /** Auras of one name do not stack. */
  name: string;
  friendly: boolean;
  within: number;
  filter: Filter;
  traitBits: number;
  powers: Powers;
}

export function haloOf(keyOf: KeyOf, name: string, aura: Aura): Halo {
  const spread = Object.entries(aura.traits ?? {}).flatMap(([trait, degree]) => (degree ? [trait] : []));
  return {
    name,
    friendly: aura.to === 'friends',
    within: aura.within,
    filter: filterOf(keyOf, aura.only, aura.except),
    traitBits: maskOf(AURA, spread),
    powers: powersOf(keyOf, [{ name, rule: aura }]),
  };
}
