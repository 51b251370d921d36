import { describe, expect, test } from 'vitest';
import { EDITIONS, elites, given, PLAYTEST, RELEASED, voss, yeoman } from '../support/given.ts';

const troops = (...names) => names.map((name) => yeoman(name));
const promoting = (more = {}) => given({ steps: ['promote'], fighters: troops('A', 'B'), ...more });
const pool = (table) => table.raw.find((event) => event.type === 'PromotionPoolGathered')?.dice;

test.each([
  ['a loss', {}, 1, 1],
  ['a draw', { result: 'draw' }, 1, 1],
  ['a win', { result: 'win' }, 2, 1],
  ['each deed', { deeds: 1, leaderDeeds: 1, fighters: { A: { deeds: 2 } } }, 5, 5],
  ['the deeds of the dead', { fighters: { A: { deeds: 2, died: true } } }, 3, 3],
])('the pool for %s', (_, battle, playtest, released) => {
  expect(EDITIONS.map((rules) => pool(promoting({ rules, battle })))).toEqual([playtest, released]);
});

test.each(EDITIONS)('each Show Off adds a die in %s, fielded or not', (rules) => {
  const fighters = [voss({ skills: ['Show Off'] }), yeoman('E', { elite: true, skills: ['Show Off'] }), yeoman('A')];
  expect(pool(promoting({ rules, fighters, battle: { benched: ['Voss'] } }))).toBe(3);
});

test('a Show Off just learned counts in the playtest, where advancements come first', () => {
  const table = given({ fighters: [voss({ xp: 1 }), yeoman('A')] });
  table.when(['Wildcard', 'Ranged'], '4 4', '3 4');
  expect(table.when('Show Off')).toEqual([
    'SkillLearned voss Show Off',
    'PromotionPoolGathered 2',
    'PromotionDiceSpread [a,a]',
  ]);
});

// A did one of the deeds. The pool is the sum of the spread.
test.each([
  [[2, 2, 0], true, true],
  [[3, 1, 0], true, false],
  [[1, 3, 0], false, false],
  [[4, 0, 0], false, false],
  [[1, 3, 1], false, false],
  [[2, 3, 2], true, true],
  [[3, 3, 2], true, true],
  [[4, 2, 2], false, false],
  [[3, 4, 3], true, true],
])('the spread %j: playtest %s, 1.0.2 %s', ([A, B, C], ...legal) => {
  for (const [i, rules] of EDITIONS.entries()) {
    const table = promoting({
      rules,
      fighters: troops('A', 'B', 'C'),
      battle: { deeds: A + B + C - 2, fighters: { A: { deeds: 1 } } },
    });
    const spread = () => table.when({ A, B, C });
    if (legal[i])
      expect(spread()).toEqual([`PromotionDiceSpread [${[...('a'.repeat(A) + 'b'.repeat(B) + 'c'.repeat(C))]}]`]);
    else expect(spread).toThrow(/may take \d dice, not \d/);
  }
});

test('all dice must be assigned, and a house rule widens the gap', () => {
  expect(() => promoting({ battle: { deeds: 1 } }).when('A=1')).toThrow(/exactly 2/);
  expect(promoting({ house: { promote: { gap: 2 } }, battle: { deeds: 5 } }).when('A=4 B=2')).toEqual([
    'PromotionDiceSpread [a,a,a,a,b,b]',
  ]);
});

test('playtest: dice are rolled in any order, and the first 6 ends the step and resets the tally', () => {
  const table = promoting({ battle: { deeds: 3 } });
  expect(table.when('B', 5, 'A', 1, 'B', 6)).toEqual([
    'PromotionRolled b 5 1',
    'PromotionRolled a 1 2',
    'PromotionRolled b 6 success 0',
    'FighterPromoted b 0',
  ]);
  expect(table.prompt).toBeUndefined();
  expect(table.fighter('B')).toMatchObject({ elite: true, xp: 0 });
  expect(table.warband.failedPromotions).toBe(0);
});

test('1.0.2: a fighter rolls all their dice, a 6 discards the rest, and the next fighter goes on', () => {
  const table = promoting({ rules: RELEASED, fighters: troops('A', 'B', 'C'), battle: { deeds: 5 } });
  expect(table.when('B', 1, 2, 'A', 6, 6)).toEqual([
    'PromotionRolled b 1 1 keepsTurn',
    'PromotionRolled b 2 2',
    'PromotionRolled a 6 success 0',
    'FighterPromoted a 0',
    'PromotionRolled c 6 success 0',
    'FighterPromoted c 0',
  ]);
});

test('1.0.2 stops at six ELITE, or at the first 6 by house rule', () => {
  for (const more of [{ fighters: [...elites(5), ...troops('A', 'B')] }, { house: { promote: { perBattle: 1 } } }]) {
    const table = promoting({ rules: RELEASED, battle: { deeds: 3 }, ...more });
    expect(table.when('A', 6)).toEqual(['PromotionRolled a 6 success 0', 'FighterPromoted a 0']);
    expect(table.prompt).toBeUndefined();
  }
});

