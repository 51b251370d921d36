import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { standingsOf } from '../../src/league/standings.ts';
import { EDITIONS, given, PLAYTEST, RELEASED, rulesFor, Table, voss, yeoman } from '../support/given.ts';

const example = (name) => parse(readFileSync(`fixtures/examples/${name}.yaml`, 'utf8'));
const OUT = { outOfAction: true };

test('the figures at the top of first-battle.yaml', () => {
  const table = new Table(rulesFor('skirmish'));
  const { draft } = table;
  draft.add(example('lantern-company'));
  draft.add(example('ashen-choir'));
  draft.battle(example('first-battle'));
  const prompts = [];
  for (let prompt = draft.prompts()[0]; prompt; prompt = draft.prompts()[0]) {
    prompts.push(prompt);
    // Sevens keep Show Off out of the pools.
    draft.answer(prompt.step === 'advance' && prompt.kind === 'roll' ? '3 4' : undefined, { warband: prompt.warband });
  }
  const asked = (step, purpose) => prompts.filter((prompt) => prompt.step === step && prompt.purpose === purpose);
  expect(
    asked('improve', 'pool')
      .map(({ fighter, dice }) => `${fighter} ${dice}`)
      .join(', '),
  ).toBe('Voss 3, Ilse 2, Skreet-Street 5, Maren 1, Malach 1, Fang 1');
  const xp = Object.fromEntries(
    draft.state.warbands.flatMap((warband) => warband.fighters.map(({ name, xp }) => [name, xp])),
  );
  expect(xp).toMatchObject({ Voss: 2, Ilse: 4, Malach: 1, Oda: 0 });
  expect(asked('advance', 'charts').map(({ fighter }) => fighter)).toEqual(['Voss', 'Ilse']);
  const [lantern, ashen] = asked('promote', 'spread');
  expect([lantern.max, ashen.max]).toEqual([3, 2]);
  expect(lantern.options.map(({ label }) => label)).toEqual(['Skreet-Street', 'Brandt', 'Maren']);

  // With a larger pool, Fang's deed shows as room for a third die.
  const larger = given({
    rules: 'skirmish',
    steps: ['promote'],
    ...example('ashen-choir'),
    battle: { deeds: 2, fighters: { Fang: { deeds: 1 } } },
  });
  expect(larger.prompt.options.map(({ label, max }) => `${label} ${max}`)).toEqual(['Cinder 2', 'Soot 2', 'Fang 3']);
});

test.each([
  ['skirmish', 'improve scavenge experience promote'],
  ['scavenger', 'improve scavenge'],
  [PLAYTEST, 'injuries experience promote explore quartermaster'],
  [RELEASED, 'injuries promote experience explore quartermaster'],
])('%s runs %s', (rules, steps) => {
  const table = given({ rules });
  table.finish();
  const finished = table.draft.entries.flatMap(({ events }) => events).filter(({ type }) => type === 'StepFinished');
  expect(finished.map(({ step }) => step).join(' ')).toBe(steps);
});

