import { describe, expect, test } from 'vitest';
import { EDITIONS, given, PLAYTEST, RELEASED, voss, yeoman } from '../support/given.ts';

const exploring = (more = {}) => given({ steps: ['explore'], ...more });

describe.each(EDITIONS)('in %s', (rules) => {
  test.each([
    [[1, 2], 3, ['Common']],
    [[3, 5], 4, ['Common', 'Rare']],
    [[6, 9], 5, ['Rare']],
    [[10, 13], 6, ['Rare', 'Legendary']],
  ])('games %j roll %i dice on %j', (games, dice, tables) => {
    for (const game of games) {
      const table = exploring({ rules, games: game - 1 });
      if (tables.length > 1) expect(table.options).toEqual(tables);
      expect(tables.length > 1 ? table.when(tables[0]) : table.events).toEqual([`ExplorationTablePicked ${tables[0]}`]);
      expect(table.prompt.dice).toBe(dice);
    }
  });

  test('the loser rerolls one die, and loot is ten times the total', () => {
    expect(exploring({ rules }).when('1 5 6', 'Reroll 1', 2)).toEqual([
      'DiceRolled null exploration [1,5,6]',
      'ExplorationSkillUsed reroll 1',
      'ExplorationDiceChanged [5,6,2] [2] 0',
      'Explored Common 13 null',
      'ResourceChanged ducats 130',
    ]);
  });

  test('the winner rerolls one more, and not the same die', () => {
    const table = exploring({ rules, battle: { result: 'win' } });
    table.when('1 5 6', 'Reroll 1', 2);
    expect(table.options).toEqual(['keep', 'reroll:5', 'reroll:6']);
  });

  test('a location found before gives loot only', () => {
    expect(
      exploring({ rules, finds: ["Sniper's Nest"] })
        .when('6 5 5', 'keep')
        .slice(1),
    ).toEqual(['Explored Common 16 null', 'ResourceChanged ducats 160']);
  });

  test('Scavenger and Extra Dice stack, and Pot of Manna adds to every loot', () => {
    const table = exploring({
      rules,
      fighters: [voss({ skills: ['Scavenger'] })],
      perks: ['Extra Dice', 'Pot of Manna'],
    });
    expect(table.when('1 1 1 2 2', 'keep').at(-1)).toBe('ResourceChanged ducats 80');
  });

  test.each([
    ['Set Dice', ['Set 1 to 6'], 14],
    ['Duplicate', ['Duplicate 5'], 14],
    ['Seek', ['seek'], 10],
    ['Circle Back', ['circleBack'], 8],
    ['Lucky', ['Lucky 1', 4, 'Keep 4'], 12],
    ['Lucky', ['Lucky 5', 4, 'Keep 5'], 9],
  ])('%s with %j turns 1 3 5 into %i', (perk, answers, total) => {
    const table = exploring({ rules, perks: [perk] });
    table.when('1 3 5', ...answers);
    expect(table.raw.find((event) => event.type === 'Explored').total).toBe(total);
  });

  test('reinforcements cost the exploration, the stash and the ducats, and what is left over is lost', () => {
    const table = given({
      rules,
      steps: ['explore', 'quartermaster'],
      games: 2,
      fighters: [voss({ cost: 635 })],
      stash: ['Shovel'],
      resources: { ducats: 20, glory: 3 },
    });
    expect(table.when('reinforcements')).toEqual([
      'ReinforcementsCalled 365',
      'ItemLost null Shovel',
      'ResourceChanged ducats -20',
      'ResourceChanged ducats 365',
    ]);
    expect(table.when('Hire Yeoman', 'done')).toEqual([
      'ResourceChanged ducats -30',
      'FighterJoined Yeoman',
      'ResourceChanged ducats -335',
    ]);
    expect(table.warband.resources).toEqual({ ducats: 0, glory: 3 });
  });

  test('reinforcements are not offered at the threshold, and not suggested with no places to fill', () => {
    const both = { rules, steps: ['explore', 'quartermaster'], resources: { ducats: 0 } };
    expect(given({ ...both, fighters: [voss({ cost: 800 })] }).waitingIn).toBe('explore.rolling');
    expect(given({ ...both, fighters: [voss()] }).prompt.suggested).toBe('reinforcements');
    expect(given({ ...both, fighters: [yeoman('Y', { count: 11 })] }).prompt.suggested).toBe('Common');
  });
});

test('reinforcements leave trade open in the playtest, and buy only recruits and their kit in 1.0.2', () => {
  const [playtest, released] = EDITIONS.map((rules) => {
    const table = given({
      rules,
      steps: ['explore', 'quartermaster'],
      fighters: [voss({ kit: ['Shovel'] })],
      resources: { glory: 5 },
    });
    table.when('reinforcements');
    return table;
  });
  const trade = ['hire:Observer', 'buy:Shovel', 'sell:voss:Shovel', 'move:voss:Shovel'];
  expect(playtest.options.filter((id) => trade.includes(id))).toEqual(trade);
  expect(released.options.filter((id) => trade.includes(id))).toEqual([]);
  released.when('Hire Yeoman', 'Buy Shovel');
  expect(released.prompt.options.map((option) => option.label)).toEqual(['Yeoman', 'The stash']);
});

test.each([
  [PLAYTEST, 3],
  [RELEASED, 2],
])('Friends In High Places makes it, in %s, %i rerolls', (rules, rerolls) => {
  const table = exploring({ rules, games: 5, fighters: [voss({ skills: ['Friends In High Places'] })] });
  table.when('1 1 1 1 2');
  for (let n = 0; n < rerolls; n++) table.when('Reroll 1', 2);
  expect(table.events[2]).toBe(
    `Explored Rare ${6 + rerolls} ${rerolls === 3 ? 'Abandoned Prophetic Radio Station' : null}`,
  );
});

test('Split and Combine exist in the playtest only', () => {
  const perks = ['Split', 'Combine', 'Duplicate'];
  const changes = exploring({ perks })
    .when('1 4 5', 'Split 5', 'Combine 3 and 4', 'Duplicate 7')
    .filter((event) => event.startsWith('ExplorationDiceChanged'));
  expect(changes).toEqual(['[1,4,3,3]', '[1,3,7]', '[1,3,7,7]'].map((dice) => `ExplorationDiceChanged ${dice} [] 0`));
  const released = exploring({ rules: RELEASED, perks: ['Split', 'Combine'] });
  released.when('1 1 1');
  expect(released.options).toEqual(['keep', 'reroll:1']);
});

test.each(['Chosen', 'Fonts of Joyous Wickedness'])('%s is Lucky', (skill) => {
  const table = exploring({ rules: RELEASED, fighters: [voss({ skills: [skill] })] });
  table.when('1 1 1');
  expect(table.options).toEqual(['keep', 'reroll:1', 'lucky:1']);
});
