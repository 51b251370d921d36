// The files in fixtures/workbooks were saved by LibreOffice.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { battleTemplate } from '../../src/exchange/battle-template.ts';
import { importRosters } from '../../src/exchange/import-roster.ts';
import { readXlsx } from '../../src/exchange/sheets/read-xlsx.ts';
import { readZip } from '../../src/exchange/zip.ts';
import { added, club, fixture, recorded, released } from './samples.ts';

const campaign = await club();
const { battles: expected } = await recorded(campaign, fixture('examples/first-battle.yaml'));
const workbook = (name) => fixture(`workbooks/${name}.xlsx`);

/** A workbook with a change to the text of each part, and to its path. */
function edited(name, change, move = change) {
  const parts = Object.entries(unzipSync(workbook(name)));
  return zipSync(
    Object.fromEntries(parts.map(([path, bytes]) => [move(path), strToU8(change(Buffer.from(bytes).toString()))])),
  );
}

test('merged labels, dates, ticks, formulas and rich text are read, and a sum and a hidden tab are not', async () => {
  expect(await recorded(campaign, workbook('relic-hunt'))).toEqual({
    battles: expected,
    warnings: ['row 12: holds only the sum of the rows above, and is left out.'],
  });
});

test('a workbook that counts from 1904 gives the same dates, formatted or not', async () => {
  expect((await recorded(campaign, workbook('relic-hunt-1904'))).battles).toEqual(expected);
});

test('a count merged over two fighters is refused', async () => {
  await expect(recorded(campaign, workbook('merged-deeds'))).rejects.toThrow(
    'row 3, Deeds: the cell is merged with the one above, so "1" could be for each row or for all together',
  );
});

test.each([
  ['workbook2.xml', (text) => text.replace('workbook.xml', 'workbook2.xml')],
  ['another folder', (text) => text.replaceAll('xl/', 'book/')],
  ['a part in another case than its link', String, (path) => path.replace('sharedS', 'SharedS')],
  ['backslashes', String, (path) => path.replaceAll('/', '\\')],
  ['links from the root', (text) => text.replace('Target="worksheets', 'Target="/xl/worksheets')],
  ['inline text', (text) => text.replace(/(<c r="E4"[^>]*)t="s"><v>\d+<\/v>/, '$1t="inlineStr"><is><t>Voss</t></is>')],
  ['rounding noise', (text) => text.replace('1+1</f><v>2', '1+1</f><v>1.9999999999999998')],
])('a workbook opens with %s', async (_, change, move = change) => {
  expect(unzipSync(edited('relic-hunt', change, move))).not.toEqual(unzipSync(edited('relic-hunt', String)));
  expect((await recorded(campaign, edited('relic-hunt', change, move))).battles).toEqual(expected);
});

test('the template has the cells that LibreOffice found in it, and a list of results', async () => {
  const template = await battleTemplate(campaign.roster(), campaign.rules, 'xlsx');
  expect(readXlsx(readZip(template))).toEqual(readXlsx(readZip(workbook('template'))));
  expect(Buffer.from(unzipSync(template)['xl/worksheets/sheet1.xml']).toString()).toMatch(/sqref="E2:E9999".*"win,/);
});

describe('a failed formula is refused', () => {
  test.each(['#DIV/0!', '#ДЕЛ/0!'])('in a workbook: %s', async (code) => {
    await expect(added(edited('failed-formula', (text) => text.replace('#DIV/0!', code)))).rejects.toThrow(
      `row 2, Name: the formula has no value (${code})`,
    );
  });

  test.each(['#CALC!', '#ERROR!', '#WERT!', 'Err:502'])('in a CSV file: %s', async (code) => {
    await expect(added(`Name,Unit\n${code},Yeoman`)).rejects.toThrow('row 2, Name: the formula has no value');
    await expect(added(`Warband,${code}\nName,Unit\nA,Yeoman`)).rejects.toThrow('row 1, Warband: the formula');
  });

  test('but a name that only looks like one is not', async () => {
    expect((await added('Name,Unit\n#WINNER!,Yeoman')).warband.fighters[0].name).toBe('#WINNER!');
  });
});

describe('a tab for look-up', () => {
  test('is left out of a roster', async () => {
    const { warband, warnings } = await added(workbook('ember-watch'));
    expect(warband).toEqual((await added(fixture('rosters/ember-watch.csv'))).warband);
    expect(warnings[0]).toBe('sheet "Prices" looks like a list of prices or notes, and is left out.');
  });

  test.each([
    ['Name,Cost', 'Boathook,5', 1],
    ['Unit,Cost', 'Yeoman,30', 1],
    ['Name,Description', 'Dodge,Harder to hit', 1],
    ['Name,Player', 'North,Sam', 1],
    ['Name,Type,Cost,Range', 'Shovel,Tool,5,Melee', 1],
    ['Name,Unit,Cost', 'Shovel,Yeoman,30', 2],
    ['Name,XP', 'Odo,1', 2],
  ])('%s with %s makes %i warbands in all', async (header, row, warbands) => {
    const cells = (line) => line.split(',').map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`);
    const rows = [header, row].map((line) => `<row>${cells(line).join('')}</row>`).join('');
    const tab = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
    const bytes = zipSync({ ...unzipSync(workbook('ember-watch')), 'xl/worksheets/sheet2.xml': tab });
    expect(await importRosters(bytes, { rules: released })).toHaveLength(warbands);
  });
});

describe('deeds with no fighter', () => {
  const sheet = (...rows) => recorded(campaign, ['Warband,Result,Fighter,Deeds', ...rows].join('\n'));
  const warbandDeeds = ({ battles }) => battles[0].sides.map(({ deeds }) => deeds);

  test('are left out where they are a subtotal or a total', async () => {
    const read = await sheet(
      'Lantern Company,win,Voss,2',
      ',,Ilse,1.0',
      ',,,3',
      'Ashen Choir,loss,Fang,1',
      ',,,1',
      ',,,4',
    );
    expect(warbandDeeds(read)).toEqual([0, 0]);
    expect(read.warnings).toHaveLength(3);
  });

  test("are otherwise the warband's, with a warning if they stand below its fighters", async () => {
    const read = await sheet('Lantern Company,win,,2', 'Ashen Choir,loss,Fang,1', 'Ashen Choir,,,1');
    expect(warbandDeeds(read)).toEqual([2, 1]);
    expect(read.warnings).toEqual([expect.stringContaining('row 4, Deeds: names no fighter, so 1 is added')]);
  });
});
