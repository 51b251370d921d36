// `play` in a real terminal.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const cli = join(import.meta.dirname, '../../dist/cli/main.js');
const examples = join(import.meta.dirname, '../../fixtures/examples');

it('takes typed faces, refuses a 7, undoes, and resumes after Ctrl-C', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'warledger-terminal-'));
  const tmux = (...args) => execFileSync('tmux', ['-u', '-S', join(folder, 'socket'), ...args], { encoding: 'utf8' });
  const warledger = (...args) => execFileSync(process.execPath, [cli, ...args], { cwd: folder, encoding: 'utf8' });
  const type = async (keys, expected) => {
    tmux('send-keys', ...keys);
    await expect
      .poll(() => tmux('capture-pane', '-p').trimEnd().split('\n').slice(-14).join('\n'), { timeout: 20_000 })
      .toMatch(expected);
  };
  warledger('new', 'c.jsonl', '--seed', 'terminal');
  for (const name of ['lantern-company', 'ashen-choir']) warledger('add', 'c.jsonl', join(examples, `${name}.yaml`));
  warledger('battle', 'c.jsonl', join(examples, 'first-battle.yaml'));
  tmux('new-session', '-d', '-x', '110', '-y', '200', '-c', folder, 'sh');
  onTestFinished(() => {
    tmux('kill-server');
    rmSync(folder, { recursive: true });
  });
  const play = [`'${process.execPath}' '${cli}' play c.jsonl`, 'Enter'];

  await type(play, /3 dice: 2 command, painted[\s\S]*Enter to roll/);
  await type(['1 2 7', 'Enter'], /"7" is not a face/);
  await type(['BSpace', '2', 'Enter'], /Fellowship \(suggested\)[\s\S]*Undo the last entry/);
  await type(['Down', 'Down', 'Enter'], /Undid entry 4[\s\S]*Enter to roll/);
  await type(['4 5 6', 'Enter'], /Ilse rolls for improvement[\s\S]*Enter to roll/);
  await type(['C-c'], /Everything so far is saved/);
  await type(play, /Ilse rolls for improvement[^\n]*\n[^└]*◆ +Type the faces/);
  await type(['a', 'Enter'], /Malach rolls for improvement[\s\S]*Enter to roll/);
  await type(['a', 'Enter'], /All done/);
  expect(JSON.parse(warledger('log', 'c.jsonl', '--json')).entries[3].dice).toEqual([4, 5, 6]);
});
