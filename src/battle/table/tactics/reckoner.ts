// What bots take models and attacks to be worth. Price plays no part, unless the scenario scores by it.

import { expectedHarm } from '../attack/expectation.ts';
import { takeHitsAlike } from '../attack/weigh.ts';
import { IF } from '../compile/bits.ts';
import type { Build } from '../compile/build.ts';
import type { Weapon } from '../compile/weapon.ts';
import { bounty } from '../play/casualties.ts';
import type { Model, Table } from '../play/table.ts';

/** Short range, shelter and height, each with a target that has no blood or a good deal. */
const CASES = 16;
const MUCH_BLOOD = 2;

/** The place among `firsts` of the build that this one is like. It is added if there is none. */
function placeAmong(firsts: Build[], build: Build, areAlike: (a: Build, b: Build) => boolean): number {
  for (let place = 0; place < firsts.length; place++) if (areAlike(firsts[place] as Build, build)) return place;
  return firsts.push(build) - 1;
}

const areOneKind = (a: Build, b: Build): boolean => a.kinds === b.kinds && takeHitsAlike(a, b);

export class Reckoner {
  readonly #worth: number[] = [];
  /** By model: where its weapons' rows start, and their length. Models that are alike share them. */
  readonly #rows: number[] = [];
  readonly #widths: number[] = [];
  /** By model: its column in the rows of an attacker that discerns kinds, and in those of any other. */
  readonly #byKind: number[] = [];
  readonly #byDefence: number[] = [];
  readonly #harms: Float32Array;

  constructor(table: Table) {
    const counts = table.sides.map(({ models }) => {
      const [kinds, defences]: [Build[], Build[]] = [[], []];
      for (const model of models) {
        this.#byKind.push(placeAmong(kinds, model.build, areOneKind));
        this.#byDefence.push(placeAmong(defences, model.build, takeHitsAlike));
        this.#worth.push(worthOf(table, model));
      }
      return { kinds: kinds.length, defences: defences.length };
    });
    let cells = 0;
    for (const { build, side, index } of table.models) {
      const { kinds, defences } = counts[side.enemy.index] as (typeof counts)[number];
      const width = (build.discerns ? kinds : defences) * CASES;
      let twin = side.index === 0 ? 0 : side.enemy.models.length;
      while ((table.models[twin] as Model).build !== build) twin++;
      this.#widths.push(width);
      this.#rows.push(twin < index ? (this.#rows[twin] as number) : cells);
      if (twin === index) cells += build.slots * width;
    }
    this.#harms = new Float32Array(cells);
  }

  /** What taking a model out is worth. A plain rifleman is about 1. */
  worth(model: Model): number {
    return this.#worth[model.index] as number;
  }

  /** The harm that one action can be expected to do to an enemy, times that enemy's worth. */
  harm(attacker: Model, weapon: Weapon, target: Model, facts: number): number {
    const bloodied = target.blood + target.infection >= MUCH_BLOOD;
    const which =
      (facts & IF.shortRange ? 1 : 0) |
      (facts & IF.sheltered ? 2 : 0) |
      (facts & IF.elevated ? 4 : 0) |
      (bloodied ? 8 : 0);
    const row = (this.#rows[attacker.index] as number) + weapon.slot * (this.#widths[attacker.index] as number);
    const column = (attacker.build.discerns ? this.#byKind : this.#byDefence)[target.index] as number;
    const cell = row + column * CASES + which;
    if (this.#harms[cell] === 0)
      this.#harms[cell] = expectedHarm(attacker.build, weapon, target.build, facts, bloodied ? MUCH_BLOOD : 0);
    return (this.#harms[cell] as number) * (this.#worth[target.index] as number);
  }
}

/** A model that survives its first Out of Action is worth less for each one dealt. */
function worthOf({ scenario }: Table, { build, fighter }: Model): number {
  const danger = 0.6 + 1.5 * Math.max(build.firepower, build.might) + (build.leader ? 0.3 : 0) - 0.1 * build.armour;
  const worth = scenario.scoring.costPerPoint ? (danger + bounty(scenario, fighter) / 5) / 2 : danger;
  return worth * (scenario.scoring.hunt && build.elite ? 1.3 : 1) * (build.powers.reprieves.length > 0 ? 0.75 : 1);
}

let latest: { table: Table; reckoner: Reckoner } | undefined;

/** Both sides' bots look up the same expectations. */
export function reckonerOf(table: Table): Reckoner {
  if (latest?.table !== table) latest = { table, reckoner: new Reckoner(table) };
  return latest.reckoner;
}
