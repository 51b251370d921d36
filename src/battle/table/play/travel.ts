// Moving a model: what stops it on the way, where it may end, and what the ground does to it.
import { SUCCESS } from '../attack/dice.ts';
import { KEY, ON } from '../compile/bits.ts';
import { mishap } from '../compile/weapon.ts';
import { BEARINGS, length, spotsWithin } from '../ground/layout.ts';
import { type Gait, isInWall, onTable, type Route } from '../ground/route.ts';
import type { Gone, Point } from '../story/events.ts';
import { auraTrait } from './auras.ts';
import { befall } from './injury.ts';
import { diceFor, successRoll } from './success.ts';
import { countFoes, MELEE_RANGE, type Model, type Table, within } from './table.ts';

/** A model that must keep out of melee stops this far from an enemy. */
export const KEEP_CLEAR: number = MELEE_RANGE + 0.05;
/** No two bases, with that much between them, reach further. */
const WIDEST = 6;
const BACK_OFF = 0.4;
const NO_MOVE = 0.2;
const WIRE = mishap('the wire');
const MINE = mishap('a mine', 0, KEY.SHRAPNEL);

export function gaitOf({ build }: Model): Gait {
  return build.flies ? 'fly' : build.surefooted ? 'surefooted' : 'walk';
}

/** The Movement that is worth so much here. */
export function allowanceOf(table: Table, model: Model, inches: number): number {
  const mired = !model.build.surefooted && (model.build.traits.mired > 0 || auraTrait(table, model, 'mired') > 0);
  return mired ? inches / 2 : inches;
}

export function overlaps(models: readonly Model[], model: Model, x: number, y: number, room: number): boolean {
  for (const other of models) {
    const dx = other.x - x;
    if (dx > WIDEST || dx < -WIDEST) continue;
    const reach = other.radius + model.radius + room;
    const dy = other.y - y;
    if (dx * dx + dy * dy < reach * reach && other !== model) return true;
  }
  return false;
}

export function isOpenGround({ layout }: Table, x: number, y: number): boolean {
  return x === onTable(x) && y === onTable(y) && !isInWall(layout, x, y);
}

/** Whether a model can stand at a point, with so much room between it and any enemy. */
export function isFree(table: Table, model: Model, x: number, y: number, room: number): boolean {
  if (!isOpenGround(table, x, y)) return false;
  return !overlaps(model.side.present, model, x, y, 0) && !overlaps(model.side.enemy.present, model, x, y, room);
}

export function put(table: Table, model: Model, x: number, y: number): void {
  table.shifts++;
  countFoes(model, -1);
  model.put(table.layout, x, y);
  countFoes(model, 1);
  model.entrenched = model.hidden = false;
  model.marker = null;
  for (const marker of table.markers)
    if (!marker.gone && length(marker.x - x, marker.y - y) <= marker.radius + model.radius + 1) model.marker = marker;
  if (model.piece === null) return;
  for (const spot of spotsWithin(table.layout, x, y, Math.SQRT2))
    if (Math.abs(spot.x - x) < 1 && Math.abs(spot.y - y) < 1) table.occupants[spot.index] = model;
}

/** How far along its route a model first comes within `room` of an enemy. One that it starts beside does not count. */
export function meets(route: Route, model: Model, enemy: Model, room: number): number {
  if (!within(model, enemy, route.length + room) || within(model, enemy, MELEE_RANGE)) return Infinity;
  const reach = model.radius + enemy.radius + room;
  for (let leg = 0; leg < route.legs; leg++) {
    const from = route.marks[leg] as number;
    const long = (route.marks[leg + 1] as number) - from;
    if (long === 0) continue;
    const dx = enemy.x - (route.xs[leg] as number);
    const dy = enemy.y - (route.ys[leg] as number);
    const ahead =
      (dx * ((route.xs[leg + 1] as number) - (route.xs[leg] as number)) +
        dy * ((route.ys[leg + 1] as number) - (route.ys[leg] as number))) /
      long;
    const spare = reach * reach - (dx * dx + dy * dy - ahead * ahead);
    if (ahead > 0 && spare > 0 && ahead - Math.sqrt(spare) <= long) return from + Math.max(0, ahead - Math.sqrt(spare));
  }
  return Infinity;
}

/** The risky roll for dangerous ground. True if the model passes. */
export function braveWire(table: Table, model: Model): boolean {
  return successRoll(table, model, ON.other, 'for the wire', diceFor(table, model, ON.other), true) >= SUCCESS;
}

export function catchOnWire(table: Table, model: Model): void {
  befall(table, null, WIRE, model);
}

