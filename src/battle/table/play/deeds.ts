// Glorious Deeds. Each goes once a game, to the first to do it.
import type { DeedMoment, Scenario } from '../../../rules/profiles/scenario.ts';
import { IF, maskOf, WITH } from '../compile/bits.ts';
import { isRough } from '../ground/layout.ts';
import { sees } from '../ground/sight.ts';
import type { Model, OpenDeed, Side, Table } from './table.ts';

export function deedsOf({ deeds }: Scenario): OpenDeed[] {
  const open: OpenDeed[] = [];
  for (const [name, deed] of Object.entries(deeds)) {
    const { when, times = 1, per = 'game', points = 1 } = deed;
    if (when)
      open.push({
        name,
        when,
        needs: maskOf(IF, deed.if),
        with: maskOf(WITH, deed.with),
        times,
        per,
        points,
        done: false,
        counts: [],
        periods: [],
      });
  }
  return open;
}

export function score(table: Table, side: Side, points: number, reason: string): void {
  if (points === 0) return;
  side.points += points;
  table.story?.push({ type: 'points', side: side.index, points, reason });
}

export function award(table: Table, side: Side, model: Model | null, name: string, points: number): void {
  (model ?? side).deeds++;
  table.story?.push({ type: 'deed', side: side.index, model: model?.index ?? null, name });
  score(table, side, points, name);
}

function circumstances(table: Table, model: Model, enemy: Model | null): number {
  const { activation } = table;
  const active = activation.model === model;
  let all = (model.isAsset ? WITH.asset : 0) | (active && activation.beganDown ? WITH.begunDown : 0);
  if (model.foes >= 2) all |= WITH.twoEnemies;
  if (!enemy) return all;
  if (enemy.build.elite) all |= WITH.elite;
  if (enemy.kills > 0) all |= WITH.killer;
  if (enemy.marker && !enemy.marker.gone) all |= WITH.atMarker;
  if (enemy.piece && isRough(enemy.piece)) all |= WITH.roughGround;
  if (enemy.isMark) all |= WITH.mark;
  if (enemy.isMark && enemy.side.models.every(({ isMark, fallen }) => fallen || !isMark)) all |= WITH.lastMark;
  if (active && !sees(table.layout, activation.start, enemy)) all |= WITH.unseen;
  return all;
}

function periodOf(table: Table, { per }: OpenDeed): number {
  return per === 'game' ? 0 : per === 'turn' ? table.turn : table.activations;
}

/** How often a model, by its index, has done what a deed asks. */
export function progressOf(table: Table, deed: OpenDeed, doer: number): number {
  return deed.periods[doer] === periodOf(table, deed) ? (deed.counts[doer] ?? 0) : 0;
}

/** Something has happened that a deed may ask for. `facts` are those of the attack. */
export function witness(
  table: Table,
  when: DeedMoment,
  side: Side,
  model: Model | null,
  enemy: Model | null = null,
  facts = 0,
  bloodbath = false,
): void {
  for (const deed of table.deeds) {
    if (deed.done || deed.when !== when || (facts & deed.needs) !== deed.needs) continue;
    if (
      deed.with !== 0 &&
      (((model ? circumstances(table, model, enemy) : 0) | (bloodbath ? WITH.bloodbath : 0)) & deed.with) !== deed.with
    )
      continue;
    const doer = model?.index ?? table.models.length + side.index;
    const count = progressOf(table, deed, doer) + 1;
    deed.periods[doer] = periodOf(table, deed);
    deed.counts[doer] = count;
    if (count < deed.times) continue;
    deed.done = true;
    award(table, side, model, deed.name, deed.points);
  }
}
