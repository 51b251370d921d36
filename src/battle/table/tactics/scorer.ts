// The sensible tactics. They score whole activations, such as "move there and shoot", and take the first step of the best.
import { chanceOf, LEAST_FOR, SUCCESS } from '../attack/dice.ts';
import { IF, KEY, ON, SPECIAL } from '../compile/bits.ts';
import { ATTACKS } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import { length } from '../ground/layout.ts';
import { sees } from '../ground/sight.ts';
import type { Choice } from '../play/choice.ts';
import { bonusDice, chargeReach, getsFreeAttack } from '../play/melee.ts';
import { lieOfLand } from '../play/scene.ts';
import { diceFor } from '../play/success.ts';
import {
  countNear,
  isEngaged,
  type Model,
  nearestEnemy,
  type Side,
  type Table,
  type Use,
  within,
} from '../play/table.ts';
import { abilityWorth, attackWorth } from './benefit.ts';
import { isBrawler, Survey, type Temper } from './survey.ts';
import type { Options, Player } from './tactic.ts';

/** A move must gain this much, so that models do not shuffle about. */
const WORTH_MOVING = 0.015;
const WIRE_RISK = 0.25;
/** More injury dice than this add too little for the markers that they cost. */
const ENOUGH_DICE = 4;

export class Scorer implements Player {
  readonly #table: Table;
  readonly #survey: Survey;
  /** The worth of the choice that was last returned by one of the `best` methods. */
  #worth = 0.5;
  /** The activation in which the model has settled where to stand, and that in which it has passed up a Dash. */
  #settled = -1;
  #stayed = -1;

  constructor(table: Table, side: Side, temper: Temper) {
    this.#table = table;
    this.#survey = new Survey(table, side, temper);
  }

  /** Those in the thick of it go first, before they are hit. */
  pick(ready: readonly Model[]): Model {
    let best = ready[0] as Model;
    let most = -Infinity;
    for (const model of ready) {
      const ahead = model.side.north ? model.y : 48 - model.y;
      const urgency = this.#survey.reckoner.worth(model) + ahead / 10 + (model.blood > 0 ? 0.5 : 0);
      if (urgency <= most) continue;
      most = urgency;
      best = model;
    }
    return best;
  }

  spend(use: Use, model: Model, most: number, net: number): number {
    const { rolling, turn, scenario } = this.#table;
    const attacking = (rolling & ATTACKS) !== 0;
    switch (use) {
      case 'hinder':
        if (turn === scenario.turns && model.side.enemy.ready.length === 0) return most;
        return attacking && net > -2 ? Math.max(this.#survey.temper.spoiling, most - ENOUGH_DICE) : 0;
      case 'boost':
        return attacking && net < 1 && (most > 1 || turn === scenario.turns) ? 1 : 0;
      case 'wound':
        return ENOUGH_DICE - net;
      case 'shield':
        return net + 2;
      case 'bloodbath':
        return this.#bloodbathPays(model, most, net) ? most : 0;
      case 'joint':
        return !model.side.shaken && this.#hasTarget(model) ? 1 : 0;
      case 'gamble':
        return net <= 0 ? 0 : Number(countNear(model.side.enemy.present, model, 1) <= 1);
      case 'spell':
        return most;
    }
  }

  #bloodbathPays(target: Model, cost: number, net: number): boolean {
    const { keep, modifier, special } = this.#table.attack;
    const markers = special & SPECIAL.noBloodDice ? 0 : target.blood + target.infection;
    const least = LEAST_FOR.outOfAction - modifier;
    return (
      target.build.golem ||
      chanceOf(least, net + Math.max(0, markers - cost), keep + 1) >= chanceOf(least, net + markers, keep)
    );
  }

  #hasTarget(model: Model): boolean {
    const enemy = nearestEnemy(model);
    const gun = model.build.mainGun;
    return (
      enemy !== undefined &&
      gun !== null &&
      !(gun.keys & KEY.RISKY) &&
      within(model, enemy, gun.range / 2) &&
      sees(this.#table.layout, model, enemy)
    );
  }