test("the newly promoted earn this battle's XP in 1.0.2 only", () => {
  const promoted = ['PromotionRolled a 6 success 0', 'FighterPromoted a 0'];
  expect(given({ rules: PLAYTEST, fighters: troops('A') }).when(6)).toEqual(promoted);
  expect(given({ rules: RELEASED, fighters: troops('A') }).when(6)).toEqual([...promoted, 'XpGained a 1']);
});

describe.each(EDITIONS)('in %s', (rules) => {
  test('five failures across battles and fighters make the sixth die succeed, which resets the tally', () => {
    const table = promoting({ rules });
    for (let failed = 1; failed <= 5; failed++) {
      const name = failed % 2 ? 'a' : 'b';
      expect(table.when([name], failed)[1]).toBe(`PromotionRolled ${name} ${failed} ${failed}`);
      table.fight();
    }
    expect(table.when('B=1', 1).slice(1)).toEqual(['PromotionRolled b 1 success sure 0', 'FighterPromoted b 0']);
    table.fight();
    expect(table.when(1)).toEqual(['PromotionRolled a 1 1']);
  });

  test.each([
    ['six ELITE', [...elites(6), yeoman('A')]],
    ['nobody eligible', [voss()]],
    [
      "seven ELITE after Bad Company's holder has died",
      [...elites(7), voss({ status: 'dead', skills: ['Bad Company'] }), yeoman('A')],
    ],
  ])('with %s nothing is rolled, nobody is demoted and the tally stays', (_, fighters) => {
    const table = promoting({ rules, fighters, failedPromotions: 4 });
    expect([table.events, table.prompt, table.warband.failedPromotions]).toEqual([[], undefined, 4]);
  });

  test('Bad Company allows a seventh ELITE, and a stash entry is never a fighter', () => {
    const table = promoting({
      rules,
      stash: ['Lieutenant'],
      fighters: [...elites(5), voss({ skills: ['Bad Company'] }), ...troops('A', 'B')],
    });
    expect(table.when('A=1', 6).at(-1)).toBe('FighterPromoted a 0');
    expect(table.fight()).toEqual([]);
  });
});

test('a second Bad Company makes room in 1.0.2 only', () => {
  const fighters = [
    ...elites(5),
    voss({ skills: ['Bad Company'] }),
    yeoman('E', { elite: true, skills: ['Bad Company'] }),
    yeoman('A'),
  ];
  expect(EDITIONS.map((rules) => pool(promoting({ rules, fighters })))).toEqual([undefined, 1]);
});

test.each([
  ...[
    'The Wretched',
    'Wretched',
    'Grail Thralls',
    'Fly Thrall',
    'Amalgam',
    'Grail Hounds',
    'Hound of the Black Grail',
    'Ecclesiastic Prisoners',
    'Anchorite Shrine',
    'Yoke Fiends',
    'Trench Dog',
    'Golem',
  ].map((unit) => [{ unit }, false, false]),
  [{ unit: 'War Wolf' }, true, false],
  [{ unit: 'Observer' }, false, true],
  [{ unit: 'Goetic Warlock' }, false, true],
  [{ unit: 'Goetic Warlock', mercenary: false }, true, true],
  [{ unit: 'Combat Medic' }, true, true],
  [{ unit: 'Brazen Bull' }, true, true],
  [{ unit: 'Clockwork Owl' }, true, true],
  [{ unit: 'Anchorite Shrine', promotable: true }, true, true],
  [{ unit: 'Yeoman', promotable: false }, false, false],
  [{ unit: 'Yeoman', mercenary: true }, false, true],
  [{ unit: 'Yeoman', absence: 'reserve' }, true, false],
  [{ unit: 'Lord of Tumors' }, false, false],
])('%j takes dice: playtest %s, 1.0.2 %s', (fighter, ...eligible) => {
  const takesDice = (rules) =>
    promoting({ rules, fighters: [{ name: 'X', ...fighter }, ...troops('A', 'B')] }).options.includes('x');
  expect(EDITIONS.map(takesDice)).toEqual(eligible);
});

test('the refusal to promote a mercenary names the edition', () => {
  const table = promoting({ fighters: [{ name: 'X', unit: 'Observer' }, ...troops('A', 'B')] });
  expect(() => table.when('X=1')).toThrow('mercenaries cannot be promoted under trench-crusade-playtest');
});

test('house rules lower the target and switch the sure die off', () => {
  const house = { promote: { target: 5, sureAfter: 'never' } };
  const table = promoting({ house, fighters: troops('A'), failedPromotions: 9, battle: { result: 'win' } });
  expect(table.when(4, 5)).toEqual(['PromotionRolled a 4 10', 'PromotionRolled a 5 success 0', 'FighterPromoted a 0']);
});
