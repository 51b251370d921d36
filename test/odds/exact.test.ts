import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chanceThat, hands, mapped, merged, totals } from '../../src/dice/distribution.ts';
import { D6, sum } from '../../src/dice/formula.ts';
import { complement, fraction, fractionText, times, toNumber } from '../../src/dice/fraction.ts';
import { resolveRuleset } from '../../src/games/resolve.ts';
import { chanceText, likelihood } from '../../src/odds/chance.ts';
import { odds } from '../../src/odds/index.ts';
import { rewardOdds } from '../../src/steps/improve/odds.ts';
import { bestKeep, faceCounts, facesOf, rewardsFor, splitId } from '../../src/steps/improve/rules.ts';
import { hasPromotedEnough, rollPromotion } from '../../src/steps/promote/rules.ts';

const known = JSON.parse(readFileSync(new URL('../../fixtures/odds.json', import.meta.url), 'utf8'));
const skirmish = resolveRuleset('skirmish');
const PLAYTEST = 'trench-crusade-playtest';
const RELEASED = 'trench-crusade-1.0.2';

const everyRoll = (dice) =>
  dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((roll) => D6.map((face) => [...roll, face]));
const rolled = (dice) => everyRoll(dice).map((roll) => [roll, fraction(1, 6 ** dice)]);
const byKey = (from, key) =>
  Object.fromEntries(mapped(from, key).map(([name, chance]) => [name, fractionText(chance)]));
const column = (rows, key) => Object.fromEntries(rows.map((row) => [row[key], row.probability]));

describe('fixtures/odds.json', () => {
  test.each(known.improve)('$dice improvement dice', ({ dice, outcomes }) => {
    expect(odds.improve({ dice }).outcomes.map(({ chance: _, ...outcome }) => outcome)).toEqual(outcomes);
  });

  test.each(known.promote)('$dice promotion dice after $failed failures', ({ dice, failed, probability }) => {
    expect(odds.promote({ dice, failed }).probability).toBe(probability);
  });

  test('skill offers', () => {
    expect(column(odds.skill({ held: known.skill.heldRows }).outcomes, 'row')).toEqual(known.skill.offeredRow);
  });

  test('a season of promotions', () => {
    const promotes = new Map();
    const afterPool = ({ promoted, failed }, dice) => {
      const key = [promoted, failed, dice].join();
      if (!promotes.has(key)) promotes.set(key, odds.promote({ dice, failed, elites: 1 + promoted }).probability);
      const chance = fraction(...promotes.get(key).split('/').map(BigInt));
      return [
        [{ promoted: promoted + 1, failed: 0 }, chance],
        [{ promoted, failed: promoted === 5 ? 0 : failed + dice }, complement(chance)],
      ].filter(([, { top }]) => top > 0n);
    };
    let season = [[{ promoted: 0, failed: 0 }, fraction(1)]];
    for (let battle = 0; battle < 12; battle++) {
      const next = season.flatMap(([so, chance]) =>
        [1, 2]
          .flatMap((dice) => afterPool(so, dice))
          .map(([end, share]) => [end, times(times(chance, share), fraction(1, 2))]),
      );
      season = merged(next, JSON.stringify);
    }
    for (const [count, chance] of Object.entries(known.season.promotionsPerWarband))
      expect(toNumber(chanceThat(season, ({ promoted }) => promoted === Number(count)))).toBeCloseTo(chance, 12);
  });
});

describe('against brute force', () => {
  test('hands and totals', () => {
    expect(byKey(hands(4), String)).toEqual(byKey(rolled(4), (roll) => String(faceCounts(roll))));
    expect(byKey(totals(4), String)).toEqual(byKey(rolled(4), sum));
  });

  test.each(['largestFirst', 'oneTriple', 'choose'])('improvement split as %s, for every keep', (split) => {
    for (const dice of [0, 1, 4, 7, 11, 14]) {
      // Which face is which does not matter, and leaving it out keeps this quick.
      const shapes = merged(hands(dice), (counts) => String(counts.toSorted()));
      for (const keep of ['all', 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13]) {
        const rules = { ...skirmish.improve, keep, split };
        const slow = byKey(shapes, (counts) => splitId(rewardsFor(bestKeep(counts, rules), rules)));
        expect(byKey(rewardOdds(rules, dice), splitId), `${dice} dice, keeping ${keep}`).toEqual(slow);
      }
    }
  });

  test('improvement with faces standing', () => {
    const rules = skirmish.improve;
    const rewards = (counts) => splitId(rewardsFor(bestKeep(faceCounts([2, 2, 6, ...facesOf(counts)]), rules), rules));
    expect(byKey(rewardOdds(rules, 8, [2, 2, 6]), splitId)).toEqual(byKey(hands(5), rewards));
  });

  test.each([{}, { perBattle: 'any', sureAfter: 2 }, { perBattle: 2, target: 4, sureAfter: 'never' }, { target: 7 }])(
    'promotion with %o',
    (changes) => {
      const rules = { ...skirmish.promote, ...changes };
      const play = (faces) => {
        let [promoted, failed] = [0, 1];
        for (const face of faces) {
          if (hasPromotedEnough(promoted, rules) || promoted === 3) break;
          const die = rollPromotion(face, failed, rules);
          [promoted, failed] = [promoted + Number(die.success), die.failed];
        }
        return promoted;
      };
      const { outcomes } = odds.promote({
        dice: 5,
        failed: 1,
        elites: 3,
        ruleset: { extends: 'skirmish', promote: changes },
      });
      expect(column(outcomes, 'promotions')).toEqual(byKey(rolled(5), play));
    },
  );
});

