import { describe, expect, test } from 'vitest';
import { EDITIONS, given, PLAYTEST, RELEASED, voss, yeoman } from '../support/given.ts';

const steps = ['injuries'];
const OUT = { outOfAction: true };
const hurt = (rules, fighter = {}, more = {}) =>
  given({ rules, steps, fighters: [voss(fighter)], battle: { fighters: { Voss: OUT } }, ...more });

const scar = (name, ...more) => [name, `InjurySuffered voss ${name} scar lasting`, ...more];
const remembered = (name) => `FighterChanged voss {notes:[${name}: an outside enemy]}`;
const CAPTIVE = 'FighterChanged voss {absence:captive,captor:null}';
const KIT_LOST = ['ItemLost voss Shovel', 'ItemLost voss Machine Gun'];
const ROBBED = ['Robbed', 'InjurySuffered voss Robbed', ...KIT_LOST];
const HARDENED = ['Hardened', 'InjurySuffered voss Hardened lasting'];
const LESSONS = ['Bitter Lessons', 'InjurySuffered voss Bitter Lessons'];
const marked = (name) => [name, `InjurySuffered voss ${name} lasting`, remembered(name)];
const SHARED = {
  11: ['Dead', 'FighterLeft voss dead'],
  13: scar('Severe Nerve Damage'),
  14: scar('Hand Wound'),
  15: scar('Lost an Eye'),
  16: scar('Chest Wound'),
  21: scar('Insomniac'),
  22: scar('Head Wound', 'FighterChanged voss {xpBlocked:true}'),
  23: scar('Shell Shocked'),
  24: scar('Dark Memory', remembered('Dark Memory')),
  25: scar('Paranoid'),
  26: scar('Lost Arm'),
  31: scar('Leg Wound'),
  32: scar('Expensive Treatment'),
  33: scar('Possessed'),
  35: scar('Minor Wound', 'FighterChanged voss {absence:recovering}'),
};
const TABLES = {
  [PLAYTEST]: {
    ...SHARED,
    12: ['Captured', CAPTIVE, ...KIT_LOST],
    34: scar('Muscle Damage'),
    63: HARDENED,
    64: LESSONS,
    65: ROBBED,
    66: marked('Facial Scar'),
  },
  [RELEASED]: {
    ...SHARED,
    12: ['Captured', CAPTIVE],
    34: scar('Muscle Damage', 'ItemLost voss Machine Gun'),
    36: ROBBED,
    64: HARDENED,
    65: LESSONS,
    66: marked('Prominent Scar'),
  },
};
const D6 = [1, 2, 3, 4, 5, 6];

