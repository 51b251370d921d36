// Output that fails, in a real process. A limit on the size of files stands in for a disk that fills up.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/cli.ts';

const cli = join(import.meta.dirname, '../../dist/cli/main.js');

function club() {
  const path = scratch();
  const sh = (line) =>
    spawnSync('sh', ['-c', `trap '' XFSZ; warledger() { "$0" "${cli}" "$@"; }; ${line}`, process.execPath], {
      cwd: path('.'),
      encoding: 'utf8',
    });
  expect(sh('warledger new club.jsonl && warledger add club.jsonl lantern-company.yaml').status).toBe(0);
  return { path, sh };
}

it('leaves no cut file, and keeps the old one', () => {
  const { path, sh } = club();
  writeFileSync(path('sheet.html'), 'old');
  const before = readdirSync(path('.'));
  for (const line of ['battle club.jsonl --template new.xlsx', 'roster club.jsonl --output sheet.html'])
    expect(sh(`ulimit -f 1; warledger ${line}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: \w+\.\w+: the file would pass.*\n$/),
    });
  expect([readdirSync(path('.')), readFileSync(path('sheet.html'), 'utf8')]).toEqual([before, 'old']);
  expect(sh('warledger battle club.jsonl --template new.xlsx').status).toBe(0);
});

it('says in one line that stdout failed, at once or part of the way', () => {
  const { sh } = club();
  for (const line of [
    'warledger roster club.jsonl > /dev/full',
    'ulimit -f 1; warledger roster club.jsonl --format html > cut.html',
  ])
    expect(sh(line)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: the output could not be written: .*\n$/),
    });
});

it('names the encoding assumed for a house-rule file, once', () => {
  const { path, sh } = club();
  writeFileSync(path('house.yaml'), 'extends: skirmish\nname: Caf\xe9 rules', 'latin1');
  for (const line of [
    'rules check house.yaml',
    'new other.jsonl --ruleset house.yaml',
    'simulate --trials 2 --battles 1 --ruleset house.yaml',
  ])
    expect(sh(`warledger ${line}`).stderr.match(/^warning: house.yaml: .*Windows-1252/gm)).toHaveLength(1);
});
