import { describe, expect, test } from 'vitest';
import { rosterValue } from '../../src/roster/value.ts';
import { EDITIONS, given, PLAYTEST, RELEASED, rulesFor, voss, yeoman } from '../support/given.ts';

const FACTIONS = {
  NA: 'New Antioch',
  TP: 'Trench Pilgrims',
  IS: 'Iron Sultanate',
  HL: 'Heretic Legion',
  BG: 'Black Grail',
  CT: 'Court',
};
const ALL = 'NA TP IS HL BG CT';

/** A warband that has just thrown `total` on a table. */
function finding(rules, name, total, faction, more = {}) {
  const [games, dice] = name === 'Legendary' ? [9, 6] : name === 'Common' ? [2, 4] : total > 24 ? [9, 6] : [2, 4];
  const fighters = [voss(), yeoman('A', { elite: true })];
  const table = given({
    rules,
    steps: ['explore'],
    games,
    faction: FACTIONS[faction],
    fighters,
    resources: { ducats: 0, glory: 20 },
    ...more,
  });
  table.when(
    name,
    Array.from({ length: dice }, (_, i) => Math.floor((total + i) / dice)),
  );
  table.when('keep');
  return table;
}

const ducats = (n) => `ResourceChanged ducats ${n}`;
const glory = (n) => `ResourceChanged glory ${n}`;
const perk = (name) => `PerkGained ${name}`;
const items = (...names) => names.map((name) => `ItemGained null ${name}`);
const ask = (...answers) => ({ answers });

