// How strong a warband is, and whom it fields.

import type { Warband } from '../roster/state.ts';
import { takesAPlace } from '../roster/units.ts';
import { fighterValue } from '../roster/value.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Strength } from './ratings.ts';

export interface Muster {
  /** Ids of those who would fight the next game, in roster order. */
  fielded: string[];
  fieldedStrength: number;
  /** These three are of the whole roster. */
  strength: number;
  value: number;
  elites: number;
}

interface Candidate {
  id: string;
  cost: number;
  places: number;
  rank: number;
  strength: number;
}

export interface Room {
  threshold: number;
  fieldStrength: number;
}

/** Picks from candidates, who come strongest first. */
export type Picker = (candidates: readonly Candidate[], room: Room) => Candidate[];

/** Each in turn, if there is still room. */
export const inTurn: Picker = (candidates, { threshold, fieldStrength }) => {
  let [spent, count] = [0, 0];
  return candidates.filter(({ cost, places }) => {
    if (count + places > fieldStrength || spent + cost > threshold) return false;
    spent += cost;
    count += places;
    return true;
  });
};

const total = (picked: readonly Candidate[], key: 'cost' | 'places' | 'strength'): number =>
  picked.reduce((sum, each) => sum + each[key], 0);

/** Savings are counted in at most this many steps, so that the search is as quick in any currency. */
const STEPS = 1000;

/** The strongest troops that fit: whom to leave at home is a knapsack over the money and places to save. */
function strongestTroops(all: readonly Candidate[], room: Room): Candidate[] {
  // Nobody outside the strongest and the cheapest is likely to be wanted, and a horde would slow the search.
  const cheapest = all.toSorted((a, b) => a.cost - b.cost).slice(0, room.fieldStrength);
  const troops = all.filter((each, i) => i < room.fieldStrength || each.places === 0 || cheapest.includes(each));
  const over = Math.max(0, total(troops, 'cost') - room.threshold);
  const places = Math.max(0, total(troops, 'places') - room.fieldStrength);
  const step = Math.ceil(over / STEPS) || 1;
  const money = Math.ceil(over / step);
  type Bench = { lost: number; last?: Candidate; rest?: Bench };
  const benches = new Map<number, Bench>([[0, { lost: 0 }]]);
  for (const each of troops) {
    for (const [saved, rest] of [...benches]) {
      const key =
        Math.min(money, (saved % (money + 1)) + Math.floor(each.cost / step)) +
        Math.min(places, Math.floor(saved / (money + 1)) + each.places) * (money + 1);
      const lost = rest.lost + each.strength;
      if (lost <= (benches.get(key)?.lost ?? lost)) benches.set(key, { lost, last: each, rest });
    }
  }
  const best = benches.get(money + places * (money + 1));
  const benched = new Set<Candidate | undefined>();
  for (let bench = best; bench; bench = bench.rest) benched.add(bench.last);
  const [searched, plain] = [best ? troops.filter((each) => !benched.has(each)) : [], inTurn(all, room)];
  return total(searched, 'strength') > total(plain, 'strength') ? searched : plain;
}

/** The leader and ELITEs play if they can, since they learn by it. */
export const bestForce: Picker = (candidates, room) => {
  const first = inTurn(
    candidates.filter(({ rank }) => rank > 0),
    room,
  );
  const left = {
    threshold: room.threshold - total(first, 'cost'),
    fieldStrength: room.fieldStrength - total(first, 'places'),
  };
  const troops = candidates.filter(({ rank }) => rank === 0);
  return [...first, ...strongestTroops(troops, left)];
};

function withinLimits(
  warband: Warband,
  book: Rulebook,
  strengthOf: Strength,
  pick: Picker,
  room: Room,
): Pick<Muster, 'fielded' | 'fieldedStrength'> {
  const ready: Candidate[] = [];
  for (const fighter of warband.fighters) {
    if (fighter.absence) continue;
    ready.push({
      id: fighter.id,
      cost: fighterValue(fighter, book.money),
      places: takesAPlace(book, fighter) ? 1 : 0,
      rank: fighter.leader ? 2 : Number(fighter.elite),
      strength: strengthOf(fighter),
    });
  }
  const picked = pick(
    ready.toSorted((a, b) => b.rank - a.rank || b.strength - a.strength),
    room,
  );
  const fielded = ready.filter((each) => picked.includes(each)).map(({ id }) => id);
  return { fielded, fieldedStrength: total(picked, 'strength') };
}

/** `book` is the warband's own. With no `room`, everybody who is able plays. */
export function muster(
  warband: Warband,
  book: Rulebook,
  strengthOf: Strength,
  pick: Picker,
  room: Room | undefined,
): Muster {
  const all: Muster = { fielded: [], fieldedStrength: 0, strength: 0, value: 0, elites: 0 };
  let fieldedValue = 0;
  for (const fighter of warband.fighters) {
    const cost = fighterValue(fighter, book.money);
    const strength = strengthOf(fighter);
    all.value += cost;
    all.strength += strength;
    if (fighter.elite) all.elites++;
    if (fighter.absence) continue;
    all.fielded.push(fighter.id);
    all.fieldedStrength += strength;
    fieldedValue += cost;
  }
  return room && (fieldedValue > room.threshold || all.fielded.length > room.fieldStrength)
    ? Object.assign(all, withinLimits(warband, book, strengthOf, pick, room))
    : all;
}
