// What one fighter would gain by each thing on the list. Fighters who are armed alike share one of these.

import type { MakeUp } from '../../../roster/advice.ts';
import { isA } from '../../../roster/legality/bearer.ts';
import { carryFault } from '../../../roster/legality/carrying.ts';
import { matchFault } from '../../../roster/legality/upgrades.ts';
import type { Fighter, Item } from '../../../roster/model.ts';
import { isUnarmed, isUnderValue, type Outfit, outfitOf } from '../../../roster/outfit.ts';
import { upgradeItem } from '../../../roster/prices.ts';
import type { Priced, Rulebook, Stocked } from '../../../rules/rulebook.ts';
import type { Upgrade } from '../../../rules/schema.ts';
import { interned } from '../../../text/interned.ts';
import type { Buyer } from './buyer.ts';
import { inMoney } from './by-price.ts';

/** A bar is the least that a purchase must gain for its price, as a share of what that money would gain in a recruit. */
export const BARS = [0.9, 0.4, 0.1, 0] as const;
export type Bar = 0 | 1 | 2 | 3;
/** The last bar, for money that has no other use: any gain will do. Other currencies are never spent that way. */
export const TRIFLES = 3;

/** ELITEs seldom die, so their kit is of use for longer. */
const LASTING = 1.15;
/** The share that an item must add to a fighter, and one that replaces another, or they would be rearmed for a trifle. */
const [WORTH_CARRYING, WORTH_CHANGING] = [0.02, 0.08];
/** A player gives up dearer kit only for something far better, whatever a narrow reckoning says. */
const WORTH_TRADING_DOWN = 0.25;
/** The least that counts as a trifle, and not as nothing. */
const A_TRIFLE = 0.001;

/** An item or an upgrade that a fighter would be better for, with what it costs and gains. */
export interface Wish {
  /** The deal that buys it. */
  deal: string;
  listing: Stocked | undefined;
  upgrade: Priced<Upgrade> | undefined;
  cost: number;
  currency: string;
  isMoney: boolean;
  /** What the fighter would put down for it, and the list price of that in the game's money. */
  drops: readonly Stocked[];
  freed: number;
  gain: number;
  /** By bar: the gain, less what the money would gain elsewhere. */
  surplus: number[];
  /** The fighter is illegal for want of such a thing. */
  needed: boolean;
  servesAll: boolean;
}

/** An item that is put to one fighter after another. With `trifles`, any gain will do. */
export interface Offer {
  number: number;
  listing: Stocked;
  trifles: boolean;
}

const NONE: readonly never[] = [];

/** A list's words on who carries an item are heeded, even where the rules do not check them. */
export function isMeantFor(book: Rulebook, outfit: Outfit, { only, for: bearers }: Stocked): boolean {
  return bearers !== undefined || only === undefined || only.split(' or ').some((name) => isA(book, outfit, name));
}

export class Prospect {
  readonly worth: number;
  /** They lack something that the rules say that they must have. */
  readonly needy: boolean;
  readonly outfit: Outfit;
  readonly makeUp: MakeUp;
  readonly #buyer: Buyer;
  /** By the number of each offer. */
  readonly #asked: (Wish | null | undefined)[] = [];
  readonly #factors = new Map<string, number>();
  #all: Wish[] | undefined;
  readonly #byBar: (Wish[] | undefined)[] = BARS.map(() => undefined);

  constructor(buyer: Buyer, outfit: Outfit) {
    const { unit, kit, skills, abilities, injuries } = outfit.fighter;
    this.#buyer = buyer;
    this.outfit = outfit;
    this.makeUp = { unit, kit: kit.map(({ name }) => name), traits: [...skills, ...abilities, ...injuries] };
    this.worth = buyer.worth(this.makeUp);
    this.needy = isUnarmed(outfit) || isUnderValue(buyer.book, outfit);
  }

  /** What clears a bar, the best first. */
  wishes(bar: Bar): readonly Wish[] {
    let wishes = this.#byBar[bar];
    if (!wishes) {
      const all = bar === TRIFLES ? this.#wishList(true) : this.#usual();
      const surplus = (wish: Wish): number => wish.surplus[bar] as number;
      wishes = all.filter((wish) => surplus(wish) > 0).sort((a, b) => surplus(b) - surplus(a));
      this.#byBar[bar] = wishes;
    }
    return wishes;
  }

  /** The best way for them to take up an item, or null if they cannot or would be no better for it. */
  wishFor({ number, listing, trifles }: Offer): Wish | null {
    let wish = this.#asked[number];
    if (wish === undefined) {
      wish = this.#carrying(listing, trifles);
      this.#asked[number] = wish;
    }
    return wish;
  }

