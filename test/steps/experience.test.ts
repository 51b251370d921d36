import { describe, expect, test } from 'vitest';
import { EDITIONS, given, PLAYTEST, RELEASED, voss, yeoman } from '../support/given.ts';

const steps = ['experience'];
/** Voss, about to pick charts for his first advancement. */
const advancing = (skills = [], more = {}) =>
  given({ steps, patron: 'Temporal Lord', fighters: [voss({ xp: 1, skills })], ...more });

describe.each(EDITIONS)('experience in %s', (rules) => {
  test('one report gives a point to each ELITE who fought and lived, and one more for any deeds', () => {
    const fighters = [...['A', 'B', 'C', 'D', 'E'].map((name) => yeoman(name, { elite: true })), yeoman('Troop')];
    const told = { B: { outOfAction: true }, C: { deeds: 3 }, D: { died: true }, Troop: { deeds: 1 } };
    expect(given({ rules, steps, fighters, battle: { benched: ['E'], fighters: told } }).events).toEqual([
      'ResourceChanged glory 4',
      'FighterLeft d dead',
      'XpGained a 1',
      'XpGained b 1',
      'XpGained c 2',
      'AdvancementEarned c 2',
    ]);
  });

  test('advancements come at 2, 4, 7, 10, 14 and 18, and never after', () => {
    for (let xp = 1; xp <= 22; xp++) {
      const due = [2, 4, 7, 10, 14, 18].includes(xp) ? [`AdvancementEarned voss ${xp}`] : [];
      expect(given({ rules, steps, fighters: [voss({ xp: xp - 1 })] }).events).toEqual(['XpGained voss 1', ...due]);
    }
  });
});

test('a jump over two marks pays both, and XP lost and regained pays nothing', () => {
  const table = given({ steps, battle: null });
  expect(table.adjust('Voss: xp+=4')).toEqual([
    'FighterChanged voss {xp:4,peakXp:4}',
    'AdvancementEarned voss 2',
    'AdvancementEarned voss 4',
  ]);
  table.finish();
  table.adjust('Voss: xp=3');
  expect(table.fight()).toEqual(['XpGained voss 1']);
});

test('a veteran is owed nothing for the XP they came with, and a wrong skill count is a warning', () => {
  const table = given({ fighters: [voss({ xp: 7, skills: ['Parry', 'Juggling'] })], battle: null });
  expect(table.prompt).toBeUndefined();
  expect(table.fighter('Voss').skills).toEqual(['Parry', 'Juggling']);
  expect(table.draft.warnings).toEqual([
    expect.stringMatching(/^Voss: .*skill "Juggling"/),
    expect.stringMatching(/7 XP usually comes with 3 skills/),
  ]);
});

describe('Limited Potential', () => {
  const afterDeed = (rules, fighter) =>
    given({
      rules,
      steps,
      fighters: [{ name: 'X', elite: true, xp: 6, ...fighter }],
      battle: { fighters: { X: { deeds: 1 } } },
    }).events.slice(1);
  const limited = ['XpGained x 1', 'AdvancementEarned x 7'];
  const free = ['XpGained x 2', 'AdvancementEarned x 7'];

  test.each([
    'Brazen Bull',
    'Lions of Jabir',
    'Homunculi',
    'Takwin Homunculus',
    'Artillery Witch',
    'Communicant',
    'Desecrated Saint',
    'Pit Locust',
  ])('%s stops at 7 XP', (unit) => {
    for (const rules of EDITIONS) expect(afterDeed(rules, { unit })).toEqual(limited);
  });

  test('the War Wolf is limited in the playtest only', () => {
    expect(afterDeed(PLAYTEST, { unit: 'War Wolf' })).toEqual(limited);
    expect(afterDeed(RELEASED, { unit: 'War Wolf' })).toEqual(free);
  });

  test("the roster's flag overrides the unit's", () => {
    expect(afterDeed(PLAYTEST, { unit: 'Brazen Bull', limitedPotential: false })).toEqual(free);
    expect(afterDeed(PLAYTEST, { unit: 'Clockwork Owl', limitedPotential: true })).toEqual(limited);
  });

  test('a promoted Homunculus becomes ELITE, earns XP, and stops at 7 XP and three skills', () => {
    const table = given({ steps: ['experience', 'promote'], fighters: [{ name: 'H', unit: 'Homunculus' }] });
    expect(table.when(6)).toEqual(['PromotionRolled h 6 success 0', 'FighterPromoted h 0']);
    for (let game = 0; game < 11; game++) {
      table.fight();
      table.finish();
    }
    expect(table.fighter('H')).toMatchObject({ elite: true, xp: 7, skills: { length: 3 } });
    expect(() => table.adjust('H: xp+=1')).toThrow(/Limited Potential stops at 7/);
  });
});

