// How a model uses its Move and its Dash. Whole activations are scored, such as "move there and shoot".
import { chanceOf, SUCCESS } from '../attack/dice.ts';
import { KEY, ON } from '../compile/bits.ts';
import { Place, sees } from '../ground/sight.ts';
import type { Choice } from '../play/choice.ts';
import { bonusDice, CHARGE_RANGE, chargeReach, getsFreeAttack } from '../play/melee.ts';
import { diceFor } from '../play/success.ts';
import { MELEE_RANGE, type Model, type Table, within } from '../play/table.ts';
import { gaitOf } from '../play/travel.ts';
import { attackWorth } from './benefit.ts';
import { isBrawler, type Survey } from './survey.ts';
import type { Options } from './tactic.ts';

/** A move must gain this much, so that models do not shuffle about. */
const WORTH_MOVING = 0.02;
const WIRE_RISK = 0.25;
/** A Dash is risked before the Move only if it adds this much to the chance of a charge. */
const LEAST_RUSH = 0.45;
const ANY = -Infinity;

function chargeChance(table: Table, model: Model, target: Model, needs: number): number {
  const dice = bonusDice(model, target);
  if (chargeReach(table, model, target, dice > 0 ? 1 : 0) >= needs) return 1;
  let short = 1;
  while (short < 6 && chargeReach(table, model, target, short + 1) < needs) short++;
  let fails = 1;
  for (let die = 0; die < dice; die++) fails *= short / 6;
  return 1 - fails;
}

/** The blows struck, and the shots that the target will not fire. */
function meleeWorth(survey: Survey, model: Model, target: Model): number {
  const blade = model.build.blades[0];
  const blows = blade && !survey.table.activation.fought ? attackWorth(survey, model, blade, target, 0) : 0;
  return blows + 0.5 * Math.max(0, target.build.firepower - target.build.might);
}

function partingBlows({ reckoner }: Survey, model: Model): number {
  let harm = 0;
  for (const foe of model.side.enemy.present) {
    const blade = foe.build.blades[0];
    if (blade && within(model, foe, 1) && getsFreeAttack(foe, model)) harm += reckoner.harm(foe, blade, model, 0);
  }
  return 1.3 * harm;
}

const dashChance = (table: Table, model: Model): number => chanceOf(SUCCESS, diceFor(table, model, ON.dash));

export class Planner {
  /** What the choice last returned is expected to gain. */
  gain = 0.5;
  private best: Choice | undefined;
  private most = 0.5;
  private attackFirst = false;
  /** The best chance of any charge from where the model stands. */
  private directChance = 0.5;
  private afterShot: (Pick<Choice, 'goalX' | 'goalY' | 'marker'> & Pick<Table, 'activations' | 'shifts'>) | undefined;
  private readonly place = new Place();

  constructor(private readonly survey: Survey) {}

  /** The best Dash, for a model that has moved. With `anyway`, even one that gains nothing. */
  dash(model: Model, options: Options, anyway = false): Choice | undefined {
    const { survey } = this;
    survey.open(model, options.near);
    const here = survey.rate(model.x, model.y, ANY);
    this.begin(anyway ? ANY : here + WORTH_MOVING);
    for (const move of options.moves(survey.wish)) this.weighMove(move, 0, 0);
    this.weighCover(options, 0, 0);
    this.gain = (this.most - here) * dashChance(survey.table, model);
    return this.best;
  }

  /** The first step of the best use of the Move: `attack` if that should come first, or nothing to stay put. */
  move(model: Model, options: Options, attack: Choice | undefined, attackNow: number): Choice | undefined {
    const { survey } = this;
    const { build } = model;
    if (options.engaged && build.might > 0 && (isBrawler(model) || !build.mainGun)) return attack;
    const planned = attack ? undefined : this.resume(options);
    if (planned) return planned;
    this.afterShot = undefined;
    survey.open(model, options.near);
    const gun = attack?.kind === 'shoot' ? attack.weapon : null;
    const fireAndMove =
      gun && !gun.anchors && !(gun.keys & KEY.RELOAD) ? attackNow * (gun.keys & KEY.RISKY ? 0.9 : 1) : 0;
    const fireAndCharge = gun && gun.keys & KEY.ASSAULT ? fireAndMove : 0;
    const stay = survey.rate(model.x, model.y, ANY, options.engaged) + attackNow;
    const toll = options.engaged ? partingBlows(survey, model) : 0;
    this.begin(options.duty ? ANY : stay + WORTH_MOVING);

    const wouldFight =
      build.blades.length > 0 && build.might > (gun && fireAndCharge === 0 ? 0.7 : 0.4) * build.firepower;
    if (wouldFight || options.duty)
      for (const charge of options.charges()) this.weighCharge(model, charge, fireAndCharge, options.duty !== null);
    const charging = this.best !== undefined;
    // A good charge is all that a melee fighter came for.
    if (charging && isBrawler(model) && this.gain > 0.8) return this.attackFirst ? attack : this.best;
    let dash: Choice | undefined;
    for (const move of options.moves(survey.wish)) {
      if (move.kind === 'dash' && !options.duty) dash = move;
      else this.weighMove(move, fireAndMove, toll);
    }
    this.weighCover(options, fireAndMove, toll);
    if (dash && options.nearest && isBrawler(model)) this.weighRush(model, dash, options.nearest, stay, fireAndCharge);
    if (this.attackFirst && this.best?.kind === 'move') this.putOff(this.best);
    return this.best && (this.attackFirst ? attack : this.best);
  }

