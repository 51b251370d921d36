// From two forces to a table that is ready for the first turn.
import type { Fighter } from '../../../roster/model.ts';
import type { Scenario } from '../../../rules/profiles/scenario.ts';
import type { Dice } from '../attack/dice.ts';
import { KEY, WHEN } from '../compile/bits.ts';
import type { Armies } from '../compile/muster.ts';
import { variesAttacks } from '../compile/powers.ts';
import type { Layout } from '../ground/layout.ts';
import type { Happening } from '../story/events.ts';
import { aurasOf, queue, raise } from './auras.ts';
import { knockDown } from './casualties.ts';
import { deedsOf } from './deeds.ts';
import { settle } from './effects.ts';
import { addBlessing } from './markers.ts';
import { markersOf, pickMarks } from './scoring.ts';
import { d6, Model, Side, Table } from './table.ts';

function enlist(table: Table, model: Model): void {
  const { build } = model;
  table.models.push(model);
  model.side.models.push(model);
  table.moments |= build.moments;
  table.guarded ||= build.guards.length > 0;
  for (const halo of build.halos) {
    table.auraTraits |= halo.traitBits;
    table.aurasVaryAttacks ||= variesAttacks(halo.powers);
    for (const { when } of halo.powers.reactions) table.moments |= when;
  }
}

/** The table with its terrain and markers, and nobody on it yet. */
export function layTable(
  [ours, theirs]: Armies,
  scenario: Scenario,
  layout: Layout,
  dice: Dice,
  story: Happening[] | null,
): Table {
  const sides = [new Side(0, ours.force, ours.banner), new Side(1, theirs.force, theirs.banner)] as const;
  [sides[0].enemy, sides[1].enemy] = [sides[1], sides[0]];
  const table = new Table(scenario, layout, sides, dice, story);
  for (const side of sides) {
    const { builds } = side.index === 0 ? ours : theirs;
    for (const [i, build] of builds.entries())
      enlist(table, new Model(table.models.length, side, side.force.fighters[i] as Fighter, build));
  }
  table.auras = aurasOf(table.models);
  table.markers = markersOf(scenario);
  table.deeds = deedsOf(scenario);
  pickMarks(table);
  return table;
}

/** Those with FIRETEAM pair up first. A warband's free fireteams go to neighbours on the roster who have guns. */
function formFireteams({ models, banner }: Side): void {
  const keen = models.filter(({ build }) => build.teamed);
  const places = Math.max(2 * banner.powers.traits.fireteams, keen.length + (keen.length % 2));
  if (places === 0) return;
  const others = models
    .filter(({ build }) => !build.teamed)
    .sort((a, b) => Number(b.build.firepower > 0) - Number(a.build.firepower > 0));
  const members = [...keen, ...others].slice(0, places);
  for (let i = 0; i + 1 < members.length; i += 2) {
    const [a, b] = [members[i] as Model, members[i + 1] as Model];
    [a.partner, b.partner] = [b, a];
  }
}

function bestElement({ models }: Side): number {
  const immune = (key: number): number => models.filter(({ build }) => build.negates & key).length;
  return [KEY.FIRE, KEY.GAS, KEY.SHRAPNEL].reduce((best, key) => (immune(key) < immune(best) ? key : best));
}

/** Fires the triggers of a whole side. Those of the warband itself act through its first model on the table. */
export function raiseForSide(table: Table, side: Side, when: number): void {
  const [first] = side.present;
  if (first) queue(table, side.banner.powers.reactions, when, first, null);
  if (table.moments & when) for (const model of side.present) raise(table, when, model);
  settle(table);
}

/** What happens once everybody is set up. */
export function prepare(table: Table, first: Side): void {
  for (const side of [first, first.enemy]) {
    formFireteams(side);
    for (const model of side.models) {
      const { traits, blessed, taken } = model.build;
      if (taken.length > 0) model.used.push(...taken);
      if (blessed > 0) addBlessing(table, model, blessed);
      if (traits.element) model.element = bestElement(side.enemy);
      if (traits.startsDown && model.present) knockDown(table, model);
      if (traits.shellShock > 0 && d6(table) <= traits.shellShock) {
        model.shock = 1;
        table.story?.push({ type: 'remark', model: model.index, text: 'is shell-shocked today' });
      }
    }
  }
  for (const side of [first, first.enemy]) raiseForSide(table, side, WHEN.deployed);
}
