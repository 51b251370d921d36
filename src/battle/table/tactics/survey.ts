// What a place is worth to the active model: the harm that it can do from there, the harm risked and the ground held.
// Fields that start at 0.5 are set before they are read: see ../battle.ts.
import { IF, SPECIAL } from '../compile/bits.ts';
import type { Weapon } from '../compile/weapon.ts';
import { length } from '../ground/layout.ts';
import { Place, sees, shelters } from '../ground/sight.ts';
import type { Wish } from '../play/destinations.ts';
import { canFire } from '../play/legal.ts';
import { NEAREST, type Neighbours } from '../play/neighbours.ts';
import { lieOfLand } from '../play/scene.ts';
import { MELEE_RANGE, type Model, type Side, type Table, within } from '../play/table.ts';
import { Ground } from './ground.ts';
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

/** An enemy has other targets too. */
const SHARE_OF_FIRE = 0.4;
/** A model with feeble weapons still closes in as if it did this much harm. */
const LEAST_ZEAL = 0.2;
const DANGEROUS_PLACE = 0.3;

export const isBrawler = ({ build }: Model): boolean => build.might > 1.1 * build.firepower;

export class Survey {
  readonly reckoner: Reckoner;
  readonly ground: Ground;
  /** The best shot from the place last rated, by a model that has moved there, and the most that it can be. */
  shot = 0.5;
  bestShot = 0.5;
  /** The moves that are worth listing. */
  readonly wish: Wish = { markers: 0, back: true, rush: true, piece: null, cover: false };
  private readonly place = new Place();
  private near!: Neighbours;
  private model!: Model;
  private watched = 0;
  /** For each enemy watched, the harm of its Fight. */
  private readonly blows = new Float64Array(NEAREST);
  private readonly gaps = new Float64Array(NEAREST);
  /** As bits, those of them who are in a melee: they shoot nobody, and nobody sensible shoots them. */
  private busy = 0;
  private readonly guns: Weapon[] = [];
  private gunCount = 0;
  private bestRange = 0.5;
  private zeal = 0.5;
  private dread = 0.5;

  constructor(
    readonly table: Table,
    side: Side,
    readonly temper: Temper,
  ) {
    this.reckoner = reckonerOf(table);
    this.ground = new Ground(table, side, temper.ground);
  }

  /** Takes stock for a model as things stand. */
  open(model: Model, near: Neighbours): void {
    const { table, temper, reckoner } = this;
    const { build } = model;
    this.model = model;
    this.near = near;
    this.watched = near.count;
    this.gunCount = 0;
    for (const gun of build.guns)
      if (!gun.anchors && canFire(table.activation, model, gun)) this.guns[this.gunCount++] = gun;
    this.bestShot = 0;
    this.busy = 0;
    for (let i = 0; i < this.watched; i++) {
      const enemy = near.at(i);
      const blade = enemy.build.blades[0];
      const closest = near.gapTo(enemy) - table.activation.pace;
      this.blows[i] = blade && closest < enemy.build.movement + 7 ? reckoner.harm(enemy, blade, model, 0) : 0;
      if (closest < 18 && this.isBusy(enemy)) {
        this.busy |= 1 << i;
        this.blows[i] = (this.blows[i] as number) / 2;
        continue;
      }
      for (let g = 0; g < this.gunCount; g++) {
        const gun = this.guns[g] as Weapon;
        if (closest <= gun.range)
          this.bestShot = Math.max(
            this.bestShot,
            this.harmOf(gun, enemy, closest * 2 <= gun.range ? IF.shortRange : 0),
          );
      }
    }

    // A model that can only fight, or is out of range, does nothing by hiding, so it minds distance more.
    const brawler = isBrawler(model);
    const potential = Math.max(build.might, build.firepower);
    const explodes = build.abilities.length > 0 && build.abilities.some(({ reach }) => reach.to === 'everyone');
    const outranged = build.mainGun !== null && near.count > 0 && near.gapTo(near.at(0)) > build.mainGun.range;
    const drive = explodes ? 1 : potential === 0 ? 0 : Math.max(LEAST_ZEAL, potential) * (brawler || outranged ? 2 : 1);
    this.bestRange =
      brawler || explodes || !build.mainGun ? 0 : build.mainGun.range / (build.mainGun.anchors ? 1.2 : 2);
    // With nobody to shoot at, it goes to help.
    if (this.busy === (1 << this.watched) - 1 && build.might > 0) this.bestRange = 0;
    this.zeal =
      (temper.eagerness * drive * (table.turn === table.scenario.turns ? 0.2 : 1)) / Math.max(3, build.movement);
    this.dread = temper.caution * SHARE_OF_FIRE * (brawler || explodes ? 0.4 : 1);
    this.ground.open(model);
    this.wish.markers = this.ground.aim ? 1 << this.ground.aim.index : 0;
    this.wish.piece = this.ground.trench;
    const nearest = near.count > 0 ? near.gapTo(near.at(0)) : 0;
    this.wish.back = !brawler && (nearest < this.bestRange + build.movement || potential === 0);
    this.wish.rush = brawler && nearest < 2 * table.activation.pace + 7;
  }

