// How strong a warband is, and whom it fields.

import type { Fighter } from '../roster/model.ts';
import type { Warband } from '../roster/state.ts';
import { takesAPlace } from '../roster/units.ts';
import { fighterValue, otherValue } from '../roster/value.ts';
import type { Currency } from '../rules/currencies.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { BattleRates } from './rates.ts';

type Weights = BattleRates['strength'];

export interface Muster {
  /** Ids of those who would fight the next game, in roster order. */
  fielded: string[];
  fieldedStrength: number;
  /** These three are of the whole roster. */
  strength: number;
  value: number;
  elites: number;
}

function strengthOf(fighter: Fighter, cost: number, money: Currency, weights: Weights): number {
  let points = 0;
  for (const name in fighter.characteristics) points += fighter.characteristics[name] as number;
  return Math.max(
    1,
    Math.max(weights.leastCost, cost + otherValue(fighter, money) * weights.glory) +
      fighter.skills.length * weights.skill +
      fighter.abilities.length * weights.ability +
      points * weights.characteristic -
      fighter.injuries.length * weights.injury,
  );
}

/** The leader goes in first, then ELITEs, then the strongest, each if there is still room. */
function withinLimits(
  warband: Warband,
  { threshold, fieldStrength }: { threshold: number; fieldStrength: number },
  book: Rulebook,
  weights: Weights,
): Pick<Muster, 'fielded' | 'fieldedStrength'> {
  const { money } = book;
  const ready = [];
  for (const fighter of warband.fighters) {
    if (fighter.absence) continue;
    const cost = fighterValue(fighter, money);
    const rank = fighter.leader ? 2 : Number(fighter.elite);
    ready.push({
      id: fighter.id,
      cost,
      rank,
      places: takesAPlace(book, fighter) ? 1 : 0,
      strength: strengthOf(fighter, cost, money, weights),
      picked: false,
    });
  }
  let [spent, count, fieldedStrength] = [0, 0, 0];
  for (const each of ready.toSorted((a, b) => b.rank - a.rank || b.strength - a.strength)) {
    if (count + each.places > fieldStrength || spent + each.cost > threshold) continue;
    each.picked = true;
    spent += each.cost;
    fieldedStrength += each.strength;
    count += each.places;
  }
  return { fielded: ready.filter((each) => each.picked).map((each) => each.id), fieldedStrength };
}

export function muster(warband: Warband, book: Rulebook, weights: Weights): Muster {
  const all: Muster = { fielded: [], fieldedStrength: 0, strength: 0, value: 0, elites: 0 };
  let fieldedValue = 0;
  for (const fighter of warband.fighters) {
    const cost = fighterValue(fighter, book.money);
    const strength = strengthOf(fighter, cost, book.money, weights);
    all.value += cost;
    all.strength += strength;
    if (fighter.elite) all.elites++;
    if (fighter.absence) continue;
    all.fielded.push(fighter.id);
    all.fieldedStrength += strength;
    fieldedValue += cost;
  }
  if (book.games.length === 0) return all;
  const own = book.of(warband);
  const limits = own.limits(warband.games + 1);
  return limits && (fieldedValue > limits.threshold || all.fielded.length > limits.fieldStrength)
    ? Object.assign(all, withinLimits(warband, limits, own, weights))
    : all;
}
