// Exact odds of each step for a stated situation, under any ruleset.

import { chanceThat, type Distribution, mapped, meanOf } from '../dice/distribution.ts';
import { CERTAIN, fractionText, toNumber } from '../dice/fraction.ts';
import { fighterUp, turnOf } from '../engine/contract/step.ts';
import { project } from '../engine/project.ts';
import { changeRules } from '../games/resolve.ts';
import { eliteCap } from '../roster/units.ts';
import { type Chart, type Rulebook, rulebook } from '../rules/rulebook.ts';
import { PATRON_SKILL, type StepName } from '../rules/schema.ts';
import { offerOdds } from '../steps/advance/odds.ts';
import { explore as exploreStep } from '../steps/explore/machine.ts';
import { finalTotalOdds, MOST_DICE_TO_CHANGE } from '../steps/explore/odds.ts';
import { rolling } from '../steps/explore/questions.ts';
import { bandFor, discovery, lootFor, poolSize, skillsHeld } from '../steps/explore/rules.ts';
import { rewardOdds } from '../steps/improve/odds.ts';
import { diceKept } from '../steps/improve/rules.ts';
import { FATE_WORDS, injuryOdds, type Result } from '../steps/injuries/odds.ts';
import { sparedBy, TROOP_SURVIVES } from '../steps/injuries/rules.ts';
import { poolOdds } from '../steps/promote/odds.ts';
import { counted, diceCount, listed, plural } from '../text/words.ts';
import { must, Refusal } from '../validation/refusal.ts';
import { parseTyped } from '../validation/validate.ts';
import { likelihood } from './chance.ts';
import {
  type Answered,
  type ExploreOdds,
  exploreForm,
  type ImproveOdds,
  type InjuryOdds,
  improveForm,
  injuryForm,
  type Mean,
  type PromoteOdds,
  promoteForm,
  type Query,
  type SkillOdds,
  skillForm,
} from './forms.ts';
import { bookFor, oneOf, spelt, turnAt } from './situation.ts';

export type { Chance, Likelihood } from './chance.ts';
export type { ExploreOdds, ImproveOdds, InjuryOdds, PromoteOdds, SkillOdds } from './forms.ts';

function answered(book: Rulebook, step: StepName, assumptions: (string | false)[]): Answered {
  const unplayed =
    !book.rules.sequence.includes(step) && `These rules have no ${step} step, so these are its odds if it were added.`;
  return { ruleset: book.title, assumptions: [unplayed, ...assumptions].filter((line) => line !== false) };
}

function mean<T>(from: Distribution<T>, value: (outcome: T) => number): Mean {
  const exact = meanOf(from, value);
  return { fraction: fractionText(exact), value: toNumber(exact) };
}

function improve({ ruleset, ...query }: Query<typeof improveForm>): ImproveOdds {
  const { dice } = parseTyped(improveForm, query);
  const book = bookFor('improve', ruleset);
  const { improve: rules, scavenge } = book.rules;
  const rewards = mapped(rewardOdds(rules, dice), ({ triples, doubles, singles }) => ({
    abilities: triples,
    characteristics: doubles,
    scavengeDice: singles * scavenge.dicePerSingle,
  }));
  const kept = diceKept(dice, rules);
  return {
    ...answered(book, 'improve', [
      kept < dice && `The best ${kept} are kept: for abilities first, then characteristics.`,
      kept > 3 && rules.split === 'choose' && 'Four or more of a kind are split into as many triples as they allow.',
      'The fighter has an ability left to gain and a characteristic left to raise.',
    ]),
    dice,
    outcomes: rewards.map(([outcome, chance]) => ({ ...outcome, ...likelihood(chance) })),
    means: {
      abilities: mean(rewards, (outcome) => outcome.abilities),
      characteristics: mean(rewards, (outcome) => outcome.characteristics),
      scavengeDice: mean(rewards, (outcome) => outcome.scavengeDice),
    },
  };
}

function promote({ ruleset, ...query }: Query<typeof promoteForm>): PromoteOdds {
  const { dice, failed, elites } = parseTyped(promoteForm, query);
  const book = bookFor('promote', ruleset);
  const { sureAfter, perBattle } = book.rules.promote;
  const room = Math.max(0, eliteCap(turnAt(book, 'promote', {})) - elites);
  const promotions = mapped(poolOdds(book.rules.promote, dice, failed, room), ({ promoted }) => promoted);
  return {
    ...answered(book, 'promote', [
      sureAfter !== 'never' &&
        `The warband has ${plural(failed, 'failure')} in a row. After ${sureAfter}, the next die is sure.`,
      perBattle !== 1 && 'Each die goes to a different fighter.',
      `The warband has room for ${plural(room, 'more ELITE')}.`,
    ]),
    dice,
    failed,
    ...likelihood(chanceThat(promotions, (count) => count > 0)),
    outcomes: promotions
      .toSorted(([a], [b]) => a - b)
      .map(([count, chance]) => ({ promotions: count, ...likelihood(chance) })),
  };
}

