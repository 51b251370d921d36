// Which chances to show for each question, and in what words.

import { chanceThat, type Distribution, evenly, mapped, rollsOf, totals } from '../dice/distribution.ts';
import { amountRolled, D6 } from '../dice/formula.ts';
import { CERTAIN, complement, type Fraction, fraction, NEVER, plus, toNumber } from '../dice/fraction.ts';
import { fighterUp, type Turn, turnOf } from '../engine/contract/step.ts';
import { project } from '../engine/project.ts';
import type { Waiting } from '../engine/sequence.ts';
import { describeGains } from '../rules/describe.ts';
import type { Chart } from '../rules/rulebook.ts';
import { PATRON_SKILL } from '../rules/schema.ts';
import { offerOdds } from '../steps/advance/odds.ts';
import * as advance from '../steps/advance/questions.ts';
import { claimOf } from '../steps/claim/offers.ts';
import * as claim from '../steps/claim/questions.ts';
import { firstThrowOdds } from '../steps/explore/odds.ts';
import * as explore from '../steps/explore/questions.ts';
import { discovery, explorationOf, lootFor, poolSize, scoreOf } from '../steps/explore/rules.ts';
import { KEEP, makeMove } from '../steps/explore/skills.ts';
import { rewardOdds } from '../steps/improve/odds.ts';
import * as improve from '../steps/improve/questions.ts';
import { abilityFor, improvable, openGroups } from '../steps/improve/rules.ts';
import { FATE_WORDS, injuryRollOdds } from '../steps/injuries/odds.ts';
import * as injuries from '../steps/injuries/questions.ts';
import { poolOdds, promotionsAfter } from '../steps/promote/odds.ts';
import * as promote from '../steps/promote/questions.ts';
import { scavenge } from '../steps/scavenge/machine.ts';
import { LIMITS } from '../validation/limits.ts';

export type Hint = readonly [label: string, chance: Fraction];

interface ChoiceHints {
  outcomes?: readonly Hint[];
  options?: [id: string, hints: readonly Hint[]][];
}

/** The branches that one prompt may try, each a copy of the warband. An ordinary pool takes a few dozen. */
const effortFor = ({ warband }: Turn): number => 20_000 / warband.fighters.length;

const possible = (hints: readonly Hint[]): Hint[] => hints.filter(([, { top }]) => top > 0n);
const likeliest = (hints: readonly Hint[]): Hint[] => hints.toSorted(([, a], [, b]) => toNumber(b) - toNumber(a));

/** The most that at least half of the rolls reach. */
function middling(amounts: Distribution<number>, unit: string): Hint[] {
  let reached = NEVER;
  for (const [amount, chance] of amounts.toReversed()) {
    reached = plus(reached, chance);
    if (reached.top * 2n >= reached.bottom) return [[`${amount} ${unit} or more`, reached]];
  }
  return [];
}

function improvementHints(turn: Turn, dice: number, standing: readonly number[]): Hint[] {
  const rewards = rewardOdds(turn.book.rules.improve, dice, standing);
  const canGain = openGroups(turn, fighterUp(turn)).length > 0;
  const canRaise = improvable(turn, fighterUp(turn)).length > 0;
  return possible([
    ['gains an ability', chanceThat(rewards, ({ triples }) => canGain && triples > 0)],
    ['raises a characteristic', chanceThat(rewards, ({ doubles }) => canRaise && doubles > 0)],
    ['singles only', chanceThat(rewards, ({ triples, doubles }) => triples + doubles === 0)],
  ]);
}

function abilityHints(turn: Turn): readonly Hint[] {
  const group = turn.book.rules.improve.groups[improve.groupPicked(turn)] ?? [];
  return mapped(evenly(D6), (face) => abilityFor(group, face, fighterUp(turn).abilities) ?? 'nothing new');
}

/** The chance of each find turning up at least once. */
function scavengeHints({ book }: Turn, dice: number, standing: readonly number[]): Hint[] {
  const toRoll = dice - standing.length;
  return [...new Set(book.scavengeByRoll.values())]
    .filter(({ resources = {}, items = [] }) => items.length > 0 || Object.values(resources).some(Boolean))
    .map((find) => {
      const shows = (face: number): boolean => book.scavengeByRoll.get(face) === find;
      const misses = BigInt(D6.filter((face) => !shows(face)).length) ** BigInt(toRoll);
      return [find.name, standing.some(shows) ? CERTAIN : complement(fraction(misses, rollsOf(toRoll)))];
    });
}

function skillHints(turn: Turn, chart: Chart | undefined, most: number): Hint[] {
  if (!chart) return [];
  const offers = likeliest(mapped(offerOdds(turn, advance.learner(turn), chart), (offer) => offer ?? 'nothing new'));
  return offers.filter(([offer], rank) => rank < most || offer === PATRON_SKILL);
}

/** The worst first. */
function injuryHints(turn: Turn): Hint[] {
  const results = injuryRollOdds(turn);
  const words = { ...FATE_WORDS, affected: 'another effect' };
  return possible(
    Object.entries(words).map(([fate, label]) => [label, chanceThat(results, (end) => end.fate === fate)]),
  );
}

function promotionHint({ book, warband }: Turn, label: string, dice: number): Hint {
  return [
    label,
    chanceThat(poolOdds(book.rules.promote, dice, warband.failedPromotions, 1), (end) => end.promoted > 0),
  ];
}

