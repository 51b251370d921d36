import { facesOf, rollPool, SUCCESS } from '../attack/dice.ts';
import { ON } from '../compile/bits.ts';
import { admits, type Bonus } from '../compile/powers.ts';
import { witness } from './deeds.ts';
import type { Side, Table } from './table.ts';

const MOST_EXTRA_MODELS = 9;

/** A check is due when half the force, rounded up, is Down or Out of Action. */
function isDue(side: Side): boolean {
  let [all, lost, extra] = [0, 0, 0];
  for (const { build, excused, fallen, down } of side.models) {
    extra += build.traits.extraModels;
    if (build.traits.uncounted || excused) continue;
    all++;
    if (fallen || down) lost++;
  }
  return lost > 0 && 2 * lost >= all + Math.min(extra, MOST_EXTRA_MODELS);
}

/** Each rule counts once, however many standing models have it. */
function diceFrom(side: Side, on: number): number {
  const bonuses = new Map<string, Bonus>();
  for (const { rolling } of [
    side.banner.powers,
    ...side.present.filter(({ down }) => !down).map(({ build }) => build.powers),
  ])
    for (const bonus of rolling)
      if (bonus.on & on && admits(bonus.against, side.enemy.banner.kinds)) bonuses.set(bonus.source, bonus);
  return [...bonuses.values()].reduce((all, { dice }) => all + dice, 0);
}

function has(side: Side, trait: 'holdsMorale' | 'neverFlees'): boolean {
  return side.banner.powers.traits[trait] > 0 || side.present.some(({ build }) => build.traits[trait] > 0);
}

/** True if the warband flees. */
export function checkMorale(table: Table, side: Side): boolean {
  if (!side.shaken && !isDue(side)) return false;
  if (has(side, 'holdsMorale')) {
    side.shaken = false;
    return false;
  }
  const led = side.present.some(({ build, down }) => build.leader && !down);
  const net = (led ? 1 : 0) + diceFrom(side, ON.morale) + diceFrom(side.enemy, ON.enemyMorale);
  const total = rollPool(table.dice, table.shown, net, 2, false);
  const flees = total < SUCCESS && side.shaken && !has(side, 'neverFlees');
  side.shaken = total < SUCCESS;
  table.story?.push({
    type: 'morale',
    side: side.index,
    net,
    faces: facesOf(table.shown),
    total,
    result: flees ? 'flees' : side.shaken ? 'shaken' : 'holds',
  });
  if (!side.shaken) witness(table, 'moralePassed', side, null);
  return flees;
}
