import type { Ability } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import type { Marker, Model } from './table.ts';

export type ChoiceKind = 'move' | 'dash' | 'retreat' | 'charge' | 'shoot' | 'fight' | 'ability' | 'claim';

/** One legal action. It is good only until the tactic answers: the next list reuses it. */
export class Choice {
  kind: ChoiceKind = 'move';
  target: Model | null = null;
  weapon: Weapon | null = null;
  ability: Ability | null = null;
  /** The marker that a move heads for, or that is claimed. */
  marker: Marker | null = null;
  /** Where a move or charge ends, unless another model is in the way. */
  x = 0.5;
  y = 0.5;
  /** Where it heads. */
  goalX = 0.5;
  goalY = 0.5;
  /** The range of an attack, or the Movement that a charge needs. */
  inches = 0.5;
  /** The way leads into dangerous ground. */
  hazard = false;
}

/** Hands out choices, and knows which are still good. */
export class Choices {
  readonly #all: Choice[] = [];
  #used = 0;

  clear(): void {
    this.#used = 0;
  }

  add(list: Choice[], kind: ChoiceKind, target: Model | null = null): Choice {
    if (this.#used === this.#all.length) this.#all.push(new Choice());
    const choice = this.#all[this.#used++] as Choice;
    choice.kind = kind;
    choice.target = target;
    choice.weapon = choice.ability = choice.marker = null;
    choice.hazard = false;
    list.push(choice);
    return choice;
  }

  has(choice: Choice): boolean {
    const place = this.#all.indexOf(choice);
    return place >= 0 && place < this.#used;
  }
}
