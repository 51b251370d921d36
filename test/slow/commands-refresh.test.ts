import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { exportRosters } from '../../src/exchange/export-rosters.ts';
import { importRoster } from '../../src/exchange/import-roster.ts';
import { Campaign } from '../../src/history/campaign.ts';
import { json, scratch, warledger } from '../support/cli.ts';
import { copyOf, fighter, warband } from '../support/examples.ts';
import { RELEASED, voss, yeoman } from '../support/given.ts';
import { forSeeds, randomCampaign, repeatable } from '../support/random-play.ts';

const RIFLE = 'Bolt-Action Rifle';
const list = (fighters, more) => ({ name: 'Watch', faction: 'New Antioch', fighters, ...more });
const unnamed = (...kit) => ({ unit: 'Yeoman', kit });
const career = { xp: 2, skills: ['Parry'], injuries: ['Leg Wound'] };
const watch = (campaign) => warband(campaign, 'Watch');

async function veterans(fighters, more) {
  const campaign = await Campaign.create({ ruleset: RELEASED, seed: 'refresh', ...repeatable() });
  await campaign.add(list(fighters, { games: 2, resources: { ducats: 100 }, ...more }));
  return campaign;
}

test('takes fighters and kit from the list, keeps careers, and previews every change', async () => {
  const campaign = await veterans(
    [
      voss({ ...career, kit: ['Trench Club', 'Pistol'] }),
      yeoman('Ada', { kit: [RIFLE] }),
      { name: 'Oda', unit: 'Trench Cleric', kit: ['Shovel'] },
    ],
    { stash: ['Gas Mask'] },
  );
  const before = fighter(campaign, 'Voss');
  const newer = list([
    voss({ kit: ['Gas Mask', 'Standard Armour'], painted: true }),
    yeoman('Ada', { kit: [RIFLE, 'Pistol'] }),
    { name: 'Ilse', unit: 'Sniper Priest', kit: [RIFLE] },
  ]);
  expect(campaign.previewRefresh(newer).changes).toEqual([
    'Voss is now painted',
    'Ilse joins: Sniper Priest (50 ducats)',
    'Gas Mask moves from the stash to Voss',
    'Standard Armour is new for Voss (15 ducats)',
    'Pistol moves from Voss to Ada',
    'Bolt-Action Rifle is new for Ilse (10 ducats)',
    'Trench Club moves from Voss to the stash',
    'Shovel moves from Oda to the stash',
    'Oda leaves the warband',
    'ducats: 100 → 25',
  ]);
  expect((await campaign.refresh(newer)).entries).toHaveLength(1);
  expect(fighter(campaign, 'Voss')).toMatchObject({
    ...career,
    id: before.id,
    scars: 1,
    kit: ['Gas Mask', 'Standard Armour'],
  });
  expect(watch(campaign)).toMatchObject({ games: 2, stash: ['Trench Club', 'Shovel'], resources: { ducats: 25 } });
  expect(fighter(campaign, 'Oda').status).toBe('retired');
  expect((await campaign.refresh(newer)).entries).toEqual([]);
  expect((await copyOf(campaign, 'r')).verify().differences).toEqual([]);
  await campaign.undo();
  expect(fighter(campaign, 'Voss')).toEqual(before);
});

