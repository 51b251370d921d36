import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rulebook } from '../../src/engine/registry.ts';
import { Campaign, MemoryStore } from '../../src/index.ts';
import { json, scratch } from '../support/cli.ts';
import { RELEASED, rulesFor } from '../support/given.ts';
import { leagueReport, pairings } from '../support/league.ts';
import { faultsAfterShopping } from '../support/legal.ts';
import { chance } from '../support/random-play.ts';

const { names } = rulebook(rulesFor(RELEASED)).variants;
const leagues = [0, 1, 2, 3].map((league) => [names.filter((_, i) => i % 4 === league)]);

it.each(leagues)(
  '%j play 12 games each with play --auto, and are legal after each',
  { timeout: 300_000 },
  async (variants) => {
    const path = scratch();
    const [file, dice] = [path('season.jsonl'), chance(variants[0])];
    await json('new', file, '--ruleset', RELEASED, '--seed', 'season');
    for (const variant of variants) expect((await json('add', file, variant)).warnings).toEqual([]);
    for (let round = 0; round < 12; round++) {
      const rosters = await json('roster', file);
      const pairs = pairings(
        rosters.warbands.map(({ name }) => name),
        round,
      );
      writeFileSync(path('round.json'), JSON.stringify(pairs.map((pair) => leagueReport(dice, rosters, pair, round))));
      expect((await json('battle', file, path('round.json'))).warnings).toEqual([]);
      await json('play', file, '--auto');
      const { state } = (await Campaign.open(new MemoryStore(readFileSync(file, 'utf8')))).position();
      expect(state.warbands.flatMap(({ id }) => faultsAfterShopping(state, id))).toEqual([]);
    }
    expect((await json('standings', file)).standings.map(({ games }) => games)).toEqual([12, 12, 12, 12, 12, 12]);
    expect(await json('verify', file, '--strict')).toMatchObject({ ok: true });
  },
);
