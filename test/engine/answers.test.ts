import { describe, expect, it } from 'vitest';
import { readAnswer } from '../../src/engine/answers.ts';
import { CHOIR, firstBattle, LANTERN, logText, playUntil } from '../support/examples.ts';

const options = (...labels) => labels.map((label) => ({ id: label.toLowerCase(), label }));

describe('typed answers', () => {
  it.each(['1 1 6 2 1', '1,1,6,2,1', '11621', ' 1, 1  6 2 1 ', [1, 1, 6, 2, 1], ['1', '1', '6', '2', '1']])(
    'reads %j as five faces',
    (given) => {
      expect(readAnswer({ kind: 'roll', dice: 5 }, given)).toEqual([1, 1, 6, 2, 1]);
    },
  );

  it.each([
    'Ranged, Melee & Strength',
    'ranged melee',
    ['Ranged', 'Melee', '&', 'Strength'],
    ['RANGED', 'Melee & Strength'],
  ])('reads %j as two picks', (given) => {
    expect(
      readAnswer({ choice: 'several', options: options('Melee & Strength', 'Ranged', 'Wildcard') }, given),
    ).toEqual(['ranged', 'melee & strength']);
  });

  it.each([
    'Old Tom=2 Zoë=1',
    'old tom = 2, zoe',
    ['Old Tom=2', 'Zoë=1'],
    { 'Old Tom': 2, Zoe: 1, Old: 0 },
    'Old Tom Old Tom Zoë',
  ])('reads %j as an allocation', (given) => {
    expect(readAnswer({ choice: 'allocation', options: options('Old', 'Old Tom', 'Zoë') }, given)).toEqual([
      'old tom',
      'old tom',
      'zoë',
    ]);
  });
});

describe('a bad answer', () => {
  it.each([
    [
      /Voss rolls for improvement/,
      '1 7 3',
      'Lantern Company, improve, Voss: "7" is not a face of a D6. Give numbers from 1 to 6.',
    ],
    [
      /Voss rolls for improvement/,
      '1 3',
      'Lantern Company, improve, Voss: this roll takes 3 dice, not 2. Give one face for each die.',
    ],
    [/Spread/, 'Brandt=3', 'Brandt may take 2 dice, not 3, unless everybody eligible holds at least 2'],
    [/Spread/, 'Brandt=1', 'give out exactly 3, not 1.'],
    [/Spread/, 'Brant=2 Maren=1', '"Brant" is not an option here. Did you mean "Brandt"?'],
    [
      /Spread/,
      'The Watcher=2 Maren=1',
      'The Watcher is a mercenary, and mercenaries cannot be promoted under skirmish.',
    ],
  ])('to %s, %s, names the cause and writes nothing', async (pattern, value, message) => {
    const campaign = await firstBattle();
    await playUntil(campaign, LANTERN, pattern);
    const before = await logText(campaign);
    await expect(campaign.answer(value, { warband: LANTERN })).rejects.toThrow(message);
    expect(await logText(campaign)).toBe(before);
  });

  it('must say whose it is when several warbands wait', async () => {
    await expect((await firstBattle()).answer()).rejects.toThrow(`${LANTERN} and ${CHOIR} are waiting`);
  });
});

describe('seeded dice', () => {
  const roll = async (campaign, options) =>
    (await campaign.answer(undefined, { warband: LANTERN, ...options })).entries[0];

  it('repeat after an undo, unless fresh dice are asked for, which the log shows', async () => {
    const campaign = await firstBattle();
    await playUntil(campaign, LANTERN, /Skreet-Street rolls for improvement/);
    const first = await roll(campaign);
    await campaign.undo();
    expect((await roll(campaign)).dice).toEqual(first.dice);
    await campaign.undo();
    const fresh = await roll(campaign, { fresh: true });
    expect(fresh.dice).not.toEqual(first.dice);
    expect(fresh.text).toContain('(fresh dice)');
  });

  it('do not depend on the order in which warbands play', async () => {
    const [one, other] = [await firstBattle(), await firstBattle()];
    await one.finish();
    await other.finish({ warband: CHOIR });
    await other.finish({ warband: LANTERN });
    expect(other.roster()).toEqual(one.roster());
  });
});
