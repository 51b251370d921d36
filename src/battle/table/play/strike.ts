// One attack: the roll to hit, and who takes the hit.

import { CRITICAL, SUCCESS } from '../attack/dice.ts';
import { weigh } from '../attack/weigh.ts';
import { IF, KEY, ON, SPECIAL, WHEN } from '../compile/bits.ts';
import { addsAttacks, admits } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import type { Happening } from '../story/events.ts';
import { raise } from './auras.ts';
import { wound } from './injury.ts';
import { addOptional, setScene } from './scene.ts';
import { diceFor, successRoll } from './success.ts';
import { gap, type Model, type Table, within } from './table.ts';

const TOLD = ['longRange', 'cover', 'elevated', 'offHand', 'targetDown', 'targetRetreating'] as const;

function told(attacker: Model, weapon: Weapon, target: Model, facts: number): Happening {
  return {
    type: 'attack',
    model: attacker.index,
    target: target.index,
    weapon: weapon.name,
    melee: weapon.on === ON.melee,
    inches: gap(attacker, target),
    circumstances: TOLD.filter((fact) => facts & IF[fact]),
  };
}

/** How many attacks an action makes with a weapon. */
export function attacksOf(table: Table, attacker: Model, weapon: Weapon, target: Model): number {
  const varies = table.aurasVaryAttacks || attacker.build.variesAttacks || target.build.variesAttacks;
  if (!varies && !weapon.bonuses.some(addsAttacks)) return weapon.attacks;
  setScene(table, attacker, weapon, target, IF.direct);
  return weigh(attacker.build, weapon, target.build, table.scene, table.attack).attacks;
}

export function consume(model: Model, weapon: Weapon): void {
  if (weapon.keys & KEY.CONSUMABLE) model.usedWeapons |= weapon.bit;
  else if (weapon.consumes.length === 0) return;
  else if (weapon.consumes.every((name) => model.used.includes(name))) return;
  model.used.push(...weapon.consumes);
}

/** The total rolled to hit. It leaves the scene set for the hit. */
export function rollToHit(table: Table, attacker: Model, weapon: Weapon, target: Model, facts: number): number {
  setScene(table, attacker, weapon, target, facts | IF.direct);
  addOptional(table, attacker, weapon, target, true);
  const attack = weigh(attacker.build, weapon, target.build, table.scene, table.attack);
  table.story?.push(told(attacker, weapon, target, attack.facts));
  if (attack.special & SPECIAL.autoHit) return SUCCESS;
  const evades = weapon.on === ON.shot && target.build.traits.evasion > 0;
  const evaded = evades
    ? successRoll(table, target, ON.other, 'to turn the shot aside', diceFor(table, target, ON.other), false)
    : 0;
  if (evaded >= CRITICAL) return 0;
  const dice = attack.dice - (evaded >= SUCCESS ? 2 : 0);
  const total = successRoll(
    table,
    attacker,
    weapon.on,
    'to hit',
    dice,
    (attack.keys & KEY.RISKY) !== 0,
    (attack.special & SPECIAL.unhindered) !== 0,
  );
  if (total >= CRITICAL) table.scene.facts |= IF.critical;
  if (total < SUCCESS) raise(table, WHEN.missed, target, attacker, attack.facts);
  return total;
}

function standsIn(guard: Model, ward: Model): boolean {
  for (const { shields, within: inches, filter } of guard.build.guards)
    if (shields && within(guard, ward, inches) && admits(filter, ward.build.kinds)) return true;
  for (const { shields, within: inches, filter } of ward.build.guards)
    if (!shields && within(guard, ward, inches) && admits(filter, guard.build.kinds)) return true;
  return false;
}

/** A guard steps in for a leader, or for an ELITE that is worse off than itself. */
function guardOf(ward: Model): Model | undefined {
  if (!ward.build.elite) return undefined;
  const wounds = ward.blood + ward.infection;
  return ward.side.present.find(
    (guard) =>
      guard !== ward &&
      !guard.down &&
      standsIn(guard, ward) &&
      (ward.build.leader || !guard.build.elite || ward.down || guard.blood + guard.infection < wounds),
  );
}

/** One attack on one model. */
export function strike(table: Table, attacker: Model, weapon: Weapon, target: Model, facts: number): void {
  if (rollToHit(table, attacker, weapon, target, facts) < SUCCESS) return;
  const guard = table.guarded ? guardOf(target) : undefined;
  if (guard) {
    table.story?.push({ type: 'remark', model: guard.index, text: `takes the hit for ${target.fighter.name}` });
    setScene(table, attacker, weapon, guard, facts | IF.direct | (table.scene.facts & IF.critical));
  }
  wound(table, attacker, weapon, guard ?? target);
}
