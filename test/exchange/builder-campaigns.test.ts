// What list builders say about a campaign: skills, exploration, notes, and their own switches.
import { describe, expect, test } from 'vitest';
import { rulebook } from '../../src/engine/registry.ts';
import { fillGap, importRoster } from '../../src/exchange/import-roster.ts';
import { resolveRuleset } from '../../src/games/resolve.ts';
import { added, bytesOf, club, fixture, recorded } from './samples.ts';

const ids = (list) => list.map((id) => (typeof id === 'string' ? { object_id: id } : id));
const picked = (id, choice) => ({ object_id: id, selections: [{ selection_ID: choice }] });

function save({ skills = [], exploring = ['es_reroll'], locations = [], mods = [] }) {
  return JSON.stringify({
    faction: { faction_property: { object_id: 'fc_ironsultanate' } },
    exploration: { explorationskills: ids(exploring), locations: ids(locations), location_mods: ids(mods) },
    models: [{ model: { model: 'md_yuzbasicaptain', list_skills: ids(skills) } }],
  });
}

function list({ campaign = [], model = {}, more = [], roster = {} }) {
  const settings = { name: 'Campaign Rules', type: 'upgrade', selections: [{ name: 'Enabled', selections: campaign }] };
  const selections = [settings, { name: 'Azeb', type: 'model', ...model }, ...more];
  return JSON.stringify({ roster: { forces: [{ catalogueName: 'Iron Sultanate', selections }], ...roster } });
}

const reward = (name) => list({ campaign: [{ name, group: 'Exploration Rewards' }] });

describe.each(['trench-crusade-1.0.2', 'trench-crusade-playtest'])('under %s', (ruleset) => {
  const rules = resolveRuleset(ruleset);
  const book = rulebook(rules);
  const read = async (content) => (await importRoster(bytesOf(content), { rules })).roster;

  test.each([
    ["Sultan's Favour", save({ skills: ['sk_sultanfavour'] })],
    ['Close Quarters Combat', save({ skills: ['sk_closequartercombat'] })],
    ['Sword of Allah', save({ skills: [picked('sk_patronskill', 'sk_swordofallah')] })],
    [
      'Knowledge of Science',
      list({ model: { selections: [{ name: 'Knowledge of the Sciences', group: 'Learned Saint' }] } }),
    ],
  ])('%s is known as the builder spells it', async (skill, content) => {
    const [written] = (await read(content)).fighters[0].skills;
    expect(book.skills.get(written)?.name).toMatch(skill);
  });

  test.each([
    [
      'High-Ranking Captive',
      ['Set Dice'],
      save({ locations: [picked('el_highrankingcaptain', 'el_highrankingcaptain_indenture')] }),
    ],
    [
      'High-Ranking Captive',
      [],
      save({ locations: [picked('el_highrankingcaptain', 'el_highrankingcaptain_ransom')] }),
    ],
    ['Abandoned Resurrection Machine', [], save({ locations: ['el_abandonedressurectionmachine'] })],
    [
      'Trench Merchant',
      ['Trench Merchant'],
      save({ locations: ['el_trenchmerchant'], mods: ['el_trenchmerchant_trade_mod'] }),
    ],
    ['Pot of Manna', ['Pot of Manna'], save({ locations: ['el_potofmanna'], mods: ['el_potofmanna_mod'] })],
    ['Map and Document Bag', ['Reroll'], save({ locations: ['el_mapanddocumentbag'] })],
    ['Hidden Passages', ['Duplicate'], save({ locations: ['el_hiddenpassages'] })],
    ['Golgotha Tektites', ['Golgotha Tektites'], save({ locations: ['el_golgothatektites_apply'] })],
    ['Golgotha Tektites', ['Golgotha Tektites'], reward('Golgotha Tekites')],
    ['Esoteric Library', ['Esoteric Study'], reward('Esoteric Library: Study')],
    ["Sniper's Nest", [], reward('Sniper Nest: Scope')],
    ['Jabirean Alchemical Book', ['Jabirean Alchemical Book'], reward('Jabirean Alchemical Book')],
    [
      'Fruit from the Tree of Good and Evil Knowledge',
      ['Demonic Fruit'],
      reward('Fruit from the Tree of Knowledge of Good and Evil'),
    ],
  ])('%s is found, and brings %j', async (place, perks, content) => {
    expect(await read(content)).toMatchObject({ finds: [book.locations.get(place).name], perks });
  });
});