describe.each(EDITIONS)('in %s', (rules) => {
  test.each(D6.flatMap((tens) => D6.map((units) => [tens, units])))('the D66 row %i%i', (tens, units) => {
    const [name, ...then] = TABLES[rules][tens * 10 + units] ?? ['Full Recovery'];
    const table = hurt(rules, { kit: ['Shovel', 'Machine Gun', { name: 'Gas Mask', fixed: true }] });
    expect(table.when([tens, units])).toEqual([`InjuryRolled voss [${tens},${units}] ${name}`, ...then]);
  });

  test.each(D6)('troops roll first, and a %i decides', (face) => {
    const table = given({
      rules,
      steps,
      fighters: [voss(), yeoman('A', { kit: ['Shovel'] }), yeoman('B')],
      battle: { fighters: { Voss: OUT, A: OUT } },
    });
    expect(table.when(face)).toEqual(
      face <= 2 ? [`InjuryRolled a [${face}] Dies`, 'FighterLeft a dead'] : [`InjuryRolled a [${face}] Survives`],
    );
    expect([table.prompt.fighter, table.warband.stash]).toEqual(['Voss', []]);
  });

  test('a scar already held is rolled again, and Hardened is not', () => {
    const table = hurt(rules, { injuries: ['Leg Wound', 'Hardened'] });
    expect(table.when('31', rules === PLAYTEST ? '63' : '64')).toEqual([
      'InjuryRolled voss [3,1] Leg Wound repeat',
      expect.stringMatching(/Hardened$/),
      'InjurySuffered voss Hardened',
    ]);
  });

  test('a Sniper Priest loses no eye', () => {
    expect(hurt(rules, { unit: 'Sniper Priest' }).when('15')).toEqual(['InjuryRolled voss [1,5] Lost an Eye']);
  });

  test('Bitter Lessons gives D3 XP, and lapses for one who can gain none', () => {
    const roll = rules === PLAYTEST ? '64' : '65';
    expect(hurt(rules).when(roll, 3).slice(2)).toEqual([
      'ClaimRolled Bitter Lessons [3] success',
      'XpGained voss 2',
      'AdvancementEarned voss 2',
    ]);
    expect(
      hurt(rules, { injuries: ['Head Wound'] })
        .when(roll)
        .at(-1),
    ).toBe('ClaimSettled Bitter Lessons lapsed');
  });

  test.each([
    [{ skills: ['War Luck'], scars: 2 }, true],
    [{ skills: ['War Luck'], scars: 3 }, false],
    [{ skills: ['War Luck', 'Endure the Suffering'], kit: ['Damascus Armour'], scars: 4 }, true],
    [{ scars: 1 }, true],
  ])('%j survives another scar: %s', (fighter, stays) => {
    const table = hurt(rules, fighter);
    table.when('31');
    expect(table.fighter('Voss').status === 'active').toBe(stays);
  });

  test.each(["'Tis but a Scratch", 'Healing Arts'])('%s rerolls once, and the second roll stands', (skill) => {
    const table = hurt(rules, { skills: [skill] });
    table.when('31');
    expect([table.options, table.prompt.suggested]).toEqual([['accept', 'reroll'], 'reroll']);
    expect(table.when('reroll', '11')).toEqual([
      `InjuryRerolled voss ${table.fighter('Voss').skills[0]}`,
      'InjuryRolled voss [1,1] Dead',
      'FighterLeft voss dead',
    ]);
  });

  test('a Minor Wound misses one game, and the scar stays', () => {
    const table = hurt(rules, {}, { steps: ['injuries', 'experience'] });
    table.when('35');
    expect(table.fight()).toEqual(['FighterChanged voss {absence:null,captor:null}']);
    expect(table.fight()[0]).toBe('XpGained voss 1');
    expect(table.fighter('Voss').scars).toBe(1);
  });

  test('a Head Wound blocks XP until a promotion die lifts it, and the log names the rule and edition', () => {
    const table = hurt(rules, { xp: 5 }, { steps: ['injuries', 'promote', 'experience'] });
    table.when('22');
    expect(table.raw[1]).toMatchObject({ ruleset: rules, rule: expect.stringContaining('gains no XP') });
    expect(table.when(1)).toEqual(['PromotionRolled voss 1 1']);
    table.fight();
    expect(table.when(6)).toEqual(['PromotionRolled voss 6 success 0', 'FighterPromoted voss 5', 'XpGained voss 1']);
    expect(table.fighter('Voss').scars).toBe(1);
  });

  test('Expensive Treatment costs 10 ducats a game fielded, and never makes debt', () => {
    const table = given({
      rules,
      steps,
      fighters: [voss({ injuries: ['Expensive Treatment'] })],
      resources: { ducats: 14 },
    });
    expect([table.events, table.fight({ benched: ['Voss'] }), table.fight()]).toEqual([
      ['ResourceChanged ducats -10'],
      [],
      ['ResourceChanged ducats -4'],
    ]);
  });

  test('Eternal Debt spares the Wretched alone', () => {
    const fighters = [voss({ skills: ['Eternal Debt'] }), { name: 'W', unit: 'The Wretched' }, yeoman('A')];
    expect(given({ rules, steps, fighters, battle: { fighters: { W: OUT, A: OUT } } }).when(3)).toEqual([
      'InjuryRolled a [3] Survives',
    ]);
  });

  test('a Resurrection Engine is used up to cancel a death', () => {
    expect(hurt(rules, {}, { stash: ['Resurrection Engine'] }).when('11', 'cancel')).toEqual([
      'InjuryRolled voss [1,1] Dead',
      'ItemLost null Resurrection Engine',
    ]);
  });

  test('a Field Hospital is settled as the injuries end', () => {
    const table = hurt(
      rules,
      {},
      { steps: ['injuries', 'promote'], fighters: [voss(), yeoman('A')], stash: ['Field Hospital'] },
    );
    table.when('31');
    expect(table.when('Voss: scars-=1').slice(0, 2)).toEqual([
      'FighterChanged voss {scars:0}',
      'PromotionPoolGathered 1',
    ]);
  });

  test('a ransom leaves the payer at once, and the captor collects it in an entry of their own', () => {
    const table = hurt(rules, {}, { battle: null });
    table.draft.add({ name: 'Them', fighters: [voss()], resources: { ducats: 0 } });
    table.fight({ fighters: { Voss: OUT } }, { warband: 'Them', result: 'win' });
    table.when('12', 'Pay Them');
    expect(() => table.when(101)).toThrow(/from 0 to 100/);
    expect(table.when(40)).toEqual([
      'RansomPaid 40>them',
      'ResourceChanged ducats -40',
      'FighterChanged voss {absence:null,captor:null}',
    ]);
    const owed = table.draft.position;
    expect(table.do((draft) => draft.answer('waive'))).toEqual(['RansomCollected 40>them waived']);
    table.draft.position = owed;
    expect(table.finish()).toEqual(['RansomCollected 40>them', 'ResourceChanged ducats 40']);
    expect(table.draft.state.warbands.map((warband) => warband.resources.ducats)).toEqual([60, 40]);
  });

  test('an unpaid ransom is an execution', () => {
    expect(hurt(rules).when('12', 'refuse').at(-1)).toBe('FighterLeft voss dead');
  });
});

