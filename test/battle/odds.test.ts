import { expect, test } from 'vitest';
import { attackOdds } from '../../src/battle/table/attack/odds.ts';
import { put } from '../../src/battle/table/play/travel.ts';
import { fractionText, plus, toNumber } from '../../src/dice/fraction.ts';
import { book, stream } from '../support/forces.ts';
import { stage } from '../support/staged.ts';

const fighter = (unit, ...kit) => ({ unit, kit: kit.map((name) => ({ name })) });
const ask = (unit, weapon, target = fighter('Yeoman'), more = {}) =>
  attackOdds(book, { attacker: { unit }, weapon, target, ...more });
const percent = (chance) => (100 * toNumber(chance)).toFixed(2);
const row = ({ outcomes }) => Object.values(outcomes).map(percent).join(' ');
const NETS = [-3, -2, -1, 0, 1, 2, 3];

test('whole attacks have the odds worked out in the rules notes', () => {
  expect(row(ask('Yeoman', 'Bolt-Action Rifle'))).toBe('41.67 0.00 23.69 17.76 16.89');
  expect(row(ask('Yeoman', 'Bolt-Action Rifle', undefined, { long: true, cover: true }))).toBe(
    '82.64 0.00 7.22 5.30 4.84',
  );
  expect(row(ask('Lieutenant', 'Sword/Axe', fighter('Yeoman', 'Standard Armour')))).toBe('9.03 2.17 45.49 23.47 19.85');
  expect(row(ask('Janissary', 'Great Sword/Axe', fighter('Yeoman', 'Reinforced Armour')))).toBe(
    '19.44 1.36 34.96 26.46 17.77',
  );
  expect(fractionText(ask('Yeoman', 'Bolt-Action Rifle').outcomes.miss)).toBe('5/12');
});

test('so have success rolls, criticals, injury rolls and bloodbaths', () => {
  const withKit = (kit) => ({
    ...book,
    kit: { get: (name) => (kit[name] ? { ...kit[name], name } : book.kit.get(name)) },
  });
  const fired = (gun, more = {}) =>
    attackOdds(withKit({ Gun: { type: 'ranged', range: 9, ...gun } }), {
      attacker: { unit: 'Yeoman' },
      weapon: 'Gun',
      target: { unit: 'Yeoman' },
      ...more,
    }).outcomes;
  const across = (read) => NETS.map((net) => percent(read(net))).join(' ');
  const kills = (injuryModifier, more) =>
    across((injuryDice) => fired({ special: ['autoHit'], injuryDice, injuryModifier }, more).outOfAction);
  expect(across((dice) => fired({ dice, special: ['noInjury'] }).noEffect)).toBe(
    '9.43 17.36 31.94 58.33 80.56 90.97 95.78',
  );
  expect(
    across(
      (dice) =>
        fired({ dice, injuryModifier: 12, modifiers: [{ on: 'shoot', unless: ['critical'], special: ['noInjury'] }] })
          .outOfAction,
    ),
  ).toBe('0.01 0.08 0.46 2.78 7.41 13.19 19.62');
  expect([0, -1, -2, -3].map((modifier) => kills(modifier))).toEqual([
    '1.50 4.01 10.65 27.78 52.31 69.44 80.59',
    '0.48 1.54 5.09 16.67 35.65 52.16 65.16',
    '0.08 0.39 1.85 8.33 19.91 32.02 43.35',
    '0.01 0.08 0.46 2.78 7.41 13.19 19.62',
  ]);
  expect([0, -3].map((modifier) => kills(modifier, { blood: 6, bloodbath: true }))).toEqual([
    '21.84 33.87 51.23 74.07 89.51 95.86 98.37',
    '3.59 7.95 17.52 37.50 61.65 77.46 87.02',
  ]);
});

const CASES = [
  ['Yeoman', 'Bolt-Action Rifle', ['Yeoman'], 0],
  ['Sniper Priest', 'Sniper Rifle', ['Yeoman', 'Machine Armour'], 0],
  ['Janissary', 'Great Sword/Axe', ['Plague Knight', 'Standard Armour'], 2],
  ['Yeoman', 'Flamethrower', ['Lieutenant'], 1],
  ['Lieutenant', 'Shotgun', ['Plague Knight', 'Black Grail Shield'], 0],
];

test.each(CASES)("a %s's %s lands on the table as often as its odds say", (unit, weapon, [target, ...kit], blood) => {
  const { outcomes, melee } = ask(unit, weapon, fighter(target, ...kit), { blood });
  expect(fractionText(Object.values(outcomes).reduce(plus))).toBe('1/1');
  const game = stage({ unit, kit: [weapon] }, { unit: target, kit }, { gap: melee ? 0.5 : 4, spend: { wound: true } });
  const dice = stream(1);
  game.table.dice.below = (count) => dice.below(count);
  const seen = { miss: 0, noEffect: 0, minorHit: 0, down: 0, outOfAction: 0 };
  const TRIALS = 6000;
  for (let trial = 0; trial < TRIALS; trial++) {
    Object.assign(game.foe, { present: true, fallen: false, down: false, blood, usedReprieves: 0 }).side.present[0] =
      game.foe;
    put(game.table, game.foe, game.foe.x, game.foe.y);
    game.table.story.length = 0;
    game.begin().attack();
    seen[(game.told('spared').at(-1) ?? game.injury)?.result ?? 'miss']++;
  }
  for (const [outcome, chance] of Object.entries(outcomes)) {
    const p = toNumber(chance);
    expect(Math.abs(seen[outcome] / TRIALS - p), outcome).toBeLessThanOrEqual(3.5 * Math.sqrt((p * (1 - p)) / TRIALS));
  }
});

test('skills count on both sides, and a pistol can be asked to strike', () => {
  const question = {
    attacker: { unit: 'Yeoman', skills: ['Ranged Proficiency', 'Hunter'] },
    weapon: 'Pistol',
    target: { unit: 'Grail Thrall', skills: ['Dodge', 'Parry'] },
    cover: true,
  };
  expect([attackOdds(book, question), attackOdds(book, { ...question, melee: true })]).toMatchObject([
    { dice: 0, injuryDice: -1, melee: false },
    { dice: -2, melee: true },
  ]);
});

test.each([
  [
    ['Yoman', 'Pistol'],
    /attacker: the unit "Yoman" has no profile\. Did you mean "Yeoman"\? Give it one .* profiles\.units\.Yoman/,
  ],
  [['Yeoman', 'Pistle'], /attacker: the item "Pistle" has no profile\. Did you mean "Pistol"\?/],
  [['Yeoman', 'Pistol', fighter('Azeb', 'Cape')], /target: the item "Cape" has no profile/],
  [['Yeoman', 'Gas Mask'], /Gas Mask is not a weapon/],
  [['Grail Thrall', 'Musket'], /Grail Thrall cannot attack with Musket/],
  [['Yeoman', 'Sword', undefined, { long: true }], /strikes in melee/],
  [['Yeoman', 'Pistol', undefined, { blood: 7 }], /blood: should be from 0 to 6/],
  [['Yeoman', 'Pistol', undefined, { blood: 3, bloodbath: true }], /a bloodbath costs 6 blood/],
])('%j is refused', (question, message) => {
  expect(() => ask(...question)).toThrow(message);
});
