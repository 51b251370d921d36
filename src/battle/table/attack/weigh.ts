// The one attack function. The battle, the tactics' expectations and the exact odds all take their dice from it.
import { BEST_ARMOUR } from '../../profiles/profile.ts';
import { IF, KEY, maskOf, ON, SPECIAL } from '../compile/bits.ts';
import type { Build } from '../compile/build.ts';
import { admits, type Bonus, type Reprieve } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';

/** All that an attack depends on, besides the two profiles and the weapon. */
export class Scene {
  /** Of IF. Here `elevated` and `sheltered` are the lie of the land, whatever the weapon ignores. */
  facts = 0;
  /** Dice and keywords from the state of the attacker. */
  dice = 0;
  keys = 0;
  /** The attacker charged in this turn. */
  rushed = false;
  frightening = false;
  fearless = false;
  stripped = false;
  friendNear = 0;
  friendAtTarget = 0;
  ownBlood = 0;
  targetBlood = 0;
  /** From auras, spells and what works once. */
  extra: Bonus[] = [];
}

export class Attack {
  /** The scene's, with those that follow from the weapon and the target. */
  facts = 0;
  keys = 0;
  special = 0;
  attacks = 0;
  dice = 0;
  injuryDice = 0;
  /** Added to the injury roll, armour included. */
  modifier = 0;
  /** The injury dice that are added up, without a bloodbath. */
  keep = 0;
  bloodbathCost = 0;
  /** The injury dice that a critical adds, and whether any rule asks if the hit is one. */
  criticalDice = 0;
  asksCritical = false;
  /** The negative modifiers so far, which are capped together. */
  penalty = 0;
}

const NOBODY: ReadonlySet<string> = new Set();

export function factsOf(weapon: Weapon, target: Build, scene: Scene): number {
  const keys = weapon.keys | scene.keys;
  let facts = scene.facts | weapon.facts;
  if (target.covered) facts |= IF.sheltered;
  if (target.traits.noCover) facts &= ~IF.sheltered;
  if (weapon.on === ON.shot) {
    if (facts & IF.sheltered && !(keys & KEY['IGNORE COVER'])) facts |= IF.cover;
    if (!(facts & IF.shortRange) && !(keys & (KEY['IGNORE LONG RANGE'] | KEY.SHOTGUN))) facts |= IF.longRange;
    if (keys & KEY['IGNORE ELEVATED POSITION']) facts &= ~IF.elevated;
  } else {
    facts &= ~(IF.elevated | IF.shortRange);
    if (weapon.on === ON.melee && facts & IF.sheltered && !(keys & KEY['IGNORE DEFENDED OBSTACLE'])) facts |= IF.cover;
    if (keys & KEY['IGNORE OFF-HAND WEAPON']) facts &= ~IF.offHand;
  }
  if (keys & KEY.FIRE) facts |= IF.fire;
  if (keys & KEY.GAS) facts |= IF.gas;
  if (keys & KEY.SHRAPNEL) facts |= IF.shrapnel;
  if (target.armour < 0) facts |= IF.targetArmoured;
  if (target.armour <= BEST_ARMOUR) facts |= IF.targetPlated;
  return facts;
}

export function applies(bonus: Bonus, weapon: Weapon, facts: number, attacker: Build | null, target: Build): boolean {
  if (!(bonus.on & weapon.on) || (facts & bonus.needs) !== bonus.needs || facts & bonus.bars) return false;
  return bonus.against === null || admits(bonus.against, bonus.defends ? (attacker?.kinds ?? NOBODY) : target.kinds);
}

function countOf({ per }: Bonus, scene: Scene): number {
  if (per === null) return 1;
  return per === 'twoOwnBlood' ? scene.ownBlood >> 1 : scene[per];
}

function gather(
  bonuses: readonly Bonus[],
  attacker: Build | null,
  weapon: Weapon,
  target: Build,
  scene: Scene,
  attack: Attack,
): void {
  for (const bonus of bonuses) {
    attack.asksCritical ||= ((bonus.needs | bonus.bars) & IF.critical) !== 0;
    if (!applies(bonus, weapon, attack.facts, attacker, target)) continue;
    const count = countOf(bonus, scene);
    attack.dice += bonus.dice * count;
    attack.injuryDice += bonus.injuryDice * count;
    if (bonus.injuryModifier < 0) attack.penalty += bonus.injuryModifier * count;
    else attack.modifier += bonus.injuryModifier * count;
    attack.attacks += bonus.attacks;
    attack.bloodbathCost += bonus.bloodbathCost;
    attack.keys |= bonus.keys;
    attack.special |= bonus.special;
  }
}

function armourAgainst({ keys, special }: Attack, target: Build, stripped: boolean): number {
  const armour = special & SPECIAL.ignoreShield ? target.armour - target.shield : target.armour;
  if (armour >= 0) return armour;
  const proof = Math.max(armour, target.impervious);
  if (stripped || keys & KEY['IGNORE ARMOUR']) return proof;
  return keys & KEY['ARMOUR PIERCING'] ? Math.min(proof, armour + 1) : armour;
}

