// What an attack or a special action is worth to the side that takes it.
import { chanceOf, SUCCESS } from '../attack/dice.ts';
import { BLOOD_HARM, DOWN_HARM, injuryHarm } from '../attack/expectation.ts';
import { Attack, Scene, weigh } from '../attack/weigh.ts';
import { KEY, ON, SPECIAL } from '../compile/bits.ts';
import type { Ability, Step } from '../compile/powers.ts';
import { mishap, type Weapon } from '../compile/weapon.ts';
import { canStand } from '../play/casualties.ts';
import { crowdOf, extraFor } from '../play/effects.ts';
import { lieOfLand } from '../play/scene.ts';
import { catches, hitsArea, mayStray } from '../play/shoot.ts';
import { countNear, gap, isEngaged, type Model, nearestEnemy } from '../play/table.ts';
import { isBrawler, type Survey } from './survey.ts';

/** A shot that could hit a friend in melee is never worth taking. */
export function attackWorth(
  { table, reckoner }: Survey,
  model: Model,
  weapon: Weapon,
  target: Model,
  inches: number,
): number {
  if (weapon.on !== ON.melee && mayStray(model, weapon, target)) return -1;
  let worth = reckoner.harm(model, weapon, target, lieOfLand(model, model, weapon, target, inches));
  if (target.down) worth *= weapon.on === ON.melee ? 1.4 : 1.1;
  if (!target.activated) worth *= 1.1;
  if (target.marker) worth *= 1.2;
  if (weapon.on === ON.melee) return worth;
  if (weapon.special & SPECIAL.twice && table.activation.shoots === 0) worth *= 2;
  if (hitsArea(weapon)) {
    const each = worth / reckoner.worth(target);
    for (const other of table.models)
      if (other.present && other !== target && catches(table, model, weapon, target, other))
        worth += each * reckoner.worth(other) * (other.side === model.side ? -1.5 : 1);
  }
  return weapon.keys & KEY.CONSUMABLE ? worth - 0.25 : worth;
}

const [scene, attack, curse] = [new Scene(), new Attack(), mishap('')];

function curseHarm(target: Model, dice: number, keys: number): number {
  curse.injuryDice = dice;
  curse.keys = keys;
  return injuryHarm(weigh(null, curse, target.build, scene, attack), target.build, target.blood + target.infection);
}

const USUAL = { D6: 3.5, D3: 2, placed: 1 };

const threatened = (model: Model, inches: number): boolean => countNear(model.side.enemy.present, model, inches) > 0;

/** The good that a step does to its target: negative for harm. */
function goodOf({ table, reckoner }: Survey, step: Step, model: Model, target: Model): number {
  const amount = (typeof step.amount === 'number' ? step.amount : USUAL[step.amount]) + extraFor(step, model, target);
  const blood = target.build.golem ? 0 : target.blood;
  switch (step.verb) {
    case 'blood':
    case 'infection':
      return -BLOOD_HARM * Math.min(amount, 6 - target[step.verb]);
    case 'blessing':
      return BLOOD_HARM * Math.min(amount, 6 - target.blessing) * (1 - target.blessing / 8);
    case 'unbless':
      return -BLOOD_HARM * Math.min(amount, target.blessing);
    case 'heal':
      return BLOOD_HARM * Math.min(amount, blood);
    case 'cure':
      return BLOOD_HARM * Math.min(amount, blood + target.infection);
    case 'aid':
      return canStand(table, target) ? DOWN_HARM - BLOOD_HARM : BLOOD_HARM * Math.min(amount, blood);
    case 'stand':
      return canStand(table, target) ? DOWN_HARM - BLOOD_HARM : 0;
    case 'down':
      return target.down ? -2 * BLOOD_HARM : -DOWN_HARM;
    case 'injure':
      return -curseHarm(target, amount, step.keys);
    case 'sacrifice':
    case 'leave':
      return -0.6;
    case 'push':
    case 'pull': {
      const dislodged = target.marker ? 0.15 : target.piece ? 0.03 : 0;
      const keptOff = isBrawler(target) && step.verb === 'push' && !target.activated ? 0.08 : 0;
      return amount <= 0 || isEngaged(target) ? 0 : -dislodged - keptOff;
    }
    case 'advance':
      if (target.down || threatened(target, 1)) return 0;
      return target.marker ? -0.1 : isBrawler(target) ? 0.02 * amount : target.piece ? -0.03 : 0;
    case 'withdraw':
      return !isBrawler(target) && !target.down && threatened(target, 1) ? DOWN_HARM : 0;
    case 'swap':
      return isBrawler(model) &&
        !isBrawler(target) &&
        !model.marker &&
        !isEngaged(model) &&
        (target.marker || countNear(target.side.present, target, 5) > 0)
        ? -0.1
        : 0;
    case 'command':
      return target.down ? 0 : Math.max(target.build.firepower, target.build.might) / reckoner.worth(target);
    case 'activate':
      // The enemy is made to spend a go on a model that can do little yet.
      return target.activated || target.side.ready.length < 2 || threatened(target, 18) ? 0 : -0.005;
    case 'hasten': {
      const enemy = nearestEnemy(target);
      const short = enemy ? gap(target, enemy) - table.activation.pace : 0;
      return !table.activation.moved && short > 3 && short < 9 && isBrawler(target) ? 0.1 : 0;
    }
    case 'aim':
      return target !== model && !target.activated && target.aim === 0 ? 0.3 * target.build.firepower : 0;
    case 'entrench':
      return !target.entrenched && target.piece === null && !threatened(target, 1) ? 0.04 : 0;
    case 'hide':
      return !target.hidden && target.piece !== null && !threatened(target, 1.5) ? 0.1 : 0;
    case 'frighten':
      return !target.build.fear && threatened(target, 10) ? 0.04 : 0;
    case 'mine': {
      const { piece } = target;
      const shared = countNear(target.side.present, target, 6) > 0;
      return piece && !table.mines.has(piece) && !shared && threatened(target, 12) ? 0.05 : 0;
    }
    case 'study':
      return 0;
  }
}

export function abilityWorth(survey: Survey, model: Model, ability: Ability, chosen: Model | null): number {
  const { reach } = ability;
  const crowd = chosen ? undefined : crowdOf(survey.table, reach, model);
  let worth = 0;
  for (const step of reach.steps) {
    // It passes on what the step before took, and that took nothing.
    if (step.amount === 'placed' && worth === 0) break;
    for (let i = 0, count = step.self || !crowd ? 1 : crowd.length; i < count; i++) {
      const target = step.self ? model : (chosen ?? (crowd?.[i] as Model));
      worth +=
        goodOf(survey, step, model, target) * survey.reckoner.worth(target) * (target.side === model.side ? 1 : -1);
    }
  }
  return worth * (ability.roll ? chanceOf(SUCCESS, ability.dice) : 1) - ability.bloodCost * BLOOD_HARM * 0.6;
}
