import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { battleTemplate } from '../../src/exchange/battle-template.ts';
import { importBattles } from '../../src/exchange/import-battles.ts';
import { readXlsx } from '../../src/exchange/sheets/read-xlsx.ts';
import { writeXlsx } from '../../src/exchange/sheets/write-xlsx.ts';
import { readZip } from '../../src/exchange/zip.ts';
import { bytesOf, club, fixture, recorded, SAVINGS } from './samples.ts';

const others = ['North', 'South'].map((name) => ({ name, fighters: [{ name: '=Eve' }] }));
const campaign = await club('skirmish', ...others);
const battlesIn = async (content) => (await recorded(campaign, content)).battles;
const CSV = fixture('battles/relic-hunt.csv').toString();
const fromYaml = await battlesIn(fixture('examples/first-battle.yaml'));
const pairs = (battles) => battles.map(({ sides }) => sides.map(({ warband }) => warband).join(' v '));

test.each([
  ['clean', CSV],
  ...Object.entries(SAVINGS).map(([name, save]) => [name, save(CSV)]),
  [
    'other words',
    CSV.replaceAll(',win,', ',Won,').replaceAll(',loss,', ',L,').replace('Out of action', 'OOA').replaceAll(',0', ',-'),
  ],
  ['a date as a count of days', CSV.replaceAll('2026-03-14', '46095')],
  ['.xlsx', await writeXlsx('Battles', Papa.parse<string[]>(CSV).data)],
])('a sheet records what the YAML report does: %s', async (_, content) =>
  expect(await battlesIn(content)).toEqual(fromYaml),
);

describe('a season', () => {
  test('is played through, with blank cells taken from above', async () => {
    const { battles } = await recorded(campaign, fixture('battles/spring-season.csv'), true);
    expect(battles.map(({ date }) => date)).toEqual(['2026-04-04', '2026-04-18', '2026-05-02']);
    expect(battles[0].sides[0].fighters).toMatchObject([
      { fighter: 'voss', deeds: 1 },
      { fighter: 'brandt', outOfAction: true },
    ]);
    expect(battles[2].outsiders).toEqual([{ name: 'Visiting Pilgrims', faction: null }]);
  });

  test('is paired by opponent and put in order of date', async () => {
    const { battles, warnings } = await recorded(
      campaign,
      'Date,Warband,Result,Opponent\n14/04/2026,North,win,South\n,Ashen Choir,win,Lantern Company\n,South,loss\n,Lantern Company,loss\n03/04/2026,North,bye',
    );
    expect(pairs(battles)).toEqual(['north', 'north v south', 'ashen-choir v lantern-company']);
    expect(battles[0].date).toBe('2026-04-03');
    expect(warnings).toEqual(['dates such as 03/04/2026 are read day first, like the others in the sheet.']);
  });

  test('is put in order of number when sorted by warband', async () => {
    const sheet = 'Battle,Warband,Result\n10,Ashen Choir,win\n9,North,win\n10,North,loss\n9,South,loss';
    expect(pairs(await battlesIn(sheet))).toEqual(['north v south', 'ashen-choir v north']);
  });

  test('may be a list of reports', async () => {
    const report = 'sides: [{ warband: North, result: win }, { warband: South, result: loss }]\n';
    expect(pairs(await battlesIn(`${report}---\n${report}`))).toEqual(['north v south', 'north v south']);
    await expect(battlesIn(`${report}---\n${report.replace('win', 'wine')}`)).rejects.toThrow(
      'report 2: sides[0].result',
    );
  });

  test('leaves out those removed since it was read, and finds those hired', async () => {
    const own = await club();
    const sheet = 'Warband,Result,Fighter,Deeds\nAshen Choir,win,Soot,1\n,,Cinder,\n,,Newcomer,2';
    const [battle] = await importBattles(bytesOf(sheet), { rules: own.rules, rosters: own.roster() });
    expect(() => battle.check(own.roster())).toThrow('row 4: there is no fighter in Ashen Choir called "Newcomer"');
    await own.adjust({
      warband: 'Ashen Choir',
      recruit: { name: 'Newcomer' },
      changes: ['Soot: status=dead', 'Cinder: absence=captive'],
      reason: 'Dice',
    });
    const { report, warnings } = battle.check(own.roster());
    expect(report.sides[0].fighters).toEqual({ Newcomer: { deeds: 2 } });
    expect(warnings).toEqual([
      'row 2: Soot is dead by now, and is left out with what they did here.',
      'row 3: Cinder is captive by now, and sits this battle out.',
    ]);
  });

  test('refuses deeds by somebody whose death it reported itself', async () => {
    const sheet = 'Battle,Warband,Result,Fighter,Died,Deeds\n1,Ashen Choir,win,Soot,x\n2,Ashen Choir,win,Soot,,1';
    await expect(recorded(campaign, sheet, true)).rejects.toThrow('row 3: Soot is dead, and so cannot have fought');
  });
});

