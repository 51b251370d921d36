// A sensible player's shopping: a leader first, then arms for those who lack them, then numbers, then better arms.
import type { Fighter } from '../../campaign/model.ts';
import { held, rosterValue } from '../../campaign/state.ts';
import type { Named } from '../../rules/catalog.ts';
import type { Listing } from '../../rules/effects.ts';
import type { Unit } from '../../rules/schema.ts';
import { armoury, listingOf } from '../common/kit.ts';
import { unitOf } from '../common/units.ts';
import { ransomDue } from '../ransom/rules.ts';
import { sequenceOf, type Turn } from '../step.ts';
import { cures, DONE, STASH } from './deals.ts';
import { buyingFault, carriers, hiringFault, isAtUnitLimit, recruitsOnly, unitsForHire, withItem } from './market.ts';

/** Where the rules set no limits, suggestions stop at a usual size of warband. */
const USUAL_LIMITS = { threshold: Number.POSITIVE_INFINITY, fieldStrength: 15 };

/** Ducats kept back for ransoms and replacements, and the least price at which a second weapon is worth buying. */
const SAVINGS = 100;
const CHEAPEST_UPGRADE = 15;

function carries(turn: Turn, fighter: Fighter, listing: Named<Listing>): boolean {
  for (const item of fighter.kit) {
    const own = listingOf(turn, item.name);
    if (listing.category === 'equipment' ? item.name === listing.name : own?.category === listing.category) return true;
  }
  return false;
}

/** The first thing in the unit's loadout that the fighter lacks. */
function need(turn: Turn, fighter: Fighter): Named<Listing> | undefined {
  const loadout = unitOf(turn, fighter)?.loadout;
  if (loadout === undefined) return undefined;
  for (const name of loadout) {
    const listing = listingOf(turn, name);
    if (listing && !carries(turn, fighter, listing)) return listing;
  }
  return undefined;
}

function suits(turn: Turn, fighter: Fighter, listing: Named<Listing>): boolean {
  const unit = unitOf(turn, fighter);
  if (!unit?.loadout) return false;
  return (
    listing.only === undefined || listing.only.includes(unit.name) || (fighter.elite && listing.only.includes('ELITE'))
  );
}

function isUpgrade(turn: Turn, fighter: Fighter, listing: Named<Listing>): boolean {
  if (listing.category !== 'ranged' && listing.category !== 'melee') return false;
  const weapons = fighter.kit.filter((item) => listingOf(turn, item.name)?.category === listing.category);
  return (
    weapons.length === 1 &&
    weapons.every((item) => item.currency === 'ducats' && (listing.currency === 'glory' || item.cost < listing.cost))
  );
}

export function suggestCarrier(turn: Turn, item: string): Fighter | undefined {
  const rules = turn.book.items.get(item);
  if (rules?.staysInStash) return undefined;
  const fighters = carriers(turn);
  const listing = listingOf(turn, item);
  if (!listing) return fighters.find((fighter) => fighter.elite && !fighter.kit.some(({ name }) => name === item));
  return (
    fighters.find((fighter) => need(turn, fighter) === listing) ??
    fighters.find((fighter) => isUpgrade(turn, fighter, listing) && suits(turn, fighter, listing)) ??
    fighters.find((fighter) => suits(turn, fighter, listing) && !carries(turn, fighter, listing))
  );
}

function equippedCost(turn: Turn, unit: Unit): number {
  let cost = unit.cost;
  for (const name of unit.loadout ?? []) cost += listingOf(turn, name)?.cost ?? 0;
  return cost;
}

const mayHire = (turn: Turn, unit: Named<Unit>): boolean =>
  !isAtUnitLimit(turn, unit) && hiringFault(turn, unit) === undefined;

/** The dearest unit that leaves money for the other places, or else the cheapest that can be paid for. */
function bestRecruit(turn: Turn, budget: number, places: number): Named<Unit> | undefined {
  const fair = (budget / Math.min(places, 3)) * 1.5;
  let best: Named<Unit> | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const unit of unitsForHire(turn)) {
    const forGlory = unit.currency === 'glory';
    if (unit.cost > (forGlory ? held(turn.warband, 'glory') : budget)) continue;
    const cost = forGlory ? 0 : equippedCost(turn, unit);
    const score = forGlory ? 1e6 + unit.cost : cost <= fair ? cost : -cost;
    if (cost <= budget && score > bestScore && mayHire(turn, unit)) [best, bestScore] = [unit, score];
  }
  return best;
}

/** The dearest weapon that somebody would rather carry. HEAVY ones need a strength that rosters do not record. */
function bestUpgrade(turn: Turn, budget: number): Named<Listing> | undefined {
  let best: Named<Listing> | undefined;
  for (const listing of armoury(turn)) {
    const { cost, category, heavy, currency } = listing;
    if (cost > budget || cost < (best ? best.cost + 1 : CHEAPEST_UPGRADE) || heavy || currency === 'glory') continue;
    if (
      (category !== 'ranged' && category !== 'melee') ||
      turn.book.items.get(listing.name) ||
      buyingFault(turn, listing)
    )
      continue;
    if (carriers(turn).some((fighter) => suits(turn, fighter, listing) && isUpgrade(turn, fighter, listing)))
      best = listing;
  }
  return best;
}

export function suggestDeal(turn: Turn): string {
  const { warband, book } = turn;
  const sequence = sequenceOf(turn);
  if (!sequence.reinforcing && ransomDue(turn)) return 'collect';
  const { threshold, fieldStrength } = book.limits(sequence.battle.game + 1) ?? USUAL_LIMITS;
  const room = threshold - rosterValue(warband.fighters);
  const budget = Math.min(held(warband, 'ducats'), room);

  if (!warband.fighters.some((fighter) => fighter.leader)) {
    const leader = unitsForHire(turn).find((unit) => unit.leader && mayHire(turn, unit));
    if (leader) return `hire:${leader.name}`;
  }
  if (warband.stash.length > 0 && !recruitsOnly(turn)) {
    const cure = cures(turn).find(({ fighter }) => fighter.scars + 1 >= book.rules.injuries.scarLimit);
    if (cure) return cure.id;
    for (const item of warband.stash) {
      if (!item.fixed && (item.currency !== 'ducats' || item.cost <= room) && suggestCarrier(turn, item.name))
        return `move:${STASH}:${item.name}`;
    }
  }
  for (const fighter of carriers(turn)) {
    const listing = need(turn, fighter);
    const sold = listing && book.factions.get(warband.faction)?.kit.get(listing.name) && !book.items.get(listing.name);
    if (sold && listing.cost <= budget && buyingFault(turn, listing) === undefined) return `buy:${listing.name}`;
  }
  const places = fieldStrength - warband.fighters.length;
  const unit = places > 0 ? bestRecruit(turn, budget, places) : undefined;
  if (!unit) {
    const spare = held(warband, 'ducats') - (sequence.reinforcing ? 0 : SAVINGS);
    const weapon = places > 0 ? undefined : bestUpgrade(turn, Math.min(spare, room));
    return weapon ? `buy:${weapon.name}` : DONE;
  }
  return `${unit.hiredWith && hiringFault(turn, withItem(unit)) === undefined ? 'hireWith' : 'hire'}:${unit.name}`;
}
