// The league on a line of play: its rounds and its games.

import type { Game, GameSide } from '../league/games.ts';
import { fixturesOf, type Round, type RoundFixture } from '../league/rounds.ts';
import { type Standing, standingsOf } from '../league/standings.ts';
import type { WarbandEvent } from '../roster/events.ts';
import { byId, type CampaignState, currentRules } from '../roster/state.ts';
import type { TieBreak } from '../rules/tie-breaks.ts';
import { battlesOn, combatants, sidesFiled } from './halves.ts';
import type { InputOf } from './inputs.ts';
import { type Entry, lineTo, type Position } from './position.ts';
import { rulebook } from './registry.ts';

export interface League {
  /** By number. */
  rounds: Round[];
  fixtures: RoundFixture[];
  /** The battles that were reported, then the byes of the rounds. */
  games: Game[];
}

function roundsOn(line: readonly Entry[]): Round[] {
  const rounds = new Map<number, Round>();
  for (const { n, input, events } of line) {
    if (input.type !== 'round') continue;
    const { round, change: changes = 0, system, sittingOut, otherBattles } = input;
    let { first = n, bye = null } = rounds.get(round) ?? {};
    const drawn = new Set<string>();
    for (const event of events) {
      if (event.type === 'OpponentDrawn') drawn.add(event.warband);
      else if (event.type === 'ByeGiven') bye = { warband: event.warband, points: event.points };
      else if (event.type === 'ByeTakenBack') bye = null;
    }
    const pairings = input.pairings.filter(([one]) => drawn.has(one));
    rounds.set(round, { round, system, first, n, changes, pairings, bye, sittingOut, otherBattles });
  }
  return [...rounds.values()].sort((a, b) => a.round - b.round);
}

function gamesOn(line: readonly Entry[]): Game[] {
  return [...battlesOn(line)].map(([id, halves]) => {
    const filed = sidesFiled(halves);
    const fought = halves.flatMap(({ events }) => events.filter((event) => event.type === 'BattleFought'));
    const sides = [...new Set(halves.flatMap(({ input }) => combatants(input)))].map((warband): GameSide => {
      const result = fought.find((event) => event.warband === warband)?.battle.result ?? null;
      return { warband, result, victoryPoints: filed.find((side) => side.warband === warband)?.victoryPoints ?? 0 };
    });
    return { id, n: halves[0]?.n ?? 0, sides, hasOutsider: halves.some(({ input }) => input.outsiders.length > 0) };
  });
}

const isPlaying = (state: CampaignState, warband: string): boolean =>
  byId(state.warbands, warband)?.withdrawn === false;

/** `state` is the one at the end of `line`. */
export function leagueOn(line: readonly Entry[], state: CampaignState): League {
  const [rounds, battles] = [roundsOn(line), gamesOn(line)];
  const byes = rounds.flatMap(({ round, n, bye }): Game[] =>
    bye ? [{ id: `bye ${round}`, n, sides: [{ warband: bye.warband, result: 'bye', victoryPoints: 0 }] }] : [],
  );
  const fixtures = fixturesOf(rounds, battles, (warband) => isPlaying(state, warband));
  return { rounds, fixtures, games: [...battles, ...byes] };
}

export function hasRounds(last: Entry | null): boolean {
  let entry = last;
  while (entry && entry.input.type !== 'round') entry = entry.parent;
  return entry !== null;
}

export function standingsIn(state: CampaignState, { games }: League, tieBreaks?: readonly TieBreak[]): Standing[] {
  const rules = currentRules(state);
  return standingsOf(state, rulebook(rules).money, games, tieBreaks ?? rules.campaign.tieBreaks);
}

/** A pairing whose warband an amendment or merge has taken out stays in the input, and counts again if it returns. */
export function roundEvents({ state, last }: Position, { round, pairings, bye }: InputOf<'round'>): WarbandEvent[] {
  const events = pairings
    .filter((pair) => pair.every((warband) => byId(state.warbands, warband)))
    .flatMap(([one, other]): WarbandEvent[] => [
      { type: 'OpponentDrawn', warband: one, round, opponent: other },
      { type: 'OpponentDrawn', warband: other, round, opponent: one },
    ]);
  const given = roundsOn(lineTo(last)).find((each) => each.round === round)?.bye;
  if (given?.warband === bye) return events;
  if (given) events.push({ type: 'ByeTakenBack', warband: given.warband, round, points: given.points });
  if (bye !== null && isPlaying(state, bye))
    events.push({ type: 'ByeGiven', warband: bye, round, points: currentRules(state).campaign.points.win });
  return events;
}
