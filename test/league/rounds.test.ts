import { describe, expect, it } from 'vitest';
import { lineTo } from '../../src/engine/position.ts';
import { leagueOn } from '../../src/engine/rounds.ts';
import { Campaign, exportStandings } from '../../src/index.ts';
import { json, scratch, warledger } from '../support/cli.ts';
import { copyOf } from '../support/examples.ts';
import { chance } from '../support/random-play.ts';

const ruleset = { extends: 'skirmish', sequence: [] };
const roster = (name, more) => ({ name, fighters: [{ name: 'Ada' }], ...more });

async function league(names, seed = 'league') {
  const campaign = await Campaign.create({ ruleset, seed });
  for (const name of names) await campaign.add(typeof name === 'string' ? roster(name) : name);
  return campaign;
}
const beat = (campaign, winner, loser, more) =>
  campaign.battle({
    rematch: true,
    sides: [
      { warband: winner, result: 'win' },
      { warband: loser, result: 'loss' },
    ],
    ...more,
  });
const meetings = (rounds) => rounds.flatMap(({ pairings }) => pairings.map((pair) => pair.toSorted().join()));

async function played(campaign, count, options, winnerOf = (pair) => pair) {
  const rounds = [];
  for (let i = 0; i < count; i++) {
    await campaign.pairRound(options);
    rounds.push(campaign.round());
    for (const pair of campaign.round().pairings) await beat(campaign, ...winnerOf(pair));
  }
  return rounds;
}

describe('a round robin', () => {
  it.each([2, 3, 4, 5, 8, 9])('of %i has everybody meet once, with one bye each if odd', async (size) => {
    const names = [...'ABCDEFGHI'.slice(0, size)];
    const rounds = await played(await league(names), size - 1 + (size % 2));
    expect(new Set(meetings(rounds)).size).toBe((size * (size - 1)) / 2);
    expect(rounds.flatMap(({ bye }) => bye ?? []).sort()).toEqual(size % 2 ? names : []);
  });

  it('fits a latecomer in, and needs no rematch for it', async () => {
    const campaign = await league([...'ABCDE']);
    const first = await played(campaign, 2);
    await campaign.add(roster('F'), { latecomer: true });
    const all = meetings([...first, ...(await played(campaign, 3))]);
    expect(new Set(all).size).toBe(all.length);
  });

  it.each([
    [true, 1],
    [false, 0],
  ])('warns if a latecomer has the round counted already (a game is in: %s)', async (begun, count) => {
    const campaign = await league([...'ABC']);
    await campaign.pairRound();
    if (begun) await beat(campaign, ...campaign.round().pairings[0]);
    await campaign.add(roster('D'), { latecomer: true });
    const { warnings } = await campaign.changeRound();
    expect(warnings).toEqual(Array(count).fill(expect.stringMatching(/^D already counts 1 game.*its games to 0/)));
  });

  it("finds a new opponent for one whose own has withdrawn, and takes the other's bye back", async () => {
    const campaign = await league([...'ABC']);
    await campaign.pairRound();
    const {
      pairings: [[gone, left]],
      bye,
    } = campaign.round();
    await campaign.withdraw(gone);
    expect(campaign.round().unpaired).toEqual([left]);
    await campaign.changeRound();
    expect(meetings([campaign.round()])).toEqual([[left, bye].sort().join()]);
    expect(campaign.standings().map(({ points }) => points)).toEqual([0, 0, 0]);
  });

  it('keeps pairings set by hand, and pairs once on a double tap', async () => {
    const campaign = await league([...'ABCDEF']);
    await campaign.pairRound({ round: 1, pairings: [['A', 'F']], sitOut: ['B'], bye: 'C' });
    expect(campaign.round()).toMatchObject({ bye: 'C', sittingOut: ['B'] });
    expect(meetings([campaign.round()])).toEqual(['A,F', 'D,E']);
    await expect(campaign.pairRound({ round: 1 })).rejects.toThrow('round 1 is already paired');
  });
});

it.each([1, 2, 3])('pairs Swiss by the standings with no rematch and no second bye, seed %i', async (seed) => {
  const dice = chance(seed);
  const campaign = await league([...'ABCDEFGHI'], seed);
  const rounds = await played(campaign, 5, { system: 'swiss' }, (pair) => (dice.odds(0.5) ? pair : pair.toReversed()));
  expect(new Set(meetings(rounds)).size).toBe(20);
  expect(new Set(rounds.map(({ bye }) => bye)).size).toBe(5);
});

it("has a Swiss round's winners meet", async () => {
  const campaign = await league([...'ABCDEFGH']);
  const [first] = await played(campaign, 1, { system: 'swiss' });
  await campaign.pairRound();
  const won = (name) => first.pairings.some(([winner]) => winner === name);
  expect(campaign.round().pairings.filter(([one, other]) => won(one) !== won(other))).toEqual([]);
});

