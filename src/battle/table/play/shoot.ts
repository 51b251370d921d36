// The Shoot action: several shots, shots into a melee, and weapons that hit an area.
import { CRITICAL, SUCCESS } from '../attack/dice.ts';
import { IF, KEY, SPECIAL } from '../compile/bits.ts';
import type { Weapon } from '../compile/weapon.ts';
import { BEARINGS, length, squared } from '../ground/layout.ts';
import { onTable } from '../ground/route.ts';
import { Place, sees, shelters } from '../ground/sight.ts';
import { settle } from './effects.ts';
import { wound } from './injury.ts';
import { payForSpell } from './markers.ts';
import { setScene } from './scene.ts';
import { attacksOf, consume, rollToHit, strike } from './strike.ts';
import { d6, gap, isEngaged, MELEE_RANGE, type Model, type Table, within } from './table.ts';

const HIDDEN_BEYOND = 1.5;
const SPREAD = 6;

export function isExposed(model: Model): boolean {
  return !model.hidden || model.side.enemy.present.some((enemy) => within(model, enemy, HIDDEN_BEYOND));
}

export function canHit(table: Table, model: Model, gun: Weapon, target: Model, inches: number): boolean {
  if (inches > gun.range || inches < gun.minRange || (gun.special & SPECIAL.downOnly && !target.down)) return false;
  return sees(table.layout, model, target) && (target.side === model.side || isExposed(target));
}

export const hitsArea = (gun: Weapon): boolean => gun.blast > 0 || (gun.special & (SPECIAL.line | SPECIAL.cloud)) !== 0;

/** Whether an area weapon that lands at `centre` catches a model. */
export function catches(table: Table, firer: Model, gun: Weapon, centre: Place, model: Model): boolean {
  if (gun.special & SPECIAL.cloud) return model !== firer && within(firer, model, gun.range);
  if (!(gun.special & SPECIAL.line)) {
    const reach = gun.blast + model.radius;
    return squared(model.x - centre.x, model.y - centre.y) <= reach * reach && sees(table.layout, centre, model);
  }
  const dx = centre.x - firer.x;
  const dy = centre.y - firer.y;
  const ahead = dx * (model.x - firer.x) + dy * (model.y - firer.y);
  const aside = Math.abs(dx * (model.y - firer.y) - dy * (model.x - firer.x)) / length(dx, dy);
  return ahead > 0 && aside <= model.radius && within(firer, model, gun.range) && sees(table.layout, firer, model);
}

/** The opponent sends a miss where it catches most of the firer's side and least of its own. */
function scatter(table: Table, firer: Model, gun: Weapon, aim: Place, inches: number): Place {
  let [best, most] = [aim, -Infinity];
  for (const { dx, dy } of BEARINGS) {
    const place = new Place().put(table.layout, onTable(aim.x + dx * inches), onTable(aim.y + dy * inches));
    if (!sees(table.layout, aim, place)) continue;
    let worth = 0;
    for (const model of table.models)
      if (model.present && catches(table, firer, gun, place, model)) worth += model.side === firer.side ? 1 : -1;
    if (worth > most) [best, most] = [place, worth];
  }
  return best;
}

function shootArea(table: Table, firer: Model, gun: Weapon, target: Model, facts: number): void {
  const total = rollToHit(table, firer, gun, target, facts);
  const hit = total >= SUCCESS;
  if (!hit && !(gun.keys & KEY.SCATTER)) return;
  const centre = hit
    ? new Place().put(table.layout, target.x, target.y)
    : scatter(table, firer, gun, target, SUCCESS - total);
  if (gun.blast > 0)
    table.story?.push({
      type: 'blast',
      at: [centre.x, centre.y],
      radius: gun.blast,
      scattered: hit ? 0 : SUCCESS - total,
    });
  const caught = table.models.filter((model) => model.present && catches(table, firer, gun, centre, model));
  if (gun.blast > 0) {
    const enemies = caught.filter(({ side }) => side !== firer.side);
    caught.push(
      ...firer.side.present.filter(
        (friend) => !caught.includes(friend) && enemies.some((enemy) => within(friend, enemy, MELEE_RANGE)),
      ),
    );
  }
  for (const model of caught) {
    const aimed =
      hit && model === target
        ? IF.direct | (total >= CRITICAL ? IF.critical : 0)
        : IF.shortRange | (shelters(model, centre) ? IF.sheltered : 0);
    setScene(table, firer, gun, model, facts | aimed);
    wound(table, firer, gun, model);
  }
}

/** Whether the target is in melee with the firer's friends, and the gun could hit one of them in its place. */
export function mayStray(firer: Model, gun: Weapon, target: Model): boolean {
  if (target.foes === 0 || gun.special & (SPECIAL.safeShot | SPECIAL.cloud)) return false;
  return target.foes > 1 || !within(firer, target, MELEE_RANGE);
}

/** Half the shots into a melee go at one of the firer's friends in it, or are wasted. */
function strayed(table: Table, firer: Model, gun: Weapon, target: Model): Model | undefined {
  if (!mayStray(firer, gun, target)) return target;
  const face = d6(table);
  const friend =
    face > 3
      ? target
      : firer.side.present.find(
          (each) =>
            each !== firer && within(each, target, MELEE_RANGE) && canHit(table, firer, gun, each, gap(firer, each)),
        );
  table.story?.push({
    type: 'remark',
    model: firer.index,
    text: `fires into a melee and rolls ${face}: ${friend === target ? 'the aim is true' : friend ? 'the shot strays' : 'the shot is wasted'}`,
  });
  return friend;
}

function nextTarget(table: Table, firer: Model, gun: Weapon, first: Model): Model | undefined {
  if (gun.special & SPECIAL.oneTarget) return undefined;
  return first.side.present.find(
    (each) => within(first, each, SPREAD) && !isEngaged(each) && canHit(table, firer, gun, each, gap(firer, each)),
  );
}

/** Further shots stay on the target while it is there, and then go to one within 6" of it. */
export function shoot(table: Table, firer: Model, gun: Weapon, first: Model): void {
  const { activation } = table;
  firer.hidden = false;
  consume(firer, gun);
  if (gun.bloodCost > 0) payForSpell(table, firer.side, gun.bloodCost);
  let target: Model | undefined = first;
  for (let shot = 0, shots = attacksOf(table, firer, gun, first); shot < shots; shot++) {
    if (shot > 0 && !(target.present && canHit(table, firer, gun, target, gap(firer, target))))
      target = nextTarget(table, firer, gun, first);
    if (!target) return;
    const aimed = strayed(table, firer, gun, target);
    if (aimed) (hitsArea(gun) ? shootArea : strike)(table, firer, gun, aimed, shot > 0 ? IF.laterAttack : 0);
    settle(table);
    if (!firer.present || (activation.model === firer && activation.over)) return;
  }
}
