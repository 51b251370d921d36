// `odds injury`: what becomes of a fighter who is taken out of action.

import { z } from 'zod';
import { type Distribution, mapped } from '../../dice/distribution.ts';
import { CERTAIN } from '../../dice/fraction.ts';
import { type Likelihood, likelihood } from '../../odds/chance.ts';
import { type Answered, answered, nameList, offByDefault, type Query } from '../../odds/query.ts';
import { bookFor, spelt, turnAt } from '../../odds/situation.ts';
import { foresight, startOf } from '../../odds/walk.ts';
import { fighterUp, type Turn } from '../../roster/turn.ts';
import { listed, plural } from '../../text/words.ts';
import { count, name } from '../../validation/fields.ts';
import { Refusal } from '../../validation/refusal.ts';
import { parseTyped } from '../../validation/validate.ts';
import { injuries } from './index.ts';
import { FATE_WORDS, type Result, resultOdds } from './odds.ts';
import { sparedBy, TROOP_SURVIVES } from './rules.ts';

const injuryForm = z.strictObject({
  troop: offByDefault,
  unit: name.optional(),
  /** By default, one for each scarring injury held. */
  scars: count.optional(),
  injuries: nameList,
  skills: nameList,
  items: nameList,
});

export interface InjuryOdds extends Answered {
  outcomes: (Result & Likelihood)[];
  fates: (Pick<Result, 'fate'> & Likelihood)[];
}

/** With rerolls and items used as suggested, in the order of the table. */
function finalResults(turn: Turn): Distribution<Result> {
  const start = startOf(turn, injuries);
  const order = resultOdds(foresight, start, false).map(([{ result }]) => result);
  return resultOdds(foresight, start, true).toSorted(([a], [b]) => order.indexOf(a.result) - order.indexOf(b.result));
}

export function injuryOdds({ ruleset, ...query }: Query<typeof injuryForm> = {}): InjuryOdds {
  const asked = parseTyped(injuryForm, query);
  const book = bookFor('injuries', ruleset);
  const fighter = {
    elite: !asked.troop,
    unit: asked.unit && spelt(book, 'unit', asked.unit, book.units),
    ...(asked.scars !== undefined && { scars: asked.scars }),
    injuries: asked.injuries.map((name) => spelt(book, 'injury', name, book.injuries)),
    skills: asked.skills.map((name) => spelt(book, 'skill', name, book.skills)),
    kit: asked.items.map((name) => spelt<object>(book, 'item', name, book.items, book.kit)),
  };
  const turn = turnAt(book, 'injuries', { fighters: [fighter], outOfAction: true });
  const spared = sparedBy(turn, fighterUp(turn));
  const results: Distribution<Result> = spared
    ? [[{ result: TROOP_SURVIVES, fate: 'unharmed' }, CERTAIN]]
    : finalResults(turn);
  if (results.length === 0)
    throw new Refusal('every row of the injury table is a scar already held, so no roll can stand.');
  const fates = mapped(results, ({ fate }) => fate);
  const order = Object.keys(FATE_WORDS);
  const who = asked.troop ? 'A troop' : `An ELITE with ${plural(fighterUp(turn).scars, 'scar')}`;
  const helps = [...fighter.skills, ...fighter.kit];
  return {
    ...answered(book, 'injuries', [
      `${who}${fighter.unit ? ` (${fighter.unit})` : ''} was taken out of action.`,
      fighter.injuries.length > 0 && `Injuries held: ${listed(fighter.injuries)}.`,
      helps.length > 0
        ? `With ${listed(helps)}. Any reroll is used on a scar or worse, and any item that cancels on death or retirement.`
        : 'No skill or item changes the roll.',
      spared !== undefined && `${spared} spares the roll.`,
    ]),
    outcomes: results.map(([result, chance]) => ({ ...result, ...likelihood(chance) })),
    fates: fates
      .toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b))
      .map(([fate, chance]) => ({ fate, ...likelihood(chance) })),
  };
}
