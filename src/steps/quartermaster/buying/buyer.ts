// One list as one player sees it: what a fighter is worth, and what money usually buys.

import { type Advice, type MakeUp, STYLES, USUAL_BUYER } from '../../../roster/advice.ts';
import type { Fighter } from '../../../roster/model.ts';
import { bearsOnKit, type Outfit, outfitOf, outfits } from '../../../roster/outfit.ts';
import { type FighterReading, lookUpEach, type Turn } from '../../../roster/turn.ts';
import { newFighter } from '../../../roster/units.ts';
import { fighterValue, kitValue } from '../../../roster/value.ts';
import type { Hireable, Rulebook, Stocked } from '../../../rules/rulebook.ts';
import { inMoney, worthByPrice } from './by-price.ts';
import { type Offer, Prospect } from './prospect.ts';
import { isOddment, Wants } from './wants.ts';

/** A prospect is large, and most are met once. One that goes unused while this many others are met is forgotten. */
const KEPT = 2000;

function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export class Buyer {
  readonly book: Rulebook;
  readonly advice: Advice;
  /** The worth that one of the game's money buys in a middling recruit. */
  readonly rate: number;
  /** Turns a price into the appraiser's measure, for a unit that it does not know. */
  readonly #scale: number;
  readonly #numbers = new Map<Stocked, number>();
  #prospects = new Map<string, Prospect>();
  #earlier = new Map<string, Prospect>();
  #byListings = new WeakMap<Outfit['listings'], Wants>();

  constructor(book: Rulebook, advice: Advice) {
    this.book = book;
    this.advice = advice;
    const usual = book.own.units.all
      .filter(({ currency }) => currency === book.money)
      .map((unit: Hireable) => ({
        makeUp: { unit: unit.name, kit: book.loadout(unit).map(({ name }) => name), traits: [] },
        cost: Math.max(
          1,
          book.loadout(unit).reduce((all, listing) => all + inMoney(book, listing), unit.cost),
        ),
      }));
    const scales = usual.flatMap(({ makeUp, cost }) => (advice.appraiser?.worth(makeUp) ?? 0) / cost || []);
    this.#scale = median(scales) ?? 1;
    this.rate = median(usual.map(({ makeUp, cost }) => this.worth(makeUp) / cost)) ?? 1;
  }

  worth(makeUp: MakeUp): number {
    const { style, appraiser, taste } = this.advice;
    const worth = style.prizes(appraiser?.worth(makeUp) ?? worthByPrice(this.book, makeUp) * this.#scale);
    return taste ? worth * taste(makeUp.unit) : worth;
  }

  offerOf(listing: Stocked, trifles: boolean): Offer {
    const place = this.#numbers.get(listing) ?? this.#numbers.size;
    this.#numbers.set(listing, place);
    return { number: 2 * place + Number(trifles), listing, trifles };
  }

  wantsOf(outfit: Outfit): Wants {
    let wants = this.#byListings.get(outfit.listings);
    if (!wants) {
      wants = new Wants(this.book, this.#prospectOf(outfit), outfit);
      this.#byListings.set(outfit.listings, wants);
    }
    return wants;
  }

  /** Odds and ends come in too many combinations, and make little difference to what else a fighter needs. */
  #prospectOf({ fighter, listings }: Outfit): Prospect {
    const { book } = this;
    const kit = fighter.kit.filter((item, i) => item.fixed || !listings[i] || !isOddment(book, listings[i]));
    return this.prospectFor({
      ...fighter,
      kit,
      cost: fighterValue(fighter, book.money) - kitValue(kit, book.money),
      currency: book.money,
    });
  }

  /** It is made from nothing but its key, so that no suggestion depends on who was looked at first. */
  prospectFor(fighter: Fighter): Prospect {
    const { book } = this;
    const { unit, elite, leader, mercenary } = fighter;
    const bearing = (names: string[]): string[] => names.filter((name) => bearsOnKit(book, name)).sort();
    const [skills, abilities, injuries] = [
      bearing(fighter.skills),
      bearing(fighter.abilities),
      bearing(fighter.injuries),
    ];
    const names = fighter.kit.map(({ name, fixed }) => `${name}\n${+fixed}`).sort();
    const paid = book.variant?.leastValue ? fighterValue(fighter, book.money) : 0;
    const key = `${unit}\n${+elite}${+leader}${+mercenary}${paid}\n${skills}\n${abilities}\n${injuries}\n${names.join('')}`;
    return this.#kept(key, () => {
      const kit = names.map((each) => ({
        name: each.slice(0, -2),
        cost: 0,
        currency: book.money,
        fixed: each.endsWith('1'),
      }));
      const blank = newFighter('', '', { name: unit, cost: paid, currency: book.money, elite, leader, mercenary });
      return new Prospect(this, outfitOf(this, { ...blank, skills, abilities, injuries, kit }));
    });
  }

  #kept(key: string, make: () => Prospect): Prospect {
    let prospect = this.#prospects.get(key);
    if (!prospect) {
      prospect = this.#earlier.get(key) ?? make();
      if (this.#prospects.size >= KEPT)
        [this.#earlier, this.#prospects, this.#byListings] = [this.#prospects, new Map(), new WeakMap()];
      this.#prospects.set(key, prospect);
    }
    return prospect;
  }
}

const buyers = new WeakMap<Advice | Rulebook, Buyer>();

export function buyerOf({ book, advice }: Pick<Turn, 'book' | 'advice'>): Buyer {
  let buyer = buyers.get(advice ?? book);
  if (buyer?.book !== book) {
    buyer = new Buyer(book, advice ?? { style: STYLES[USUAL_BUYER] });
    buyers.set(advice ?? book, buyer);
  }
  return buyer;
}

export interface Shopper {
  outfit: Outfit;
  wants: Wants;
  /** What their wounds leave of their worth, once that has been asked. */
  fitness: number | undefined;
}

const SHOPPERS: FighterReading<Shopper> = {
  of: 'both',
  read(turn, _fighter, place) {
    const outfit = outfits(turn)[place] as Outfit;
    return { outfit, wants: buyerOf(turn).wantsOf(outfit), fitness: undefined };
  },
};

/** In roster order. */
export function shoppers(turn: Turn): readonly Shopper[] {
  return lookUpEach(turn, SHOPPERS);
}