describe('who is who', () => {
  const asked = (campaign, fighters, options) =>
    campaign
      .previewRefresh(list(fighters), options)
      .questions.map(({ fighter, candidates }) => [fighter, ...candidates.map(({ name }) => name)]);

  test('a new name in place of an old one is asked, and refused if unanswered', async () => {
    const campaign = await veterans([voss(career), yeoman('Ada')]);
    const newer = list([voss({ name: 'Captain Voss' }), yeoman('ADA')]);
    await expect(campaign.refresh(newer)).rejects.toThrow('Captain Voss could be Voss or somebody new');
    const replaced = campaign.previewRefresh(newer, { same: { 'Captain Voss': null } });
    expect(replaced.leaving).toEqual(['Voss']);
    await campaign.refresh(newer, { same: { 'captain voss': 'voss' } });
    expect(fighter(campaign, 'Captain Voss')).toMatchObject({ id: 'voss', ...career });
    expect(watch(campaign).resources.ducats).toBe(100);
  });

  test('a name on another unit is asked, and pays the difference', async () => {
    const campaign = await veterans([yeoman('Ada')]);
    const fighters = [{ name: 'Ada', unit: 'Shocktrooper' }];
    expect(asked(campaign, fighters)).toEqual([['Ada', 'Ada']]);
    await campaign.refresh(list(fighters), { same: { Ada: 'Ada' } });
    expect([fighter(campaign, 'Ada').unit, watch(campaign).resources.ducats]).toEqual(['Shock Trooper', 85]);
  });

  test.each([
    ['in another order', [unnamed('Shotgun'), unnamed(RIFLE)], []],
    ['with more kit', [unnamed(RIFLE, 'Shovel'), unnamed('Shotgun', 'Shovel')], []],
    ['with one rearmed', [unnamed(RIFLE), unnamed('Pistol')], []],
    ['with one more', [unnamed(RIFLE), unnamed('Shotgun'), unnamed(RIFLE)], []],
    ['with one fewer', [unnamed('Shotgun')], ['Yeoman']],
    ['with the first gone and another added', [unnamed('Shotgun'), unnamed('Pistol')], ['Yeoman 1', 'Yeoman 2']],
  ])('unnamed fighters %s', async (_, fighters, doubts) => {
    const campaign = await veterans([unnamed(RIFLE), unnamed('Shotgun')]);
    expect(asked(campaign, fighters).map(([name]) => name)).toEqual(doubts);
  });

  test('the dead stay dead, and an unnamed one may be stale or a replacement', async () => {
    const fighters = [voss(), unnamed(RIFLE), unnamed(RIFLE)];
    const campaign = await veterans(fighters);
    await campaign.adjust({ changes: ['Voss: status=dead', 'Yeoman 1: status=dead'], reason: 'shelled' });
    expect(asked(campaign, fighters)).toEqual([['Yeoman 1', 'Yeoman 1']]);
    expect(campaign.previewRefresh(list(fighters), { same: { 'Yeoman 1': 'Yeoman 1' } })).toMatchObject({
      changes: [],
      warnings: ['Voss is still in the list, and stays dead.', 'Yeoman 1 is still in the list, and stays dead.'],
    });
    await campaign.refresh(list(fighters), { same: { 'Yeoman 1': null } });
    expect(watch(campaign).fighters.map(({ name, status }) => `${name} ${status}`)).toEqual([
      'Yeoman 2 active',
      'Yeoman 3 active',
      'Voss dead',
      'Yeoman 1 dead',
    ]);
  });

  test('answers that cannot hold are refused', async () => {
    const campaign = await veterans([yeoman('Ada')]);
    const newer = list([yeoman('Bo'), yeoman('Cy')]);
    expect(() => campaign.previewRefresh(newer, { same: { Bo: 'Ada', Cy: 'Ada' } })).toThrow('cannot both be Ada');
    expect(() => campaign.previewRefresh(newer, { same: { Bob: 'Ada' } })).toThrow('Did you mean "Bo"?');
  });
});

test('says where the list and the campaign still disagree', async () => {
  const campaign = await veterans([voss({ kit: [{ name: 'Pistol', fixed: true }] })], { resources: { ducats: 10 } });
  const newer = list([voss({ xp: 2, skills: ['Parry'] }), yeoman('Ada')], { resources: { ducats: 55 } });
  expect((await campaign.refresh(newer)).warnings).toEqual([
    'Voss: the list also has 2 XP, Parry. Careers come from the campaign, so adjust them if that is right.',
    'Voss keeps Pistol, which the list lacks, because it is fixed.',
    'this costs 30 ducats and Watch has 10, so it is left with none.',
    "the list says 55 ducats to spend. The campaign's own count, 0, stands.",
  ]);
  expect(fighter(campaign, 'Voss')).toMatchObject({ xp: 0, skills: [], kit: ['Pistol'] });
});

test('can keep somebody whom the list lacks, and leave the money alone', async () => {
  const campaign = await veterans([voss(), yeoman('Ada')]);
  await campaign.refresh(list([voss({ kit: ['Pistol'] })]), { keep: ['Ada'], free: true });
  expect([fighter(campaign, 'Ada').status, watch(campaign).resources.ducats]).toEqual(['active', 100]);
});

test.each([
  ['within its budget', 2],
  ['over its budget', 25],
])('before its first game, a list %s ends with the money of one added afresh', async (_, count) => {
  const newer = list([voss({ kit: ['Trench Club'] })]);
  const fresh = { games: undefined, resources: undefined };
  const campaign = await veterans([voss({ kit: ['Pistol'] }), { ...unnamed(RIFLE), count }], fresh);
  await campaign.refresh(newer);
  expect(watch(campaign)).toMatchObject({
    stash: [],
    resources: watch(await veterans(newer.fighters, fresh)).resources,
  });
});

test('refuses another list, and a warband in the middle of its sequence', async () => {
  const campaign = await veterans([voss()]);
  await expect(campaign.refresh(list([voss()], { name: 'Other' }))).rejects.toThrow(
    'Say which warband it is for: Watch',
  );
  await expect(campaign.refresh(list([voss()], { faction: 'Black Grail' }))).rejects.toThrow(
    'the list is of Black Grail',
  );
  await campaign.battle({ sides: [{ warband: 'Watch', result: 'win' }] });
  await expect(campaign.refresh(list([voss()]))).rejects.toThrow('has a prompt waiting');
});