test('in a Fought column of ticks, a blank means benched', async () => {
  const [battle] = await battlesIn('Warband,Result,Fighter,Fought\nAshen Choir,win,Soot,x\n,,Cinder,\n,,Fang,');
  expect(battle.sides[0].fielded).toEqual(['malach', 'soot', 'nobody']);
});

describe('the template', () => {
  const template = (format) => battleTemplate(campaign.roster(), campaign.rules, format);
  test('holds no formula, and is recorded once two results are filled in', async () => {
    const csv = Buffer.from(await template('csv')).toString();
    expect(csv).toContain(`North,,"'=Eve"`);
    const { battles, warnings } = await recorded(
      campaign,
      csv.replace('North,,', 'North,win,').replace('South,,', 'South,loss,'),
    );
    expect(pairs(battles)).toEqual(['north v south']);
    expect(warnings[0]).toBe('rows 2-8: nothing is filled in for Lantern Company, so it is left out.');
  });

  test('has the same cells as a workbook', async () => {
    const [{ rows }] = readXlsx(readZip(await template('xlsx')));
    expect(rows).toHaveLength(15);
    expect(rows[13].cells).toEqual(['', '', '', 'North', '', '=Eve', 'Fighter']);
  });

  test('is refused while empty', async () =>
    expect(battlesIn(await template('xlsx'))).rejects.toThrow('no warband has a Result'));
});

test.each(
  [
    [CSV.replaceAll('2026-03-14', '03/04/2026'), 'row 2, Date: "03/04/2026" could be 2026-04-03 or 2026-03-04'],
    [
      CSV.replace('Maren', 'Marren'),
      'row 6: there is no fighter in Lantern Company called "Marren". Did you mean "Maren"?',
    ],
    [CSV.replace('Ashen Choir', 'Ashen Chior'), 'row 7: there is no warband called "Ashen Chior"'],
    [CSV.replace('Maren', 'voss'), 'row 6: voss is also in row 2'],
    [CSV.replace('win,Ilse', 'loss,Ilse'), 'row 3, Result: "loss" differs from "win" in row 2'],
    [CSV.replace('Ilse,no', 'Ilse,yes'), 'row 3: Ilse sat the battle out'],
    [CSV.replaceAll(',loss,', ',,'), 'row 7, Result: is missing for Ashen Choir'],
    [CSV.replace('Melee kills', 'Kills'), 'row 1: unknown column "Kills"'],
    ['Warband,Result\nNorth,win\nSouth,loss\nAshen Choir,win\nLantern Company,loss', 'row 4: it is unclear who'],
    ['Warband,Result,Opponent\nNorth,win,South', 'row 2, Opponent: South is in the campaign'],
    ['Warband,Result,Fighter,Used\nLantern Company,win,Voss,Grenades', 'row 2: Voss does not carry "Grenades"'],
    ['name: North\nfighters: []', 'this is not a battle report'],
  ].map(([content, message]) => [message, content]),
)('refuses with: %s', (message, content) => expect(battlesIn(content)).rejects.toThrow(message));