test.each([
  [1, []],
  [2, ['Reroll']],
])('of %i rerolls, the first is the one that the rules give', async (number, perks) => {
  expect((await added(save({ exploring: Array(number).fill('es_reroll') }))).warband.perks).toEqual(perks);
  const campaign = [{ name: 'Reroll', group: 'Exploration Skills', number }];
  expect((await added(list({ campaign }))).warband.perks).toEqual(perks);
});

describe('New Recruit', () => {
  test('switches are not kit, and what lies below them is', async () => {
    const sword = { name: 'Sword/Axe', costs: [{ name: 'Ducats', value: 4 }] };
    const stored = [
      { name: 'I Understand 👍' },
      { name: 'Armour Storage' },
      { name: 'Weapon Storage', selections: [sword] },
      { name: 'Odd Relic' },
    ];
    const model = { selections: [{ name: 'Shovel', selections: [{ name: 'Include Weapon Profile?' }] }] };
    const { warband } = await added(
      list({ model, more: [{ name: 'Pile of Stuff', type: 'model', selections: stored }] }),
    );
    expect(warband).toMatchObject({ stash: ['Sword/Axe', 'Odd Relic'], fighters: [{ kit: ['Shovel'] }] });
  });

  test('notes are kept, however long', async () => {
    const model = { customNotes: 'Limps.\n\nOwes Odo.', selections: [{ name: 'Shovel', customNotes: 'Bent' }] };
    const saga = 'They marched. '.repeat(400).trim();
    const { warband } = await added(list({ model, roster: { customNotes: saga } }));
    expect(warband.fighters[0].notes).toEqual(['Limps.', 'Owes Odo.', 'Shovel: Bent']);
    expect(warband.notes.join(' ')).toBe(saga);
    const xml = fixture('rosters/brass-vigil.ros')
      .toString()
      .replace('<forces>', '<customNotes>Tea &amp; war</customNotes><forces>');
    expect((await added(xml)).warband.notes).toEqual(['Tea & war']);
  });

  test("another game's list is refused as such, whatever it holds", async () => {
    const roster = { gameSystemName: 'Star Raiders', costs: [{ name: 'pts', value: 0.5 }] };
    await expect(added(list({ roster }))).rejects.toThrow('this list is for Star Raiders');
  });
});

describe("Trench Companion's export for Tabletop Simulator", () => {
  const text = fixture('rosters/cinder-psalm.json').toString();

  test('carries over what it holds', async () => {
    const { warband, warnings } = await added(text);
    expect(warband).toMatchObject({
      name: 'Cinder Psalm',
      faction: 'Heretic Legion',
      value: 192,
      fighters: [
        {
          name: 'Mother Tallow',
          leader: true,
          xp: 4,
          skills: ['Close Quarters Combat', 'Dodge'],
          injuries: ['Leg Wound'],
          value: 83,
        },
        { name: 'Wick', promoted: true, kit: ['Trench Club', 'Heretic Legionnaire'], value: 43 },
        { name: 'Heretic Trooper 1', elite: false, value: 33 },
        { name: 'Heretic Trooper 2' },
      ],
    });
    expect(warnings[0]).toContain('holds no XP');
  });

  test('asks about the rest', async () => {
    const { gaps, roster } = await added(text);
    expect(Object.fromEntries(gaps.map((gap) => [gap.id, gap.default]))).toEqual({
      ...{ faction: 'Heretic Legion', patron: '', games: 0, failedPromotions: 0, ducats: 12, glory: 1 },
      ...{ 'xp.0': 4, 'scars.0': 1, 'xp.1': 0 },
    });
    expect(fillGap(roster, gaps[0], 'Black Grail').faction).toBe('Black Grail');
  });

  test('guesses no faction from unknown models, and no money from an unlimited bank', async () => {
    const { roster } = await added(
      text.replace(/heretic/gi, 'Moon').replace('"ducat-bank": 12', '"ducat-bank": 1.23e36'),
    );
    expect([roster.faction, roster.resources]).toEqual([undefined, { glory: 1 }]);
  });
});

test("Trench Companion's game report is refused by name", async () => {
  const report = '{ "game_report_id": 3, "warband_ids": [4, 5], "data": {} }';
  await expect(added(report)).rejects.toThrow(/Trench Companion game report.*Tabletop Simulator/);
  await expect(recorded(await club(), report)).rejects.toThrow(/Trench Companion game report.*--template/);
});
