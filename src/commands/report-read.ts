// Reads a written battle report against the rosters, with a warning for whatever looks like a slip.

import { sum } from '../dice/formula.ts';
import { type Report, resultsFit } from '../engine/halves.ts';
import type { Side } from '../engine/inputs.ts';
import { rulebook } from '../engine/registry.ts';
import { type Fighter, type Performance, tookPlace } from '../roster/model.ts';
import type { BattleReport, FighterReport, SideReport } from '../roster/report.ts';
import { type CampaignState, currentRules, everyFighter, isAbsent, type Warband, warbandOf } from '../roster/state.ts';
import { takesAPlace } from '../roster/units.ts';
import { rosterValue } from '../roster/value.ts';
import { battleReads } from '../rules/gain-lists.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { hint } from '../text/names.ts';
import { listed } from '../text/words.ts';
import { readDate } from '../validation/dates.ts';
import { findNamed } from '../validation/find.ts';
import { LIMITS } from '../validation/limits.ts';
import { at, Refusal } from '../validation/refusal.ts';
import { parseTyped } from '../validation/validate.ts';
import type { Prepared } from './enlist.ts';
import { reportSchema } from './report-form.ts';
import { namesakeWarnings, readRivals } from './report-rivals.ts';

function onRoster(warband: Warband, name: string): Fighter {
  const fighter = findNamed(everyFighter(warband), name, `fighter in ${warband.name}`);
  if (fighter.status !== 'active')
    throw new Refusal(
      `${fighter.name} is ${fighter.status}, and so cannot have fought. If that is wrong, amend the entry that removed them.`,
    );
  return fighter;
}

function readPerformance(book: Rulebook, fighter: Fighter, told: FighterReport): Performance {
  const counts = book.feats.map(({ name }) => [name, Number(told[name] ?? 0)] as const);
  const dice = sum(book.feats.map((feat) => Number(told[feat.name] ?? 0) * feat.dice));
  if (dice > LIMITS.dice) throw new Refusal(`these feats come to ${dice} dice, over the limit of ${LIMITS.dice}.`);
  const carried = fighter.kit.map((item) => item.name);
  const used = (told.used ?? []).map((name) => {
    const index = carried.findIndex((item) => book.keyOf(item) === book.keyOf(name));
    if (index < 0) throw new Refusal(`used: ${fighter.name} does not carry "${name}". ${hint(name, carried)}`);
    return carried.splice(index, 1).join();
  });
  const { deeds = 0, outOfAction = false, died = false } = told;
  return {
    fighter: fighter.id,
    deeds,
    outOfAction,
    died,
    feats: Object.fromEntries(counts.filter(([, count]) => count > 0)),
    used,
  };
}

function isNews({ deeds, outOfAction, died, feats, used }: Performance): boolean {
  return deeds > 0 || outOfAction || died || used.length > 0 || Object.keys(feats).length > 0;
}

function readSide(book: Rulebook, warband: Warband, side: SideReport): Side {
  const { result, victoryPoints = null, deeds = 0, leaderDeeds = 0 } = side;
  if (result === undefined) throw new Refusal('result: is missing. Give win, draw, loss, bye or forfeit.');
  const benched = at('benched', () =>
    (side.benched ?? []).map((name) => findNamed(everyFighter(warband), name, `fighter in ${warband.name}`)),
  );
  const picked = side.fielded && at('fielded', () => side.fielded?.map((name) => onRoster(warband, name)));
  const told = new Map<Fighter, Performance>();
  for (const [name, report] of Object.entries(side.fighters ?? {})) {
    at(`fighters.${name}`, () => {
      const fighter = onRoster(warband, name);
      if (told.has(fighter)) throw new Refusal(`${fighter.name} is listed twice. Keep one.`);
      told.set(fighter, readPerformance(book, fighter, report ?? {}));
    });
  }
  const both = benched.find((fighter) => told.has(fighter) || picked?.includes(fighter));
  if (both) throw new Refusal(`${both.name} is benched, and also listed as having fought. Keep one.`);
  const played = tookPlace(result);
  // Roster order, so that two reports of one battle are equal however they were typed.
  const fielded = warband.fighters.filter(
    (fighter) =>
      told.has(fighter) ||
      (picked ? picked.includes(fighter) : !isAbsent(warband, fighter) && !benched.includes(fighter)),
  );
  const fighters = fielded.flatMap((fighter) => told.get(fighter) ?? []).filter(isNews);
  const allDeeds = deeds + leaderDeeds + sum(fighters.map((performance) => performance.deeds));
  if (!played && (fighters.length > 0 || allDeeds > 0))
    throw new Refusal(`nobody fights in a ${result}. Remove the deeds and casualties, or change the result.`);
  if (allDeeds > LIMITS.dice) throw new Refusal(`${allDeeds} deeds are over the limit of ${LIMITS.dice}.`);
  return {
    warband: warband.id,
    result,
    victoryPoints,
    deeds,
    leaderDeeds,
    fielded: played ? fielded.map(({ id }) => id) : [],
    fighters,
  };
}