test('two different charts are picked, each is rolled once, and one of the two skills is learned', () => {
  const table = advancing();
  expect(table.options).toEqual(['Melee & Strength', 'Ranged', 'Stealth & Speed', 'Wildcard']);
  expect(() => table.when(['Ranged'])).toThrow(/exactly 2/);
  expect(() => table.when(['Ranged', 'Ranged'])).toThrow(/at most 1/);
  expect(table.when(['Ranged', 'Wildcard'], '2 3', '3 4')).toEqual([
    'ChartsPicked voss [Ranged,Wildcard]',
    'SkillRolled voss Ranged [2,3] Far Shot',
    'SkillRolled voss Wildcard [3,4] Skill & Expertise',
  ]);
  expect(table.options).toEqual(['Far Shot', 'Skill & Expertise']);
  expect(table.when('Far Shot')).toEqual(['SkillLearned voss Far Shot']);
  expect(table.prompt).toBeUndefined();
});

const facesFor = (total) => [Math.ceil(total / 2), Math.floor(total / 2)];
const MELEE =
  'Stand Firm|Parry|Close Quarters Combat|Relentless Charge|Melee Proficiency|Strength of Samson|Hard as Nails';
const RANGED = "Hunter|Gunslinger|Far Shot|Sharp Eyes|Ranged Proficiency|Sniper's Nest|Point Blank|Hip Shot";
const STEALTH = 'Sixth Sense|Assassinate|Shadow Walker|Athletic|Sprinter|Disengage|Incoming|Nimble|Dodge';
const WILDCARD = 'Bad Company|Scavenger|Skill & Expertise|Show Off|Friends In High Places|Glory Hound|War Stories';

test.each([
  [PLAYTEST, 'Melee & Strength', `${MELEE}|Champion|Surgical Strike`],
  [RELEASED, 'Melee & Strength', `${MELEE}|Surgical Strike|Champion`],
  [PLAYTEST, 'Ranged', `${RANGED}|Head Shot`],
  [RELEASED, 'Ranged', `${RANGED}|Headshot`],
  [PLAYTEST, 'Stealth & Speed', STEALTH],
  [RELEASED, 'Stealth & Speed', STEALTH],
  [PLAYTEST, 'Wildcard', `War Luck|'Tis but a Scratch|${WILDCARD}`],
  [RELEASED, 'Wildcard', `War-Luck|'Tis But a Scratch|${WILDCARD}`],
])('every row of %s, %s', (rules, chart, rows) => {
  for (const [i, skill] of ['Patron Skill', ...rows.split('|'), 'Patron Skill'].entries()) {
    const faces = facesFor(i + 2);
    const table = advancing([], { rules });
    table.when([chart, chart === 'Ranged' ? 'Wildcard' : 'Ranged']);
    expect(table.when(faces)).toEqual([`SkillRolled voss ${chart} [${faces}] ${skill}`]);
  }
});

