// Carries out the verbs of actions and triggers.
import { Refusal } from '../../../validation/refusal.ts';
import { admits, type Reach, type Step } from '../compile/powers.ts';
import { mishap } from '../compile/weapon.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { knockDown, remove, standUp, takeOut } from './casualties.ts';
import { award } from './deeds.ts';
import { befall } from './injury.ts';
import { addBlessing, addBlood, addInfection, heal } from './markers.ts';
import { type Due, d3, d6, gap, type Model, nearestEnemy, type Table, within } from './table.ts';
import { isFree, KEEP_CLEAR, put, shove } from './travel.ts';

export function reaches({ within: inches, filter }: Reach, model: Model, target: Model): boolean {
  return (target === model || within(model, target, inches)) && admits(filter, target.build.kinds);
}

/** Those whom a rule for several models reaches. */
export function crowdOf(table: Table, reach: Reach, model: Model): Model[] {
  const all =
    reach.to === 'friends' ? model.side.present : reach.to === 'enemies' ? model.side.enemy.present : table.models;
  return all.filter(
    (each) => each.present && (each !== model || reach.to === 'friends') && reaches(reach, model, each),
  );
}

/** What a step adds for its target, before any dice. */
export function extraFor(step: Step, model: Model, target: Model): number {
  return (
    (step.close !== 0 && within(model, target, 1) ? step.close : 0) +
    (step.more !== 0 && admits(step.moreAgainst, target.build.kinds) ? step.more : 0)
  );
}

function swap(table: Table, a: Model, b: Model): void {
  const [{ x, y }, { x: otherX, y: otherY }] = [a, b];
  // Each is tried at the other's place with the other out of the way.
  b.x = -99;
  const fitsThere = isFree(table, a, otherX, otherY, 0);
  b.x = otherX;
  a.x = -99;
  const fitsHere = isFree(table, b, x, y, 0);
  a.x = x;
  if (!fitsThere || !fitsHere) return;
  put(table, a, otherX, otherY);
  put(table, b, x, y);
  for (const each of [a, b])
    table.story?.push({ type: 'placed', model: each.index, at: [each.x, each.y], how: 'swaps' });
}

/** Returns the markers that it placed or removed. */
function carryOut(table: Table, step: Step, name: string, model: Model, target: Model, amount: number): number {
  const remark = (text: string): void => void table.story?.push({ type: 'remark', model: target.index, text });
  const tended = (helped: number): number => {
    if (helped > 0 && target !== model && table.activation.model === model) model.firstAid++;
    return helped;
  };
  const enemy = step.verb === 'advance' || step.verb === 'withdraw' ? nearestEnemy(target) : undefined;
  switch (step.verb) {
    case 'blood':
      return addBlood(table, target, amount);
    case 'infection':
      return addInfection(table, target, amount);
    case 'blessing':
      return addBlessing(table, target, amount);
    case 'unbless':
      return addBlessing(table, target, -amount);
    case 'heal':
    case 'cure':
      return tended(heal(table, target, amount, step.verb === 'cure'));
    case 'aid':
      return tended(standUp(table, target) ? 1 : heal(table, target, amount));
    case 'stand':
      standUp(table, target);
      break;
    case 'down':
      addBlood(table, target, target.down ? 2 : 1);
      knockDown(table, target);
      break;
    case 'injure':
      befall(table, model, mishap(name, amount, step.keys), target);
      break;
    case 'sacrifice':
      target.excused = target === model && target.build.traits.martyr > 0;
      takeOut(table, target, model);
      break;
    case 'leave':
      remove(table, target, 'left');
      break;
    case 'push':
    case 'pull':
      if (amount > 0) shove(table, target, model, step.verb === 'push' ? amount : -amount, 0.1);
      break;
    case 'advance':
      if (enemy && !target.down && gap(target, enemy) > 1) shove(table, target, enemy, -amount, 0.5);
      break;
    case 'withdraw':
      if (enemy && !target.down) shove(table, target, enemy, amount, KEEP_CLEAR);
      break;
    case 'swap':
      swap(table, model, target);
      break;
    case 'command':
      table.commanded = target;
      break;
    case 'activate':
      target.side.next = target;
      break;
    case 'hasten':
      if (table.activation.model === target) table.activation.pace += amount;
      break;
    case 'aim':
      target.aim += amount;
      break;
    case 'entrench':
      target.entrenched = true;
      remark('is dug in');
      break;
    case 'hide':
      target.hidden = target.piece !== null;
      if (target.hidden) remark('is hidden');
      break;
    case 'frighten':
      target.frightening = true;
      break;
    case 'mine':
      if (target.piece) table.mines.set(target.piece, target.side);
      break;
    case 'study':
      if (++target.studied === amount) award(table, target.side, target, name, 1);
      break;
  }
  return 0;
}

/** Each step goes to all the targets before the next begins. */
export function affect(
  table: Table,
  reach: Reach,
  model: Model,
  targets: readonly Model[],
  critical: boolean,
  placed = 0,
): void {
  let before = placed;
  for (const step of reach.steps) {
    let moved = 0;
    for (const target of step.self ? [model] : targets) {
      if (!target.present) continue;
      const rolled =
        step.amount === 'D3'
          ? d3(table)
          : step.amount === 'D6'
            ? d6(table)
            : step.amount === 'placed'
              ? before
              : step.amount;
      moved += carryOut(
        table,
        step,
        reach.name,
        model,
        target,
        rolled + (critical ? step.critical : 0) + extraFor(step, model, target),
      );
    }
    before = moved;
  }
}

function targetsOf(table: Table, { reach, model, other }: Due): Model[] {
  if (reach.to === 'self' || reach.to === 'other') {
    const one = reach.to === 'self' ? model : other;
    return one && reaches(reach, model, one) ? [one] : [];
  }
  if (reach.to !== 'friend' && reach.to !== 'enemy') return crowdOf(table, reach, model);
  const side = reach.to === 'friend' ? model.side : model.side.enemy;
  const able = side.present.filter((each) => each !== model && reaches(reach, model, each));
  return able.sort((a, b) => gap(model, a) - gap(model, b)).slice(0, 1);
}

/** Carries out the triggers that have fired, and any that they set off. */
export function settle(table: Table): void {
  for (let count = 0; table.due.length > 0; count++) {
    const due = table.due.shift() as Due;
    if (count === TABLE_LIMITS.chain + table.models.length)
      throw new Refusal(
        `${due.reach.name} is part of a chain of more than ${TABLE_LIMITS.chain} triggers, which is the limit. Change the rules that set one another off.`,
      );
    const targets = targetsOf(table, due);
    const told = table.story?.push({ type: 'ability', model: due.model.index, name: due.reach.name, target: null });
    if (targets.length > 0) affect(table, due.reach, due.model, targets, false, due.placed);
    // A trigger that came to nothing is not worth telling.
    if (table.story && table.story.length === told) table.story.pop();
  }
}
