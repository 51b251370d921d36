import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { declareAdd } from '../../src/cli/commands/add.ts';
import { Campaign } from '../../src/history/campaign.ts';
import { FileStore } from '../../src/node/file-store.ts';
import { released } from './samples.ts';

let folder = '';
const log = () => join(folder, 'club.jsonl');

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'warledger-'));
  await Campaign.create({ ruleset: released, store: new FileStore(log()) });
});

afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

async function add(...words) {
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const program = new Command().exitOverride();
  declareAdd(program);
  await program.parseAsync(['add', log(), ...words, '--json'], { from: 'user' });
  return JSON.parse(String(printed.mock.lastCall[0]));
}

test('flags supply what a format lacks, and what is left is named', async () => {
  const flags = [
    '--games',
    '3',
    '--failed-promotions',
    '2',
    '--xp',
    'quiet tom=1',
    '--elite',
    'Bice=yes',
    '--ducats',
    '7',
  ];
  const { warbands, warnings, gaps } = await add('fixtures/rosters/salt-wardens.txt', ...flags);
  expect(warbands[0]).toMatchObject({ games: 3, failedPromotions: 2, resources: { ducats: 7 } });
  expect(warbands[0].fighters.slice(1, 4)).toMatchObject([{ xp: 1 }, { elite: false }, { promoted: true }]);
  expect(gaps.map(({ id }) => id)).toEqual(['patron', 'glory', 'xp.0', 'scars.0', 'xp.3']);
  expect(warnings.at(-1)).toContain("Bice's XP (0)");
});

test('a dry run and a bad flag write nothing', async () => {
  const before = readFileSync(log(), 'utf8');
  expect((await add('fixtures/rosters/mudlarks.json', '--dry-run')).warbands[0].name).toBe('Mudlarks');
  await expect(add('fixtures/rosters/mudlarks.json', '--xp', 'Niam=2')).rejects.toThrow('Did you mean "Niamh"?');
  expect(readFileSync(log(), 'utf8')).toBe(before);
});

test("a faction's name adds its starter warband", async () => {
  expect((await add('new antioch')).warbands[0].faction).toBe('New Antioch');
  await expect(add('new antioch')).rejects.toThrow('Give this one another with --name');
  expect((await add('new antioch', '--name', 'Second Line')).warbands[0].name).toBe('Second Line');
  await expect(add('New Antiok')).rejects.toThrow('Did you mean "New Antioch"?');
});