/** The keywords that `factsOf` reads. */
export const FACT_KEYS: number = maskOf(KEY, [
  'IGNORE COVER',
  'IGNORE LONG RANGE',
  'IGNORE ELEVATED POSITION',
  'IGNORE DEFENDED OBSTACLE',
  'IGNORE OFF-HAND WEAPON',
  'SHOTGUN',
  'FIRE',
  'GAS',
  'SHRAPNEL',
]);

/** Fills in `attack`, before any marker is spent. An injury that comes from no attack has no attacker. */
export function weigh(attacker: Build | null, weapon: Weapon, target: Build, scene: Scene, attack: Attack): Attack {
  const facts = factsOf(weapon, target, scene);
  attack.facts = facts;
  attack.asksCritical = false;
  attack.keys = weapon.keys | scene.keys;
  attack.special = weapon.special;
  attack.attacks = weapon.attacks;
  attack.dice = weapon.dice + scene.dice;
  attack.injuryDice = weapon.injuryDice;
  attack.modifier = Math.max(0, weapon.injuryModifier);
  attack.penalty = Math.min(0, weapon.injuryModifier);
  attack.bloodbathCost = facts & IF.targetDown ? 3 : 6;

  if (facts & IF.attackerDown) attack.dice--;
  if (facts & IF.cover) attack.dice--;
  if (weapon.on === ON.shot) {
    if (facts & IF.elevated) attack.dice++;
    if (facts & IF.longRange) attack.dice--;
    const spreads = attack.keys & KEY.SHOTGUN && !(attack.keys & KEY['IGNORE LONG RANGE']);
    if (spreads && !(facts & IF.shortRange)) attack.injuryDice--;
  } else if (weapon.on === ON.melee && attacker) {
    if (facts & IF.offHand) attack.dice--;
    if ((target.fear || scene.frightening) && !attacker.fearless && !scene.fearless) attack.dice--;
    if (target.blocks && scene.rushed) attack.dice--;
    if (facts & IF.targetDown) attack.injuryDice++;
  }
  if (weapon.bonuses.length > 0) gather(weapon.bonuses, attacker, weapon, target, scene, attack);
  if (attacker && attacker.powers.attacking.length > 0)
    gather(attacker.powers.attacking, attacker, weapon, target, scene, attack);
  if (target.powers.defending.length > 0) gather(target.powers.defending, attacker, weapon, target, scene, attack);
  if (scene.extra.length > 0) gather(scene.extra, attacker, weapon, target, scene, attack);

  // A rule has granted a keyword that changes the facts, so the attack is weighed again as if it always had it.
  const granted = attack.keys & FACT_KEYS & ~(weapon.keys | scene.keys);
  if (granted !== 0) {
    scene.keys |= granted;
    weigh(attacker, weapon, target, scene, attack);
    scene.keys &= ~granted;
    return attack;
  }

  attack.criticalDice = attack.keys & KEY.CRITICAL ? 2 : 1;
  if (facts & IF.critical) attack.injuryDice += attack.criticalDice;
  attack.keep = (attack.keys & KEY.DEADLY ? 3 : 2) - (attack.special & SPECIAL.oneDie ? 1 : 0);
  const armour = armourAgainst(attack, target, scene.stripped || target.traits.stripped > 0);
  attack.modifier += Math.max(BEST_ARMOUR, attack.penalty + armour);
  attack.bloodbathCost = Math.max(1, attack.bloodbathCost);
  return attack;
}

/** Whether an attack weighs the same against both, and does the same harm, unless the attacker `discerns` their kinds. */
export function takeHitsAlike(a: Build, b: Build): boolean {
  return (
    a.armour === b.armour &&
    a.shield === b.shield &&
    a.impervious === b.impervious &&
    a.negates === b.negates &&
    a.covered === b.covered &&
    a.fear === b.fear &&
    a.blocks === b.blocks &&
    a.traits.noCover === b.traits.noCover &&
    a.traits.stripped === b.traits.stripped &&
    (a.powers === b.powers || a.powers.defending.length + b.powers.defending.length === 0)
  );
}

/** Whether a rule such as TOUGH can change this result, if it is not used up. */
export function spares(reprieve: Reprieve, result: number, blood: number, bloodbath: boolean): boolean {
  return reprieve.from === result && !(reprieve.unbloodied && blood > 0) && !(reprieve.notBloodbath && bloodbath);
}

/** The blood that FIRE, GAS and SHRAPNEL add to a hit. */
export function extraBlood({ keys }: Attack, target: Build): number {
  const felt = keys & ~target.negates;
  return (felt & KEY.FIRE ? 1 : 0) + (felt & KEY.GAS ? 1 : 0) + (felt & KEY.SHRAPNEL ? 1 : 0);
}

/** What a fresh attacker may add for nothing, such as a skill that works once an activation. */
export function freeBonuses(attacker: Build): Bonus[] {
  return attacker.powers.optional.filter(({ bloodCost, defends }) => bloodCost === 0 && !defends);
}