  act(model: Model, options: Options): Choice | undefined {
    const table = this.#table;
    const hasOthers = model.build.abilities.length > 0 || model.marker !== null;
    const others = hasOthers ? options.others() : undefined;
    const safe = others && this.#bestOther(model, others, true);
    if (safe) return safe;

    const attack = this.#bestAttack(model, options.attacks());
    const undecided = this.#settled !== table.activations;
    if (options.duty || (options.canMove && undecided)) {
      const step = this.#plan(model, options, attack, attack ? this.#worth : 0);
      if (step && step !== attack) return step;
      if (!step) this.#settled = table.activations;
    }
    if (attack) return (others && this.#aiming(model, others, attack)) ?? attack;

    // What is left may end the activation, so it comes last and the best goes first.
    const risky = others && this.#bestOther(model, others, false);
    const gain = risky ? this.#worth : 0;
    const free =
      options.canDash &&
      table.activation.moved &&
      table.activation.joint !== 'first' &&
      this.#stayed !== table.activations;
    if (!free) return risky;
    const dash = this.#bestDash(model, options);
    if (!dash) this.#stayed = table.activations;
    return dash && this.#worth > gain ? this.#head(model, dash) : risky;
  }

  #head(model: Model, move: Choice): Choice {
    this.#survey.goals[model.index] = move.marker;
    return move;
  }