describe('house rules and situations', () => {
  test.each([6, 150, 'all'])('the largest pool, keeping %s', (keep) => {
    const { outcomes } = odds.improve({ dice: 200, ruleset: { extends: 'skirmish', improve: { keep } } });
    expect(sum(outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 12);
    for (const { abilities, characteristics, scavengeDice } of outcomes)
      expect(3 * abilities + 2 * characteristics + scavengeDice).toBe(keep === 'all' ? 200 : keep);
  });

  test('each single earns the scavenging dice that the rules give it', () => {
    const ruleset = { extends: 'skirmish', scavenge: { dicePerSingle: 3 } };
    expect(odds.improve({ dice: 2, ruleset }).means.scavengeDice).toEqual({ fraction: '5/1', value: 5 });
  });

  test('a 5 that promotes, and a full ELITE cap', () => {
    expect(odds.promote({ dice: 2, ruleset: { extends: PLAYTEST, promote: { target: 5 } } }).probability).toBe('5/9');
    expect(odds.promote({ dice: 9, elites: 6 }).probability).toBe('0/1');
    expect(column(odds.promote({ dice: 2, ruleset: RELEASED }).outcomes, 'promotions')).toEqual({
      0: '25/36',
      1: '5/18',
      2: '1/36',
    });
  });

  test('without a patron, a 2 steps up and a 12 steps down', () => {
    const offers = column(odds.skill({ chart: 'ranged', patron: 'none' }).outcomes, 'row');
    expect(offers).toMatchObject({ 3: '1/12', 11: '1/12' });
    expect(offers[2]).toBeUndefined();
  });

  test('a chart with nothing left', () => {
    expect(odds.skill({ held: [3, 4, 5, 6, 7, 8, 9, 10, 11], patron: 'none' }).outcomes).toMatchObject([
      { row: null, skill: null, probability: '1/1' },
    ]);
  });

  test('a scar already held is rolled again, and the third is fatal', () => {
    expect(column(odds.injury().fates, 'fate')).toMatchObject({ dies: '1/36', scarred: '5/12' });
    expect(column(odds.injury({ injuries: ['leg wound'] }).fates, 'fate')).toMatchObject({
      dies: '1/35',
      scarred: '2/5',
    });
    expect(column(odds.injury({ scars: 2 }).fates, 'fate').dies).toBe('4/9');
    expect(column(odds.injury({ scars: 2, ruleset: RELEASED }).fates, 'fate')).toMatchObject({
      dies: '1/36',
      retires: '5/12',
    });
  });

  test('a troop, and one whom a skill spares', () => {
    expect(column(odds.injury({ troop: true }).fates, 'fate')).toEqual({ dies: '1/3', unharmed: '2/3' });
    const spared = odds.injury({ troop: true, unit: 'Wretched', skills: ['Eternal Debt'] });
    expect(column(spared.fates, 'fate')).toEqual({ unharmed: '1/1' });
  });

  test('exploration without rerolls is a plain total, less what was found before', () => {
    const plain = odds.explore({ rerolls: 0 });
    expect(plain.meanLoot.fraction).toBe('105/1');
    expect(plain.outcomes.find(({ total }) => total === 10)).toMatchObject({
      location: 'Fallen Soldier',
      probability: '1/8',
    });
    expect(odds.explore({ rerolls: 0, found: ['fallen soldier'] }).location.chance).toBeCloseTo(
      plain.location.chance - 1 / 8,
      12,
    );
  });

  test('says when the rules do not play the step', () => {
    expect(odds.injury({ ruleset: 'scavenger' }).assumptions[0]).toMatch(/no injuries step/);
    expect(odds.injury().ruleset).toBe(PLAYTEST);
  });

  test.each([
    [() => odds.improve({ dice: 201 }), /dice: should be at most 200/],
    [() => odds.promote({ dice: 2, faild: 1 }), /Did you mean "failed"/],
    [() => odds.skill({ held: ['Parri'] }), /no skill called "Parri". Did you mean "Parry"/],
    [() => odds.skill({ held: [12] }), /row 12 of Melee & Strength has no skill of its own/],
    [() => odds.explore({ table: 'Rare' }), /after 1 game a warband explores Common, not Rare/],
    [() => odds.explore({ skills: Array(50).fill('Extra Dice') }), /53 dice .* too many ways/],
  ])('refusal %#', (ask, message) => {
    expect(ask).toThrow(message);
  });
});

test('a chance in words is never rounded to impossible or certain', () => {
  const words = (top, bottom) => chanceText({ label: 'promoted', ...likelihood(fraction(top, bottom)) });
  expect([words(91, 216), words(1, 1000), words(999, 1000), words(0, 6), words(6, 6)]).toEqual(
    ['42%', '<1%', '>99%', '0%', '100%'].map((percent) => `${percent} promoted`),
  );
});

test('a fraction whose parts are past the largest double is still a number', () => {
  expect(toNumber(fraction(6n ** 500n, 4n * 6n ** 500n))).toBe(0.25);
});
