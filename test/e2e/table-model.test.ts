// The table model's statistical checks. Every series is seeded, and goes round the scenarios unless it names one.
import { describe, expect, test } from 'vitest';
import { tellBattle } from '../../src/battle/table/battle.ts';
import { profiles } from '../../src/games/trench-crusade/profiles/index.ts';
import { fight } from '../../src/index.ts';
import { example } from '../support/examples.ts';
import { battle, book, FACTIONS, rules, SCENARIOS, series, starter, stream } from '../support/forces.ts';
import { breaches, oddForce } from '../support/referee.ts';

const SENSIBLE = ['balanced', 'aggressive', 'cautious'];
const NOISE = 3;
const ducats = ({ fighters }) =>
  fighters.flatMap((fighter) => [fighter, ...fighter.kit]).reduce((all, { cost }) => all + cost, 0);

test.each(FACTIONS)('%s is level with its twin from either seat', (faction) => {
  const { share, error } = series([starter(faction), starter(faction)], 1500);
  expect(Math.abs(share - 0.5)).toBeLessThan(NOISE * error);
});

test('a match-up is the same from either seat', () => {
  const [antioch, grail] = [starter('New Antioch'), starter('Black Grail')];
  const [first, second] = [series([antioch, grail], 1500), series([grail, antioch], 1500)];
  expect(Math.abs(first.share + second.share - 1)).toBeLessThan(NOISE * Math.SQRT2 * first.error);
});

describe('rifles against dearer men with shovels', () => {
  const [rifles, unarmed] = [example('rifles'), example('unarmed')];
  const decided = ([ours, theirs]) => ours.mean / (ours.mean + theirs.mean);

  test.each(SENSIBLE)('win at least 85% of the decided first games under %s', async (tactics) => {
    const { sides } = await fight(rifles, unarmed, { trials: 1500, tactics });
    expect(decided(sides.map(({ wins }) => wins))).toBeGreaterThanOrEqual(0.85);
  });

  // Only deeds score in IX, and a Medi-kit earns one.
  test('win every scenario but IX, and lose far fewer men in that', async () => {
    const { scenarios } = await fight(rifles, unarmed, { trials: 1500, scenario: 'all' });
    expect(scenarios.filter(({ wins }) => decided(wins) < 0.75).map(({ name }) => name)).toEqual(['Fields of Glory']);
    const [ours, theirs] = (await fight(rifles, unarmed, { trials: 300, scenario: 'IX' })).sides;
    expect(theirs.outOfAction.mean).toBeGreaterThan(2 * ours.outOfAction.mean);
  });
});

test.each(FACTIONS)('1,000 ducats of %s beat 700 in at least 70% of games', (faction) => {
  const small = starter(faction);
  let large = small;
  for (let i = 3; ; i++) {
    const more = { ...small.fighters[3 + (i % 7)], id: `more-${i}` };
    const larger = { ...large, fighters: [...large.fighters, more] };
    if (ducats(larger) > 1000) break;
    large = larger;
  }
  expect(series([large, small], 500).share).toBeGreaterThanOrEqual(0.7);
});

describe('against its twin, a warband in which everybody has', () => {
  const edge = (change, trials = 250) => {
    const all = ['New Antioch', 'Trench Pilgrims'].map((faction) =>
      series([starter(faction, (fighters) => fighters.map(change)), starter(faction)], trials),
    );
    const decided = all[0].decided + all[1].decided;
    return (
      ((all[0].share * all[0].decided + all[1].share * all[1].decided) / decided - 0.5) / (0.5 / Math.sqrt(decided))
    );
  };
  const charted = Object.values(rules.experience.charts)
    .flatMap(Object.values)
    .filter((name) => book.skills.get(name) && !book.skills.get(name).noEffect);

  test.each([{ Ranged: 1 }, { Melee: 1 }, { Armour: -1 }, { Movement: 2 }])('%j does better', (characteristics) => {
    expect(edge((fighter) => ({ ...fighter, characteristics }), 750)).toBeGreaterThan(NOISE);
  });

  test.each(charted)('%s does no worse', (skill) => {
    expect(edge((fighter) => ({ ...fighter, skills: [skill] }))).toBeGreaterThan(-NOISE);
  });

  // Hardened and Prominent Scar are lasting results that help.
  const wounds = Object.keys(profiles.injuries).filter(
    (name) => !profiles.injuries[name].noEffect && !['Hardened', 'Prominent Scar'].includes(name),
  );
  test.each(wounds)('%s does no better', (injury) => {
    const notes = [`${injury}: Gatehouse Rifles`, `${injury}: Barefoot Procession`];
    expect(edge((fighter) => ({ ...fighter, injuries: [injury], notes }))).toBeLessThan(NOISE);
  });
});

test.each(FACTIONS)('one more fighter makes %s no worse', (faction) => {
  const { share, error } = series(
    [starter(faction, (fighters) => [...fighters, fighters.at(-1)]), starter(faction)],
    1000,
  );
  expect(share).toBeGreaterThan(0.5 - NOISE * error);
});

test.each(FACTIONS)('balanced beats random in at least 85% of games between twins of %s', (faction) => {
  for (const { name: only } of SCENARIOS)
    expect(
      series([starter(faction), starter(faction)], 200, { only, tactics: ['balanced', 'random'] }).share,
      only,
    ).toBeGreaterThanOrEqual(0.85);
});

test.each(SENSIBLE)('starters fight under %s: from 20% to 60% fall, and melee factions kill in melee', (tactic) => {
  for (const [i, ours] of FACTIONS.entries()) {
    for (const theirs of FACTIONS.slice(i)) {
      const { fell, melee } = series([starter(ours), starter(theirs)], 100, { tactics: [tactic, tactic] });
      expect((fell[0] + fell[1]) / 2, `${ours} against ${theirs}`).toSatisfy((share) => share >= 0.2 && share <= 0.6);
      for (const [side, faction] of [ours, theirs].entries())
        if (/Pilgrims|Grail|Court/.test(faction))
          expect(melee[side], `${faction} in ${ours} against ${theirs}`).toBeGreaterThan(1);
    }
  }
});

test('no mixture of rules breaks the rules of activation, movement or sight', () => {
  for (let trial = 0; trial < 2000; trial++) {
    const dice = stream(5000 + trial);
    const tactics = [[...SENSIBLE, 'random'][trial % 4], SENSIBLE[trial % 3]];
    expect(
      breaches(tellBattle(battle([oddForce('Us', dice), oddForce('Them', dice)], trial, { tactics }))),
      `trial ${trial}`,
    ).toEqual([]);
  }
});
