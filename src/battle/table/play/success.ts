// A model's success roll: markers, re-rolls, and what a risky failure costs.
import { facesOf, rollPool, SUCCESS } from '../attack/dice.ts';
import { ATTACKS, type Bonus } from '../compile/powers.ts';
import { aurasOver, auraTrait } from './auras.ts';
import { cutShort, knockDown } from './casualties.ts';
import { witness } from './deeds.ts';
import { addBlood, spendBlessing, spendWounds } from './markers.ts';
import { asked, type Model, type Table } from './table.ts';

function diceIn(bonuses: readonly Bonus[], on: number): number {
  let dice = 0;
  for (const bonus of bonuses) if (bonus.on & on) dice += bonus.dice;
  return dice;
}

/** A model's net dice on a roll that is not an attack. */
export function diceFor(table: Table, model: Model, on: number): number {
  let dice = diceIn(model.build.powers.rolling, on) - model.shock - (model.down ? 1 : 0);
  for (const { rolling } of aurasOver(table.auras.rolling, model)) dice += diceIn(rolling, on);
  return dice;
}

function alwaysRisky(table: Table, model: Model): boolean {
  const { traits } = model.build;
  return (model.side.shaken && !traits.unshaken) || traits.riskyRolls > 0 || auraTrait(table, model, 'riskyRolls') > 0;
}

function failRisk(table: Table, model: Model): void {
  const { traits, talismans } = model.build;
  if (traits.steady) return;
  if (model.talismans >= traits.talisman) {
    cutShort(table, model);
    return;
  }
  const name = talismans[model.talismans++];
  if (name !== undefined) model.used.push(name);
  table.story?.push({ type: 'remark', model: model.index, text: `carries on, thanks to ${name ?? 'a talisman'}` });
}

function roll(table: Table, model: Model, purpose: string, net: number, risky: boolean): number {
  const total = rollPool(table.dice, table.shown, net, 2, false);
  table.story?.push({ type: 'roll', model: model.index, purpose, net, faces: facesOf(table.shown), total, risky });
  return total;
}

/** The total of the two dice kept. `dice` is the net before markers, and `on` the kind of roll. */
export function successRoll(
  table: Table,
  model: Model,
  on: number,
  purpose: string,
  dice: number,
  risky: boolean,
  unhindered = false,
): number {
  const { traits } = model.build;
  const wounds = unhindered ? 0 : Math.min(model.blood + model.infection, traits.hindranceLimit || Infinity);
  table.rolling = on;
  let net = dice - spendWounds(table, model, asked(model.side.enemy, 'hinder', model, wounds, dice), 'hinder');
  net += spendBlessing(table, model, asked(model.side, 'boost', model, model.blessing, net), 'boost');
  const atRisk = table.activation.model === model && (risky || alwaysRisky(table, model));

  let total = roll(table, model, purpose, net, atRisk);
  if (total < SUCCESS && model.rerolls < traits.rerolls) {
    model.rerolls++;
    total = roll(table, model, 'again', net, atRisk);
  } else if (total < SUCCESS && traits.foresight && on & ATTACKS && asked(model.side, 'gamble', model, 1, net)) {
    total = roll(table, model, 'again', net, atRisk);
    if (table.shown[0] !== 0) {
      total = Math.min(total, SUCCESS - 1);
      table.story?.push({ type: 'remark', model: model.index, text: 'has rolled a 1, and fails' });
      knockDown(table, model);
      addBlood(table, model, 1);
    }
  }
  if (atRisk && total < SUCCESS) failRisk(table, model);
  else if (atRisk && risky) witness(table, 'riskyPassed', model.side, model);
  return total;
}
