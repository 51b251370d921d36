// Fills a trial's row from the events of its warbands.

import type { Muster } from '../../battle/muster.ts';
import { sum } from '../../dice/formula.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import type { CampaignState, Warband } from '../../roster/state.ts';
import { atEliteCap } from '../../roster/units.ts';
import { type Cells, LARGEST_POOL, POOL, POOL_SIZE, type Standing, TALLY, TALLY_SIZE } from './trial-row.ts';

function add(cells: Float64Array, cell: number | undefined, amount: number): void {
  if (cell !== undefined) cells[cell] = (cells[cell] as number) + amount;
}

/** Watches one warband. */
export class Observer {
  readonly #cells: Cells;
  readonly #row: Float64Array;
  readonly #place: number;
  readonly #starters: ReadonlySet<string>;
  readonly #tally = new Float64Array(TALLY_SIZE);
  /** By face. */
  readonly #goods: number[];

  constructor(cells: Cells, row: Float64Array, place: number, opening: Warband) {
    this.#cells = cells;
    this.#row = row;
    this.#place = place;
    this.#starters = new Set(opening.fighters.map(({ id }) => id));
    this.#goods = Array.from({ length: 7 }, (_, face) => {
      const { resources = {}, items = [] } = cells.book.scavengeByRoll.get(face) ?? {};
      return sum(Object.values(resources)) + items.length;
    });
  }

  reset(): void {
    this.#tally.fill(0);
    this.#tally[TALLY.survivors] = this.#starters.size;
  }

  watch(event: WarbandEvent): void {
    const tally = this.#tally;
    switch (event.type) {
      case 'XpGained':
        add(tally, TALLY.xp, event.amount);
        break;
      case 'ResourceChanged':
        if (event.amount > 0 && (event.resource === 'ducats' || event.resource === 'glory'))
          add(tally, TALLY[event.resource], event.amount);
        break;
      case 'Scavenged':
        for (const face of event.faces) add(tally, TALLY.scavenged, this.#goods[face] as number);
        break;
      case 'PromotionRolled':
        if (event.sure) add(tally, TALLY.sure, 1);
        break;
      case 'FighterPromoted':
        add(tally, TALLY.promotions, 1);
        break;
      case 'ImprovementEarned': {
        const pool = this.#cells.pools + (Math.max(1, Math.min(event.pool, LARGEST_POOL)) - 1) * POOL_SIZE;
        add(tally, TALLY.pools, 1);
        if (event.pool > this.#cells.keep) add(tally, TALLY.largePools, 1);
        add(this.#row, pool + POOL.rolled, 1);
        add(this.#row, pool + POOL.triples, event.triples);
        add(this.#row, pool + POOL.doubles, event.doubles);
        add(this.#row, pool + POOL.singles, event.singles);
        break;
      }
      case 'SkillLearned':
        add(tally, TALLY.skills, 1);
        add(this.#row, this.#cells.skills.get(event.skill), 1);
        break;
      case 'AbilityGained':
        add(tally, TALLY.abilities, 1);
        add(this.#row, this.#cells.groups.get(event.group), 1);
        break;
      case 'CharacteristicImproved':
        add(tally, TALLY.characteristics, 1);
        add(this.#row, this.#cells.characteristics.get(event.characteristic), 1);
        break;
      case 'InjurySuffered':
        if (event.scar) add(tally, TALLY.scars, 1);
        break;
      case 'FighterLeft':
        if (event.status === 'dead') add(tally, TALLY.deaths, 1);
        if (this.#starters.has(event.fighter)) add(tally, TALLY.survivors, -1);
        break;
      case 'FighterReturned':
        if (this.#starters.has(event.fighter)) add(tally, TALLY.survivors, 1);
        break;
    }
  }

  /** Records the warband as it stands once the sequence after its `battle`th battle is over. */
  record(campaign: CampaignState, warband: Warband, muster: Muster, battle: number): void {
    const tally = this.#tally;
    const { book, standings, final, firstPromotion, firstCapped } = this.#cells;
    tally[TALLY.wins] = warband.wins;
    tally[TALLY.points] = warband.points;
    tally[TALLY.elites] = muster.elites;
    tally[TALLY.value] = muster.value;
    tally[TALLY.strength] = Math.round(muster.strength);
    if (tally[TALLY.promoted] === 0 && tally[TALLY.promotions] !== 0) {
      tally[TALLY.promoted] = 1;
      add(this.#row, firstPromotion, battle);
    }
    if (tally[TALLY.capped] === 0 && atEliteCap({ campaign, warband, book })) {
      tally[TALLY.capped] = 1;
      add(this.#row, firstCapped, battle);
    }
    const index = standings.length - 1 - Math.max(0, final.battle - battle);
    if (index >= 0) this.#row.set(tally, (standings[index] as Standing).warbands + this.#place * TALLY_SIZE);
  }
}

/** Totals a standing, shares out its lead, and returns the place of its outright leader or -1. */
function compare(row: Float64Array, standing: Standing, warbands: number): number {
  let [most, least, strongest, weakest] = [-Infinity, Infinity, -Infinity, Infinity];
  let [leader, level] = [0, 0];
  for (let place = 0; place < warbands; place++) {
    const from = standing.warbands + place * TALLY_SIZE;
    for (let i = 0; i < TALLY_SIZE; i++) add(row, standing.totals + i, row[from + i] as number);
    const points = row[from + TALLY.points] as number;
    const strength = row[from + TALLY.strength] as number;
    if (points > most) {
      most = points;
      leader = place;
      level = 0;
    }
    if (points === most) level++;
    least = Math.min(least, points);
    strongest = Math.max(strongest, strength);
    weakest = Math.min(weakest, strength);
  }
  for (let place = 0; place < warbands; place++)
    if (row[standing.warbands + place * TALLY_SIZE + TALLY.points] === most) row[standing.leading + place] = 1 / level;
  row[standing.pointsGap] = most - least;
  row[standing.strengthGap] = strongest - weakest;
  return level === 1 ? leader : -1;
}

/** Fills the cells that compare warbands, once the last battle is over. */
export function closeRow(row: Float64Array, { standings, final, early, warbands, leaderMargin }: Cells): void {
  const finalPoints = (place: number): number => row[final.warbands + place * TALLY_SIZE + TALLY.points] as number;
  // From the end, since the title must be known first.
  for (let i = standings.length - 1; i >= 0; i--) {
    const standing = standings[i] as Standing;
    const leader = compare(row, standing, warbands);
    if (leader < 0 || warbands < 2) continue;
    row[standing.hasLeader] = 1;
    row[standing.leaderWins] = row[final.leading + leader] as number;
    if (standing !== early) continue;
    let rival = -Infinity;
    for (let place = 0; place < warbands; place++) if (place !== leader) rival = Math.max(rival, finalPoints(place));
    row[leaderMargin] = finalPoints(leader) - rival;
  }
}