test('after an amendment, the changes that still apply stand, and only they are paid for', async () => {
  const campaign = await veterans([voss(), yeoman('Ada')]);
  await campaign.adjust({ changes: ['Ada: notes+=Hit'], reason: 'shelled' });
  await campaign.refresh(list([voss({ kit: ['Standard Armour'] }), yeoman('Ada', { kit: [RIFLE] })]));
  await campaign.commit(campaign.amend(2, { adjustment: { changes: ['status=dead'] } }));
  expect([fighter(campaign, 'Voss').kit, watch(campaign).resources.ducats]).toEqual([['Standard Armour'], 85]);
  expect(campaign.log().at(-1).text).toContain('1 change left out');
  expect(campaign.verify().differences).toEqual([]);
});

test('a merge counts the same refresh once, and asks about different ones', async () => {
  const ours = await veterans([voss()]);
  const [twin, other] = [await copyOf(ours, 't'), await copyOf(ours, 'o')];
  for (const [copy, item] of [
    [ours, 'Pistol'],
    [twin, 'Pistol'],
    [other, 'Shovel'],
  ])
    await copy.refresh(list([voss({ kit: [item] })]));
  await ours.commit(ours.merge(twin));
  expect(fighter(ours, 'Voss').kit).toEqual(['Pistol']);
  expect(ours.merge(other).conflicts).toHaveLength(1);
});

test.each(['brass-vigil.rosz', 'cinder-psalm.json', 'ember-watch.csv', 'mudlarks.json', 'salt-wardens.txt'])(
  '%s changes nothing in the warband that came from it',
  async (fileName) => {
    const campaign = await Campaign.create({ ruleset: RELEASED });
    const bytes = readFileSync(new URL(`../../fixtures/rosters/${fileName}`, import.meta.url));
    const { roster } = await importRoster(bytes, { fileName, rules: campaign.rules });
    await campaign.add(roster);
    expect(campaign.previewRefresh(roster)).toMatchObject({ questions: [], changes: [] });
  },
);

test("a played warband's own export changes nothing", () =>
  forSeeds(3, async (seed) => {
    const campaign = await randomCampaign(RELEASED, seed, { battles: 3 });
    await campaign.finish();
    for (const { name } of campaign.roster().warbands.filter(({ withdrawn }) => !withdrawn)) {
      const bytes = new TextEncoder().encode(exportRosters(campaign, 'yaml', { warband: name }));
      const { roster } = await importRoster(bytes, { rules: campaign.rules });
      expect(campaign.previewRefresh(roster)).toMatchObject({ questions: [], changes: [] });
    }
  }));

test('the command previews, refuses a doubt with the flags that settle it, and writes', async () => {
  const at = scratch();
  const [file, source] = [at('c.jsonl'), at('watch.yaml')];
  writeFileSync(source, stringify(list([voss(career), yeoman('Ada')])));
  await warledger('new', file, '--ruleset', RELEASED);
  await warledger('add', file, source);
  writeFileSync(source, stringify(list([voss({ kit: ['Pistol'] }), yeoman('Adela')], { name: 'Watch v2' })));
  const log = readFileSync(file, 'utf8');
  const refresh = ['refresh', file, source, '--warband', 'watch'];
  expect(await warledger(...refresh)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--same "Adela=Ada" or --new "Adela"'),
  });
  expect((await warledger(...refresh, '--new', 'Adela', '--dry-run')).stdout).toContain('Ada leaves the warband');
  expect(readFileSync(file, 'utf8')).toBe(log);
  expect(await json(...refresh, '--same', 'Adela=Ada')).toMatchObject({
    written: true,
    changes: [
      'Ada is now called Adela',
      expect.stringContaining('Pistol is new for Voss'),
      expect.stringContaining('ducats: '),
    ],
  });
  expect((await warledger(...refresh)).stdout).toBe('Watch already matches the list.\n');
});

test('a fighter who changes unit takes its rank, and keeps a promotion', async () => {
  const campaign = await veterans([voss(), yeoman('Ada'), yeoman('Bo', { elite: true })]);
  const change = async (units) => {
    const fighters = Object.entries(units).map(([name, unit]) => ({ name, unit }));
    await campaign.refresh(list(fighters), { same: { Voss: 'Voss', Ada: 'Ada', Bo: 'Bo' } });
    return watch(campaign).fighters.map(({ elite, leader }) => [elite, leader]);
  };
  expect(await change({ Voss: 'Yeoman', Ada: 'Lieutenant', Bo: 'Sniper Priest' })).toEqual([
    [false, false],
    [true, true],
    [true, false],
  ]);
  expect((await change({ Voss: 'Yeoman', Ada: 'Lieutenant', Bo: 'Yeoman' }))[2]).toEqual([true, false]);
});

test('kit that the rules fix to its bearer is fixed however it reaches them', async () => {
  const scoped = (name) => yeoman(name, { kit: ['Sniper Scope'] });
  const campaign = await veterans([scoped('Ada'), yeoman('Bo'), yeoman('Cy')], { stash: ['Sniper Scope'] });
  await campaign.refresh(list(['Ada', 'Bo', 'Cy'].map(scoped)));
  expect(watch(campaign).fighters.map(({ fixedKit }) => fixedKit)).toEqual(Array(3).fill(['Sniper Scope']));
  expect(watch(campaign).stash).toEqual([]);
});
