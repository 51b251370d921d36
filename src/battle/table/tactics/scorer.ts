// The sensible tactics: which model goes next, in what order it acts, and how markers are spent.
import { CRITICAL, chanceOf, LEAST_FOR, SUCCESS } from '../attack/dice.ts';
import { IF, KEY, SPECIAL } from '../compile/bits.ts';
import { ATTACKS } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import { sees } from '../ground/sight.ts';
import type { Choice } from '../play/choice.ts';
import { progressOf } from '../play/deeds.ts';
import { lieOfLand } from '../play/scene.ts';
import {
  countNear,
  type Model,
  nearestEnemy,
  type OpenDeed,
  type Side,
  type Table,
  type Use,
  within,
} from '../play/table.ts';
import { abilityWorth, attackWorth } from './benefit.ts';
import { Planner } from './plan.ts';
import { isBrawler, Survey, type Temper } from './survey.ts';
import type { Options, Player } from './tactic.ts';

/** More injury dice than this add too little for the markers that they cost. */
const ENOUGH_DICE = 4;

export class Scorer implements Player {
  readonly #table: Table;
  readonly #survey: Survey;
  readonly #planner: Planner;
  /** The scenario's deed for risky rolls, if it has one. */
  readonly #daring: OpenDeed | undefined;
  /** The worth of the choice that was last returned by one of the `best` methods. */
  #worth = 0.5;
  /** The activation in which the model has settled where to stand, and that in which it has passed up a Dash. */
  #settled = -1;
  #stayed = -1;

  constructor(table: Table, side: Side, temper: Temper) {
    this.#table = table;
    this.#survey = new Survey(table, side, temper);
    this.#planner = new Planner(this.#survey);
    this.#daring = table.deeds.find(({ when }) => when === 'riskyPassed');
  }

  /** Those in the thick of it go first, before they are hit. */
  pick(ready: readonly Model[]): Model {
    let best = ready[0] as Model;
    let most = -Infinity;
    for (const model of ready) {
      const ahead = model.side.north ? model.y : -model.y;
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
      const step = this.#planner.move(model, options, attack, attack ? this.#worth : 0);
      if (step && step !== attack) return this.#head(model, step);
      if (!step) this.#settled = table.activations;
    }
    if (attack) return (others && this.#aiming(model, others, attack)) ?? attack;

    // What is left may end the activation, so it comes last and the best goes first.
    if (table.activation.joint === 'first') return undefined;
    const risky = others && this.#bestOther(model, others, false);
    const gain = risky ? this.#worth : 0;
    const dare = this.#daring?.done === false ? this.#dare(model, options, others ?? []) : undefined;
    if (dare) return dare.ability ? (risky ?? dare) : this.#head(model, dare);
    const free = options.canDash && table.activation.moved && this.#stayed !== table.activations;
    if (!free || this.#isContent(model)) return risky;
    const dash = this.#planner.dash(model, options);
    if (!dash) this.#stayed = table.activations;
    return dash && this.#planner.gain > gain ? this.#head(model, dash) : risky;
  }

  /** A risky action that is worth taking only for a deed, if those that are left could earn it. */
  #dare(model: Model, options: Options, others: readonly Choice[]): Choice | undefined {
    const table = this.#table;
    const deed = this.#daring as OpenDeed;
    const harmless = others.find(
      ({ ability, target }) =>
        ability?.roll === 'risky' && !ability.ends && abilityWorth(this.#survey, model, ability, target) >= 0,
    );
    const dashes = options.canDash && table.activation.moved;
    if (progressOf(table, deed, model.index) + (harmless ? 1 : 0) + (dashes ? 1 : 0) < deed.times) return undefined;
    return (dashes ? this.#planner.dash(model, options, true) : undefined) ?? harmless;
  }

  /** It has fired from cover or from a marker that it wants, and a Dash would only give that up. */
  #isContent(model: Model): boolean {
    const { aim, trench } = this.#survey.ground;
    const placed = model.piece !== null || model.marker !== null;
    return this.#table.activation.shoots > 0 && placed && aim === null && trench === null && !isBrawler(model);
  }

  #head(model: Model, move: Choice): Choice {
    this.#survey.ground.goals[model.index] = move.marker;
    return move;
  }

  #bestAttack(model: Model, attacks: readonly Choice[]): Choice | undefined {
    let best: Choice | undefined;
    let most = 0;
    for (const choice of attacks) {
      const worth = attackWorth(this.#survey, model, choice.weapon as Weapon, choice.target as Model, choice.inches);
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
    const worth = (net: number): number => chanceOf(SUCCESS, net) + chanceOf(CRITICAL, net);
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
}
