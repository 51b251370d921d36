// A sensible player's shopping: a leader first, then arms for those who lack them, then numbers, then better arms.

import { armoury, listingOf, type Outfit, outfitOf, outfits } from '../../roster/kit.ts';
import type { Fighter, Item } from '../../roster/model.ts';
import { STASH } from '../../roster/model.ts';
import { held } from '../../roster/state.ts';
import { type FighterReading, lookUpEach, sequenceOf, type Turn } from '../../roster/turn.ts';
import { rosterValue } from '../../roster/value.ts';
import type { Listing } from '../../rules/effects.ts';
import type { Priced } from '../../rules/rulebook.ts';
import type { Unit } from '../../rules/schema.ts';
import { isReinforcing } from '../explore/reinforcements.ts';
import { ransomDue } from '../ransom/rules.ts';
import { cures } from './cures.ts';
import { DONE } from './deals.ts';
import { buyingFault, carriers, hiringFault, isAtUnitLimit, recruitKit, recruitsOnly, unitsForHire } from './market.ts';

/** Where the rules set no limits, suggestions stop at a usual size of warband. */
const USUAL_LIMITS = { threshold: Number.POSITIVE_INFINITY, fieldStrength: 15 };

/** Ducats kept back for ransoms and replacements, and the least price at which a second weapon is worth buying. */
const SAVINGS = 100;
const CHEAPEST_UPGRADE = 15;

function carries({ listings }: Outfit, listing: Priced<Listing>): boolean {
  const { category } = listing;
  for (const own of listings) if (category === 'equipment' ? own === listing : own?.category === category) return true;
  return false;
}

/** The first thing in the unit's loadout that the fighter lacks. */
function need(turn: Turn, outfit: Outfit): Priced<Listing> | undefined {
  if (outfit.unit) for (const listing of turn.book.loadout(outfit.unit)) if (!carries(outfit, listing)) return listing;
  return undefined;
}

const needOf: FighterReading<Priced<Listing> | undefined> = (turn, fighter) => need(turn, outfitOf(turn, fighter));

function suits({ fighter, unit }: Outfit, { only }: Priced<Listing>): boolean {
  if (!unit?.loadout) return false;
  return only === undefined || only.includes(unit.name) || (fighter.elite && only.includes('ELITE'));
}

/** Whether it is a dearer weapon than the fighter's only one of its kind. */
function isUpgrade(turn: Turn, { fighter, listings }: Outfit, { category, currency, cost }: Priced<Listing>): boolean {
  if (category !== 'ranged' && category !== 'melee') return false;
  let weapon: Item | undefined;
  for (let i = 0; i < listings.length; i++) {
    if (listings[i]?.category !== category) continue;
    if (weapon) return false;
    weapon = fighter.kit[i];
  }
  return weapon?.currency === turn.book.money && (currency !== turn.book.money || weapon.cost < cost);
}

function takers(turn: Turn): readonly Outfit[] {
  const able = carriers(turn);
  return able === turn.warband.fighters ? outfits(turn) : outfits(turn).filter(({ fighter }) => able.includes(fighter));
}

export function suggestCarrier(turn: Turn, item: string): Fighter | undefined {
  if (turn.book.items.get(item)?.staysInStash) return undefined;
  const listing = listingOf(turn, item);
  if (!listing)
    return carriers(turn).find((fighter) => fighter.elite && !fighter.kit.some(({ name }) => name === item));
  let upgraded: Fighter | undefined;
  let lacking: Fighter | undefined;
  for (const outfit of takers(turn)) {
    const lacks = !carries(outfit, listing);
    if (lacks && need(turn, outfit) === listing) return outfit.fighter;
    if (upgraded || !suits(outfit, listing)) continue;
    if (lacks) lacking ??= outfit.fighter;
    else if (isUpgrade(turn, outfit, listing)) upgraded = outfit.fighter;
  }
  return upgraded ?? lacking;
}

function equippedCost({ book }: Turn, unit: Priced<Unit>): number {
  let cost = unit.cost;
  for (const listing of book.loadout(unit)) cost += listing.cost;
  return cost;
}