  private putOff({ goalX, goalY, marker }: Choice): void {
    const { activations, shifts } = this.survey.table;
    this.afterShot = { goalX, goalY, marker, activations, shifts };
  }

  /** The Move that was to follow a shot. To save planning twice, it stands unless somebody has moved or left the table. */
  private resume(options: Options): Choice | undefined {
    const { activations, shifts } = this.survey.table;
    const plan = this.afterShot;
    if (plan?.activations !== activations || plan.shifts !== shifts) return undefined;
    const move = options.moveTo(plan.goalX, plan.goalY);
    if (move) move.marker = plan.marker;
    return move;
  }

  private begin(least: number): void {
    this.best = undefined;
    this.most = least;
    this.attackFirst = false;
    this.gain = this.directChance = 0;
  }

  private offer(choice: Choice, worth: number, attackFirst: boolean): boolean {
    if (worth <= this.most) return false;
    this.best = choice;
    this.most = worth;
    this.attackFirst = attackFirst;
    return true;
  }

  /** The worth of ending a move at a point, with the better of a shot before it and one from there. */
  private worthAt(x: number, y: number, fireFirst: number, toll: number): number {
    const { survey } = this;
    const place = survey.rate(x, y, this.most + toll - Math.max(fireFirst, survey.bestShot));
    return place + Math.max(fireFirst, survey.shot) - toll;
  }

  private weighMove(move: Choice, fireFirst: number, toll: number): void {
    // Only a charge is worth the wire.
    if (move.hazard) return;
    const worth = this.worthAt(move.x, move.y, fireFirst, toll);
    this.offer(move, worth, fireFirst > 0 && fireFirst >= this.survey.shot);
  }

  private weighCover(options: Options, fireFirst: number, toll: number): void {
    for (const { x, y } of options.cover(this.survey.wish.back)) {
      const worth = this.worthAt(x, y, fireFirst, toll);
      const move = worth > this.most ? options.moveTo(x, y, true) : undefined;
      if (move && !move.hazard) this.offer(move, worth, fireFirst > 0 && fireFirst >= this.survey.shot);
    }
  }

  private weighCharge(model: Model, charge: Choice, fireFirst: number, compelled: boolean): void {
    const { survey } = this;
    const target = charge.target as Model;
    const chance = chargeChance(survey.table, model, target, charge.inches);
    if (chance === 0 && !compelled) return;
    this.directChance = Math.max(this.directChance, chance);
    const blows = chance * meleeWorth(survey, model, target) + fireFirst - (charge.hazard ? WIRE_RISK : 0);
    const home = survey.rate(charge.x, charge.y, this.most - blows, true);
    if (home === ANY) return;
    const short = chance < 1 ? survey.rate((model.x + 3 * charge.x) / 4, (model.y + 3 * charge.y) / 4, ANY) : 0;
    if (this.offer(charge, chance * home + (1 - chance) * short + blows, fireFirst > 0)) this.gain = chance;
  }

  /** The Movement that a charge would need once a Dash is over. Infinity if the enemy is then out of sight, or behind wire. */
  private needsAfter(model: Model, { x, y }: Choice, enemy: Model): number {
    const { layout, route } = this.survey.table;
    if (enemy.hidden || !(model.build.traits.blindCharge || sees(layout, this.place.put(layout, x, y), enemy)))
      return Infinity;
    const bases = model.radius + enemy.radius + MELEE_RANGE;
    route.plot(layout, x, y, enemy.x, enemy.y, CHARGE_RANGE + bases, gaitOf(model));
    return route.arrived && route.hazard === Infinity ? route.cost - bases : Infinity;
  }

  /** A Dash first brings a far enemy within a charge. It covers no more ground than one last, and may lose the Move. */
  private weighRush(model: Model, dash: Choice, enemy: Model, stay: number, fireFirst: number): void {
    const { table } = this.survey;
    if (dash.hazard || table.activation.joint === 'first') return;
    const needs = this.needsAfter(model, dash, enemy);
    const chance = chargeChance(table, model, enemy, needs) - this.directChance;
    if (chance < LEAST_RUSH) return;
    const passes = dashChance(table, model);
    const { ground } = this.survey;
    const gain =
      chance * meleeWorth(this.survey, model, enemy) +
      Math.min(0, ground.worth(enemy.x, enemy.y) - ground.worth(model.x, model.y));
    if (passes * gain > (1 - passes) * (this.most - stay) + WORTH_MOVING) this.offer(dash, Infinity, fireFirst > 0);
  }
}