function meetMine(table: Table, model: Model): void {
  const layer = model.piece && table.mines.get(model.piece);
  if (!layer || !model.piece) return;
  const defuses = model.build.traits.defuses > 0 && layer !== model.side;
  if (model.build.mineproof && !defuses) return;
  table.mines.delete(model.piece);
  if (
    defuses &&
    successRoll(table, model, ON.action, 'to defuse a mine', diceFor(table, model, ON.action), true) >= SUCCESS
  )
    return;
  table.story?.push({ type: 'remark', model: model.index, text: 'sets off a mine' });
  if (!model.build.mineproof) befall(table, null, MINE, model);
}

/** The furthest point of the route, up to `inches` along, at which the model can stand. */
function lastFree(table: Table, model: Model, inches: number, room: number): number {
  for (let along = inches; along > 0; along -= BACK_OFF) {
    table.route.seek(along);
    if (isFree(table, model, table.route.x, table.route.y, room)) return along;
  }
  return 0;
}

function pathOf(route: Route, inches: number): Point[] {
  const path: Point[] = [];
  for (let leg = 0; leg < route.legs && (route.marks[leg] as number) < inches; leg++)
    path.push([route.xs[leg] as number, route.ys[leg] as number]);
  return [...path, [route.x, route.y]];
}

/** Moves a model along the route that has been plotted for it, keeping `room` from enemies. Friends are no obstacle. */
export function follow(table: Table, model: Model, how: Gone, allowance: number, room: number): void {
  const { route } = table;
  const flies = model.build.flies && how !== 'forced';
  let inches = route.length;
  // A charge that gets home has been checked for enemies in the way, and may squeeze round to a free side.
  const unchecked = !flies && !(how === 'charge' && route.arrived);
  if (unchecked)
    for (const enemy of model.side.enemy.present) inches = Math.min(inches, meets(route, model, enemy, room + 0.001));
  inches = lastFree(table, model, inches, room);
  if (how !== 'charge' && inches < NO_MOVE) inches = 0;
  let caught = route.hazard < inches && !braveWire(table, model);
  if (caught) inches = lastFree(table, model, Math.min(inches, route.hazard + BACK_OFF), room);
  if (inches > 0) {
    const left = model.piece;
    table.story?.push({
      type: 'moved',
      model: model.index,
      how,
      path: pathOf(route, inches),
      allowance,
      slowed: route.cost > route.length + 0.05,
    });
    put(table, model, route.x, route.y);
    if (flies && model.piece?.kind === 'wire' && model.piece !== left) caught = !braveWire(table, model);
    if (table.mines.size > 0 && model.piece !== left) meetMine(table, model);
  }
  if (inches <= 0 && !caught && how !== 'forced')
    table.story?.push({ type: 'remark', model: model.index, text: 'finds no room to move' });
  if (caught && model.present) catchOnWire(table, model);
}

/** Where the route ends on another base, tries for the free place beside it that is nearest the goal. */
function sidestep(table: Table, model: Model, goalX: number, goalY: number, allowance: number): void {
  const { route, layout } = table;
  const { x, y } = route;
  const step = 2 * model.radius + 0.3;
  let bestX = goalX;
  let bestY = goalY;
  let least = Infinity;
  for (const { dx, dy } of BEARINGS) {
    const besideX = x + dx * step;
    const besideY = y + dy * step;
    const off = length(besideX - goalX, besideY - goalY);
    if (
      off >= least ||
      length(besideX - model.x, besideY - model.y) > allowance ||
      !isFree(table, model, besideX, besideY, KEEP_CLEAR)
    )
      continue;
    bestX = besideX;
    bestY = besideY;
    least = off;
  }
  route.plot(layout, model.x, model.y, bestX, bestY, allowance, gaitOf(model), true);
}

/** A Move, Dash or Retreat. */
export function travel(table: Table, model: Model, how: Gone, x: number, y: number, inches: number): void {
  const allowance = allowanceOf(table, model, inches);
  table.route.plot(table.layout, model.x, model.y, x, y, allowance, gaitOf(model), true);
  if (overlaps(model.side.present, model, table.route.x, table.route.y, 0)) sidestep(table, model, x, y, allowance);
  follow(table, model, how, allowance, KEEP_CLEAR);
}

/** Moves a model in a straight line away from another, or towards it if `inches` is negative. */
export function shove(table: Table, model: Model, from: Model, inches: number, room: number): void {
  const apart = length(model.x - from.x, model.y - from.y);
  if (apart === 0 || inches === 0) return;
  const share = Math.max(inches, model.radius + from.radius + 0.1 - apart) / apart;
  const x = onTable(model.x + (model.x - from.x) * share);
  const y = onTable(model.y + (model.y - from.y) * share);
  table.route.plot(table.layout, model.x, model.y, x, y, Math.abs(inches), 'straight');
  follow(table, model, 'forced', Math.abs(inches), room);
}