/** Table, total, location, option, who may take it, and what follows for the first of them. Prices are left out. */
function rowsOf(rules) {
  const by = (playtest, released) => (rules === PLAYTEST ? playtest : released);
  const knighthood = [ask('Knighthood'), ...by([glory(-4)], []), ...items('Knighthood')];
  const nest = by("Sniper's Nest", "Sniper's Lair");
  const points = by([], [ask(5), 'ClaimRolled Treasure of the Holies [5] success', 'PointsScored 3']);
  const common = [
    [4, 'Moonshine Stash', 'Distribute', 'NA TP'],
    [4, 'Moonshine Stash', 'Destroy', 'NA TP IS', 'XpGained voss 1', 'XpGained a 1'],
    [4, 'Moonshine Stash', 'Sell', ALL, ducats(30)],
    [5, 'Heavy Weapons Cache', 'Surplus', ALL, ask('Machine Gun'), ...items('Machine Gun')],
    [5, 'Heavy Weapons Cache', 'Specialise', ALL, ...knighthood],
    [6, 'Trench Shrine', 'Standard', ALL, ...items('Troop Flag')],
    [6, 'Trench Shrine', 'Shrine', ALL, ...items('Field Shrine')],
    [6, 'Trench Shrine', 'Return', ALL, glory(2)],
    [8, 'Ruined House', 'Rummage', ALL, ask('Shovel=2'), ...items('Shovel', 'Shovel')],
    [8, 'Ruined House', 'Relic', ALL, ...knighthood],
    [9, 'Survivor', 'Yeoman', 'NA', 'FighterJoined Yeoman 2'],
    [9, 'Survivor', 'Prisoner', 'TP', 'FighterJoined Ecclesiastic Prisoner'],
    [9, 'Survivor', 'Azeb', 'IS', 'FighterJoined Azeb'],
    [9, 'Survivor', 'Wretched', 'HL CT', 'FighterJoined Wretched'],
    [9, 'Survivor', 'Thrall', 'BG', 'FighterJoined Grail Thrall'],
    [
      10,
      'Fallen Soldier',
      'Take',
      ALL,
      ask('Shotgun', 4, 'Shovel'),
      ...items('Shotgun', 'Combat Helmet', 'Standard Armour'),
      'ClaimRolled Fallen Soldier [4] success',
      ...items('Shovel'),
    ],
    [11, 'Trench Merchant', 'Report', ALL, glory(2)],
    [11, 'Trench Merchant', 'Trade', ALL, perk('Trench Merchant')],
    [14, 'Map and Document Bag', 'Take', ALL, perk('Reroll')],
    [16, nest, 'Rifle', 'NA TP', ...items('Sniper Rifle')],
    [16, nest, 'Scope', 'NA TP', ...items('Sniper Scope')],
    [16, nest, 'Jezzail', 'IS', ...items('Siege Jezzail', 'Alchemical Ammunition', 'Cloak of Alamut')],
    [16, nest, 'Automatic Rifle', 'HL', ...items('Automatic Rifle')],
    [16, nest, 'Belcher', 'BG', ...items('Corruption Belcher', 'Field Shrine')],
    [16, nest, 'Ophidian Rifle', 'CT', ...items('Ophidian Rifle')],
    [
      18,
      'Fallen Knight',
      'Loot',
      ALL,
      ask('Sword/Axe'),
      ...items('Reinforced Armour', 'Trench Shield', 'Combat Helmet', by('Sword / Axe', 'Sword/Axe')),
    ],
    [18, 'Fallen Knight', 'Memorialise', ALL, glory(2)],
    [20, 'Warband Strongbox', 'Trove', ALL, ask('Machine Gun=2'), ...items('Machine Gun', 'Machine Gun')],
    [20, 'Warband Strongbox', 'Panoply', ALL, ...knighthood],
  ];
  const rare = [
    [5, 'Angelic Instrument', 'Take', ALL, ask('none'), ...items('Angelic Instrument')],
    [9, `Abandoned Prophetic Radio ${by('Station', 'Post')}`, 'Take', ALL, perk('Extra Dice')],
    [11, 'Pot of Manna', 'Take', ALL, ducats(10), perk('Pot of Manna')],
    [12, `Ransacked ${by('Alchemical', 'Alchemist')} Workshop`, 'Take', ALL, ...items('Curative Fluids')],
    [15, 'Black Market', 'Trade', ALL, perk('Black Market')],
    [17, 'Book of Golems', 'Take', ALL, ask('stash+=Formula @ 15'), 'FighterJoined Golem', ...items('Formula')],
    [19, 'Ruined Church/Masjid/Synagogue', 'Report', ALL, glory(4)],
    [19, 'Ruined Church/Masjid/Synagogue', by('Purchase', 'Keep'), ALL, ...knighthood],
    [21, 'Stash of Drugs & Erotica', 'Confiscate', ALL, glory(4)],
    [21, 'Stash of Drugs & Erotica', 'Sell', 'NA IS HL BG CT', ducats(120)],
    [21, 'Stash of Drugs & Erotica', 'Indulge', 'NA IS HL BG CT', perk('Indulgence')],
    [23, "Saint's Reliquary", 'Take', ALL, ...items('Saintly Relic')],
    [25, 'High-Ranking Captive', 'Execute', ALL, glory(4)],
    [25, 'High-Ranking Captive', 'Ransom', ALL, ducats(100)],
    [25, 'High-Ranking Captive', 'Indenture', ALL, perk('Set Dice')],
    [25, 'High-Ranking Captive', 'Imprison', ALL, ...knighthood],
    [32, 'Abandoned Resurrection Machine', 'Take', ALL, ...items('Salvaged Resurrection Machine')],
  ];
  const corpses = by('Jezzail', 'Shotgun');
  const legendary = [
    [6, 'Battlefield of Corpses', 'Take', ALL, ask([corpses, corpses]), ...items(corpses, corpses)],
    [
      8,
      'Esoteric Library',
      'Sell',
      ALL,
      ask('123456'),
      'ClaimRolled Esoteric Library [1,2,3,4,5,6] success',
      ducats(210),
    ],
    [8, 'Esoteric Library', 'Burn', 'NA TP IS', ask(4), 'ClaimRolled Esoteric Library [4] success', glory(5)],
    [8, 'Esoteric Library', 'Study', 'HL CT', perk('Esoteric Study')],
    [8, 'Esoteric Library', 'Plague', 'BG', perk('Released Plague')],
    [10, 'Hidden Passages', 'Take', ALL, perk('Duplicate')],
    [12, 'Jabirean Alchemical Book', 'Sell for ducats', ALL, ducats(150)],
    [12, 'Jabirean Alchemical Book', 'Sell for glory', ALL, glory(5)],
    [12, 'Jabirean Alchemical Book', 'Keep', ALL, perk('Jabirean Alchemical Book')],
    [12, 'Jabirean Alchemical Book', 'Study', 'IS', ask('none'), perk('Jabirean Study')],
    [14, 'Black Network Contact', 'Trade', ALL, perk('Black Network Contact')],
    [16, 'Treasure of the Holies', 'Take', ALL, ...points, ...knighthood],
    [16, 'Treasure of the Holies', 'Wait', ALL, ...points, ask('none'), perk('Unclaimed Treasure')],
    [18, 'Skull of a Saint', 'Relic', 'NA TP IS', ...items('Skull Relic')],
    [18, 'Skull of a Saint', 'Banner', 'HL BG CT', ...items('Screaming Skull')],
    [20, "Lock of Samson's Hair", 'Take', ALL, ...items("Lock of Samson's Hair")],
    ...by([], [[23, "Patron's Visit", 'Convert', ALL, ask(10), glory(-10), 'PointsScored 10']]),
    [26, 'Sample of Holy DNA', 'Take', ALL, ...items('Sample of Holy DNA')],
    [30, 'Golgotha Tektites', by('Apply', 'Treat armour'), ALL, perk('Golgotha Tektites')],
    [
      30,
      'Golgotha Tektites',
      ...by(['Turn In', 'NA', ask('stash+=Troop Flag'), ...items('Troop Flag')], ['Hand over', 'NA', glory(15)]),
    ],
    [
      36,
      'Fruit from the Tree of Good and Evil Knowledge',
      'Eat',
      ALL,
      ask('A', 'Hellfire'),
      'ClaimantPicked a',
      'SkillLearned a Hellfire',
      perk('Demonic Fruit'),
    ],
  ];
  return Object.entries({ Common: common, Rare: rare, Legendary: legendary }).flatMap(([table, rows]) =>
    rows.map((row) => [table, ...row]),
  );
}

