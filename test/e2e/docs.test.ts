// Runs the samples in the README and the manual, page by page and top to bottom, against the built package.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';

const root = join(import.meta.dirname, '../..');
const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(join(root, path), 'utf8');
const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)].map(([, language, code]) => ({ language, code }));

function workplace() {
  const folder = mkdtempSync(join(tmpdir(), 'warledger-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, PATH: join(folder, 'bin') + delimiter + process.env.PATH };
  const run = (command, ...args) => {
    const { status, stdout, stderr } = spawnSync(command, args, {
      cwd: folder,
      env,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
      maxBuffer: 2 ** 26,
    });
    expect(status, `${args.at(-1)}\n${stdout.slice(-2000)}\n${stderr}`).toBe(0);
    return stdout;
  };
  return { folder, run };
}

describe.each(pages)('%s', (page) => {
  const samples = blocksOf(page).filter(
    ({ language, code }) => ['sh', 'js'].includes(language) || /^# \S+\.(yaml|csv)\n/.test(code),
  );

  it.runIf(samples.length > 0)('has samples that run', () => {
    const { folder, run } = workplace();
    cpSync(join(root, 'fixtures'), join(folder, 'fixtures'), { recursive: true });
    for (const [link, target] of [
      ['bin/warledger', 'dist/cli/main.js'],
      ['node_modules/warledger', '.'],
    ]) {
      mkdirSync(dirname(join(folder, link)));
      symlinkSync(join(root, target), join(folder, link));
    }
    for (const { language, code } of samples) {
      if (language === 'sh') run('bash', '-euo', 'pipefail', '-c', code);
      else if (language === 'js') run(process.execPath, writeAs(folder, 'sample.mjs', code));
      else
        writeAs(
          folder,
          code.slice(2, code.indexOf('\n')),
          language === 'yaml' ? code : code.slice(code.indexOf('\n') + 1),
        );
    }
  });

  it('links only to files that exist', () => {
    const links = [...read(page).matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)|src="([^"]+)"/g)].map(
      ([, link, image]) => link ?? image,
    );
    expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
  });
});

function writeAs(folder, name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

it("the contributor's guide adds a step with one folder and one line", () => {
  const { folder, run } = workplace();
  for (const name of ['src', 'package.json', 'tsconfig.json'])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  const [{ code }, { code: line }] = blocksOf('docs/contributing.md').filter(({ language }) => language === 'ts');
  const path = (sample) => sample.slice(3, sample.indexOf('\n'));
  writeAs(folder, path(code), code);
  appendFileSync(join(folder, path(line)), line);
  run('node_modules/.bin/tsc', '-p', '.');

  const warledger = (...args) => JSON.parse(run('node_modules/.bin/tsx', 'src/cli/main.ts', ...args, '--json'));
  warledger(
    'new',
    'c.jsonl',
    '--ruleset',
    writeAs(folder, 'rules.yaml', '{ extends: skirmish, sequence: [forage, experience], forage: { worth: 5 } }'),
  );
  warledger('add', 'c.jsonl', writeAs(folder, 'a.yaml', '{ name: A, fighters: [{ name: Voss }] }'));
  warledger('battle', 'c.jsonl', writeAs(folder, 'b.yaml', 'sides: [{ warband: A, result: win }]'));
  expect(warledger('next', 'c.jsonl').prompts).toMatchObject([{ step: 'forage', text: 'Voss forages' }]);
  warledger('answer', 'c.jsonl', '4');
  warledger('amend', 'c.jsonl', '3', '6');
  expect(warledger('roster', 'c.jsonl').warbands[0].resources.ducats).toBe(30);
  expect(JSON.stringify(warledger('log', 'c.jsonl'))).toContain('Voss forages, and rolls 6');
  const spec = writeAs(folder, 'spec.yaml', '{ ruleset: rules.yaml, battles: 2, trials: 20 }');
  const [compiled, statechart] = ['compiled', 'statechart'].map((driver) =>
    warledger('simulate', spec, '--driver', driver, '--workers', '1'),
  );
  expect(compiled).toEqual(statechart);
});
