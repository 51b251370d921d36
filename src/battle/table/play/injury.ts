// The injury roll, and what comes of it.
import { INJURY_RESULTS, type InjuryResult } from '../../../rules/profiles/vocabulary.ts';
import { listed } from '../../../text/words.ts';
import { DOWN, facesOf, injuryResult, MINOR_HIT, NO_EFFECT, OUT_OF_ACTION, rollPool } from '../attack/dice.ts';
import { extraBlood, spares, weigh } from '../attack/weigh.ts';
import { IF, KEY, ON, SPECIAL, WHEN } from '../compile/bits.ts';
import type { Reprieve } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import { aurasOver, raise } from './auras.ts';
import { knockDown, takeOut } from './casualties.ts';
import { witness } from './deeds.ts';
import { addBlood, addInfection, canCast, payForSpell, spendBlessing, spendWounds } from './markers.ts';
import { addOptional, setScene } from './scene.ts';
import { asked, MOST_MARKERS, type Model, type Table } from './table.ts';

const nameOf = (result: number): InjuryResult => INJURY_RESULTS[result] as InjuryResult;

const burning = (keys: number): string =>
  listed((['FIRE', 'GAS', 'SHRAPNEL'] as const).filter((keyword) => keys & KEY[keyword]));

function invoke(table: Table, model: Model, { source, to }: Reprieve): number {
  table.story?.push({ type: 'spared', model: model.index, rule: source, result: nameOf(to) });
  return to;
}

/** Rules such as TOUGH chain, each acting once. Auras have the last word. */
function afterReprieves(table: Table, model: Model, rolled: number, bloodbath: boolean): number {
  const { reprieves } = model.build.powers;
  let result = rolled;
  for (let i = 0, acted = 0; i < reprieves.length; i++) {
    const reprieve = reprieves[i] as Reprieve;
    const bit = 1 << i;
    if ((model.usedReprieves | acted) & bit || !spares(reprieve, result, model.blood, bloodbath)) continue;
    if (reprieve.bloodCost > 0) {
      if (!canCast(model.side, reprieve.bloodCost) || !asked(model.side, 'spell', model, 1)) continue;
      payForSpell(table, model.side, reprieve.bloodCost);
    }
    if (reprieve.once) model.usedReprieves |= bit;
    acted |= bit;
    result = invoke(table, model, reprieve);
    i = -1;
  }
  for (const aura of aurasOver(table.auras.reprieves, model))
    for (const reprieve of aura.reprieves)
      if (spares(reprieve, result, model.blood, bloodbath)) result = invoke(table, model, reprieve);
  return result;
}

function paysForBloodbath(table: Table, attacker: Model | null, target: Model): boolean {
  const { attack, activation } = table;
  const concentrated =
    attacker?.build.traits.concentrate && activation.joint === 'second' && activation.softened.includes(target);
  if (concentrated) attack.bloodbathCost = Math.min(3, attack.bloodbathCost);
  const cost = attack.bloodbathCost;
  if (
    target.blood + target.infection < cost ||
    asked(target.side.enemy, 'bloodbath', target, cost, attack.injuryDice) < cost
  )
    return false;
  spendWounds(table, target, cost, 'bloodbath');
  return true;
}

function rollInjury(table: Table, target: Model, cause: string, bloodbath: boolean): number {
  const { special, keep, modifier, injuryDice } = table.attack;
  const wounds = special & SPECIAL.noBloodDice ? 0 : target.blood + target.infection;
  let net =
    injuryDice + spendWounds(table, target, asked(target.side.enemy, 'wound', target, wounds, injuryDice), 'wound');
  net -= spendBlessing(table, target, asked(target.side, 'shield', target, target.blessing, net), 'shield');
  const total =
    modifier + rollPool(table.dice, table.shown, net, keep + (bloodbath ? 1 : 0), (special & SPECIAL.setSix) !== 0);
  const result = injuryResult(total);
  table.story?.push({
    type: 'injury',
    model: target.index,
    cause,
    net,
    faces: facesOf(table.shown),
    modifier,
    total,
    bloodbath,
    result: nameOf(result),
  });
  return result;
}

/** A hit on the target, in the scene that has been set for it. `by` gets the credit for a kill. */
export function wound(table: Table, by: Model | null, weapon: Weapon, target: Model): void {
  const attacker = weapon.on === ON.mishap ? null : by;
  addOptional(table, attacker, weapon, target, false);
  const attack = weigh(attacker?.build ?? null, weapon, target.build, table.scene, table.attack);
  const { facts, special, keys } = attack;
  const rolls = !(special & (SPECIAL.noInjury | SPECIAL.knockDown));
  const bloodbath = rolls && paysForBloodbath(table, attacker, target);
  const rolled = rolls
    ? rollInjury(table, target, weapon.name, bloodbath)
    : special & SPECIAL.noInjury
      ? NO_EFFECT
      : DOWN;
  const result = afterReprieves(table, target, rolled, bloodbath);
  if (attacker && table.activation.joint === 'first') table.activation.softened.push(target);

  let placed = 0;
  if (result === OUT_OF_ACTION) takeOut(table, target, by, facts, bloodbath, weapon);
  else {
    const drawn = result === MINOR_HIT ? 1 : result !== DOWN ? 0 : target.down ? 2 : 1;
    const extra = extraBlood(attack, target.build);
    if (extra > 0)
      table.story?.push({
        type: 'remark',
        model: target.index,
        text: `suffers ${burning(keys & ~target.build.negates)}`,
      });
    const count = (drawn + extra) * (special & SPECIAL.doubleBlood ? 2 : 1);
    if (result === DOWN) knockDown(table, target);
    const infects = keys & KEY['INFECTION MARKERS'];
    placed = infects ? addInfection(table, target, count) : addBlood(table, target, count);
    if (attacker && attacker.side !== target.side && !infects && placed > 0 && target.blood === MOST_MARKERS)
      witness(table, 'sixthBlood', attacker.side, attacker, target, facts);
  }
  if (!attacker) return;
  raise(table, WHEN.hits, attacker, target, facts, placed, weapon);
  if (placed === 0) return;
  raise(table, WHEN.marks, attacker, target, facts, placed, weapon);
  raise(table, WHEN.bloodied, target, attacker, facts, placed);
}

/** An injury roll that comes from no attack. */
export function befall(table: Table, by: Model | null, cause: Weapon, target: Model): void {
  setScene(table, null, cause, target, IF.direct);
  wound(table, by, cause, target);
}