const SHARED = {
  'Infernal Noble': 'Blessed Murder|Sadistic|Hellfire|30 Pieces of Silver|Blood Sacrifice|Lash of Acheron',
  Mammon: 'Money Can Buy Anything|Unsecured Loan|Crooked Dice|Plutocracy|Eternal Debt|Aureate Skin',
  'Anti-Pope of Avignon':
    "Infect the Mind|Eye of Beelzebub|Silvered Tongue|Swine Hybrid|Beelzebub's Wisdom|Feast on Disease",
};
const LORD =
  'Mendelist Chemicals|Armour & Equipment Procurement|Melee Weapon Procurement|Sniper School|Special Assault Training';
const FLY = 'Cockroach Vitality|Eyes of the Fly|Wings of the Fly|Grail Plague|Deceit of Beelzebub';
const PATRONS = {
  [PLAYTEST]: {
    ...SHARED,
    'Temporal Lord': `Firearm Procurement|${LORD}`,
    'Warrior Saint':
      "Blessings of a Warrior Saint|Endure the Suffering|Dragonslayer|David and Goliath|On Your Knees|Warrior's Prayer",
    'Learned Saint':
      'Knowledge of Science|Favoured By God|Pennies From Heaven|Organisational Skills|Healing Arts|Walk with God',
    'Sublime Gate': "Sword of Allah|Exotic Wares|Janissary Training|Güreş|Rightfully Guided|Sultan's Favour",
    'The Order of the Fly': `${FLY}|Knight of the Fly`,
  },
  [RELEASED]: {
    ...SHARED,
    'Temporal Lord': `Ranged Weapon Procurement|${LORD}`,
    'Warrior Saint':
      "Blessings of the Warrior Saint|Endure the Suffering|Dragonslayer|David and Goliath|On your Knees!|Warrior's Prayer",
    'Learned Saint':
      'Knowledge of Sciences|Favoured by God|Pennies from Heaven|Logistical Skills|Healing Arts|Walk with God',
    'Sublime Gate': "Sword of Allah|Imported Wares|Janissary Training|Güreş|Rightly Guided|Sultan's Favour",
    'The Order of the Fly': `${FLY}|Knight of the Flies`,
    'House of Wisdom':
      'Experimental Ammunition|Eyes of Hanayn|Heart of al-Jazari|Whispering Zīj|Elemental Savant|Jinn Talisman',
    'Blessed Bartolomeo':
      'Chosen|The Truth of Suffering|We Are but a Single Breath|All That Was Borne Is Ours to Bear|Martyr of Leviathan|Trample Our Enemy into the Mud',
    'War Priest Charon':
      'A Master of Death|Fire and Fear|Fonts of Joyous Wickedness|No Longer Cowed Supplicants|On Wings of Blooded Iron|We Are the Storm',
  },
};

test.each(EDITIONS.flatMap((rules) => Object.entries(PATRONS[rules]).map((row) => [rules, ...row])))(
  'a Patron Skill in %s offers any of those of %s',
  (rules, patron, skills) => {
    const table = advancing([], { rules, patron });
    table.when(['Ranged', 'Wildcard'], '1 1', '6 6');
    expect(table.options.toSorted()).toEqual(skills.split('|').sort());
    const picking = table.draft.position;
    for (const skill of skills.split('|')) {
      table.draft.position = picking;
      expect(table.when(skill)[0]).toBe(`SkillLearned voss ${skill}`);
      table.finish();
    }
  },
);

const ALL_LORD = PATRONS[PLAYTEST]['Temporal Lord'].split('|');