  #usual(): Wish[] {
    this.#all ??= this.#wishList(false);
    return this.#all;
  }

  #wishList(trifles: boolean): Wish[] {
    const { kit, upgrades } = this.#buyer.book.own;
    const lowest = trifles ? TRIFLES : TRIFLES - 1;
    return [
      ...kit.all.flatMap((listing) => this.#carrying(listing, trifles) ?? []),
      ...upgrades.all.flatMap((upgrade) => this.#upgrading(upgrade, trifles) ?? []),
    ].filter(({ surplus }) => surplus.some((each, bar) => each > 0 && bar <= lowest));
  }

  /** What a skill or an injury multiplies their worth by. */
  factorOf(trait: string): number {
    let factor = this.#factors.get(trait);
    if (factor === undefined) {
      const { unit, kit, traits } = this.makeUp;
      factor = traits.includes(trait) ? 1 : this.#buyer.worth({ unit, kit, traits: [...traits, trait] }) / this.worth;
      this.#factors.set(trait, factor);
    }
    return factor;
  }

  /** The fighter once a wish has come true. */
  after({ listing, upgrade, drops }: Pick<Wish, 'listing' | 'upgrade' | 'drops'>): Fighter {
    const { fighter, listings } = this.outfit;
    const left = [...drops];
    const kit = fighter.kit.filter((item, i) => {
      const place = item.fixed ? -1 : left.indexOf(listings[i] as Stocked);
      return place < 0 || !left.splice(place, 1);
    });
    const { name, cost, currency } = (listing ?? upgrade) as Omit<Item, 'fixed'>;
    kit.push(upgrade ? upgradeItem(upgrade) : { name, cost, currency, fixed: false });
    const { book } = this.#buyer;
    return { ...fighter, kit, cost: fighter.cost - this.#listPrice(drops) * Number(!!book.variant?.leastValue) };
  }

  #listPrice(listings: readonly Stocked[]): number {
    return listings.reduce((all, { cost, currency }) => all + (currency === this.#buyer.book.money ? cost : 0), 0);
  }

  /** Where the rules count no hands, a fighter has one weapon of each kind. */
  #mayCarry(listing: Stocked, held: readonly Stocked[]): boolean {
    const { book } = this.#buyer;
    const { outfit } = this;
    if (!isMeantFor(book, outfit, listing)) return false;
    if (!book.rules.carrying && held.some(({ category }) => category === listing.category && category !== 'equipment'))
      return false;
    return !carryFault(book, outfit, held, listing);
  }

  /** Nothing, one item of its kind, all of them, and all of them with the shield. */
  #waysToMakeRoom({ category }: Stocked): (readonly Stocked[])[] {
    const { fighter, listings } = this.outfit;
    if (category === 'equipment') return [NONE];
    const loose = listings.filter((each, i): each is Stocked => !!each && !fighter.kit[i]?.fixed && !each.rules);
    const alike = loose.filter((each) => each.category === category);
    const shield =
      category === 'ranged' || category === 'melee' ? loose.filter((each) => each.category === 'shield') : [];
    return [
      NONE,
      ...alike.map((each) => [each]),
      ...(alike.length > 1 ? [alike] : []),
      ...(shield.length > 0 ? [[...alike, ...shield]] : []),
    ];
  }

  #carrying(listing: Stocked, trifles: boolean): Wish | null {
    const { book } = this.#buyer;
    const { outfit } = this;
    if (listing.rules?.staysInStash || listing.rules?.joinsAsFighter) return null;
    // Rules that count no hands would allow a second, which does nothing.
    if (listing.category === 'equipment' && outfit.listings.includes(listing)) return null;
    let best: Wish | null = null;
    for (const drops of this.#waysToMakeRoom(listing)) {
      if (drops.includes(listing)) continue;
      const held = [...outfit.held];
      for (const dropped of drops) if (held.includes(dropped)) held.splice(held.indexOf(dropped), 1);
      if (!this.#mayCarry(listing, held)) continue;
      const needed =
        drops.length === 0 &&
        this.needy &&
        listing.currency === book.money &&
        (!isUnarmed(outfit) || !!outfit.carry.needs?.includes(listing.category));
      const wish = this.#weighed({ listing, upgrade: undefined, drops, needed }, trifles);
      // Of two ways that are much alike, the one that sells what would go unused.
      if (wish && (!best || wish.gain > best.gain + (drops.length > best.drops.length ? -1e-9 : 0))) best = wish;
    }
    return best;
  }

  #upgrading(upgrade: Priced<Upgrade>, trifles: boolean): Wish | null {
    const { outfit } = this;
    return matchFault(this.#buyer, outfit, upgrade, outfit.upgrades)
      ? null
      : this.#weighed({ listing: undefined, upgrade, drops: NONE, needed: false }, trifles);
  }

  #weighed(
    { listing, upgrade, drops, needed }: Pick<Wish, 'listing' | 'upgrade' | 'drops' | 'needed'>,
    trifles: boolean,
  ): Wish | null {
    const buyer = this.#buyer;
    const { book, rate, advice } = buyer;
    const thing = (listing ?? upgrade) as Stocked;
    const { name, cost, currency } = thing;
    const fighter = this.after({ listing, upgrade, drops });
    const { unit, traits } = this.makeUp;
    const added = buyer.worth({ unit, kit: fighter.kit.map((item) => item.name).sort(), traits }) - this.worth;
    const isMoney = currency === book.money;
    const freed = this.#listPrice(drops);
    const usual = trifles && isMoney ? A_TRIFLE : drops.length > 0 ? WORTH_CHANGING : WORTH_CARRYING;
    const least = freed > inMoney(book, thing) ? WORTH_TRADING_DOWN : usual;
    if (!needed && added < this.worth * least) return null;
    // What they put down or take up may bear on the rest of their kit.
    if (drops.length > 0 || upgrade || book.carryChanges.get(name)) {
      const then = outfitOf(buyer, fighter);
      if (
        then.misfits.length > this.outfit.misfits.length ||
        (!this.needy && (isUnarmed(then) || isUnderValue(book, then)))
      )
        return null;
    }
    const price = inMoney(book, thing) - freed / 2;
    const liked = Math.max(0, added) * (fighter.elite ? LASTING : 1) * (advice.taste?.(name) ?? 1);
    const gain = liked + (needed ? rate * Math.max(1, price) * BARS[0] + 1e-9 : 0);
    return {
      deal: interned(`${listing ? 'buy' : 'upgrade'}:${name}`),
      listing,
      upgrade,
      cost,
      currency,
      isMoney,
      drops,
      freed,
      gain,
      surplus: BARS.map((bar) => gain - (needed ? BARS[0] : isMoney ? bar : Math.max(bar, BARS[2])) * rate * price),
      needed,
      servesAll: !!advice.appraiser?.servesAll(name),
    };
  }
}
