// The actions that the active model may take. Each kind is listed only when a tactic asks for it.
import { KEY, SPECIAL } from '../compile/bits.ts';
import { type Ability, admits } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import type { Spot } from '../ground/layout.ts';
import { onTable } from '../ground/route.ts';
import { sees } from '../ground/sight.ts';
import { auraTrait } from './auras.ts';
import { canStand } from './casualties.ts';
import { type Choice, Choices } from './choice.ts';
import { Destinations, EVERY_MOVE, type Wish } from './destinations.ts';
import { reaches } from './effects.ts';
import { canCast } from './markers.ts';
import { CHARGE_RANGE, canStrike, chargeNeeds } from './melee.ts';
import { Neighbours } from './neighbours.ts';
import { canHit, isExposed } from './shoot.ts';
import { type Activation, MELEE_RANGE, type Model, type Table, within } from './table.ts';

/** Without ASSAULT, a model may both Shoot and Fight only with the one pistol. */
function usesPistol(blade: Weapon | null, gun: Weapon | null): boolean {
  if (!blade || !gun || !(gun.keys & KEY.PISTOL)) return false;
  return blade.name === gun.name || blade.followers.some(({ name }) => name === gun.name);
}

/** Whether a gun is still to be fired in this activation, wherever the model stands. */
export function canFire(done: Activation, model: Model, gun: Weapon): boolean {
  if (model.usedWeapons & gun.bit || (gun.anchors && (done.moved || done.dashed))) return false;
  const again = (done.weapons & gun.bit) !== 0;
  if (gun.special & SPECIAL.ownAction) return !again && (gun.bloodCost === 0 || canCast(model.side, gun.bloodCost));
  if (!(gun.keys & KEY.ASSAULT) && (done.triedCharge || (done.fought && !usesPistol(done.blade, gun)))) return false;
  if (done.shoots === 0) return true;
  const { everyGun, bothPistols } = model.build.traits;
  if (again) return done.shoots === 1 && (gun.special & SPECIAL.twice) !== 0;
  return everyGun > 0 || (bothPistols > 0 && done.shoots === 1 && (gun.keys & done.firedKeys & KEY.PISTOL) !== 0);
}

export function dashPace({ pace }: Activation, { build }: Model): number {
  return Math.min(pace, build.traits.dashLimit || Infinity);
}

/** Nobody can be treated who has nothing wrong with them. */
function isIdle(table: Table, { reach }: Ability, target: Model): boolean {
  for (const { verb } of reach.steps) {
    if (verb !== 'heal' && verb !== 'cure' && verb !== 'aid' && verb !== 'stand') return false;
    const wounds = verb === 'stand' ? 0 : target.blood + (verb === 'cure' ? target.infection : 0);
    if (wounds > 0 || ((verb === 'aid' || verb === 'stand') && canStand(table, target))) return false;
  }
  return true;
}

export class Legal {
  /** What the model must do before anything else. Only that is listed. */
  duty: 'dash' | 'charge' | null = null;
  engaged = false;
  nearest: Model | undefined;
  /** The nearest enemies, the nearest first. */
  readonly near: Neighbours;
  readonly #table: Table;
  readonly #choices = new Choices();
  readonly #destinations: Destinations;
  #model!: Model;

  constructor(table: Table) {
    this.#table = table;
    this.near = new Neighbours(table);
    this.#destinations = new Destinations(table, this.#choices);
  }