  /** In a melee with somebody else. */
  private isBusy(enemy: Model): boolean {
    return enemy.foes > (within(enemy, this.model, MELEE_RANGE) ? 1 : 0);
  }

  private harmOf(gun: Weapon, enemy: Model, facts: number): number {
    return this.reckoner.harm(this.model, gun, enemy, facts) * (gun.special & SPECIAL.twice ? 2 : 1);
  }

  /**
   * The worth of standing at a point, apart from `shot`. In a melee, half the enemy's shots go astray.
   * A place that would be worth no more than `floor` even if it were safe is not looked into.
   */
  rate(x: number, y: number, floor: number, inMelee = false): number {
    const { model, reckoner, near, watched } = this;
    const { layout, mines } = this.table;
    let closest = watched === 0 ? 0 : Infinity;
    for (let i = 0; i < watched; i++) {
      const enemy = near.at(i);
      const inches = length(enemy.x - x, enemy.y - y) - enemy.radius - model.radius;
      this.gaps[i] = inches;
      if (inches < closest) closest = inches;
    }
    let worth = this.ground.worth(x, y) - (closest > this.bestRange ? this.zeal * (closest - this.bestRange) : 0);
    this.shot = 0;
    if (worth <= floor) return -Infinity;

    const place = this.place.put(layout, x, y);
    const dugIn = model.build.covered || (model.entrenched && x === model.x && y === model.y);
    let seesAny = false;
    for (let i = 0; i < watched; i++) {
      const enemy = near.at(i);
      const inches = this.gaps[i] as number;
      const { movement, mainGun } = enemy.build;
      let threat =
        inches >= movement + 7
          ? 0
          : (this.blows[i] as number) * (inches <= movement + 1 ? 1 : (movement + 7 - inches) / 6);
      if (!(this.busy & (1 << i)) && sees(layout, place, enemy)) {
        seesAny = true;
        if (mainGun && inches <= mainGun.range + movement) {
          const facts =
            (inches * 2 <= mainGun.range + movement ? IF.shortRange : 0) |
            (dugIn || shelters(place, enemy) ? IF.sheltered : 0);
          const fire = reckoner.harm(enemy, mainGun, model, facts) * (inMelee ? 0.5 : 1);
          if (fire > threat) threat = fire;
        }
        for (let g = 0; g < this.gunCount; g++) {
          const gun = this.guns[g] as Weapon;
          if (inches > gun.range || inches < gun.minRange || inches <= gun.blast || enemy.hidden) continue;
          const shot = this.harmOf(gun, enemy, lieOfLand(model, place, gun, enemy, inches));
          if (shot > this.shot) this.shot = shot;
        }
      }
      worth -= this.dread * threat;
    }
    // A gun that sees nobody has still to find a target.
    if (!seesAny) worth -= this.zeal * Math.min(closest, this.bestRange);
    const { piece } = place;
    if (piece === null) return worth;
    const mined = mines.size > 0 && mines.has(piece) && !model.build.mineproof && piece !== model.piece;
    return piece.kind === 'wire' || mined ? worth - DANGEROUS_PLACE : worth;
  }
}
