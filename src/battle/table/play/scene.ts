// Reads off the table what the attack function needs to know.
import { applies, factsOf } from '../attack/weigh.ts';
import { IF, ON } from '../compile/bits.ts';
import type { Bonus } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import { type Place, shelters } from '../ground/sight.ts';
import { aurasOver, auraTrait } from './auras.ts';
import { canCast, payForSpell } from './markers.ts';
import { asked, countNear, gap, type Model, type Table } from './table.ts';

/** Range, cover and height, for a model that attacks from a place `inches` away. */
export function lieOfLand(attacker: Model, from: Place, weapon: Weapon, target: Model, inches: number): number {
  const height = (from.high ? 1 : 0) + (attacker.build.traits.raised ? 1 : 0);
  return (
    (inches * 2 <= weapon.range ? IF.shortRange : 0) |
    (target.entrenched || shelters(target, from) ? IF.sheltered : 0) |
    (height > (target.high ? 1 : 0) ? IF.elevated : 0)
  );
}

/** `facts` are those that only the caller knows, such as off-hand. */
export function setScene(table: Table, attacker: Model | null, weapon: Weapon, target: Model, facts: number): void {
  const { scene, activation } = table;
  scene.facts =
    facts |
    (target.down ? IF.targetDown : 0) |
    (target.activated ? 0 : IF.targetWaiting) |
    (target.infection > 0 ? IF.targetInfected : 0);
  scene.targetBlood = target.blood;
  scene.stripped = auraTrait(table, target, 'stripped') > 0;
  scene.keys = attacker?.element ?? 0;
  scene.ownBlood = attacker?.blood ?? 0;
  scene.friendNear = scene.friendAtTarget = 0;
  if (scene.extra.length > 0) scene.extra = [];
  for (const { defending } of aurasOver(table.auras.defending, target)) scene.extra.push(...defending);
  if (!attacker) return;

  for (const { attacking } of aurasOver(table.auras.attacking, attacker)) scene.extra.push(...attacking);
  if (facts & IF.direct) scene.facts |= lieOfLand(attacker, attacker, weapon, target, gap(attacker, target));
  if (attacker.down) scene.facts |= IF.attackerDown;
  if (attacker.piece) scene.facts |= IF.atTerrain;
  if (attacker.entrenched || shelters(attacker, target)) scene.facts |= IF.fromCover;
  if (attacker.charged && activation.model === attacker)
    scene.facts |= IF.charged | (activation.chargedFirst ? IF.chargedFirst : 0);
  scene.dice = (weapon.on === ON.shot ? attacker.aim : 0) - attacker.shock;
  scene.rushed = attacker.charged;
  scene.frightening = target.frightening;
  scene.fearless = weapon.on === ON.melee && (attacker.frightening || auraTrait(table, attacker, 'fearless') > 0);

  // Counting friends takes time, and few attacks have any rule that could ask.
  const ours = attacker.build.powers;
  const theirs = target.build.powers;
  const rules =
    ours.attacking.length +
    ours.optional.length +
    ours.reactions.length +
    theirs.defending.length +
    theirs.optional.length;
  if (rules + weapon.bonuses.length + weapon.reactions.length + scene.extra.length === 0) return;
  const friends = attacker.side.present;
  scene.friendNear = countNear(friends, attacker, 3);
  scene.friendAtTarget = Math.min(2, countNear(friends, target, 1, attacker));
  if (scene.friendNear > 0 && countNear(friends, attacker, 1) > 0) scene.facts |= IF.supported;
}

function offer(
  table: Table,
  holder: Model,
  attacker: Model | null,
  weapon: Weapon,
  target: Model,
  beforeRoll: boolean,
): void {
  const { activation, scene } = table;
  const { optional } = holder.build.powers;
  for (let i = 0; i < optional.length; i++) {
    const bonus = optional[i] as Bonus;
    if (bonus.defends !== (holder === target) || (bonus.dice !== 0) !== beforeRoll || scene.extra.includes(bonus))
      continue;
    if (bonus.once && (activation.model !== holder || activation.bonuses & (1 << i))) continue;
    if (!applies(bonus, weapon, factsOf(weapon, target.build, scene), attacker?.build ?? null, target.build)) continue;
    if (bonus.bloodCost > 0 && !(canCast(holder.side, bonus.bloodCost) && asked(holder.side, 'spell', holder, 1)))
      continue;
    table.story?.push({ type: 'ability', model: holder.index, name: bonus.source, target: null });
    if (bonus.bloodCost > 0) payForSpell(table, holder.side, bonus.bloodCost);
    if (bonus.once) activation.bonuses |= 1 << i;
    scene.extra.push(bonus);
  }
}

/** Adds spells and what works once an activation: those with dice before the roll to hit, and the rest on a hit. */
export function addOptional(
  table: Table,
  attacker: Model | null,
  weapon: Weapon,
  target: Model,
  beforeRoll: boolean,
): void {
  if (attacker && attacker !== target && attacker.build.powers.optional.length > 0)
    offer(table, attacker, attacker, weapon, target, beforeRoll);
  if (target.build.powers.optional.length > 0) offer(table, target, attacker, weapon, target, beforeRoll);
}
