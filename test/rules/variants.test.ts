import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { starterRoster } from '../../src/commands/starters.ts';
import { rulebook } from '../../src/engine/registry.ts';
import { resolveRuleset } from '../../src/games/resolve.ts';
import { profiles } from '../../src/games/trench-crusade/profiles/index.ts';
import { VARIANT_STARTERS } from '../../src/games/trench-crusade/variant-starters.ts';
import { RELEASED, rulesFor, Table } from '../support/given.ts';

const notes = JSON.parse(readFileSync('fixtures/variants/prices.json', 'utf8'));
const rules = rulesFor(RELEASED);
const common = rulebook(rules);
const bookOf = (faction) => common.of({ faction });
const books = [...common.factions.names, ...common.variants.names].map(bookOf);

/** A row of ours, in the fields that the notes give for it. */
const like = (row, noted) =>
  Object.fromEntries(
    Object.keys(noted).map((key) => [
      key,
      key === row?.currency
        ? row.cost
        : ((key === 'max' && row?.max === 0 ? row.maxFrom.max : row?.[key]) ?? (key === 'min' ? 0 : undefined)),
    ]),
  );

test('there are the 24 variants and sins, each with a starter of its own', () => {
  expect(common.variants.names).toEqual(Object.keys(notes.variants));
  expect(Object.keys(VARIANT_STARTERS)).toEqual(common.variants.names);
  expect(common.variants.names).toHaveLength(24);
});

describe.each(Object.entries(notes.variants))('%s', (name, noted) => {
  const book = bookOf(name);
  const base = bookOf(noted.faction).own;

  test('has the money, prices and limits of the notes', () => {
    expect([book.own.name, book.start, book.variant.patron ?? null]).toEqual([
      noted.faction,
      noted.start,
      noted.patron,
    ]);
    const rows = { ...noted, upgrades: Object.fromEntries(noted.upgrades.map(({ name, ...row }) => [name, row])) };
    for (const table of ['units', 'kit', 'upgrades']) {
      const own = book.own[table];
      for (const [row, numbers] of Object.entries(rows[table]))
        expect([own.get(row)?.name, like(own.get(row), numbers)]).toEqual([row, numbers]);
      expect(noted.without[table].filter((row) => own.get(row))).toEqual([]);
      // All else is as the faction has it, but for the fireteams that two variants gain.
      const numbers = ({ name, cost, currency, min, max, limit }) => ({ name, cost, currency, min, max, limit });
      const rest = (list) =>
        list.all.filter(
          (row) => !(row.name in rows[table]) && !noted.without[table].includes(row.name) && row.name !== 'Fireteam',
        );
      expect(rest(own).map(numbers)).toEqual(rest(base[table]).map(numbers));
    }
  });

  test('has a legal starter', () => {
    const table = new Table(rules);
    table.draft.add(starterRoster(rules, name));
    expect([table.warband.variant, table.draft.warnings]).toEqual([name, []]);
    expect(table.warband.fighters.length).toBeLessThanOrEqual(10);
  });
});

test("the factions' upgrades, the formulas and the dogs' training cost what the notes say", () => {
  for (const [faction, upgrades] of Object.entries(notes.upgrades)) {
    // A pilgrim's return is settled at the death.
    for (const noted of upgrades.filter(({ name }) => name !== 'Martyr Penitent'))
      expect(like(bookOf(faction).own.upgrades.get(noted.name), noted)).toEqual(noted);
  }
  for (const noted of [...notes.formulas, ...notes.dogs]) {
    const rows = common.factions.all.flatMap(
      ({ upgrades }) => upgrades.get(noted.name) ?? common.kit.get(noted.name) ?? [],
    );
    expect([...new Set(rows.map((row) => JSON.stringify(like(row, noted))))]).toEqual([JSON.stringify(noted)]);
  }
});

