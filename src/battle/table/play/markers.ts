// Blood, infection and blessing.
import { MOST_MARKERS, type Model, type Side, type Table } from './table.ts';

function tell(table: Table, { index, blood, infection, blessing }: Model, quiet = false): void {
  table.story?.push({ type: 'markers', model: index, blood, infection, blessing, quiet });
}

/** Each of these returns how many it placed or removed. */
export function addBlood(table: Table, model: Model, count: number): number {
  const { bloodless, bloodWard } = model.build.traits;
  if (bloodless || count <= 0) return 0;
  const warded = Math.min(count, Math.max(0, bloodWard - model.warded));
  model.warded += warded;
  const placed = Math.min(count - warded, MOST_MARKERS - model.blood);
  model.blood += placed;
  if (placed > 0) tell(table, model);
  return placed;
}

export function addInfection(table: Table, model: Model, count: number): number {
  const placed = Math.max(0, Math.min(count, MOST_MARKERS - model.infection));
  model.infection += placed;
  if (placed > 0) tell(table, model);
  return placed;
}

/** A negative count removes. */
export function addBlessing(table: Table, model: Model, count: number): number {
  const change = Math.max(-model.blessing, Math.min(count, MOST_MARKERS - model.blessing));
  model.blessing += change;
  if (change !== 0) tell(table, model);
  return Math.abs(change);
}

/** A GOLEM's owner cannot remove its blood. */
export function heal(table: Table, model: Model, count: number, infectionToo = false): number {
  const infection = infectionToo ? Math.max(0, Math.min(count, model.infection)) : 0;
  const blood = model.build.golem ? 0 : Math.max(0, Math.min(count - infection, model.blood));
  model.infection -= infection;
  model.blood -= blood;
  if (infection + blood > 0) tell(table, model);
  return infection + blood;
}

/** Blood goes first, since infection that is left grows. */
export function spendWounds(
  table: Table,
  model: Model,
  count: number,
  on: 'hinder' | 'wound' | 'bloodbath' | 'spell',
): number {
  if (count === 0) return 0;
  const blood = Math.min(count, model.blood);
  model.blood -= blood;
  model.infection -= count - blood;
  table.story?.push({ type: 'spent', model: model.index, count, on });
  tell(table, model, true);
  return count;
}

export function spendBlessing(table: Table, model: Model, count: number, on: 'boost' | 'shield'): number {
  if (count === 0) return 0;
  model.blessing -= count;
  table.story?.push({ type: 'spent', model: model.index, count, on });
  tell(table, model, true);
  return count;
}

const fuelOf = (model: Model, caster: Side): number =>
  model.build.feedsSpells && !(model.build.golem && model.side === caster) ? model.blood : 0;

export function canCast(caster: Side, cost: number): boolean {
  let blood = 0;
  for (const model of caster.present) blood += fuelOf(model, caster);
  for (const model of caster.enemy.present) blood += fuelOf(model, caster);
  return blood >= cost;
}

/** A spell is paid from friends first, which also heals them. */
export function payForSpell(table: Table, caster: Side, cost: number): void {
  let owed = cost;
  for (const side of [caster, caster.enemy])
    for (const model of side.present) owed -= spendWounds(table, model, Math.min(owed, fuelOf(model, caster)), 'spell');
}
