// The table model must not depend on the JavaScript engine's libraries, nor on who plays which block.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { chromiumPath } from './web/chromium.ts';

const root = join(import.meta.dirname, '../..');

const RUNS = [
  {
    words: ['fight', 'Black Grail', 'Iron Sultanate', '--scenario', 'all', '--trials', '600'],
    call: `fight('Black Grail', 'Iron Sultanate', { scenario: 'all', trials: 600 })`,
  },
  {
    words: ['simulate', '--model', 'table', '--battles', '8', '--trials', '70'],
    call: `simulate({}, { model: 'table', battles: 8, trials: 70 })`,
  },
];

it.each(RUNS)('$call gives the same bytes on one thread, on two and in Chromium', async ({ words, call }) => {
  const [one, two] = ['1', '2'].map((workers) =>
    execFileSync(process.execPath, ['dist/cli/main.js', ...words, '--json', '--workers', workers], {
      cwd: root,
      encoding: 'utf8',
    }),
  );
  expect(JSON.parse(one).trials).toBe(Number(words.at(-1)));
  expect(two).toBe(one);

  const { outputFiles } = await build({
    stdin: { contents: `export { fight, simulate } from './dist/index.js';`, resolveDir: root },
    bundle: true,
    write: false,
    globalName: 'warledger',
    platform: 'browser',
  });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  expect(`${await page.evaluate(`warledger.${call}.then((result) => JSON.stringify(result, null, 2))`)}\n`).toBe(one);
});
