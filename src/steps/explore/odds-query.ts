// `odds explore`: the loot and locations of an exploration.

import { z } from 'zod';
import { chanceThat, type Distribution, hands, merged } from '../../dice/distribution.ts';
import { sum } from '../../dice/formula.ts';
import { rulebook } from '../../engine/registry.ts';
import { changeRules } from '../../games/resolve.ts';
import { type Likelihood, likelihood } from '../../odds/chance.ts';
import { type Answered, answered, exactMean, type Mean, nameList, offByDefault, type Query } from '../../odds/query.ts';
import { bookFor, oneOf, spelt, turnAt } from '../../odds/situation.ts';
import { foresight, startOf } from '../../odds/walk.ts';
import type { Turn } from '../../roster/turn.ts';
import type { Currency } from '../../rules/currencies.ts';
import { counted, diceCount, listed, plural } from '../../text/words.ts';
import { count, diceNumber, name } from '../../validation/fields.ts';
import { must, Refusal } from '../../validation/refusal.ts';
import { parseTyped } from '../../validation/validate.ts';
import { facesOf } from '../improve/rules.ts';
import { explore } from './index.ts';
import { firstThrowOdds } from './odds.ts';
import { bandFor, diceOf, discovery, explorationOf, lootFor, poolSize, skillsHeld } from './rules.ts';
import { locationsByTotal } from './settings.ts';

const exploreForm = z.strictObject({
  /** The games played, the one just fought included. */
  games: count.min(1).default(1),
  table: name.optional(),
  won: offByDefault,
  /** In place of the rerolls that the rules give. */
  rerolls: diceNumber.optional(),
  /** Fighters' skills and the warband's exploration skills. */
  skills: nameList,
  found: nameList,
});

export interface ExploreOdds extends Answered {
  table: string;
  dice: number;
  /** What the loot is in. */
  currency: Currency;
  outcomes: ({ total: number; loot: number; location: string | null } & Likelihood)[];
  /** The chance of any new location. */
  location: Likelihood;
  meanLoot: Mean;
}

/** Past these, following every reroll would take more than a few seconds. */
const MOST_DICE_TO_CHANGE = 12;

const EFFORT = 150_000;

function positionKey(turn: Turn): string {
  const { used, die, rerolled, shift } = explorationOf(turn);
  return [diceOf(turn).toSorted(), rerolled.toSorted(), used, die, shift].join('/');
}

/**
 * The final total of the pool, with rerolls and skills used as suggested.
 * Undefined when there are too many ways for the dice to fall.
 */
function finalTotalOdds(turn: Turn): Distribution<number> | undefined {
  const { extraDice: _inThePool, ...changes } = skillsHeld(turn);
  if (sum(Object.values(changes)) === 0) return firstThrowOdds(turn);
  if (poolSize(turn) > MOST_DICE_TO_CHANGE) return undefined;
  const rolling = must(startOf(turn, explore).waiting, 'a pool to roll');
  const branches = foresight.walk(
    hands(poolSize(turn)).map(([counts, chance]) => [foresight.branch(turn, rolling, facesOf(counts)), chance]),
    { keyOf: positionKey, effort: EFFORT },
  );
  const ends = branches?.flatMap(([{ events }, chance]) =>
    events.flatMap((event) => (event.type === 'Explored' ? [[event.total, chance] as const] : [])),
  );
  return ends && merged(ends).toSorted(([a], [b]) => a - b);
}

export function exploreOdds({ ruleset, ...query }: Query<typeof exploreForm> = {}): ExploreOdds {
  const { games, won, rerolls, ...asked } = parseTyped(exploreForm, query);
  const given = bookFor('explore', ruleset);
  const book =
    rerolls === undefined ? given : rulebook(changeRules(given.rules, { explore: { rerolls, winnerRerolls: 0 } }));
  const open = bandFor(book, games).tables;
  const table =
    asked.table === undefined
      ? must(open.at(-1), 'a table')
      : oneOf(book, 'exploration table', asked.table, [...locationsByTotal(book).keys()]);
  if (!open.includes(table))
    throw new Refusal(
      `after ${plural(games, 'game')} a warband explores ${listed(open, 'or')}, not ${table}. Change the table or the games played.`,
    );
  const held = asked.skills.map((name) => spelt<object>(book, 'skill', name, book.perks, book.skills));
  const finds = asked.found.map((name) => spelt(book, 'location', name, book.locations));
  const start = turnAt(book, 'explore', {
    fighters: [{ skills: held.filter((name) => !book.perks.get(name)) }],
    warband: { perks: held.filter((name) => book.perks.get(name)), finds },
    games,
    won,
  });
  const turn = foresight.after(start, [{ type: 'ExplorationTablePicked', warband: start.warband.id, table }]);
  const dice = poolSize(turn);
  const totals = finalTotalOdds(turn);
  if (!totals) {
    throw new Refusal(
      `${diceCount(dice)} with these rerolls and skills can fall in too many ways to count. ` +
        `Ask for fewer rerolls or skills (none at all above ${MOST_DICE_TO_CHANGE} dice), or simulate it.`,
    );
  }
  const { reroll } = skillsHeld(turn);
  return {
    ...answered(book, 'explore', [
      `The warband ${won ? 'won' : 'did not win'} game ${games}, and has ${plural(reroll, 'reroll')}${held.length > 0 ? `. It holds ${counted(held)}` : ''}.`,
      (reroll > 0 || held.length > 0) &&
        'It stops on a new location. Otherwise it rerolls its lowest die if that is 3 or less, and uses skills as suggested.',
      `It has found ${listed(finds) || 'no location'} before.`,
    ]),
    table,
    dice,
    currency: book.money,
    outcomes: totals.map(([total, chance]) => ({
      total,
      loot: lootFor(turn, total),
      location: discovery(turn, table, total)?.name ?? null,
      ...likelihood(chance),
    })),
    location: likelihood(chanceThat(totals, (total) => discovery(turn, table, total))),
    meanLoot: exactMean(totals, (total) => lootFor(turn, total)),
  };
}