describe('battles and standings', () => {
  test.each([
    ['skirmish', [3, 1, 0, 3, 0], [3, 0]],
    [PLAYTEST, [5, 0, 0, 5, 0], [8, 8]],
    [RELEASED, [15, 10, 7, 15, 7], [15, 7]],
  ])('points in %s', (rules, plain, withEight) => {
    const points = (battle) => given({ rules, steps: [], battle }).warband.points;
    expect(['win', 'draw', 'loss', 'bye', 'forfeit'].map((result) => points({ result }))).toEqual(plain);
    expect(['win', 'loss'].map((result) => points({ result, victoryPoints: 8 }))).toEqual(withEight);
  });

  test.each(['bye', 'forfeit'])('a %s has no sequence and counts no game, even with nobody left', (result) => {
    const table = given({ fighters: [], battle: { result } });
    expect([table.raw.map(({ type }) => type), table.warband.games]).toEqual([['BattleFought'], 0]);
  });

  test('there may be several winners and outsiders, and ties share a rank', () => {
    const table = given({ rules: RELEASED, steps: [], battle: null });
    for (const name of ['Allies', 'Them']) table.draft.add({ name, fighters: [voss()] });
    const others = [
      { warband: 'Allies', result: 'win' },
      { warband: 'Them', result: 'loss' },
      { opponent: { name: 'Raiders', faction: 'Court' } },
    ];
    expect(table.fight({ result: 'win', deeds: 2 }, ...others)).toEqual(['ResourceChanged glory 2']);
    expect(table.raw[0].battle.opponents.map(({ name }) => name)).toEqual(['Them', 'Raiders']);
    expect(standingsOf(table.draft.state).map(({ rank, warband, points }) => [rank, warband, points])).toEqual([
      [1, 'Us', 15],
      [1, 'Allies', 15],
      [3, 'Them', 7],
    ]);
  });

  test('reserves, captives and the recovering are benched unless the report says otherwise', () => {
    const fighters = [voss(), ...['reserve', 'captive', 'recovering'].map((absence) => yeoman(absence, { absence }))];
    const fielded = (battle) => given({ steps: [], fighters, battle }).raw[0].battle.fielded;
    expect(fielded({})).toEqual(['voss']);
    expect(fielded({ fighters: { reserve: null, recovering: OUT } })).toEqual(['voss', 'reserve', 'recovering']);
  });

  test('kit that the report says was used is gone', () => {
    const fighters = [voss({ kit: ['Satchel Charge'] })];
    expect(given({ steps: [], fighters, battle: { fighters: { Voss: { used: ['satchel charge'] } } } }).events).toEqual(
      ['ItemLost voss Satchel Charge'],
    );
  });

  test('a wiped-out warband stays and hires', () => {
    const table = given({ battle: { fighters: { Voss: { died: true } } } });
    expect(table.finish()).toContain('FighterJoined Lieutenant 2');
  });

  test('a report dated before the last one is accepted, with a warning', () => {
    const { draft } = given({ steps: [], battle: null });
    for (const date of ['2026-03-14', '2026-03-01']) draft.battle({ date, sides: [{ warband: 'Us', result: 'win' }] });
    expect([draft.state.warbands[0].games, draft.warnings]).toEqual([2, [expect.stringContaining('--before')]]);
  });

  test.each(EDITIONS)('in %s a force over the threshold or field strength is a warning', (rules) => {
    for (const [games, strength] of [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 22].entries()) {
      const threshold = Math.min(1800, 700 + 100 * games);
      const warnings = (over) => {
        const fighters = [
          voss({ cost: threshold + over }),
          yeoman('Y', { cost: 0, count: strength - 1 + over }),
          yeoman('Spare'),
        ];
        const table = given({ rules, steps: [], games, fighters, battle: { benched: ['Spare'] } });
        return table.draft.warnings;
      };
      expect(warnings(0)).toEqual([]);
      expect(warnings(1)).toEqual([
        expect.stringContaining(`threshold of ${threshold}.`),
        expect.stringContaining(`field strength of ${strength}.`),
      ]);
    }
  });

  test.each([
    [PLAYTEST, 3, [2]],
    [RELEASED, 12, [2, 4, 7, 10]],
  ])('in %s a latecomer after three games gets the fourth threshold and %i XP', (rules, xp, marks) => {
    const table = given({ rules, games: 3, battle: null });
    const events = table.do((draft) =>
      draft.add({ name: 'Late', faction: 'New Antioch', fighters: [voss()] }, { latecomer: true }),
    );
    expect(events.slice(1)).toEqual([`XpGained voss ${xp}`, ...marks.map((mark) => `AdvancementEarned voss ${mark}`)]);
    expect(table.draft.state.warbands[1]).toMatchObject({ games: 3, resources: { ducats: 1000 - 70 } });
  });
});

