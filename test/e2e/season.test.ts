import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { STARTER_FACTIONS } from '../../src/commands/starters.ts';
import { json, scratch } from '../support/cli.ts';
import { leagueReport, pairings } from '../support/league.ts';
import { chance } from '../support/random-play.ts';

it.each(['trench-crusade-playtest', 'trench-crusade-1.0.2'])(
  'six factions play 12 games each under %s with play --auto',
  async (ruleset) => {
    const path = scratch();
    const [file, dice] = [path('season.jsonl'), chance(ruleset)];
    await json('new', file, '--ruleset', ruleset, '--seed', 'season');
    for (const faction of STARTER_FACTIONS) await json('add', file, faction);
    for (let round = 0; round < 12; round++) {
      const rosters = await json('roster', file);
      const pairs = pairings(
        rosters.warbands.map(({ name }) => name),
        round,
      );
      writeFileSync(path('round.json'), JSON.stringify(pairs.map((pair) => leagueReport(dice, rosters, pair, round))));
      expect((await json('battle', file, path('round.json'))).warnings).toEqual([]);
      await json('play', file, '--auto');
    }
    expect((await json('standings', file)).standings.map(({ games }) => games)).toEqual([12, 12, 12, 12, 12, 12]);
    expect((await json('next', file)).prompts).toEqual([]);
    expect(await json('verify', file, '--strict')).toMatchObject({ ok: true });
  },
);