test('kit has the kind, hands and marks of the notes, and the strong are STRONG', () => {
  const marks = ['heavy', 'held', 'cumbersome', 'headgear', 'bayonetLug', 'shieldCombo'];
  const differing = new Map();
  for (const item of books.flatMap(({ own }) => own.kit.all)) {
    const hands = item.hands ?? Number(item.category === 'shield' || item.held === true);
    const ours = [item.category, hands, ...marks.filter((mark) => item[mark])].join(' ');
    if (ours !== notes.kit[item.name].replace('special', 'equipment')) differing.set(item.name, ours);
  }
  // The first takes no slot, the second's hand is ours to read as HELD, and the notes give the third's combo with its price.
  expect(Object.fromEntries(differing)).toEqual({
    'Rocket-Propelled Grenade': 'ranged 0',
    'Red Banner': 'equipment 1 held',
    'Fire Shield': 'shield 1 shieldCombo',
  });
  const strong = common.factions.all.flatMap(({ units }) => units.all.filter(({ carries }) => carries?.strong));
  // The Anchorite can be given nothing.
  expect(strong.map(({ name }) => name).sort()).toEqual(notes.strong.filter((name) => name !== 'Anchorite Shrine'));
});

test('every variant, unit, item and upgrade has a profile under the same name', () => {
  const lacking = (names, ...tables) => [...new Set(names)].filter((name) => !tables.some((table) => name in table));
  const all = (table) => books.flatMap(({ own }) => own[table].names);
  expect(lacking(common.variants.names, profiles.variants)).toEqual([]);
  expect(lacking(all('units'), profiles.units)).toEqual([]);
  // The two cannons are spellings of one name, and share a profile.
  expect(
    lacking(
      all('kit').map((name) => name.replace('Mobile Sultanate', 'Sultanate')),
      profiles.kit,
    ),
  ).toEqual([]);
  expect(lacking(all('upgrades'), profiles.upgrades, profiles.powers, profiles.formulas, profiles.kit)).toEqual([]);
});

test('every loadout is on its own list', () => {
  for (const { own } of books)
    expect(own.units.all.flatMap(({ loadout = [] }) => loadout.filter((item) => !own.kit.get(item)))).toEqual([]);
});

describe('house rules', () => {
  const house = (changes) => resolveRuleset({ extends: RELEASED, ...changes });

  test('add a variant, and change one', () => {
    const harbour = resolveRuleset(parse(readFileSync('fixtures/house-rules/harbour-watch.yaml', 'utf8')));
    const table = new Table(harbour);
    const fighters = [{ unit: 'Lieutenant' }, { unit: 'Diver', kit: ['Harpoon', 'Sea Legs'] }, { unit: 'Yeoman' }];
    table.draft.add({ name: 'Us', faction: 'Harbour Watch', fighters });
    expect([table.warband.faction, table.warband.resources.ducats, table.draft.warnings]).toEqual([
      'New Antioch',
      680 - 70 - 67 - 28,
      [],
    ]);
    expect(rulebook(harbour).of({ faction: 'Papal States' }).limits(1).threshold).toBe(600);
  });

  test.each([
    [{ faction: 'New Antiock' }, 'variants.Mine.faction: there is no faction called "New Antiock"'],
    [{ units: { Yoeman: { max: 2 } } }, 'variants.Mine.units.Yoeman: New Antioch has no such unit, so it needs a cost'],
    [{ units: { Diver: { like: 'Azeb', cost: 5 } } }, 'Diver.like: there is no unit called "Azeb"'],
    [{ kit: { Harpoon: { cost: 3 } } }, 'needs a cost and a category'],
    [{ without: { kit: ['Jezzail'] } }, 'there is no item of New Antioch called "Jezzail"'],
    [
      { upgrades: { Keen: { cost: 1, for: ['Yoeman'] } } },
      'Keen.for: there is no unit, keyword, item or skill called "Yoeman"',
    ],
    [{ patron: 'Mamon' }, 'Did you mean "Mammon"?'],
    [{ start: { ducts: 5 } }, 'there is no currency called "ducts"'],
  ])('are refused for %j', (variant, message) => {
    expect(() => house({ variants: { Mine: { faction: 'New Antioch', ...variant } } })).toThrow(message);
  });

  test('may remove what a variant names', () => {
    const fewer = house({
      factions: {
        'New Antioch': { units: { 'Sniper Priest': null, 'Combat Engineer': null } },
        'Heretic Legion': { kit: { 'Submachine Gun': null } },
      },
    });
    expect(
      rulebook(resolveRuleset(fewer)).of({ faction: 'Stosstruppen' }).own.units.get('Sniper Priest'),
    ).toBeUndefined();
  });
});
