import { describe, expect, it } from 'vitest';
import { goodsOf } from '../../src/balance/worth/goods.ts';
import { pairOf, recruitOf } from '../../src/balance/worth/pairs.ts';
import { planWorth } from '../../src/balance/worth/plan.ts';
import { presentWorth } from '../../src/balance/worth/present.ts';
import { rulebook } from '../../src/engine/registry.ts';
import { turnOf } from '../../src/engine/turn.ts';
import { balanceWorth, Campaign, resolveRuleset, starterRoster } from '../../src/index.ts';
import { outfitOf } from '../../src/roster/outfit.ts';
import { widening } from '../../src/simulation/statistics/intervals.ts';
import { ours, planted, theirs } from '../support/planted.ts';

const worth = (of, options) => balanceWorth(ours, { ruleset: planted, against: [theirs], of, trials: 60, ...options });

describe('planted answers', async () => {
  const { rows } = await worth(['Lucky Spoon', 'Gilded Rag', 'Standard Armour', 'Twin Armour', 'Wonder Plate'], {
    trials: 200,
  });
  const row = (wanted) => rows.find(({ name }) => name === wanted);

  it('finds that an item with no effect is worth nothing', () => {
    expect(row('Lucky Spoon')).toMatchObject({ price: 10, worth: { mean: 0, ci95: [0, 0] }, verdict: 'no effect' });
  });

  it('finds that a clone is worth its original, whatever it costs', () => {
    expect(row('Standard Armour').worth.ci95[0]).toBeLessThan(row('Standard Armour').worth.ci95[1]);
    expect(row('Twin Armour').worth).toEqual(row('Standard Armour').worth);
    expect(row('Gilded Rag').worth).toEqual(row('Standard Armour').worth);
  });

  it('ranks a planted bargain first, and a planted swindle last of those that do anything', () => {
    expect(rows[0]).toMatchObject({ name: 'Wonder Plate', kind: 'armour', verdict: 'bargain' });
    expect(rows.at(-2)).toMatchObject({ name: 'Gilded Rag', verdict: 'overpriced' });
    expect(rows[0].gain.mean).toBeCloseTo(rows[0].worth.mean - 1, 1);
  });
});

it('leads with the one thing asked about, even when it may be fairly priced', async () => {
  const result = await worth(['Standard Armour']);
  const lead = (verdict) => presentWorth({ ...result, rows: [{ ...result.rows[0], verdict }] }).findings[0];
  expect(lead('overpriced')).toMatch(/^The worst buy: Standard Armour costs 15 and is worth /);
  expect(lead('unclear')).toMatch(/^Too close to call: Standard Armour costs 15 and is worth /);
});

it('values a skill that works on the campaign over a season', async () => {
  const ruleset = {
    ...planted,
    skills: { 'Nest Egg': { gains: [{ type: 'resource', resource: 'ducats', amount: 100 }] } },
  };
  const set = { sequence: ['experience'] };
  const { rows } = await worth(['Nest Egg'], { ruleset, set });
  expect(rows).toMatchObject([{ kind: 'skill', price: null, over: 'season', worth: { mean: 100, ci95: [100, 100] } }]);
});

it('weighs a gun against the plain one, and names what no battle plays', async () => {
  const { rows } = await worth(['Machine Gun', 'Mountaineer Kit']);
  expect(rows[0]).toMatchObject({ name: 'Machine Gun', insteadOf: expect.stringContaining('Rifle') });
  expect(rows[1]).toMatchObject({ verdict: 'not modelled', gain: null, note: expect.stringContaining('climb') });
});

it('weighs the usual gun against another, and not against no gun', async () => {
  const { rows } = await worth(['Semi-Automatic Rifle']);
  expect(rows).toMatchObject([{ insteadOf: 'Pistol' }]);
});

it('arms a unit that has no loadout', () => {
  const book = rulebook(resolveRuleset('trench-crusade-1.0.2')).of({ faction: 'New Antioch' });
  const { kit } = recruitOf(book, { ...book.ownUnit('Lieutenant'), suggested: [] }, 1);
  expect(kit.map(({ name }) => book.ownListing(name).category)).toContain('ranged');
});

it.each(['New Antioch', 'Black Grail', 'House of Wisdom'])('gives %s nothing that it may not carry', async (list) => {
  const campaign = await Campaign.create({ ruleset: 'trench-crusade-1.0.2' });
  await campaign.add(starterRoster(campaign.rules, list));
  const { state } = campaign.position();
  const turn = { ...turnOf(state, state.warbands[0].id), memory: undefined };
  const pairs = goodsOf(turn.book).flatMap((good) => pairOf(turn, good, undefined) ?? []);
  expect(pairs.length).toBeGreaterThan(60);
  expect(
    pairs.flatMap((pair) => [...pair.with, ...pair.without]).flatMap((each) => outfitOf(turn, each).misfits),
  ).toEqual([]);
});

it("prices a campaign's warband against its rivals", async () => {
  const campaign = await Campaign.create({ ruleset: planted });
  for (const roster of [ours, theirs]) await campaign.add(roster);
  const { against, rows } = await balanceWorth('Ours', { campaign, of: ['Yeoman'], trials: 60 });
  expect(against).toEqual(['Theirs']);
  expect(rows).toMatchObject([{ name: 'Yeoman', kind: 'unit', price: 30 }]);
});

it("fields a campaign's warbands within the threshold", async () => {
  const campaign = await Campaign.create({ ruleset: 'trench-crusade-1.0.2' });
  const yeomen = (count) => [{ unit: 'Lieutenant' }, { unit: 'Yeoman', cost: 200, count }];
  await campaign.add({ name: 'Ours', faction: 'New Antioch', fighters: yeomen(2) });
  await campaign.add({ name: 'Crowd', faction: 'New Antioch', fighters: yeomen(6) });
  const { job } = planWorth('Ours', { campaign, of: ['Standard Armour'] });
  // 700 ducats hold the Lieutenant and three of the six.
  expect(job.field.flat().map(({ fighters }) => fighters.length)).toEqual([4]);
});

it('widens its intervals for how many things are compared', () => {
  // The normal quantiles for 2.5% shared among 10 and among 100.
  expect(widening(10) * 1.959964).toBeCloseTo(2.807, 2);
  expect(widening(100) * 1.959964).toBeCloseTo(3.481, 2);
});

it.each([
  [{ of: ['Machine Gnu'] }, /nothing called "Machine Gnu". Did you mean "Machine Gun"/],
  [{ of: ['Janissary'] }, /has a profile, but is not on the list.*factions.New Antioch.units.Janissary/],
  [{ trials: 1 }, /in 1 trial, more ducats made no clear difference.*Play more trials/],
  [{ tactics: ['balanced', 'cautious'] }, /tactics: give one/],
  [{ against: ['New Antiock'] }, /no faction or variant called "New Antiock"/],
  [{ ruleset: 'skirmish' }, /skirmish has no unit profiles/],
])('refuses %j', async (options, message) => {
  await expect(worth(['Yeoman'], options)).rejects.toThrow(message);
});