function sideWarnings(book: Rulebook, warband: Warband, side: Side): string[] {
  const fielded = warband.fighters.filter(({ id }) => side.fielded.includes(id));
  const game = warband.games + 1;
  const { threshold = Number.POSITIVE_INFINITY, fieldStrength = Number.POSITIVE_INFINITY } = book.limits(game) ?? {};
  const warnings = fielded
    .filter((fighter) => fighter.absence === 'recovering' && isAbsent(warband, fighter))
    .map(({ name }) => `fielded ${name}, who was to miss this game.`);
  const value = rosterValue(fielded, book.money);
  if (value > threshold)
    warnings.push(`fielded ${value} ${book.money}, over game ${game}'s threshold of ${threshold}.`);
  const places = fielded.filter((fighter) => takesAPlace(book, fighter)).length;
  if (places > fieldStrength)
    warnings.push(`fielded ${places} fighters, over game ${game}'s field strength of ${fieldStrength}.`);
  if (warband.sequence && fielded.length > 0)
    warnings.push('has not finished its last sequence, so this one waits behind it.');
  return warnings.map((warning) => `${warband.name} ${warning}`);
}

/** Judges only a report that tells of every side. Allies may both win, so results that do not fit are kept. */
export function oddResults(state: CampaignState, { sides, rivals = [], outsiders }: Report): string[] {
  if (rivals.length + outsiders.length > 0) return [];
  const [one, other] = sides;
  if (!one || !other || !sides.some(({ result }) => tookPlace(result))) return [];
  const fit =
    sides.length > 2 ? sides.some(({ result }) => result !== 'loss') : resultsFit(one.result, other.result, true);
  if (fit) return [];
  const told = sides.map(({ warband, result }) => `${warbandOf(state, warband).name} has a ${result}`);
  return [`${listed(told)}. If they fought each other, amend one of the results.`];
}

/** A report in the form that the log stores, before it has its place among the other battles. */
export function readReport(state: CampaignState, written: unknown): Prepared<Report> & { report: BattleReport } {
  const book = rulebook(currentRules(state));
  const report = parseTyped(reportSchema(book.rules), written);
  const date = report.date === undefined ? null : at('date', () => readDate(report.date ?? ''));
  const warnings: string[] = [];
  const sides: Side[] = [];
  for (const [i, told] of report.sides.entries()) {
    at(`sides[${i}]`, () => {
      if (told.warband === undefined && (told.opponent === undefined || told.fighters))
        throw new Refusal('warband: is missing. Name one in the campaign, or give `opponent` for an outsider.');
      if (told.warband === undefined) return;
      const warband = findNamed(state.warbands, told.warband, 'warband');
      if (warband.withdrawn) throw new Refusal(`${warband.name} has withdrawn from the campaign.`);
      if (sides.some((side) => side.warband === warband.id))
        throw new Refusal(`${warband.name} is on two sides. Keep one.`);
      let side = readSide(book, warband, told);
      const others = report.sides.filter((other) => other !== told && other.result !== 'win' && other.result !== 'bye');
      if (
        side.result === 'win' &&
        !report.opponent &&
        others.length > 0 &&
        others.every(({ result }) => result === 'forfeit')
      ) {
        const fought = side.fighters.length + side.deeds + side.leaderDeeds > 0;
        if (!fought) side = readSide(book, warband, { ...told, result: 'bye' });
        warnings.push(
          fought
            ? `${warband.name} won against a forfeit, yet its report tells of fighting, so it plays its sequence. If no game was played, make its result a bye.`
            : `${warband.name} won against a forfeit, so it has a bye: the points of a win, and no sequence.`,
        );
      }
      sides.push(side);
      warnings.push(...sideWarnings(book.of(warband), warband, side));
    });
  }
  if (sides.length === 0) throw new Refusal('sides: at least one must be a warband in the campaign.');
  const outsiders = [report, ...report.sides]
    .flatMap(({ opponent }) => opponent ?? [])
    .map((outsider) =>
      typeof outsider === 'string'
        ? { name: outsider, faction: null }
        : {
            name: outsider.name,
            faction: outsider.faction ?? null,
            ...(outsider.value !== undefined && { value: outsider.value }),
          },
    );

  const own = sides.map(({ warband }) => warband);
  const rivals = readRivals(state, report, own);
  const valued = sides.length + rivals.length > 1 || outsiders.some((outsider) => 'value' in outsider);
  if (battleReads(book).valueBehind && !valued && sides.some(({ result }) => tookPlace(result)))
    warnings.push(
      "These rules ask how far behind a warband is, and the opponent's value is not given, so nobody counts as behind.",
    );
  const scenario = report.scenario ?? null;
  const input: Report = {
    type: 'battle',
    id: '',
    date,
    scenario,
    sides,
    outsiders,
    ...(rivals.length > 0 && { rivals }),
  };
  return { input, report, warnings: [...warnings, ...oddResults(state, input), ...namesakeWarnings(state, input)] };
}
