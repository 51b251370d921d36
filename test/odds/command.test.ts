import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { declareOdds } from '../../src/cli/commands/odds.ts';

afterEach(() => vi.restoreAllMocks());

async function run(...words) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  declareOdds(program);
  await program.parseAsync(['odds', ...words], { from: 'user' });
  return write.mock.lastCall[0];
}

test('a house-rule file, as JSON', async () => {
  const file = fileURLToPath(new URL('../../fixtures/examples/easier-promotions.yaml', import.meta.url));
  const printed = await run('promote', '--dice', '2', '--failed', '0', '--ruleset', file, '--json');
  expect(JSON.parse(printed).probability).toBe('5/9');
});

test.each([
  ['improve --dice 5', /0 +1 +3 +46\.3% +25\/54/],
  ['promote --dice 3', /42\.1% \(91\/216\)/],
  ['skill', /Wildcard/],
  ['skill --held 3 6 --held 7', /5 +Close Quarters Combat +41\.7% +5\/12/],
  ['injury', /dies +2\.8% +1\/36/],
  ['explore', /Common table with 3 dice/],
  ['explore --games 3 --won --table common', /won game 3, and has 2 rerolls/],
])('odds %s', async (line, expected) => {
  const printed = await run(...line.split(' '));
  expect(printed).toMatch(expected);
  expect(printed).toContain('Assumed:');
});

test('dice past the limit are wrong usage', async () => {
  await expect(run('improve', '--dice', '201')).rejects.toThrow(/from 0 to 200/);
});