test.each([
  ['steps down', ['Far Shot'], 'Temporal Lord', 5, 'Gunslinger'],
  ['steps down twice', ['Far Shot', 'Gunslinger'], 'Temporal Lord', 5, 'Hunter'],
  ['reaches the patron on 2', ['Hunter'], 'Temporal Lord', 3, 'Patron Skill'],
  ['steps up when the patron has nothing left', ['Hunter', ...ALL_LORD], 'Temporal Lord', 3, 'Gunslinger'],
  ['steps up with no patron', ['Hunter', 'Gunslinger'], undefined, 4, 'Far Shot'],
  ['steps down from 12 with no patron', [], undefined, 12, 'Head Shot'],
  ['knows a skill under another spelling', ['headshot'], undefined, 11, 'Hip Shot'],
])('a roll %s', (_, skills, patron, total, offer) => {
  const table = advancing(skills, { patron });
  expect(table.when(['Ranged', 'Wildcard'], facesFor(total))[1]).toBe(
    `SkillRolled voss Ranged [${facesFor(total)}] ${offer}`,
  );
});

test('a skill of which a warband may have one counts as known in 1.0.2 only', () => {
  const offer = (rules) => {
    const fighters = [voss({ xp: 1 }), yeoman('A', { elite: true, skills: ['War Stories'] })];
    return given({ rules, steps, fighters, battle: { benched: ['A'] } }).when(['Wildcard', 'Ranged'], '6 5')[1];
  };
  expect(offer(PLAYTEST)).toBe('SkillRolled voss Wildcard [6,5] War Stories');
  expect(offer(RELEASED)).toBe('SkillRolled voss Wildcard [6,5] Glory Hound');
});

test('a large fighter cannot learn The Truth of Suffering', () => {
  const table = advancing([], {
    rules: RELEASED,
    patron: 'Blessed Bartolomeo',
    fighters: [{ unit: 'Brazen Bull', elite: true, xp: 1 }],
  });
  table.when(['Ranged', 'Wildcard'], '1 1', '1 1');
  expect(table.options).toHaveLength(5);
  expect(table.options).not.toContain('The Truth of Suffering');
});

test("a patron that the ruleset lacks asks for the skill's name", () => {
  const table = advancing(['Parry'], { patron: 'Our Lady of Mud' });
  expect(table.when(['Ranged', 'Wildcard'], '1 1', '1 1').at(-1)).toBe('PatronSkillPicked voss');
  expect(() => table.when('parry')).toThrow(/already has/);
  expect(table.when('Mudlark')).toEqual(['SkillLearned voss Mudlark']);
});

test('a chart with nothing left cannot be picked, and with none left the advancement lapses', () => {
  expect(advancing(STEALTH.split('|'), { patron: undefined }).options).toEqual([
    'Melee & Strength',
    'Ranged',
    'Wildcard',
  ]);
  const everything = `${MELEE}|Champion|Surgical Strike|${RANGED}|Head Shot|${STEALTH}|War Luck|'Tis but a Scratch|${WILDCARD}`;
  expect(advancing(everything.split('|'), { patron: undefined }).events.at(-1)).toBe('AdvancementSettled voss lapsed');
});

test("a club's own advancement table replaces the charts, and a free pick then falls on it", () => {
  const drill = Object.fromEntries(
    Array.from({ length: 11 }, (_, i) => [i + 2, i ? `Drill ${i + 2}` : 'Sword of Allah']),
  );
  const table = advancing([], { house: { experience: { marks: [2, 3], charts: { $replace: true, Drill: drill } } } });
  expect(table.when('3 4')).toEqual(['SkillRolled voss Drill [3,4] Drill 7', 'SkillLearned voss Drill 7']);
  table.fight();
  expect(table.when('1 1', 'Drill 9').slice(1)).toEqual([
    'SkillLearned voss Sword of Allah',
    'SkillLearned voss Drill 9',
  ]);
});

test("a warband's deeds earn a leader XP in 1.0.2 only", () => {
  const after = (rules) =>
    given({ rules, steps, fighters: [voss({ xp: 4 }), yeoman('A', { elite: true })], battle: { leaderDeeds: 1 } })
      .events;
  const both = ['ResourceChanged glory 1', 'XpGained voss 1', 'XpGained a 1'];
  expect(after(PLAYTEST)).toEqual(both);
  expect(after(RELEASED)).toEqual([...both, 'XpGained voss 1']);
});