function spreadHints(turn: Turn, waiting: Waiting, picks: string[]): ChoiceHints {
  if (picks.length === 0 || picks.length > LIMITS.dice) return {};
  return {
    outcomes: [promotionHint(turn, 'somebody promoted', picks.length)],
    options: chancesOf([...new Set(picks)], promotionsAfter(turn, waiting, picks, effortFor(turn))),
  };
}

function chancesOf(ids: string[], chances: Map<string, Fraction> | undefined): [string, Hint[]][] {
  return chances ? ids.map((id) => [id, [['promoted', chances.get(id) ?? NEVER]]]) : [];
}

function orderHints(turn: Turn, waiting: Waiting, ids: string[]): ChoiceHints {
  const options = ids.flatMap((id) =>
    chancesOf([id], promotionsAfter(turn, waiting, id, effortFor(turn) / ids.length)),
  );
  return options.length === ids.length ? { options } : {};
}

function tableHint(turn: Turn, table: string, throws: Distribution<number>): Hint {
  return ['a location before rerolls', chanceThat(throws, (total) => discovery(turn, table, total))];
}

function poolHints(turn: Turn, standing: readonly number[]): Hint[] {
  const throws = firstThrowOdds(turn, standing);
  const loot = mapped(throws, (total) => lootFor(turn, total));
  return [
    tableHint(turn, explorationOf(turn).table, throws),
    ...middling(loot, 'ducats').map(([label, chance]): Hint => [`${label} before rerolls`, chance]),
  ];
}

/** What the die that has been picked up may bring. Lucky can fall back on the old face. */
function rerollHints(turn: Turn): Hint[] {
  const { table, die, used } = explorationOf(turn);
  const now = scoreOf(turn);
  const scores = evenly(D6.map((face) => now - (die ?? 0) + face));
  const keepsFind = used.at(-1) === 'lucky' && discovery(turn, table, now);
  return [
    ['a location', chanceThat(scores, (score) => keepsFind || discovery(turn, table, score))],
    ['more loot', chanceThat(scores, (score) => lootFor(turn, score) > lootFor(turn, now))],
  ];
}

function findHints(turn: Turn, score: number): Hint[] {
  const found = discovery(turn, explorationOf(turn).table, score);
  return found ? [[found.name, CERTAIN]] : [];
}

function moveHints(turn: Turn, move: string): Hint[] {
  if (move === KEEP) return [];
  const moved = turnOf(project(turn.campaign, makeMove(turn, move)), turn.warband.id);
  return explorationOf(moved).die === null ? findHints(moved, scoreOf(moved)) : rerollHints(moved);
}

function luckHints(turn: Turn): Hint[] {
  const { gain } = claimOf(turn);
  return [[describeGains([{ ...gain, on: undefined }]), chanceThat(evenly(D6), (face) => gain.on?.includes(face))]];
}

function amountHints(turn: Turn, dice: number): Hint[] {
  const { gain } = claimOf(turn);
  if (gain.type !== 'resource' && gain.type !== 'xp') return [];
  const fixed = amountRolled(gain.amount, []);
  const rolled = totals(dice, (face) => amountRolled(gain.amount, [face]) - fixed);
  return middling(
    mapped(rolled, (total) => total + fixed),
    gain.type === 'xp' ? 'XP' : gain.resource,
  );
}

export function rollHints(
  turn: Turn,
  { question }: Waiting,
  dice: number,
  standing: readonly number[],
): readonly Hint[] {
  if (question === improve.rolling) return improvementHints(turn, dice, standing);
  if (question === scavenge.questions.rolling) return scavengeHints(turn, dice, standing);
  if (question === explore.rolling) return poolHints(turn, standing);
  if (standing.length > 0) return [];
  if (question === improve.rollingAbility) return abilityHints(turn);
  if (question === promote.rolling) return [promotionHint(turn, 'promoted', 1)];
  if (question === advance.rolling) return skillHints(turn, advance.chartToRoll(turn), 3);
  if (question === injuries.rolling) return injuryHints(turn);
  if (question === explore.rollingAgain) return rerollHints(turn);
  if (question === claim.rollingChance) return luckHints(turn);
  return question === claim.rollingAmount ? amountHints(turn, dice) : [];
}

export function choiceHints(turn: Turn, waiting: Waiting, ids: string[], picks: string[]): ChoiceHints {
  const each = (hints: (id: string) => readonly Hint[]): ChoiceHints => ({ options: ids.map((id) => [id, hints(id)]) });
  switch (waiting.question) {
    case promote.spreading:
      return spreadHints(turn, waiting, picks);
    case promote.pickingCandidate:
      return orderHints(turn, waiting, ids);
    case advance.pickingCharts:
      return each((id) =>
        skillHints(
          turn,
          turn.book.charts.find(({ name }) => name === id),
          1,
        ),
      );
    case injuries.weighing:
      return each((id) => (id === 'reroll' ? injuryHints(turn) : []));
    case explore.pickingTable: {
      if (poolSize(turn) > LIMITS.dice) return {};
      const throws = firstThrowOdds(turn);
      return each((id) => (id === explore.REINFORCEMENTS ? [] : [tableHint(turn, id, throws)]));
    }
    case explore.changing:
      return each((id) => moveHints(turn, id));
    case explore.pickingSpare:
      return each((face) => findHints(turn, scoreOf(turn) - (explorationOf(turn).die ?? 0) + Number(face)));
    default:
      return {};
  }
}