  /** Starts afresh, after whatever the model did last. */
  open(model: Model): this {
    this.#model = model;
    this.#choices.clear();
    this.near.measure(model);
    this.nearest = this.near.count > 0 ? this.near.at(0) : undefined;
    this.engaged = model.foes > 0;
    this.duty = null;
    if (this.#table.activation.actions > 0) return this;
    if (model.build.traits.mustDash && this.canDash) this.duty = 'dash';
    else if (model.build.hates && this.#isProvoked()) this.duty = 'charge';
    if (this.duty && this.all().length === 0) this.duty = null;
    return this;
  }

  offered(choice: Choice): boolean {
    return this.#choices.has(choice);
  }

  get canMove(): boolean {
    const done = this.#table.activation;
    return !done.moved && !done.anchored && !this.#model.down;
  }

  get canDash(): boolean {
    const done = this.#table.activation;
    return !done.dashed && !done.anchored && !this.engaged && !this.#model.down && !this.#model.build.traits.noDash;
  }

  all(): Choice[] {
    return [...this.attacks(), ...this.charges(), ...this.moves(), ...this.others()];
  }

  /** Shoot and Fight. */
  attacks(): Choice[] {
    const list: Choice[] = [];
    const model = this.#model;
    const done = this.#table.activation;
    if (this.duty || !this.nearest) return list;
    const closest = this.near.gapTo(this.nearest);
    for (const gun of model.build.guns) {
      if (closest > gun.range || (this.engaged && !(gun.special & SPECIAL.ownAction)) || !canFire(done, model, gun))
        continue;
      for (const target of model.side.enemy.present) {
        const inches = this.near.gapTo(target);
        if (inches > gun.range || !canHit(this.#table, model, gun, target, inches)) continue;
        const choice = this.#choices.add(list, 'shoot', target);
        choice.weapon = gun;
        choice.inches = inches;
      }
    }
    if (!this.engaged) return list;
    if (!done.fought && done.firedKeys & (KEY.ASSAULT | KEY.PISTOL))
      for (const blade of model.build.blades)
        if (done.firedKeys & KEY.ASSAULT || usesPistol(blade, done.gun)) this.#blows(list, blade);
    for (const extra of model.build.extras) if (!(done.weapons & extra.bit)) this.#blows(list, extra);
    return list;
  }

  /** At the nearest enemies, and at any that must be picked. */
  charges(): Choice[] {
    const list: Choice[] = [];
    const table = this.#table;
    const model = this.#model;
    if (this.duty === 'dash' || this.engaged || !this.canMove || !(table.activation.firedKeys & KEY.ASSAULT))
      return list;
    if (!this.nearest || !within(model, this.nearest, CHARGE_RANGE)) return list;
    let lured = false;
    const furthest = this.near.gapTo(this.near.at(this.near.count - 1));
    const hopeless = this.duty || model.build.traits.longCharge ? Infinity : table.activation.pace + 6 + MELEE_RANGE;
    for (const target of model.side.enemy.present) {
      if (
        (this.near.gapTo(target) > furthest && !target.build.traits.lure) ||
        this.near.gapTo(target) > hopeless ||
        !this.#canName(target)
      )
        continue;
      const inches = chargeNeeds(table, model, target);
      if (inches > CHARGE_RANGE) continue;
      const choice = this.#choices.add(list, 'charge', target);
      choice.inches = inches;
      choice.x = table.route.x;
      choice.y = table.route.y;
      choice.hazard = table.route.hazard <= table.route.length;
      lured ||= this.#lures(choice);
    }
    if (this.duty) return list.sort((a, b) => a.inches - b.inches).slice(0, 1);
    return lured ? list.filter((choice) => this.#lures(choice)) : list;
  }

  /** Move, Retreat and Dash. While its Move is to come, a model is offered one Dash only: at the nearest enemy. */
  moves(wish: Wish = EVERY_MOVE): Choice[] {
    const list: Choice[] = [];
    if (this.#openMove(list)) this.#destinations.offer(wish);
    if (wish.rush && this.canMove && !this.duty && this.#openDash(list)) this.#destinations.offer(wish, true);
    return list;
  }

  /** The places in cover that `moves` would try. Judging one costs less than finding the way there. */
  cover(back: boolean): readonly Spot[] {
    return this.#openMove([]) ? this.#destinations.cover(back) : [];
  }

  /** The Move or Retreat towards any point, or the Dash once that is spent. With `mustArrive`, only if it gets there. */
  moveTo(x: number, y: number, mustArrive = false): Choice | undefined {
    const isOnTable = x === onTable(x) && y === onTable(y);
    return isOnTable && this.#openMove([]) ? this.#destinations.towards(x, y, mustArrive) : undefined;
  }

  #openMove(list: Choice[]): boolean {
    const model = this.#model;
    if (this.duty === 'charge') return false;
    if (this.duty || !this.canMove) return this.#openDash(list);
    if (this.engaged && (model.build.traits.noRetreat || auraTrait(this.#table, model, 'noRetreat'))) return false;
    const { pace } = this.#table.activation;
    return this.#destinations.open(list, this.engaged ? 'retreat' : 'move', model, this.nearest, pace);
  }

  #openDash(list: Choice[]): boolean {
    const pace = dashPace(this.#table.activation, this.#model);
    return this.canDash && this.#destinations.open(list, 'dash', this.#model, this.nearest, pace);
  }

  /** Actions from abilities and kit, and claiming a marker. */
  others(): Choice[] {
    const list: Choice[] = [];
    const model = this.#model;
    const { activation: done, scenario } = this.#table;
    if (this.duty) return list;
    const { marker } = model;
    if (
      scenario.scoring.claims &&
      marker &&
      !done.claimed &&
      !marker.gone &&
      !(model.side.claimed & (1 << marker.index))
    )
      this.#choices.add(list, 'claim').marker = marker;
    for (const ability of model.build.abilities) {
      if (
        (done.abilities | model.usedAbilities) & ability.bit ||
        (ability.bloodCost > 0 && !canCast(model.side, ability.bloodCost))
      )
        continue;
      this.#uses(list, ability);
    }
    return list;
  }

  #uses(list: Choice[], ability: Ability): void {
    const model = this.#model;
    const { reach } = ability;
    if (reach.to !== 'friend' && reach.to !== 'enemy') {
      this.#choices.add(list, 'ability', reach.to === 'self' ? model : null).ability = ability;
      return;
    }
    for (const target of (reach.to === 'friend' ? model.side : model.side.enemy).present) {
      if (
        !isIdle(this.#table, ability, target) &&
        reaches(reach, model, target) &&
        (ability.unseen || target === model || sees(this.#table.layout, model, target))
      )
        this.#choices.add(list, 'ability', target).ability = ability;
    }
  }

  #blows(list: Choice[], weapon: Weapon): void {
    if (this.#model.usedWeapons & weapon.bit) return;
    for (const target of this.#model.side.enemy.present) {
      if (!canStrike(this.#table, this.#model, weapon, target)) continue;
      const choice = this.#choices.add(list, 'fight', target);
      choice.weapon = weapon;
      choice.inches = 0;
    }
  }

  #canName(target: Model): boolean {
    const model = this.#model;
    if (!within(model, target, CHARGE_RANGE) || !isExposed(target)) return false;
    return sees(this.#table.layout, model, target) || within(model, target, model.build.traits.blindCharge);
  }

  #lures({ target, hazard }: Choice): boolean {
    return (
      target !== null &&
      !hazard &&
      target.build.traits.lure > 0 &&
      within(this.#model, target, target.build.traits.lure)
    );
  }

  #isProvoked(): boolean {
    const filter = this.#model.build.hates?.filter ?? null;
    return this.#model.side.enemy.present.some((enemy) => this.#canName(enemy) && admits(filter, enemy.build.kinds));
  }
}