const nameOn = (row: Chart['rows'][number]): string | undefined => (row === PATRON_SKILL ? row : row?.name);

function skillOnRow(chart: Chart | undefined, row: number): string {
  const name = nameOn(chart?.rows[row]);
  if (name !== undefined && name !== PATRON_SKILL) return name;
  throw new Refusal(`row ${row} of ${chart?.name ?? 'the chart'} has no skill of its own. Give the skill's name.`);
}

function skill({ ruleset, ...query }: Query<typeof skillForm> = {}): SkillOdds {
  const asked = parseTyped(skillForm, query);
  const book = bookFor('experience', ruleset);
  const byRow = asked.held.some((held) => typeof held === 'number');
  const names = book.charts.map(({ name }) => name);
  const only =
    asked.chart === undefined ? (byRow ? names[0] : undefined) : oneOf(book, 'skill chart', asked.chart, names);
  const charts = book.charts.filter(({ name }) => only === undefined || name === only);
  const skills = asked.held.map((held) =>
    typeof held === 'number' ? skillOnRow(charts[0], held) : spelt(book, 'skill', held, book.skills),
  );
  const none = asked.patron?.toLowerCase() === 'none';
  const patron = asked.patron === undefined || none ? undefined : spelt(book, 'patron', asked.patron, book.patrons);
  const unit = asked.unit && spelt(book, 'unit', asked.unit, book.units);
  // The rules take a patron whom they do not list to have skills left always.
  const warband = { patron: none ? undefined : (patron ?? 'Any unlisted patron') };
  const turn = turnAt(book, 'experience', { fighter: { elite: true, skills, unit }, warband });
  const outcomes = charts.flatMap((chart) =>
    offerOdds(turn, fighterUp(turn), chart).map(([offer, chance]) => ({
      chart: chart.name,
      row: offer === undefined ? null : chart.rows.findIndex((row) => nameOn(row) === offer),
      skill: offer ?? null,
      ...likelihood(chance),
    })),
  );
  return {
    ...answered(book, 'experience', [
      `The ${unit ?? 'fighter'} holds ${listed(skills) || 'no skills'}, and nobody else holds a skill that a warband may have only once.`,
      none
        ? 'The warband has no patron.'
        : patron
          ? `The patron is ${patron}.`
          : 'The patron has a skill left to give.',
      `These are the offers of one roll on a chart. A fighter rolls on ${plural(book.rules.experience.chartsPicked, 'chart')} and learns one skill.`,
    ]),
    outcomes,
  };
}

function injury({ ruleset, ...query }: Query<typeof injuryForm> = {}): InjuryOdds {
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
  const turn = turnAt(book, 'injuries', { fighter });
  const spared = sparedBy(turn, fighterUp(turn));
  const results: Distribution<Result> = spared
    ? [[{ result: TROOP_SURVIVES, fate: 'unharmed' }, CERTAIN]]
    : injuryOdds(turn);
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

function explore({ ruleset, ...query }: Query<typeof exploreForm> = {}): ExploreOdds {
  const { games, won, rerolls, ...asked } = parseTyped(exploreForm, query);
  const given = bookFor('explore', ruleset);
  const book =
    rerolls === undefined ? given : rulebook(changeRules(given.rules, { explore: { rerolls, winnerRerolls: 0 } }));
  const open = bandFor(book, games).tables;
  const table =
    asked.table === undefined
      ? must(open.at(-1), 'a table')
      : oneOf(book, 'exploration table', asked.table, [...book.locationByTotal.keys()]);
  if (!open.includes(table))
    throw new Refusal(
      `after ${plural(games, 'game')} a warband explores ${listed(open, 'or')}, not ${table}. Change the table or the games played.`,
    );
  const held = asked.skills.map((name) => spelt<object>(book, 'skill', name, book.perks, book.skills));
  const finds = asked.found.map((name) => spelt(book, 'location', name, book.locations));
  const start = turnAt(book, 'explore', {
    fighter: { skills: held.filter((name) => !book.perks.get(name)) },
    warband: { perks: held.filter((name) => book.perks.get(name)), finds },
    games,
    won,
  });
  const { id } = start.warband;
  const turn = turnOf(project(start.campaign, [{ type: 'ExplorationTablePicked', warband: id, table }]), id);
  const dice = poolSize(turn);
  const totals = finalTotalOdds(turn, { step: exploreStep, state: 'rolling', question: rolling });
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
    outcomes: totals.map(([total, chance]) => ({
      total,
      loot: lootFor(turn, total),
      location: discovery(turn, table, total)?.name ?? null,
      ...likelihood(chance),
    })),
    location: likelihood(chanceThat(totals, (total) => discovery(turn, table, total))),
    meanLoot: mean(totals, (total) => lootFor(turn, total)),
  };
}

/** Exact odds, as fractions. Each takes a `ruleset`: a built-in name, house rules or a campaign's `rules`. */
export const odds = { improve, promote, skill, injury, explore } as const;
