// A table has endless places to move to, so the rules offer those that matter: the enemy, markers, cover and away.
import { type Piece, pieceAt, type Spot, spotsWithin } from '../ground/layout.ts';
import { isInWall, onTable } from '../ground/route.ts';
import type { Choice, ChoiceKind, Choices } from './choice.ts';
import { gap, type Model, type Table, within } from './table.ts';
import { allowanceOf, gaitOf, isFree, KEEP_CLEAR, meets } from './travel.ts';

const MOST_SPOTS = 4;
/** A model is offered a way back from an enemy that is this close. */
const TOO_CLOSE = 13;
const LEAST_MOVE = 0.5;

/** Narrows the moves that are listed, since each takes time to plot. */
export interface Wish {
  /** Bits of the markers to head for. */
  markers: number;
  /** Whether to list moves that give ground. */
  back: boolean;
  /** Whether to list the Dash of a model that has yet to move. */
  rush: boolean;
  /** A piece of terrain to head for. */
  piece: Piece | null;
  /** Whether to list the moves into cover. */
  cover: boolean;
}

export const EVERY_MOVE: Readonly<Wish> = { markers: -1, back: true, rush: true, piece: null, cover: true };

export class Destinations {
  #list: Choice[] = [];
  #kind: ChoiceKind = 'move';
  #allowance = 0.5;
  #model!: Model;
  #enemy: Model | undefined;
  /** The nearest enemy, if it is near enough to bar the way. */
  #barrier: Model | undefined;

  constructor(
    readonly table: Table,
    readonly choices: Choices,
  ) {}

  /** Starts on moves of one kind, which are added to `list`. False if the model can hardly move. */
  open(list: Choice[], kind: ChoiceKind, model: Model, enemy: Model | undefined, inches: number): boolean {
    const allowance = allowanceOf(this.table, model, inches);
    this.#list = list;
    this.#kind = kind;
    this.#allowance = allowance;
    this.#model = model;
    this.#enemy = enemy;
    this.#barrier = enemy && !model.build.flies && within(model, enemy, allowance + KEEP_CLEAR) ? enemy : undefined;
    return allowance >= LEAST_MOVE;
  }

  /** With `onlyAhead`, only the move towards the nearest enemy. */
  offer(wish: Wish, onlyAhead = false): void {
    const model = this.#model;
    if (this.#enemy) this.#aboutEnemy(model, this.#enemy, onlyAhead, wish.back);
    if (onlyAhead) return;
    for (const marker of this.table.markers) {
      if (marker.gone || marker === model.marker || !(wish.markers & (1 << marker.index))) continue;
      const choice = this.towards(marker.x, marker.y, false);
      if (choice) choice.marker = marker;
    }
    if (wish.piece && wish.piece !== model.piece) {
      const { left, right, top, bottom } = wish.piece;
      this.towards(Math.min(right - 1, Math.max(left + 1, model.x)), (top + bottom) / 2, false);
    }
    if (wish.cover) for (const { x, y } of this.cover(wish.back)) this.towards(x, y, true);
  }

  /** The nearest free places in cover that lie within the move, as the crow flies. Without `back`, only those ahead. */
  cover(back: boolean): Spot[] {
    const { layout, occupants } = this.table;
    const model = this.#model;
    const ahead = back || this.#kind === 'retreat' ? undefined : this.#enemy;
    const spots: Spot[] = [];
    // One place in a trench is much like the next.
    let last: Piece | undefined;
    for (const spot of spotsWithin(layout, model.x, model.y, this.#allowance)) {
      const dx = spot.x - model.x;
      const dy = spot.y - model.y;
      if (spot.piece === last && spot.piece.kind !== 'building') continue;
      if (ahead && dx * (ahead.x - model.x) + dy * (ahead.y - model.y) < 0) continue;
      if (this.#runsAtEnemy(spot.x, spot.y)) continue;
      const taker = occupants[spot.index];
      if (taker?.present && Math.abs(taker.x - spot.x) < 1 && Math.abs(taker.y - spot.y) < 1) continue;
      if (spot.piece.kind !== 'barricade') last = spot.piece;
      if (spots.push(spot) === MOST_SPOTS) break;
    }
    return spots;
  }

  /** A retreat heads only away from the enemy. */
  #runsAtEnemy(x: number, y: number): boolean {
    const model = this.#model;
    const foe = this.#kind === 'retreat' ? this.#enemy : undefined;
    return foe !== undefined && (x - model.x) * (foe.x - model.x) + (y - model.y) * (foe.y - model.y) > 0;
  }

  towards(x: number, y: number, mustArrive: boolean): Choice | undefined {
    if (this.#runsAtEnemy(x, y)) return undefined;
    const model = this.#model;
    const { layout } = this.table;
    const route = this.table.route.plot(layout, model.x, model.y, x, y, this.#allowance, gaitOf(model), true);
    const inches = this.#barrier
      ? Math.min(route.length, meets(route, model, this.#barrier, KEEP_CLEAR))
      : route.length;
    const barred = inches < route.length;
    if (inches < (this.#kind === 'dash' ? 2 : 1) * LEAST_MOVE || (mustArrive && (barred || !route.arrived)))
      return undefined;
    if (barred) route.seek(inches);
    if (this.#kind === 'retreat' && !this.#escapes(model)) return undefined;
    const choice = this.choices.add(this.#list, this.#kind);
    choice.goalX = x;
    choice.goalY = y;
    choice.x = route.x;
    choice.y = route.y;
    const ending = pieceAt(layout, route.x, route.y);
    choice.hazard = route.hazard <= inches || (ending?.kind === 'wire' && ending !== model.piece);
    return choice;
  }

  #aboutEnemy(model: Model, enemy: Model, onlyAhead: boolean, back: boolean): void {
    const inches = gap(model, enemy);
    const apart = inches + model.radius + enemy.radius;
    const dx = (enemy.x - model.x) / apart;
    const dy = (enemy.y - model.y) / apart;
    const allowance = this.#allowance;
    if (this.#kind !== 'retreat') {
      const close = inches - KEEP_CLEAR - 0.01;
      if (close > LEAST_MOVE) this.#along(model, dx, dy, close, enemy);
      if (onlyAhead) return;
      const toShortRange = inches - (model.build.mainGun?.range ?? 0) / 2 + 0.1;
      if (toShortRange > 0.1 && toShortRange < Math.min(allowance, close) - 1)
        this.#along(model, dx, dy, Math.max(LEAST_MOVE, toShortRange), undefined);
    }
    if (inches < TOO_CLOSE && (back || this.#kind === 'retreat')) this.#along(model, -dx, -dy, allowance, undefined);
  }

  /** A goal that falls in a building gives way to `instead`, or is dropped. */
  #along(model: Model, dx: number, dy: number, inches: number, instead: Model | undefined): void {
    const x = onTable(model.x + dx * inches);
    const y = onTable(model.y + dy * inches);
    if (!isInWall(this.table.layout, x, y)) this.towards(x, y, false);
    else if (instead) this.towards(instead.x, instead.y, false);
  }

  /** A retreat draws free attacks, so it is offered only if the route just plotted gets clear of every enemy. */
  #escapes(model: Model): boolean {
    const { route } = this.table;
    const isBarred = (enemy: Model): boolean => meets(route, model, enemy, KEEP_CLEAR) < route.length;
    return (
      isFree(this.table, model, route.x, route.y, KEEP_CLEAR) &&
      (model.build.flies || !model.side.enemy.present.some(isBarred))
    );
  }
}
