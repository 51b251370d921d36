// From an organiser's wishes to the round that the log stores.

import { z } from 'zod';
import { playing } from '../engine/battle.ts';
import type { InputOf } from '../engine/inputs.ts';
import { type Entry, lineTo, type Position } from '../engine/position.ts';
import { type League, leagueOn, standingsIn } from '../engine/rounds.ts';
import { enemiesIn, gamesByWarband } from '../league/games.ts';
import { drawRound, type Entrant, SYSTEMS } from '../league/pairing.ts';
import { isUnplayed, opponentIn, type Round, type RoundFixture } from '../league/rounds.ts';
import { type CampaignState, findWarband, warbandOf } from '../roster/state.ts';
import { fold } from '../text/names.ts';
import { listed, plural } from '../text/words.ts';
import { sameData } from '../validation/data.ts';
import { count, name } from '../validation/fields.ts';
import { LIMITS } from '../validation/limits.ts';
import { must, Refusal } from '../validation/refusal.ts';
import { parseTyped } from '../validation/validate.ts';
import type { Prepared } from './enlist.ts';

export const roundChangeSchema = z.strictObject({
  /** As in the round before, unless given. The first is a round robin. */
  system: z.enum(SYSTEMS).optional(),
  /** These three are set by hand. The system pairs whoever is left. */
  pairings: z.array(z.array(name).length(2)).max(LIMITS.warbands).optional(),
  bye: name.optional(),
  sitOut: z.array(name).max(LIMITS.warbands).optional(),
});
export const roundSchema = roundChangeSchema.extend({
  /** The round that is meant. Pairing is refused if another is next, so a double tap pairs once. */
  round: count.min(1).optional(),
});
export type RoundChange = z.infer<typeof roundChangeSchema>;
export type RoundOptions = z.infer<typeof roundSchema>;

type RoundInput = InputOf<'round'>;
type Pair = [string, string];

/** The warbands as the pairing sees them, from everything but this round. */
function entrantsOf(state: CampaignState, league: League, round: number): Entrant[] {
  const own = new Set(league.fixtures.filter((each) => each.round === round).map(({ game }) => game));
  const played = gamesByWarband(league.games.filter((game) => !own.has(game)));
  const others = league.fixtures.filter((each) => each.round !== round && !each.off);
  const [waiting, before] = [others.filter(isUnplayed), others.filter((each) => each.round === round - 1)];
  const places = new Map(standingsIn(state, league).map(({ warband, place }) => [warband, place]));
  const ownBye = league.rounds.find((each) => each.round === round)?.bye?.warband;
  return state.warbands.map(({ id, name, points, player, team }) => {
    const games = played.get(id) ?? [];
    const byes = games.filter(({ sides }) => sides.length === 1 && sides[0]?.result === 'bye').length;
    return {
      ...{ id, points, place: places.get(name) ?? 0, byes: byes - Number(ownBye === id) },
      met: [...games.flatMap((game) => enemiesIn(game, id)), ...waiting.flatMap((each) => opponentIn(each, id) ?? [])],
      last: before.flatMap((each) => opponentIn(each, id) ?? [])[0],
      ...(player && { player: fold(player) }),
      ...(team && { team: fold(team) }),
    };
  });
}

function readWishes(state: CampaignState, { pairings = [], bye, sitOut = [] }: RoundChange) {
  const named = new Set<string>();
  const read = (written = ''): string => {
    const { id, name } = playing(state, findWarband(state, written).id);
    if (named.has(id)) throw new Refusal(`${name} is named twice. A warband has one place in a round.`);
    named.add(id);
    return id;
  };
  return {
    named,
    pairings: pairings.map(([one, other]): Pair => [read(one), read(other)]),
    bye: bye === undefined ? null : read(bye),
    sittingOut: sitOut.map((each) => read(each)),
  };
}

/** A game between a new pair counts if it was played since the round began, and no other round has it. */
function otherBattlesOf(league: League, pairings: readonly Pair[], old: Round | undefined): string[] {
  const played = gamesByWarband(league.games);
  const ids = pairings.flatMap(([one, other]) => {
    const theirs = league.fixtures.filter((fixture) => opponentIn(fixture, one) === other);
    const own = theirs.find(({ round }) => round === old?.round);
    return (played.get(one) ?? [])
      .filter((game) => enemiesIn(game, one).includes(other) && game !== own?.game)
      .filter((game) => own || !old || game.n < old.first || theirs.some((fixture) => fixture.game === game))
      .map(({ id }) => id);
  });
  return [...new Set(ids)].sort();
}

/** A latecomer takes the highest game count, so its catch-up may already stand for the round that it is put into. */
function aheadWarnings(
  state: CampaignState,
  old: Round,
  fixtures: readonly RoundFixture[],
  paired: string[],
): string[] {
  const done = fixtures.flatMap(({ game, warbands }) => (game ? warbands : []));
  const most = Math.max(0, ...done.map((id) => warbandOf(state, id).games));
  const known = [...old.pairings.flat(), ...old.sittingOut, old.bye?.warband];
  return paired
    .filter((id) => !known.includes(id))
    .map((id) => warbandOf(state, id))
    .filter(({ games }) => most > 0 && games >= most)
    .map(
      ({ name, games }) =>
        `${name} already counts ${plural(games, 'game')}, like those who have played this round, so it will end a game ahead. To keep it level, adjust its games to ${most - 1} before it plays.`,
    );
}

