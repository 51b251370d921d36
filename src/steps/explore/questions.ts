import type { OneQuestion, Option, RollQuestion } from '../../engine/contract/question.ts';
import { held } from '../../roster/state.ts';
import { diceGranted, sequenceOf, type Turn } from '../../roster/turn.ts';
import { describeGains } from '../../rules/describe.ts';
import { counted, diceCount } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import { bestOption } from '../claim/worth.ts';
import { kitOfFallen, RECOVER } from './fallen.ts';
import { reinforcementBudget, reinforcementCost } from './reinforcements.ts';
import {
  bandFor,
  diceOf,
  discovery,
  explorationOf,
  locationFound,
  lootFor,
  openOptions,
  poolSize,
  scoreOf,
  skillsHeld,
} from './rules.ts';
import { exploreRules } from './settings.ts';
import { KEEP, moves, suggestMove } from './skills.ts';

export const REINFORCEMENTS = 'reinforcements';

const tables = (turn: Turn): string[] => bandFor(turn.book, sequenceOf(turn).battle.game).tables;

/** About what an armed recruit costs. */
const RECRUIT = 80;

/** What is left of reinforcements is lost, so only what can fill empty places counts. */
function usefulBudget(turn: Turn): number {
  if (turn.book.own.units.all.length === 0) return 0;
  const places =
    (turn.book.limits(sequenceOf(turn).battle.game + 1)?.fieldStrength ?? 0) - turn.warband.fighters.length;
  return Math.min(reinforcementBudget(turn), places * RECRUIT);
}

export const pickingTable: OneQuestion = {
  kind: 'one',
  purpose: 'table',
  text: (turn) =>
    reinforcementBudget(turn) > 0 ? 'Explore, or call for reinforcements?' : 'Which table do you explore?',
  rule: (turn) =>
    `The table is picked before the roll.${reinforcementBudget(turn) > 0 ? ` Reinforcements bring the roster up to the next threshold, and cost this exploration, the stash and all your ${turn.book.money}.` : ''}`,
  options(turn) {
    const options: Option[] = tables(turn).map((table) => ({
      id: table,
      label: `Explore ${table}`,
      detail: diceCount(poolSize(turn)),
    }));
    const fallen = counted(kitOfFallen(turn).map(({ item }) => item.name));
    if (fallen)
      options.push({ id: RECOVER, label: 'Recover the kit of the dead', detail: `${fallen}, in place of exploring` });
    const budget = reinforcementBudget(turn);
    const detail = `${budget} ${turn.book.money} to spend now, in place of your ${held(turn.warband, turn.book.money)}`;
    return budget > 0 ? [...options, { id: REINFORCEMENTS, label: 'Reinforcements', detail }] : options;
  },
  // Exploring also finds locations and keeps the change, so reinforcements must be clearly better.
  suggest: (turn) =>
    usefulBudget(turn) > reinforcementCost(turn) * 1.5 ? REINFORCEMENTS : must(tables(turn).at(-1), 'a table'),
};

export const rolling: RollQuestion = {
  kind: 'roll',
  purpose: 'pool',
  dice: poolSize,
  text(turn) {
    const extra = skillsHeld(turn).extraDice;
    const { game } = sequenceOf(turn).battle;
    const reasons = [
      `${bandFor(turn.book, game).dice} for game ${game}`,
      ...(extra > 0 ? [`${extra} for Extra Dice`] : []),
      ...diceGranted(turn, 'explorationDice').map(({ amount, reason }) => `${amount} for ${reason}`),
    ].join(', ');
    return `Explore the ${explorationOf(turn).table} table. ${diceCount(poolSize(turn))}: ${reasons}`;
  },
  rule: (turn) =>
    `Loot is ${exploreRules(turn.book).lootPerPoint} ${turn.book.money} for each point of the total, and an exact total finds a location.`,
};

export const changing: OneQuestion = {
  kind: 'one',
  purpose: 'change',
  order: 'repeats',
  text: (turn) => `The dice show ${diceOf(turn).join(' ')}, for a total of ${scoreOf(turn)}. Keep them or change one?`,
  rule: () => 'No die is rerolled twice. Rerolls come first, then the exploration skills in the order listed.',
  options(turn) {
    const found = discovery(turn, explorationOf(turn).table, scoreOf(turn));
    return [
      {
        id: KEEP,
        label: 'Keep',
        detail: `${lootFor(turn, scoreOf(turn))} ${turn.book.money} and ${found?.name ?? 'no location'}`,
      },
      ...moves(turn),
    ];
  },
  suggest: suggestMove,
};

export const rollingAgain: RollQuestion = {
  kind: 'roll',
  purpose: (turn) => (explorationOf(turn).used.at(-1) === 'lucky' ? 'spare' : 'reroll'),
  dice: () => 1,
  text: (turn) => `Roll 1 die in place of the ${explorationOf(turn).die}`,
  rule: (turn) =>
    explorationOf(turn).used.at(-1) === 'lucky' ? 'Lucky lets you keep either die.' : 'The new face stands.',
};

const luckyFaces = (turn: Turn): number[] => [
  ...new Set([explorationOf(turn).die ?? 0, explorationOf(turn).spare ?? 0]),
];

export const pickingSpare: OneQuestion = {
  kind: 'one',
  purpose: 'lucky',
  text: () => 'Which die do you keep?',
  rule: () => 'Lucky lets you keep either die.',
  options: (turn) => luckyFaces(turn).map((face) => ({ id: String(face), label: `Keep ${face}` })),
  suggest: (turn) => String(Math.max(...luckyFaces(turn))),
};

export const pickingOption: OneQuestion = {
  kind: 'one',
  purpose: (turn) => `option ${explorationOf(turn).location}`,
  text: (turn) => `You found ${explorationOf(turn).location}. What do you do?`,
  rule: () => 'A warband finds each location once, and takes one of its options.',
  options(turn) {
    const location = locationFound(turn);
    return openOptions(turn, location).map((id) => ({
      id,
      label: id,
      detail: describeGains(location.options[id]?.gains ?? [], turn.book.money) || 'acts in battle only',
    }));
  },
  suggest(turn) {
    const location = locationFound(turn);
    return bestOption(turn, openOptions(turn, location), (id) => location.options[id]?.gains ?? []);
  },
};
