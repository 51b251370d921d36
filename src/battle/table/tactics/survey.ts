// What a place is worth to the active model: the harm that it can do from there, the harm risked and the ground held.
import { IF, SPECIAL } from '../compile/bits.ts';
import type { Weapon } from '../compile/weapon.ts';
import { length } from '../ground/layout.ts';
import { Place, sees, shelters } from '../ground/sight.ts';
import { canFire } from '../play/legal.ts';
import { lieOfLand } from '../play/scene.ts';
import { isForwardTrench } from '../play/scoring.ts';
import { gap, type Marker, type Model, type Side, type Table } from '../play/table.ts';
import { type Reckoner, reckonerOf } from './reckoner.ts';

/** How a tactic weighs things, against 1 for the harm that it does. */
export interface Temper {
  /** Harm risked. */
  caution: number;
  /** Each turn of walking that lies between a model and its best range. */
  eagerness: number;
  /** Markers. */
  ground: number;
  /** The most markers spent to spoil one enemy attack. */
  spoiling: number;
}

/** Only so many of the nearest enemies are weighed. */
const WATCHED = 4;
/** An enemy has other targets too. */
const SHARE_OF_FIRE = 0.35;
/** A marker draws a model from this far. */
const DRAW = 30;
/** A model with feeble weapons still closes in as if it did this much harm. */
const LEAST_ZEAL = 0.2;

export const isBrawler = ({ build }: Model): boolean => build.might > 1.1 * build.firepower;

export class Survey {
  readonly reckoner: Reckoner;
  /** The best shot from the place last rated, by a model that has moved there. */
  shot = 0.5;
  readonly #place = new Place();
  readonly #near: Model[] = [];
  readonly #gaps = new Float64Array(WATCHED + 1);
  /** For each of them, the harm of its Fight. */
  readonly #blows = new Float64Array(WATCHED);
  #watched = 0;
  readonly #guns: Weapon[] = [];
  #gunCount = 0;
  /** By marker, what it is worth for this model to be there. */
  readonly #wants: Float64Array;
  /** By model, the marker that it last headed for. */
  readonly goals: (Marker | null)[];
  #model!: Model;
  #bestRange = 0.5;
  #zeal = 0.5;
  #raiding = false;

  constructor(
    readonly table: Table,
    readonly side: Side,
    readonly temper: Temper,
  ) {
    this.reckoner = reckonerOf(table);
    this.#wants = new Float64Array(table.markers.length);
    this.goals = table.models.map(() => null);
  }

  /** Takes stock for a model as things stand. */
  open(model: Model): void {
    const { table } = this;
    const { build } = model;
    this.#model = model;
    this.#watch(model);
    this.#gunCount = 0;
    for (const gun of build.guns)
      if (!gun.anchors && canFire(table.activation, model, gun)) this.#guns[this.#gunCount++] = gun;
    const brawler = isBrawler(model);
    const potential = Math.max(build.might, build.firepower);
    const last = table.turn === table.scenario.turns;
    this.#bestRange = brawler || !build.mainGun ? 0 : build.mainGun.range / (build.mainGun.anchors ? 1.2 : 2);
    this.#zeal =
      potential === 0
        ? 0
        : (this.temper.eagerness * Math.max(LEAST_ZEAL, potential) * (brawler ? 2 : 1) * (last ? 0.2 : 1)) /
          Math.max(3, build.movement);
    if (potential === 0 && build.abilities.some(({ reach }) => reach.to === 'everyone'))
      this.#zeal = this.temper.eagerness / 6;
    this.#raiding = table.deeds.some(({ when, done }) => when === 'forwardTrench' && !done);
    for (const marker of table.markers)
      this.#wants[marker.index] = marker.gone ? 0 : this.temper.ground * this.#want(model, marker);
  }