/** `old` is the round as it stands, when it is being changed. What the wishes do not touch of it stays. */
function arranged({ seed, state }: Position, league: League, wishes: RoundChange, old?: Round): Prepared<RoundInput> {
  const nameOf = (id: string): string => warbandOf(state, id).name;
  const latest = league.rounds.at(-1);
  const round = old?.round ?? (latest?.round ?? 0) + 1;
  const system = wishes.system ?? (old ?? latest)?.system ?? 'round-robin';
  const { named, ...byHand } = readWishes(state, wishes);
  const fixtures = league.fixtures.filter((each) => each.round === round);
  const kept = fixtures.filter(({ warbands, game, off }) => {
    if (byHand.pairings.some((pair) => sameData(pair.toSorted(), warbands.toSorted()))) return true;
    if (!warbands.some((id) => named.has(id))) return !off;
    if (!game) return false;
    throw new Refusal(
      `${listed(warbands.map(nameOf))} have played their game of round ${round}, in entry ${game.n}. If they did not, void that entry first.`,
    );
  });
  const sittingOut = [...(old?.sittingOut.filter((id) => !named.has(id)) ?? []), ...byHand.sittingOut].sort();
  const standing = kept.map(({ warbands }) => warbands);
  const placed = new Set([...named, ...sittingOut, ...standing.flat()]);
  // A latecomer is fitted into the latest round only.
  const invited = (id: string): boolean =>
    !old || old === latest || old.bye?.warband === id || old.pairings.some((pair) => pair.includes(id));
  const entrants = entrantsOf(state, league, round);
  const free = entrants.filter(({ id }) => !placed.has(id) && invited(id) && !warbandOf(state, id).withdrawn);
  if (byHand.bye !== null && free.length % 2 === 1)
    throw new Refusal(
      `a bye for ${nameOf(byHand.bye)} leaves ${plural(free.length, 'warband')} to pair, and a round has one bye. Let a warband sit out, or give no bye.`,
    );
  const draw = drawRound(system, free, seed);
  const fresh = [...byHand.pairings.filter(([one]) => !standing.flat().includes(one)), ...draw.pairings];
  const pairings = [...standing, ...fresh];
  // A warband that has withdrawn keeps its bye, like its other results, unless another needs it.
  const left = old?.bye && warbandOf(state, old.bye.warband).withdrawn ? old.bye.warband : null;
  const bye = byHand.bye ?? draw.bye ?? left;
  const entrant = (id: string): Entrant =>
    must(
      entrants.find((each) => each.id === id),
      'an entrant',
    );
  const warnings = fresh.flatMap(([one, other]) => {
    const { met, player } = entrant(one);
    const both = `${nameOf(one)} and ${nameOf(other)}`;
    if (player !== undefined && player === entrant(other).player) return `${both} have the same player.`;
    return met.includes(other) ? `${both} have been paired or have met before.` : [];
  });
  if (old) warnings.push(...aheadWarnings(state, old, fixtures, fresh.flat()));
  const otherBattles = otherBattlesOf(league, pairings, old);
  return { input: { type: 'round', round, system, pairings, bye, sittingOut, otherBattles }, warnings };
}

export function prepareRound(position: Position, written: unknown): Prepared<RoundInput> {
  const { round, ...wishes } = parseTyped(roundSchema, written);
  const league = leagueOn(lineTo(position.last), position.state);
  const next = (league.rounds.at(-1)?.round ?? 0) + 1;
  if (round !== undefined && round !== next)
    throw new Refusal(`${round < next ? `round ${round} is already paired. ` : ''}The next round is ${next}.`);
  const { input, warnings } = arranged(position, league, wishes);
  if (input.pairings.length === 0) throw new Refusal('a round needs at least two warbands that can play.');
  const open = league.fixtures.filter(({ game, off }) => (game ? game.sides.some(({ result }) => !result) : !off));
  if (open.length > 0)
    warnings.unshift(
      `Earlier rounds still lack the result of ${plural(open.length, 'game')}, which can be reported later${input.system === 'swiss' ? '. This round is paired on the standings as they are' : ''}.`,
    );
  return { input, warnings };
}

export function roundMeant({ rounds }: League, round: number | undefined): Round {
  const found = round === undefined ? rounds.at(-1) : rounds.find((each) => each.round === round);
  if (found) return found;
  const latest = rounds.at(-1)?.round;
  throw new Refusal(latest ? `there is no round ${round}. The latest is ${latest}.` : 'no round has been paired yet.');
}

export function prepareRoundChange(position: Position, written: unknown): Prepared<RoundInput> {
  const { round, ...wishes } = parseTyped(roundSchema, written);
  const league = leagueOn(lineTo(position.last), position.state);
  const old = roundMeant(league, round);
  const { input, warnings } = arranged(position, league, wishes, old);
  const { system, pairings, bye, sittingOut } = input;
  if (
    sameData([system, pairings, bye, sittingOut], [old.system, old.pairings, old.bye?.warband ?? null, old.sittingOut])
  )
    throw new Refusal(`that changes nothing in round ${old.round}. Name a pairing, a bye or who sits out.`);
  return { input: { ...input, change: old.changes + 1 }, warnings };
}

/** What a round's entry becomes. `start` is the position just before it. */
export function correctedRound(
  start: Position,
  entry: Entry,
  written: unknown,
  later: readonly Entry[],
): Prepared<RoundInput> {
  const { round, change } = entry.input as RoundInput;
  const since = later.findLast(({ input }) => input.type === 'round' && input.round === round);
  if (since) throw new Refusal(`entry ${since.n} has changed round ${round} since. Amend that one.`);
  const league = leagueOn(lineTo(entry), start.state);
  const { input, warnings } = arranged(
    start,
    league,
    parseTyped(roundChangeSchema, written),
    roundMeant(league, round),
  );
  return { input: { ...input, ...(change && { change }) }, warnings };
}