it('takes lone reports for the halves of their fixture, however far apart they are dated', async () => {
  const campaign = await league([...'ABCD']);
  await campaign.pairRound({ pairings: [['A', 'B']] });
  await campaign.battle({ date: '2026-03-01', sides: [{ warband: 'A', result: 'win' }] });
  expect(campaign.round().outstanding.map(({ kind, warbands }) => [kind, warbands.toSorted()])).toEqual([
    ['game', ['C', 'D']],
    ['report', ['B']],
  ]);
  await campaign.battle({ date: '2026-03-08', sides: [{ warband: 'B', result: 'loss' }] });
  expect([campaign.round().fixtures[0], campaign.openBattles()]).toMatchObject([
    { status: 'played', text: 'A wins' },
    [],
  ]);
});

it('scores a bye once, even when it is reported too', async () => {
  const campaign = await league([...'ABC']);
  await campaign.pairRound({ bye: 'C' });
  await campaign.battle({ sides: [{ warband: 'C', result: 'bye' }] });
  expect(campaign.standings()[0]).toMatchObject({ warband: 'C', points: 3, byes: 1, games: 0 });
});

it('counts a round that both copies paired once, and asks when they differ', async () => {
  const base = await league([...'ABC']);
  const [one, same, other] = await Promise.all(['a', 'b', 'c'].map((prefix) => copyOf(base, prefix)));
  for (const copy of [one, same]) await copy.pairRound({ bye: 'A' });
  await other.pairRound({ bye: 'B' });
  await one.commit(one.merge(same));
  expect([one.length, one.merge(other).conflicts.map(({ id }) => id)]).toEqual([4, ['round 1']]);
  await one.commit(one.merge(other, 'theirs'));
  expect(one.standings().filter(({ points }) => points > 0)).toMatchObject([{ warband: 'B', points: 3 }]);
});

describe('standings', () => {
  async function level() {
    const campaign = await league([
      roster('A', { team: 'North', player: 'Sam' }),
      roster('=B', { team: 'north' }),
      'C',
      'D',
    ]);
    for (const [winner, loser] of [
      ['=B', 'A'],
      ['A', 'C'],
      ['D', '=B'],
      ['D', 'C'],
    ])
      await beat(campaign, winner, loser);
    return campaign;
  }

  it('part a tie by head to head and say so, and leave the released rank alone', async () => {
    const campaign = await level();
    expect(campaign.standings().map(({ warband, rank, place, tieBreak }) => [warband, rank, place, tieBreak])).toEqual([
      ['D', 1, 1, null],
      ['A', 2, 3, 'headToHead'],
      ['=B', 2, 2, 'headToHead'],
      ['C', 4, 4, null],
    ]);
    expect(campaign.standings({ tieBreaks: [] }).map(({ place }) => place)).toEqual([1, 2, 2, 4]);
    expect(campaign.leagueTable().teams).toMatchObject([{ points: 6, warbands: ['=B', 'A'] }]);
  });

  it('are written as Markdown, HTML and CSV, with names kept as text', async () => {
    const campaign = await level();
    expect(exportStandings(campaign, 'md')).toContain('Ties on points go by head to head');
    expect(exportStandings(campaign, 'html')).toContain('>Sam</td>');
    expect(exportStandings(campaign, 'csv').split('\r\n')[2]).toMatch(/^2,"?'=B/);
  });
});

it('pairs from the command line', async () => {
  const file = scratch()('club.jsonl');
  await warledger('new', file);
  for (const faction of ['New Antioch', 'Black Grail', 'Iron Sultanate'])
    await warledger('add', file, faction, '--team', 'Us');
  const paired = await json('round', file, '--pair');
  expect(paired).toMatchObject({
    round: 1,
    pairings: [[expect.any(String), expect.any(String)]],
    outstanding: [{ kind: 'game' }],
  });
  expect((await warledger('round', file)).stdout).toContain(`Bye: ${paired.bye}`);
  expect((await json('standings', file)).teams).toMatchObject([{ name: 'Us', byes: 1 }]);
});

describe('a battle of more than two', () => {
  const results = (...all) => all.map((result, i) => ({ warband: 'ABCD'[i], result }));
  const settled = async (pairings, sides) => {
    const campaign = await league([...'ABCD']);
    await campaign.pairRound({ pairings: pairings.map((pair) => [...pair]) });
    await campaign.battle({ sides });
    const { fixtures } = leagueOn(lineTo(campaign.position().last), campaign.position().state);
    return { campaign, played: fixtures.filter(({ game }) => game).length };
  };

  it('makes allies of those who win together, and of those who lose to them', async () => {
    const sides = results('win', 'win', 'loss', 'loss');
    const { campaign, played } = await settled(['AB', 'CD'], sides);
    const [won, , lost] = campaign.standings().map(({ points }) => points);
    expect(campaign.standings().map(({ opponentPoints }) => opponentPoints)).toEqual([lost, lost, won, won]);
    expect([played, (await settled(['AC', 'BD'], sides)).played]).toEqual([0, 2]);
  });

  it('has everybody meet when one wins alone', async () => {
    expect((await settled(['AB', 'CD'], results('win', 'loss', 'loss', 'loss'))).played).toBe(2);
  });

  it('makes allies of two who beat an outsider', async () => {
    expect((await settled(['AB', 'CD'], [...results('win', 'win'), { opponent: 'A visitor' }])).played).toBe(0);
  });
});