describe('a battle behind an unfinished sequence', () => {
  const steps = ['injuries', 'experience'];

  test('waits, and then runs with its own report', () => {
    const table = given({ steps, fighters: [voss({ xp: 4 })], battle: { fighters: { Voss: OUT } } });
    expect(table.fight({ fighters: { Voss: { deeds: 1 } } })).toEqual([]);
    expect(table.when('44')).toEqual([
      'InjuryRolled voss [4,4] Full Recovery',
      'XpGained voss 1',
      'ResourceChanged glory 1',
      'XpGained voss 2',
      'AdvancementEarned voss 7',
    ]);
  });

  test('leaves out a fighter who has died meanwhile', () => {
    const table = given({ steps, battle: { fighters: { Voss: OUT } } });
    table.fight({ fighters: { Voss: { ...OUT, deeds: 1 } } });
    expect([table.when('11'), table.prompt]).toEqual([
      ['InjuryRolled voss [1,1] Dead', 'FighterLeft voss dead'],
      undefined,
    ]);
  });

  test('benches the wounded for one game, however many wait', () => {
    const table = given({ steps: ['injuries', 'explore'], battle: { fighters: { Voss: OUT } } });
    table.when('35');
    table.fight();
    table.fight();
    expect(table.warband.queued.map(({ fielded }) => fielded)).toEqual([[], ['voss']]);
  });
});

describe('an adjustment in the middle of a step', () => {
  test('that removes the fighter who is up clears their dice', () => {
    const fighters = [voss(), yeoman('A', { painted: true })];
    const table = given({ rules: 'scavenger', fighters, battle: { fighters: { Voss: { commands: 3 } } } });
    table.when('111');
    table.adjust('Voss: status=dead');
    expect(table.when(2).slice(0, 2)).toEqual(['DiceRolled a improvement [2]', 'ImprovementEarned a 1 1 0 0']);
  });

  test('that bars a fighter takes their promotion dice away', () => {
    const table = given({ steps: ['promote'], fighters: [yeoman('A'), yeoman('B')], battle: { deeds: 3 } });
    table.when('A');
    table.adjust('A: promotable=no');
    expect([table.when(1, 1), table.prompt]).toEqual([['PromotionRolled b 1 1', 'PromotionRolled b 1 2'], undefined]);
  });

  test('that earns an advancement is rolled first, and the step goes on', () => {
    const table = given({ steps: ['experience', 'explore'] });
    table.when('1 1 5');
    table.adjust('Voss: xp+=1');
    table.when(['Ranged', 'Wildcard'], '3 4', '3 3', 'Scavenger');
    expect(table.when('keep')).toEqual(['Explored Common 7 null', 'ResourceChanged ducats 70']);
  });
});

describe('adopting another edition', () => {
  test('leaves the sequence under way and the battles queued on their own rules', () => {
    const table = given({ fighters: [yeoman('A', { promotable: true }), yeoman('B')], battle: { result: 'win' } });
    table.fight({ result: 'win' });
    table.draft.adopt(RELEASED);
    table.fight({ result: 'win' });
    table.finish();
    const begun = table.draft.entries.flatMap(({ events }) => events).filter(({ type }) => type === 'SequenceBegun');
    expect(begun.map(({ steps }) => steps[1])).toEqual(['experience', 'experience', 'promote']);
    expect(table.warband.points).toBe(5 + 5 + 15);
  });

  test("reads the old edition's names under the new rules", () => {
    const fighters = [voss({ skills: ['War Luck'], scars: 2, kit: ['Greatsword / Greataxe'] })];
    const table = given({ fighters, battle: null });
    table.draft.adopt(RELEASED);
    table.fight({ fighters: { Voss: OUT } });
    expect(table.when('34').slice(1, 3)).toEqual([
      'InjurySuffered voss Muscle Damage scar lasting',
      'ItemLost voss Greatsword / Greataxe',
    ]);
  });
});
