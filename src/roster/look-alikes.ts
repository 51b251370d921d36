// Most fighters are armed like many before them, so a simulation would judge the same kit thousands of times.

import type { Rulebook } from '../rules/rulebook.ts';
import { BoundedTree, type NameTree } from '../text/name-tree.ts';
import { remembered } from '../text/remembered.ts';
import type { Fighter, Item } from './model.ts';

const RANKS = ['', 'e', 'l', 'el', 'm', 'em', 'lm', 'elm'];

/** The fighter's place among all those of one unit and rank. */
export function byUnitAndRank<T>(tree: NameTree<T>, { unit, elite, leader, mercenary }: Fighter): NameTree<T> {
  return tree.after(unit).after(RANKS[(elite ? 1 : 0) + (leader ? 2 : 0) + (mercenary ? 4 : 0)] as string);
}

export class LookAlikes<T> {
  readonly bearsOnKit: (trait: string) => boolean;
  readonly #tree = new BoundedTree<T>(25_000);

  constructor(book: Rulebook) {
    const kit = [book.own, ...book.factions.all, book].flatMap((lists) => lists.kit.all);
    const asked = new Set(kit.flatMap((each) => [...(each.for ?? []), ...(each.notFor ?? [])]).map(book.keyOf));
    this.bearsOnKit = remembered((trait) => !!book.carryChanges.get(trait) || asked.has(book.keyOf(trait)));
  }

  /** Where the answer is kept for all fighters of one unit, rank and kit, and with the same traits that bear on kit. */
  slotOf(fighter: Fighter): NameTree<T> {
    const { skills, abilities, injuries, kit } = fighter;
    // No name is empty, so empty ones mark where the traits end and which items are fixed.
    let slot = this.#past(
      this.#past(this.#past(byUnitAndRank(this.#tree.root, fighter), skills), abilities),
      injuries,
    ).after('');
    for (let i = 0; i < kit.length; i++) {
      const { name, fixed } = kit[i] as Item;
      slot = (fixed ? slot.after('') : slot).after(name);
    }
    return slot;
  }

  #past(from: NameTree<T>, traits: readonly string[]): NameTree<T> {
    let slot = from;
    for (let i = 0; i < traits.length; i++)
      if (this.bearsOnKit(traits[i] as string)) slot = slot.after(traits[i] as string);
    return slot;
  }
}
