// What to buy, who should carry it, and what to sell.

import { copiesOwned, listingOf } from '../../../roster/kit.ts';
import { carryFault } from '../../../roster/legality/carrying.ts';
import { upgradeFault } from '../../../roster/legality/upgrades.ts';
import { type Item, STASH } from '../../../roster/model.ts';
import type { Outfit } from '../../../roster/outfit.ts';
import { held } from '../../../roster/state.ts';
import type { Turn } from '../../../roster/turn.ts';
import type { Stocked } from '../../../rules/rulebook.ts';
import { displaced } from '../carriers.ts';
import { buyingFault, carriers, isRecruit, payingFault, recruitsOnly } from '../market.ts';
import { buyerOf, type Shopper, shoppers } from './buyer.ts';
import { type Bar, isMeantFor, type Wish } from './prospect.ts';
import { mayTakeTrifles, takesTrifles } from './room.ts';
import type { Wants } from './wants.ts';

/** One medic's kit or drum serves this many fighters. */
const SERVED = 7;

/** Those who may be handed kit. */
function takers(turn: Turn): readonly Shopper[] {
  const able = carriers(turn);
  return able === turn.warband.fighters
    ? shoppers(turn)
    : shoppers(turn).filter(({ outfit }) => able.includes(outfit.fighter));
}

/** Whether it can be handed over in one answer. Otherwise it waits in the stash while the fighter sells what they have. */
function isDirect(turn: Turn, outfit: Outfit, { drops, listing }: Wish): boolean {
  if (drops.length === 0) return true;
  return drops.length === 1 && !!listing && tradesIn(turn, outfit, listing);
}

function tradesIn(turn: Turn, outfit: Outfit, listing: Stocked): boolean {
  return !!carryFault(turn.book, outfit, outfit.held, listing) && !!displaced(turn, outfit, listing);
}

/** Kit that a fighter must have is bought even if they cannot then all be fielded. */
function fits(turn: Turn, outfit: Outfit, wish: Wish, room: number): boolean {
  if (wish.isMoney && wish.cost - wish.freed > room && !wish.needed) return false;
  return wish.drops.length === 0 || !recruitsOnly(turn) || isDirect(turn, outfit, wish);
}

function isOnSale(turn: Turn, outfit: Outfit, { listing, upgrade, servesAll }: Wish): boolean {
  if (listing)
    return (
      !(servesAll && copiesOwned(turn, listing) * SERVED >= turn.warband.fighters.length) && !buyingFault(turn, listing)
    );
  if (!upgrade || !(upgrade.anyTime || isRecruit(turn, outfit.fighter))) return false;
  return !payingFault(turn, upgrade) && !upgradeFault(turn, outfit, upgrade);
}

/** The deal that clears a bar by most. `room` is what the threshold has left. With `cash` below 0, only required kit counts. */
export function bestPurchase(turn: Turn, bar: Bar, cash: number, room: number): string | undefined {
  const barred: Stocked[] = [];
  let best: Wish | undefined;
  let most = 0;
  for (const { outfit, wants } of takers(turn)) {
    if (cash < 0 && !wants.needy) continue;
    const { wishes, figures } = wants.shelf(bar);
    for (let i = 0; 2 * i < figures.length; i++) {
      const surplus = figures[2 * i] as number;
      if (surplus <= most) break;
      if (cash >= 0 && (figures[2 * i + 1] as number) > cash) continue;
      const wish = wishes[i] as Wish;
      if (cash < 0 ? !wish.needed : !wish.isMoney && wish.cost > held(turn.warband, wish.currency)) continue;
      const { listing } = wish;
      if ((listing && barred.includes(listing)) || !fits(turn, outfit, wish, room)) continue;
      if (isOnSale(turn, outfit, wish)) {
        best = wish;
        most = surplus;
      } else if (listing) barred.push(listing);
    }
  }
  return best?.deal;
}

function bestCarrier(turn: Turn, listing: Stocked, room: number, trifles = false): [Outfit, Wish] | undefined {
  let best: [Outfit, Wish] | undefined;
  let last: Wants | undefined;
  const offer = buyerOf(turn).offerOf(listing, trifles);
  for (const { outfit, wants } of takers(turn)) {
    // Of two who are armed alike, the first gets it.
    if (wants === last) continue;
    last = wants;
    const wish = wants.wishFor(offer);
    if (!wish || !fits(turn, outfit, wish, room)) continue;
    if (!best || (wish.needed === best[1].needed ? wish.gain > best[1].gain : wish.needed)) best = [outfit, wish];
  }
  return best;
}

function anyCarrier(turn: Turn, listing: Stocked | undefined, room: number): [Outfit, Wish] | undefined {
  if (!listing) return undefined;
  return (
    bestCarrier(turn, listing, room) ?? (takesTrifles(turn, room) ? bestCarrier(turn, listing, room, true) : undefined)
  );
}

/** A find that does nothing in battle may still work on the campaign, and is safest with an ELITE. */
function keeper(turn: Turn, name: string): string | undefined {
  const listing = listingOf(turn, name);
  const rules = listing ? listing.rules : turn.book.items.get(name);
  if (
    rules?.staysInStash ||
    (listing && (listing.category !== 'equipment' || (!rules && listing.currency === turn.book.money)))
  )
    return undefined;
  return takers(turn).find(
    ({ outfit }) =>
      outfit.fighter.elite &&
      !outfit.carry.only &&
      !outfit.fighter.kit.some((item) => item.name === name) &&
      !(listing && (!isMeantFor(turn.book, outfit, listing) || carryFault(turn.book, outfit, outfit.held, listing))),
  )?.outfit.fighter.id;
}

/** The answer to who carries an item. `room` is what the threshold has left. */
export function carrierOf(turn: Turn, name: string, room: number): string {
  const best = anyCarrier(turn, listingOf(turn, name), room);
  if (!best) return keeper(turn, name) ?? STASH;
  const [outfit, wish] = best;
  const { id } = outfit.fighter;
  if (wish.drops.length === 0) return id;
  if (!isDirect(turn, outfit, wish)) return STASH;
  // What is put down may suit somebody else, and is sold from the stash if not.
  const [old] = wish.drops;
  return old && !recruitsOnly(turn) && bestCarrier(turn, old, room - wish.cost + wish.freed)
    ? `swap:${id}`
    : `trade:${id}`;
}

/** The deal that puts an item from the stash to use, or sells it if nobody has a use for it. */
export function fromStash(turn: Turn, { name, fixed }: Item, room: number): string | undefined {
  if (fixed) return undefined;
  const listing = listingOf(turn, name);
  const best = anyCarrier(turn, listing, room);
  if (best) {
    const [outfit, wish] = best;
    if (isDirect(turn, outfit, wish)) return `move:${STASH}:${name}`;
    const { id, kit } = outfit.fighter;
    const old = kit.find((item, i) => !item.fixed && wish.drops.includes(outfit.listings[i] as Stocked));
    return `sell:${id}:${old?.name}`;
  }
  if (keeper(turn, name)) return `move:${STASH}:${name}`;
  const isPlain = listing && !listing.rules && listing.currency === turn.book.money;
  return isPlain && !bestCarrier(turn, listing, Number.POSITIVE_INFINITY, mayTakeTrifles(turn, room))
    ? `sell:${STASH}:${name}`
    : undefined;
}
