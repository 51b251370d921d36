// A sensible player's shopping: a legal roster first, then arms for those who lack them, then numbers, then better arms.

import { armoury, listingOf } from '../../roster/kit.ts';
import { isWeapon } from '../../roster/legality/carrying.ts';
import { isAtUnitLimit, isShortOf } from '../../roster/legality/unit-limits.ts';
import { type Item, STASH } from '../../roster/model.ts';
import { type Outfit, outfits } from '../../roster/outfit.ts';
import { held } from '../../roster/state.ts';
import type { Turn } from '../../roster/turn.ts';
import type { Hireable, Stocked } from '../../rules/rulebook.ts';
import { isReinforcing } from '../explore/reinforcements.ts';
import { ransomDue } from '../ransom/rules.ts';
import { GOOD_WEAPON, rearming, suggestCarrier, takers } from './carriers.ts';
import { cures } from './cures.ts';
import { DONE } from './deals.ts';
import { buyingFault, hiringFault, nextLimits, recruitKit, recruitsOnly, unitsForHire } from './market.ts';

/** Where the rules set no limits, suggestions stop at a usual size of warband. */
const USUAL_LIMITS = { threshold: Number.POSITIVE_INFINITY, fieldStrength: 15 };

/** Ducats kept back for ransoms and replacements. */
const SAVINGS = 100;

function loadoutCost({ book }: Turn, unit: Hireable): number {
  let cost = 0;
  for (const listing of book.loadout(unit)) cost += listing.cost;
  return cost;
}

const mayHire = (turn: Turn, unit: Hireable): boolean =>
  !isAtUnitLimit(turn, unit) && hiringFault(turn, unit) === undefined;

/** The dearest unit that leaves money for the other places, or else the cheapest that can be paid for. */
function bestRecruit(turn: Turn, budget: number, places: number): Hireable | undefined {
  const fair = (budget / Math.min(places, 3)) * 1.5;
  let best: Hireable | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const unit of unitsForHire(turn)) {
    const forGlory = unit.currency !== turn.book.money;
    if (unit.cost > (forGlory ? held(turn.warband, unit.currency) : budget)) continue;
    const cost = (forGlory ? 0 : unit.cost) + loadoutCost(turn, unit);
    const score = forGlory ? 1e6 + unit.cost : cost <= fair ? cost : -cost;
    if (cost <= budget && score > bestScore && mayHire(turn, unit)) [best, bestScore] = [unit, score];
  }
  return best;
}

const wishes = new WeakMap<Outfit['listings'], readonly Stocked[]>();

/** The weapons that a fighter would rather carry, dearest first. HEAVY ones slow their bearer, and are left to the player. */
function wishesOf(turn: Turn, outfit: Outfit): readonly Stocked[] {
  let wished = wishes.get(outfit.listings);
  if (!wished) {
    wished = armoury(turn)
      .filter(
        ({ cost, heavy, currency, rules }) => cost >= GOOD_WEAPON && !heavy && !rules && currency === turn.book.money,
      )
      .filter((listing) => rearming(turn, outfit, listing))
      .sort((a, b) => b.cost - a.cost);
    wishes.set(outfit.listings, wished);
  }
  return wished;
}

function bestWeapon(turn: Turn, budget: number): Stocked | undefined {
  if (budget < GOOD_WEAPON) return undefined;
  const barred: Stocked[] = [];
  let best: Stocked | undefined;
  for (const outfit of takers(turn)) {
    for (const listing of wishesOf(turn, outfit)) {
      if (best && listing.cost <= best.cost) break;
      if (listing.cost > budget || barred.includes(listing)) continue;
      if (buyingFault(turn, listing) === undefined) best = listing;
      else barred.push(listing);
    }
  }
  return best;
}

function hiring(turn: Turn, unit: Hireable): string {
  const kit = recruitKit(turn, unit, true);
  return `${kit.length > 0 && hiringFault(turn, unit, kit) === undefined ? 'hireArmed' : 'hire'}:${unit.name}`;
}

/** A plain weapon that nobody wants. */
function isSpare(turn: Turn, { name }: Item): boolean {
  const listing = turn.book.rules.carrying && listingOf(turn, name);
  return !!listing && isWeapon(listing) && listing.limit === undefined && listing.currency === turn.book.money;
}

function fromStash(turn: Turn, room: number): string | undefined {
  const { warband, book } = turn;
  const cure = cures(turn).find(({ fighter }) => fighter.scars + 1 >= (book.rules.injuries?.scarLimit ?? 0));
  if (cure) return cure.id;
  for (const item of warband.stash) {
    if (item.fixed || (item.currency === book.money && item.cost > room)) continue;
    if (suggestCarrier(turn, item.name)) return `move:${STASH}:${item.name}`;
    if (isSpare(turn, item)) return `sell:${STASH}:${item.name}`;
  }
  return undefined;
}

export function suggestDeal(turn: Turn): string {
  const { warband, book } = turn;
  if (!isReinforcing(turn) && ransomDue(turn)) return 'collect';
  const { threshold, fieldStrength } = nextLimits(turn) ?? USUAL_LIMITS;
  let room = threshold;
  let led = false;
  for (const { fighter, misfits, value } of outfits(turn)) {
    const misfit = misfits.length > 0 && misfits.find(({ item }) => !item.fixed);
    if (misfit) return `move:${fighter.id}:${misfit.item.name}`;
    led ||= fighter.leader;
    room -= value;
  }
  const budget = Math.min(held(warband, book.money), room);
  for (const unit of unitsForHire(turn))
    if (((unit.leader && !led) || isShortOf(turn, unit)) && mayHire(turn, unit)) return hiring(turn, unit);
  const stashed = warband.stash.length > 0 && !recruitsOnly(turn) && fromStash(turn, room);
  if (stashed) return stashed;
  for (const { need, carry } of takers(turn)) {
    // Kit that a fighter must have is bought even if they cannot all be fielded.
    if (!need || need.rules || (need.cost > budget && !carry.needs && !book.variant?.leastValue)) continue;
    if (buyingFault(turn, need) === undefined) return `buy:${need.name}`;
  }
  const places = fieldStrength - warband.fighters.length;
  const unit = places > 0 ? bestRecruit(turn, budget, places) : undefined;
  if (unit) return hiring(turn, unit);
  const spare = held(warband, book.money) - (isReinforcing(turn) ? 0 : SAVINGS);
  const weapon = places > 0 ? undefined : bestWeapon(turn, Math.min(spare, room));
  return weapon ? `buy:${weapon.name}` : DONE;
}