  #watch(model: Model): void {
    const near = this.#near;
    const gaps = this.#gaps;
    let count = 0;
    for (const enemy of this.side.enemy.present) {
      const inches = gap(model, enemy);
      if (count === WATCHED && inches >= (gaps[WATCHED - 1] as number)) continue;
      let at = count < WATCHED ? count++ : WATCHED - 1;
      for (; at > 0 && (gaps[at - 1] as number) > inches; at--) {
        gaps[at] = gaps[at - 1] as number;
        near[at] = near[at - 1] as Model;
      }
      gaps[at] = inches;
      near[at] = enemy;
    }
    this.#watched = count;
    for (let i = 0; i < count; i++) {
      const enemy = near[i] as Model;
      const blade = enemy.build.blades[0];
      this.#blows[i] = blade && (gaps[i] as number) < 24 ? this.reckoner.harm(enemy, blade, model, 0) : 0;
    }
  }

  /** A marker is wanted most where this model would tip it, and little where friends are enough. */
  #want(model: Model, marker: Marker): number {
    let friends = 0;
    let enemies = 0;
    for (const friend of this.side.present)
      if (
        friend !== model &&
        (friend.marker === marker || (friend.marker === null && this.goals[friend.index] === marker))
      )
        friends++;
    if (this.table.scenario.scoring.claims)
      return this.side.claimed & (1 << marker.index) ? (friends > 0 ? 0.1 : 0.4) : 0.8 / (1 + friends);
    for (const enemy of this.side.enemy.present) if (enemy.marker === marker) enemies++;
    return friends > enemies ? 0.15 : friends + 1 >= enemies ? 1 : 0.5;
  }

  #ground(x: number, y: number): number {
    let best = 0;
    for (const marker of this.table.markers) {
      const want = this.#wants[marker.index] as number;
      if (want <= best) continue;
      const short = length(marker.x - x, marker.y - y) - marker.radius - this.#model.radius - 1;
      best = Math.max(best, short <= 0 ? want : want * 0.75 * (1 - short / DRAW));
    }
    return best;
  }

  /** The worth of standing at a point, apart from `shot`. In a melee, half the enemy's shots go astray. */
  rate(x: number, y: number, inMelee = false): number {
    const { layout, mines } = this.table;
    const model = this.#model;
    const { reckoner } = this;
    const place = this.#place.put(layout, x, y);
    const dugIn = model.entrenched && x === model.x && y === model.y;
    let closest = Infinity;
    let seesAny = false;
    let risk = 0;
    let shot = 0;
    for (let i = 0; i < this.#watched; i++) {
      const enemy = this.#near[i] as Model;
      const inches = length(enemy.x - x, enemy.y - y) - enemy.radius - model.radius;
      const { movement, mainGun } = enemy.build;
      closest = Math.min(closest, inches);
      let threat = (this.#blows[i] as number) * Math.max(0, Math.min(1, (movement + 7 - inches) / 6));
      if (sees(layout, place, enemy)) {
        seesAny = true;
        if (mainGun && inches <= mainGun.range + movement) {
          const facts =
            (inches * 2 <= mainGun.range + movement ? IF.shortRange : 0) |
            (dugIn || shelters(place, enemy) ? IF.sheltered : 0);
          threat = Math.max(threat, reckoner.harm(enemy, mainGun, model, facts) * (inMelee ? 0.5 : 1));
        }
        for (let g = 0; g < this.#gunCount; g++) {
          const gun = this.#guns[g] as Weapon;
          if (inches > gun.range || inches < gun.minRange || inches <= gun.blast || enemy.hidden) continue;
          shot = Math.max(
            shot,
            reckoner.harm(model, gun, enemy, lieOfLand(model, place, gun, enemy, inches)) *
              (gun.special & SPECIAL.twice ? 2 : 1),
          );
        }
      }
      risk += threat;
    }
    this.shot = shot;
    const walk =
      this.#watched === 0 ? 0 : Math.max(0, closest - (seesAny ? this.#bestRange : Math.min(this.#bestRange, 4)));
    let worth = this.#ground(x, y) - this.#zeal * walk - this.temper.caution * SHARE_OF_FIRE * risk;
    const { piece } = place;
    if (piece === null) return worth;
    if (
      piece.kind === 'wire' ||
      (mines.size > 0 && mines.has(piece) && !model.build.mineproof && piece !== model.piece)
    )
      worth -= 0.3;
    return this.#raiding && isForwardTrench(this.table, this.side, piece) ? worth + 0.6 * this.temper.ground : worth;
  }
}
