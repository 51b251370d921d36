// A prospect ignores a fighter's minor equipment. This drops the wishes that such equipment rules out.
// Fighters with exactly the same kit share one of these.

import { carryFault } from '../../../roster/legality/carrying.ts';
import { bearsOnKit, type Outfit } from '../../../roster/outfit.ts';
import type { Rulebook, Stocked } from '../../../rules/rulebook.ts';
import { without } from '../../../text/words.ts';
import { BARS, type Bar, type Offer, type Prospect, type Wish } from './prospect.ts';

/** Equipment that has no bearing on what else may be carried, unless that is of its own sort. */
export function isOddment(book: Rulebook, { name, category, held, hands, heavy }: Stocked): boolean {
  return category === 'equipment' && !held && !hands && !heavy && !bearsOnKit(book, name);
}

/** The wishes that clear a bar, the best first. Their figures are also in a flat list, which is quicker to scan. */
export interface Shelf {
  wishes: readonly Wish[];
  /** For each wish: its surplus, and its cost in the game's money. */
  figures: readonly number[];
}

export class Wants {
  readonly prospect: Prospect;
  readonly needy: boolean;
  readonly #book: Rulebook;
  readonly #outfit: Outfit;
  readonly #byBar: (Shelf | undefined)[] = BARS.map(() => undefined);

  constructor(book: Rulebook, prospect: Prospect, outfit: Outfit) {
    this.prospect = prospect;
    this.needy = prospect.needy;
    this.#book = book;
    this.#outfit = outfit;
  }

  shelf(bar: Bar): Shelf {
    this.#byBar[bar] ??= this.#stocked(bar);
    return this.#byBar[bar];
  }

  #stocked(bar: Bar): Shelf {
    const wishes = this.prospect.wishes(bar).filter((wish) => this.#allows(wish));
    const figures: number[] = [];
    for (const { surplus, cost, isMoney } of wishes) figures.push(surplus[bar] as number, isMoney ? cost : 0);
    return { wishes, figures };
  }

  wishFor(offer: Offer): Wish | null {
    const wish = this.prospect.wishFor(offer);
    return wish && this.#allows(wish) ? wish : null;
  }

  #allows({ listing, drops }: Wish): boolean {
    const outfit = this.#outfit;
    // Which of too many items are the misfits depends on their order, which a prospect does not keep.
    if (listing && outfit.misfits.length > 0)
      return !carryFault(this.#book, outfit, without(outfit.held, drops), listing);
    if (listing?.category !== 'equipment' || outfit.held.length === this.prospect.outfit.held.length) return true;
    return !outfit.listings.includes(listing) && !carryFault(this.#book, outfit, outfit.held, listing);
  }
}
