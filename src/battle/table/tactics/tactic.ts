import type { Choice } from '../play/choice.ts';
import type { Legal } from '../play/legal.ts';
import type { Model, Side, Spender, Table } from '../play/table.ts';

/** The lists from which a player picks. */
export type Options = Readonly<
  Pick<
    Legal,
    | 'all'
    | 'attacks'
    | 'charges'
    | 'moves'
    | 'cover'
    | 'moveTo'
    | 'others'
    | 'duty'
    | 'engaged'
    | 'nearest'
    | 'near'
    | 'canMove'
    | 'canDash'
  >
>;

/** Plays one side of one battle. It reads the table and changes nothing: the rules carry out what it picks. */
export interface Player extends Spender {
  /** Which of the models that are ready goes next. */
  pick(ready: readonly Model[]): Model;
  /** One of the options, or nothing to end the activation. It is asked again after each action. */
  act(model: Model, options: Options): Choice | undefined;
}

export interface Tactic {
  name: string;
  /** Take all chance from `table.dice`, or the battle cannot be repeated. */
  play(table: Table, side: Side): Player;
}