describe.each(EDITIONS)('in %s', (rules) => {
  const rows = rowsOf(rules);

  test('the rows below are all the rows, each open to its factions', () => {
    const code = (faction) => Object.keys(FACTIONS).find((key) => faction.startsWith(FACTIONS[key]));
    const inData = Object.entries(rulesFor(rules).explore.tables).flatMap(([table, locations]) =>
      Object.entries(locations).flatMap(([name, { total, options }]) =>
        Object.entries(options).map(([option, { factions }]) =>
          [table, total, name, option, factions?.map(code).join(' ') ?? ALL].join(),
        ),
      ),
    );
    expect(inData.sort()).toEqual(rows.map((row) => row.slice(0, 5).join()).sort());
  });

  test.each(rows)('%s %i, %s: %s', (name, total, location, option, factions, ...then) => {
    const table = finding(rules, name, total, factions.slice(0, 2));
    const found = table.events;
    const answers = [
      ...(table.waitingIn === 'explore.pickingOption' ? [option] : []),
      ...then.flatMap((step) => step.answers ?? []),
    ];
    expect([...found, ...table.when(...answers)].map((event) => event.replace(/@\d+$/, ''))).toEqual([
      `Explored ${name} ${total} ${location}`,
      ducats(total * 10),
      `LocationOptionPicked ${location} ${option}`,
      ...then.filter((step) => !step.answers),
    ]);
    expect(table.prompt).toBeUndefined();
  });

  test.each([
    ['Common', 5, 'Specialise', 5],
    ['Common', 8, 'Rummage', 30],
    ['Common', 8, 'Relic', 7],
    ['Common', 20, 'Trove', 120],
    ['Common', 20, 'Panoply', 9],
    ['Rare', 19, rules === PLAYTEST ? 'Purchase' : 'Keep', 10],
    ['Rare', 25, 'Imprison', 8],
  ])('%s %i, %s is worth up to %i', (name, total, option, budget) => {
    const table = finding(rules, name, total, 'NA');
    table.when(option);
    expect(table.prompt.text).toContain(`worth up to ${budget} `);
    expect(Math.max(...table.prompt.options.map(({ detail }) => Number.parseInt(detail, 10)))).toBeLessThanOrEqual(
      budget,
    );
  });

  test('an allowance in ducats cannot be overspent, nor buy what is priced in glory', () => {
    const table = finding(rules, 'Common', 20, 'NA');
    table.when('Trove');
    expect(table.options).not.toContain('Troop Flag');
    expect(() => table.when('Machine Gun=2 Flamethrower=1')).toThrow('those come to 130, and you have 120');
  });

  test('a faction is offered only its own options', () => {
    expect(finding(rules, 'Common', 4, 'IS').options).toEqual(['Destroy', 'Sell']);
  });

  test('at its limit, a rifle pays its price', () => {
    expect(
      finding(rules, 'Common', 16, 'NA', { stash: Array(3).fill('Sniper Rifle') })
        .when('Rifle')
        .at(-1),
    ).toBe(ducats(35));
  });

  test('the Fallen Soldier has nothing more on a 3', () => {
    const table = finding(rules, 'Common', 10, 'NA');
    expect([table.when('none', 3).at(-1), table.prompt]).toEqual(['ClaimRolled Fallen Soldier [3]', undefined]);
  });

  test("a free find raises the warband's value and costs nothing", () => {
    const { warband } = finding(rules, 'Common', 9, 'NA');
    expect([rosterValue(warband.fighters, 'ducats'), warband.resources.ducats]).toEqual([70 + 30 + 30, 90]);
  });
});

test('the Panoply counts weapons 1 cheaper in 1.0.2', () => {
  const price = (rules) => {
    const table = finding(rules, 'Common', 20, 'NA');
    table.when('Panoply');
    return table.prompt.options.find(({ id }) => id.startsWith('Rocket')).detail;
  };
  expect([price(PLAYTEST), price(RELEASED)]).toEqual(['2 glory', '1 glory']);
});

test('a find over its limit lapses, and the log says so', () => {
  const table = finding(PLAYTEST, 'Common', 6, 'NA', { stash: ['Troop Flag'] });
  expect(table.when('Standard')).toEqual([
    'LocationOptionPicked Trench Shrine Standard',
    'ClaimSettled Trench Shrine lapsed',
  ]);
});
