// What an attack can be expected to do, as one number: 1 is an enemy Out of Action.
import { IF, KEY, SPECIAL } from '../compile/bits.ts';
import type { Build } from '../compile/build.ts';
import type { Weapon } from '../compile/weapon.ts';
import { atLeast, CRITICAL, chanceOf, LEAST_FOR, SUCCESS, tailFor } from './dice.ts';
import { Attack, extraBlood, Scene, weigh } from './weigh.ts';

/** What bots take the lesser results to be worth. The rules never read these. */
export const BLOOD_HARM = 0.1;
export const DOWN_HARM = 0.3;

const scene = new Scene();
const attack = new Attack();

/** The harm of an injury roll, with `blood` spent on it. */
export function injuryHarm(hit: Attack, target: Build, blood: number): number {
  const extra = extraBlood(hit, target) * BLOOD_HARM;
  if (hit.special & SPECIAL.noInjury) return extra + BLOOD_HARM;
  if (hit.special & SPECIAL.knockDown) return extra + DOWN_HARM;
  const net = hit.injuryDice + (hit.special & SPECIAL.noBloodDice ? 0 : blood);
  const setSix = (hit.special & SPECIAL.setSix) !== 0;
  const tail = tailFor(net, hit.keep, setSix);
  const out = atLeast(tail, LEAST_FOR.outOfAction - hit.modifier);
  const down = atLeast(tail, LEAST_FOR.down - hit.modifier);
  const hurt = atLeast(tail, LEAST_FOR.minorHit - hit.modifier);
  return out + (down - out) * DOWN_HARM + (hurt - down) * BLOOD_HARM + (1 - out) * extra;
}

/** The harm of one Shoot or Fight, with every attack and second weapon. It depends on its arguments alone. */
export function expectedHarm(attacker: Build, weapon: Weapon, target: Build, facts: number, blood: number): number {
  scene.facts = facts | IF.direct;
  scene.targetBlood = blood;
  weigh(attacker, weapon, target, scene, attack);
  const { attacks, dice, keys } = attack;
  const sure = attack.special & SPECIAL.autoHit;
  const hits = sure ? 1 : chanceOf(SUCCESS, dice);
  const criticals = sure ? 0 : chanceOf(CRITICAL, dice);
  const plain = injuryHarm(attack, target, blood);
  let harm = hits * plain;
  if (criticals > 0.005) {
    scene.facts |= IF.critical;
    if (attack.asksCritical) weigh(attacker, weapon, target, scene, attack);
    else attack.injuryDice += attack.criticalDice;
    harm += criticals * (injuryHarm(attack, target, blood) - plain);
  }
  harm *= attacks;
  for (const follower of weapon.followers)
    harm += (keys & KEY.RISKY ? hits : 1) * expectedHarm(attacker, follower, target, facts | IF.offHand, 0);
  return harm;
}