const mayHire = (turn: Turn, unit: Priced<Unit>): boolean =>
  !isAtUnitLimit(turn, unit) && hiringFault(turn, unit) === undefined;

/** The dearest unit that leaves money for the other places, or else the cheapest that can be paid for. */
function bestRecruit(turn: Turn, budget: number, places: number): Priced<Unit> | undefined {
  const fair = (budget / Math.min(places, 3)) * 1.5;
  let best: Priced<Unit> | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const unit of unitsForHire(turn)) {
    const forGlory = unit.currency !== turn.book.money;
    if (unit.cost > (forGlory ? held(turn.warband, unit.currency) : budget)) continue;
    const cost = forGlory ? 0 : equippedCost(turn, unit);
    const score = forGlory ? 1e6 + unit.cost : cost <= fair ? cost : -cost;
    if (cost <= budget && score > bestScore && mayHire(turn, unit)) [best, bestScore] = [unit, score];
  }
  return best;
}

/** The dearest weapon that somebody would rather carry. HEAVY ones need a strength that rosters do not record. */
function bestUpgrade(turn: Turn, budget: number): Priced<Listing> | undefined {
  const carrying = takers(turn);
  let best: Priced<Listing> | undefined;
  for (const listing of armoury(turn)) {
    const { cost, category, heavy, currency } = listing;
    if (cost > budget || cost < (best ? best.cost + 1 : CHEAPEST_UPGRADE) || heavy || currency !== turn.book.money)
      continue;
    if (category !== 'ranged' && category !== 'melee') continue;
    const wanted = carrying.some((outfit) => isUpgrade(turn, outfit, listing) && suits(outfit, listing));
    if (wanted && !turn.book.items.get(listing.name) && buyingFault(turn, listing) === undefined) best = listing;
  }
  return best;
}

function hiring(turn: Turn, unit: Priced<Unit>): string {
  const kit = recruitKit(turn, unit, true);
  return `${kit.length > 0 && hiringFault(turn, unit, kit) === undefined ? 'hireArmed' : 'hire'}:${unit.name}`;
}

export function suggestDeal(turn: Turn): string {
  const { warband, book } = turn;
  const sequence = sequenceOf(turn);
  if (!isReinforcing(turn) && ransomDue(turn)) return 'collect';
  const { threshold, fieldStrength } = book.limits(sequence.battle.game + 1) ?? USUAL_LIMITS;
  const room = threshold - rosterValue(warband.fighters, book.money);
  const budget = Math.min(held(warband, turn.book.money), room);

  if (!warband.fighters.some((fighter) => fighter.leader)) {
    const leader = unitsForHire(turn).find((unit) => unit.leader && mayHire(turn, unit));
    if (leader) return hiring(turn, leader);
  }
  if (warband.stash.length > 0 && !recruitsOnly(turn)) {
    const cure = cures(turn).find(({ fighter }) => fighter.scars + 1 >= (book.rules.injuries?.scarLimit ?? 0));
    if (cure) return cure.id;
    for (const item of warband.stash) {
      if (!item.fixed && (item.currency !== turn.book.money || item.cost <= room) && suggestCarrier(turn, item.name))
        return `move:${STASH}:${item.name}`;
    }
  }
  const lacking = recruitsOnly(turn) ? takers(turn).map((outfit) => need(turn, outfit)) : lookUpEach(turn, needOf);
  for (const listing of lacking) {
    if (listing && listing.cost <= budget && !book.items.get(listing.name) && buyingFault(turn, listing) === undefined)
      return `buy:${listing.name}`;
  }
  const places = fieldStrength - warband.fighters.length;
  const unit = places > 0 ? bestRecruit(turn, budget, places) : undefined;
  if (!unit) {
    const spare = held(warband, turn.book.money) - (isReinforcing(turn) ? 0 : SAVINGS);
    const weapon = places > 0 ? undefined : bestUpgrade(turn, Math.min(spare, room));
    return weapon ? `buy:${weapon.name}` : DONE;
  }
  return hiring(turn, unit);
}
