import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Campaign, exportRosters } from '../../src/index.ts';
import { FileStore } from '../../src/node/index.ts';
import { json, scratch, warledger } from '../support/cli.ts';

async function club(ruleset = 'skirmish') {
  const path = scratch();
  const file = path('club.jsonl');
  await json('new', file, '--seed', 'club', '--ruleset', ruleset);
  await json('add', file, path('lantern-company.yaml'), '--name', 'Lantern Company');
  await json('add', file, path('ashen-choir.yaml'));
  await json(
    'adjust',
    file,
    '--warband',
    'Ashen Choir',
    '--recruit',
    'Wretched',
    '--fighter',
    'Łukasz',
    '--reason',
    'Test',
  );
  return { file, path };
}

describe('--output', () => {
  it('writes what each command would print', async () => {
    const { file, path } = await club();
    await json('battle', file, path('first-battle.yaml'));
    for (const [i, line] of [
      ...['text', 'md', 'html', 'csv', 'yaml'].map((format) => ['roster', file, '--format', format]),
      ...['chronicle', 'standings', 'log', 'replay'].map((name) => [name, file]),
      ['roster', file, '--json'],
      ['diff', file, 1],
      ['battle', file, '--template'],
      ['amend', file, 4, '--show'],
      ['rules', 'show', 'skirmish', 'promote'],
      ['rules', 'chart'],
      ['odds', 'promote', '--dice', 3],
    ].entries()) {
      const { stdout } = await warledger(...line);
      const { status, stdout: printed } = await warledger(...line, '--output', path(`out${i}`));
      expect([line, status, printed.replace(/^Wrote.*\n/, '')]).toEqual([line, 0, '']);
      expect(readFileSync(path(`out${i}`), 'utf8')).toBe(stdout);
    }
    expect(readFileSync(path('out4')).includes(Buffer.from('Łukasz', 'utf8'))).toBe(true);
  }, 30_000);

  it("takes the format from the file's name, unless a flag gives one", async () => {
    const { file, path } = await club();
    const written = async (name, ...flags) => {
      await warledger('roster', file, '-o', path(name), ...flags);
      return readFileSync(path(name), 'utf8');
    };
    expect(await written('a.HTML')).toMatch(/^<!doctype/);
    expect(await written('a.yml')).toMatch(/^name: Lantern/);
    expect(JSON.parse(await written('a.json')).warbands).toHaveLength(2);
    expect(await written('a.HTML', '--format', 'md')).toMatch(/^## Lantern/);
    expect(await warledger('roster', file, '-o', path('a.pdf'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('does not write .pdf'),
    });
    expect((await warledger('battle', file, path('first-battle.yaml'), '-o', path('a.txt'))).status).toBe(2);
  });

  it('never writes over a campaign, under any name, or over a battle sheet', async () => {
    const { file, path } = await club();
    const log = readFileSync(file);
    writeFileSync(path('backup.txt'), log);
    writeFileSync(path('damaged.jsonl'), log.subarray(3));
    symlinkSync(file, path('link.md'));
    for (const target of [file, path('backup.txt'), path('damaged.jsonl'), path('link.md')])
      expect(await warledger('roster', file, '-o', target)).toMatchObject({
        status: 1,
        stderr: `error: ${target}: this is a campaign log, and is never written over. Pick another name.\n`,
      });
    expect(readFileSync(file)).toEqual(log);
    writeFileSync(path('filled.csv'), 'results');
    expect((await warledger('battle', file, '--template', '-o', path('filled.csv'))).stderr).toContain(
      'already exists',
    );
    expect(readFileSync(path('filled.csv'), 'utf8')).toBe('results');
    expect(readdirSync(path('.')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  it('replaces a file behind its link, and keeps it private', async () => {
    const { file, path } = await club();
    writeFileSync(path('old.txt'), 'old', { mode: 0o600 });
    symlinkSync(path('old.txt'), path('link.txt'));
    await warledger('standings', file, '-o', path('link.txt'));
    expect(readFileSync(path('old.txt'), 'utf8')).toContain('Ashen Choir');
    expect([lstatSync(path('link.txt')).isSymbolicLink(), statSync(path('old.txt')).mode & 0o777]).toEqual([
      true,
      0o600,
    ]);
  });
});

describe('a sheet for the next game', () => {
  const names = async (...line) =>
    (await json('roster', ...line)).warbands.map(({ fighters }) => fighters.map(({ name }) => name));

  it('has those whom a report would field, and their worth', async () => {
    const { file } = await club();
    await json(
      'adjust',
      file,
      '--warband',
      'Ashen Choir',
      'Soot: status=dead',
      'Cinder: absence=reserve',
      'Fang: absence=recovering',
      '--reason',
      'Test',
    );
    const [whole, fielded] = [await json('roster', file), await json('roster', file, '--fielded')].map(
      ({ warbands }) => warbands[1],
    );
    const playing = whole.fighters.filter(({ name }) => ['Malach', 'Nobody', 'Łukasz'].includes(name));
    expect(fielded.fighters).toEqual(playing);
    expect(fielded.value).toBe(playing.reduce((all, { value }) => all + value, 0));
    expect(fielded.notes).toEqual(['Fielded for game 1: 3 of 5 fighters']);
    expect(await names(file, '--bench', 'nobody')).toEqual([['Malach', 'Łukasz']]);
    expect(await names(file, '--field', 'Cinder', '--field', 'Malach')).toEqual([['Malach', 'Cinder']]);
    expect((await warledger('roster', file, '--field', 'Fang')).stderr).toContain(
      'fielded Fang, who was to miss this game',
    );
    const campaign = await Campaign.open(new FileStore(file));
    for (const format of ['md', 'html', 'csv', 'yaml']) {
      const sheet = exportRosters(campaign, format, { benched: ['Nobody'] });
      expect(sheet).toContain('Malach');
      expect(sheet).not.toMatch(/Nobody|Soot|Cinder|Fang|Voss/);
    }
  });

  it('warns of a force over the threshold', async () => {
    const { file } = await club('trench-crusade-1.0.2');
    await json('adjust', file, '--warband', 'Ashen Choir', 'Fang: kit+=Gold Collar @ 700', '--reason', 'Test');
    const sheet = (...flags) => warledger('roster', file, '--warband', 'Ashen Choir', '--fielded', ...flags);
    expect((await sheet()).stderr).toContain("over game 1's threshold of 700");
    expect((await sheet('--bench', 'Fang')).stderr).toBe('');
  });

  it.each([
    [['--bench', 'Vos'], 'error: there is no fighter called "Vos". Did you mean "Voss"?'],
    [['--bench', 'Voss', '--bench', 'Fang'], 'error: these names do not point to one warband'],
    [['--bench', 'Voss', '--field', 'Voss'], 'error: Voss is benched, and also'],
  ])('refuses %j', async (flags, message) => {
    expect((await warledger('roster', (await club()).file, ...flags)).stderr).toContain(message);
  });
});