  #bestAttack(model: Model, attacks: readonly Choice[]): Choice | undefined {
    let best: Choice | undefined;
    let most = 0;
    for (const choice of attacks) {
      const worth = attackWorth(
        this.#survey,
        model,
        choice.weapon as Weapon,
        choice.target as Model,
        choice.inches,
        most,
      );
      if (worth <= most) continue;
      most = worth;
      best = choice;
    }
    this.#worth = most;
    return best;
  }

  /** With `safe`, only those that cannot end the activation or spoil the rest of it. */
  #bestOther(model: Model, others: readonly Choice[], safe: boolean): Choice | undefined {
    let best: Choice | undefined;
    let most = 0;
    for (const choice of others) {
      const { ability } = choice;
      if (
        safe &&
        ability &&
        (ability.roll === 'risky' ||
          ability.ends ||
          ability.reach.to === 'everyone' ||
          (ability.roll && model.side.shaken))
      )
        continue;
      const worth = ability ? abilityWorth(this.#survey, model, ability, choice.target) : 1;
      if (worth <= most) continue;
      most = worth;
      best = choice;
    }
    this.#worth = most;
    return best;
  }

  /** An action that steadies the model's own shot, if that is worth the risk of losing the shot. */
  #aiming(model: Model, others: readonly Choice[], { kind, weapon, target, inches }: Choice): Choice | undefined {
    if (kind !== 'shoot' || !weapon || !target) return undefined;
    const facts = lieOfLand(model, model, weapon, target, inches);
    const dice = weapon.dice - (facts & IF.shortRange ? 0 : 1) - (facts & IF.sheltered ? 1 : 0);
    const worth = (net: number): number => chanceOf(SUCCESS, net) + chanceOf(12, net);
    return others.find(({ ability, target: helped }) => {
      const [step] = ability?.reach.steps ?? [];
      return (
        ability &&
        helped === model &&
        step?.verb === 'aim' &&
        chanceOf(SUCCESS, ability.dice) * worth(dice + Number(step.amount)) > worth(dice)
      );
    });
  }

  #bestDash(model: Model, options: Options): Choice | undefined {
    const survey = this.#survey;
    survey.open(model);
    const here = survey.rate(model.x, model.y);
    let best: Choice | undefined;
    let most = here + WORTH_MOVING;
    for (const move of options.moves()) {
      const worth = survey.rate(move.x, move.y) + survey.shot - (move.hazard ? WIRE_RISK : 0);
      if (worth <= most) continue;
      most = worth;
      best = move;
    }
    this.#worth = (most - here) * chanceOf(SUCCESS, diceFor(this.#table, model, ON.dash));
    return best;
  }

  #chargeChance(model: Model, target: Model, needs: number): number {
    const dice = bonusDice(model, target);
    if (chargeReach(this.#table, model, target, dice > 0 ? 1 : 0) >= needs) return 1;
    let short = 1;
    while (short < 6 && chargeReach(this.#table, model, target, short + 1) < needs) short++;
    let fails = 1;
    for (let die = 0; die < dice; die++) fails *= short / 6;
    return 1 - fails;
  }

  /** The blows struck, and the shots that the target will not fire. */
  #meleeWorth(model: Model, target: Model): number {
    const [blade] = model.build.blades;
    const blows = blade ? attackWorth(this.#survey, model, blade, target, 0, 0) : 0;
    return blows + 0.5 * Math.max(0, target.build.firepower - target.build.might);
  }

  #partingBlows(model: Model): number {
    let harm = 0;
    for (const foe of model.side.enemy.present) {
      const [blade] = foe.build.blades;
      if (blade && within(model, foe, 1) && getsFreeAttack(foe, model))
        harm += this.#survey.reckoner.harm(foe, blade, model, 0);
    }
    return harm;
  }

  /** The first step of the best use of the model's Move: `attack` if that should come first, or nothing to stay put. */
  #plan(model: Model, options: Options, attack: Choice | undefined, attackNow: number): Choice | undefined {
    const survey = this.#survey;
    const table = this.#table;
    if (attack?.kind === 'fight' && isBrawler(model)) return attack;
    survey.open(model);
    const gun = attack?.kind === 'shoot' ? attack.weapon : null;
    const fireAndMove =
      gun && !gun.anchors && !(gun.keys & KEY.RELOAD) ? attackNow * (gun.keys & KEY.RISKY ? 0.9 : 1) : 0;
    const fireAndCharge = gun && gun.keys & KEY.ASSAULT ? fireAndMove : 0;
    const here = survey.rate(model.x, model.y, options.engaged);
    const toll = options.engaged ? 1.3 * this.#partingBlows(model) : 0;
    let best: Choice | undefined;
    let most = options.duty ? -Infinity : here + attackNow + WORTH_MOVING;
    let attackFirst = false;
    let dash: Choice | undefined;

    for (const move of options.moves()) {
      if (move.kind === 'dash' && !options.duty) {
        dash = move;
        continue;
      }
      const worth =
        survey.rate(move.x, move.y) + Math.max(fireAndMove, survey.shot) - toll - (move.hazard ? WIRE_RISK : 0);
      if (worth <= most) continue;
      most = worth;
      best = move;
      attackFirst = fireAndMove >= survey.shot && fireAndMove > 0;
    }
    for (const charge of model.build.blades.length > 0 || options.duty ? options.charges() : []) {
      const target = charge.target as Model;
      const chance = this.#chargeChance(model, target, charge.inches);
      if (chance === 0 && !options.duty) continue;
      const home = survey.rate(charge.x, charge.y, true) + this.#meleeWorth(model, target);
      const short = chance < 1 ? survey.rate((model.x + 3 * charge.x) / 4, (model.y + 3 * charge.y) / 4) : 0;
      const worth = chance * home + (1 - chance) * short + fireAndCharge - (charge.hazard ? WIRE_RISK : 0);
      if (worth <= most) continue;
      most = worth;
      best = charge;
      attackFirst = fireAndCharge > 0;
    }
    const enemy = options.nearest;
    if (dash && enemy && !dash.hazard && isBrawler(model) && table.activation.joint !== 'first' && !isEngaged(model)) {
      // A Dash first brings a far enemy within a charge, but a failed one loses the whole activation.
      const needs = length(enemy.x - dash.x, enemy.y - dash.y) - enemy.radius - model.radius - 1;
      const chance = this.#chargeChance(model, enemy, needs);
      if (chance > 0) {
        const passes = chanceOf(SUCCESS, diceFor(table, model, ON.dash));
        const home = survey.rate(enemy.x, enemy.y, true) + chance * this.#meleeWorth(model, enemy);
        if (passes * home + (1 - passes) * here + fireAndCharge > most) [best, attackFirst] = [dash, fireAndCharge > 0];
      }
    }
    return best && (attackFirst ? attack : this.#head(model, best));
  }
}