test('a third scar kills in the playtest; in 1.0.2 it retires, leaving loose kit and Glory Items', () => {
  const veteran = {
    scars: 2,
    kit: ['Shovel', { name: 'Gas Mask', fixed: true }, { name: 'Sniper Scope', fixed: true }],
  };
  expect(hurt(PLAYTEST, veteran).when('31').slice(2)).toEqual(['FighterLeft voss dead']);
  expect(hurt(RELEASED, veteran).when('31').slice(2)).toEqual([
    'ItemMoved Shovel voss null',
    'ItemMoved Sniper Scope voss null',
    'FighterLeft voss retired',
  ]);
});

test('a second lost eye ends a career, and in 1.0.2 the kit goes with it', () => {
  const veteran = { injuries: ['Lost an Eye'], kit: ['Shovel'] };
  expect(hurt(PLAYTEST, veteran).when('15').slice(2)).toEqual([
    'ItemMoved Shovel voss null',
    'FighterLeft voss retired',
  ]);
  expect(hurt(RELEASED, veteran).when('15').slice(2)).toEqual(['FighterLeft voss retired']);
});

test('a Resurrection Engine cancels a mere scar in 1.0.2 only', () => {
  const waiting = (rules) => {
    const table = hurt(rules, {}, { stash: ['Resurrection Engine'] });
    table.when('31');
    return table.waitingIn;
  };
  expect(EDITIONS.map(waiting)).toEqual([undefined, 'injuries.weighing']);
});

test('the shell shocked sit a game out on a 1 or 2 in the playtest only', () => {
  const shocked = (rules) => given({ rules, steps, fighters: [voss({ injuries: ['Shell Shocked'] })] });
  expect(shocked(PLAYTEST).when(2)).toEqual([
    'ClaimRolled Shell Shocked [2] success',
    'FighterChanged voss {absence:recovering}',
  ]);
  expect(shocked(PLAYTEST).when(3)).toEqual(['ClaimRolled Shell Shocked [3]']);
  expect(shocked(RELEASED).prompt).toBeUndefined();
});

test('We Are but a Single Breath rerolls one troop a battle', () => {
  const fighters = [voss({ skills: ['We Are but a Single Breath'] }), yeoman('A'), yeoman('B')];
  expect(
    given({ rules: RELEASED, steps, fighters, battle: { fighters: { A: OUT, B: OUT } } }).when(1, 'reroll', 5, 1),
  ).toEqual([
    'InjuryRolled a [1] Dies',
    'InjuryRerolled a We Are but a Single Breath shared',
    'InjuryRolled a [5] Survives',
    'InjuryRolled b [1] Dies',
    'FighterLeft b dead',
  ]);
});

test('by house rule a captive is held, benched, and bargained for after each game', () => {
  const table = hurt(PLAYTEST, {}, { house: { injuries: { unpaidRansom: 'held' } } });
  expect(table.when('12', 'refuse').slice(1)).toEqual([CAPTIVE]);
  table.fight();
  expect(table.warband.sequence.battle.fielded).toEqual([]);
  expect(table.when('pay', 5).at(-1)).toBe('FighterChanged voss {absence:null,captor:null}');
});

test('by house rule a Head Wound takes ELITE away', () => {
  const house = { injuries: { table: { 'Head Wound': { rule: 'loses ELITE', gains: [{ type: 'demote' }] } } } };
  expect(hurt(PLAYTEST, {}, { house }).when('22').at(-1)).toBe('FighterChanged voss {elite:false}');
});

test("a dead pilgrim's return, typed as the prompt says, brings no survival roll", () => {
  for (const rules of EDITIONS) {
    const table = given({
      rules,
      steps,
      faction: 'Trench Pilgrims',
      fighters: [{ name: 'P', unit: 'Trench Pilgrim' }],
      battle: { fighters: { P: { died: true } } },
    });
    table.when(table.prompt.text.slice(table.prompt.text.indexOf('status=')));
    expect(table.fighter('P')).toMatchObject({ status: 'active', unit: 'Martyr Penitent' });
    expect([table.warband.resources.ducats, table.prompt]).toEqual([55, undefined]);
  }
});
