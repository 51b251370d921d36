// Needs redis-server on PATH, and a build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { QUEUE_NAME } from '../../src/node/queue.ts';

const file = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const SIMULATE = ['simulate', file('fixtures/examples/season.yaml'), '--sweep', 'promote.target=5', '--json'];
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
let [children, server, redis, url] = [[]];

function start(program, args) {
  const child = spawn(program, args, { cwd: tmpdir() });
  const run = { child, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (run[stream] += text));
  run.ended = once(child, 'close').then(([status]) => ({ status, stdout: run.stdout, stderr: run.stderr }));
  children.push(run);
  return run;
}

const warledger = (...args) => start(process.execPath, [file('dist/cli/main.js'), ...args.map(String)]);

async function worker() {
  const run = warledger('worker', '--queue', url, '--workers', 1);
  await soon(() => expect(run.stderr).toContain('is working'));
  return run;
}

const count = async (command, key) => Number(await redis[command](`bull:${QUEUE_NAME}:${key}`));
/** More tickets are added only as earlier blocks are folded in. */
const underWay = () => soon(async () => expect(await count('get', 'id')).toBeGreaterThan(514));

beforeEach(async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  server = start('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', '']);
  await Promise.race([server.ended, soon(() => expect(server.stdout).toContain('Ready to accept'))]);
  url = `redis://127.0.0.1:${port}`;
  redis = new Redis(url).on('error', () => {});
});

afterEach(async () => {
  redis?.disconnect();
  for (const { child } of children) child.kill('SIGKILL');
  await Promise.allSettled(children.splice(0).map(({ ended }) => ended));
});

it('prints the same bytes on one thread, two threads and a queue, even when a worker is killed', async () => {
  const run = (...flags) => warledger(...SIMULATE, '--trials', 1500, ...flags);
  const alone = await run('--workers', 1).ended;
  expect(JSON.parse(alone.stdout).trials).toBe(1500);
  expect(await run('--workers', 2).ended).toEqual(alone);

  const [doomed, survivor] = [await worker(), await worker()];
  expect(await run('--queue', url).ended).toEqual(alone);

  const shaken = run('--queue', url);
  // Each worker holds two blocks at most, so with four in hand the doomed one has some.
  await soon(async () => expect(await count('llen', 'active')).toBe(4));
  doomed.child.kill('SIGKILL');
  expect(await shaken.ended).toEqual(alone);
  expect((await redis.xrange(`bull:${QUEUE_NAME}:events`, '-', '+')).flat(2)).toContain('stalled');
  expect(await redis.keys('warledger:*')).toEqual([]);

  survivor.child.kill('SIGINT');
  expect(await survivor.ended).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Played [1-9]\d* blocks/) });
});

it.each([
  ['fight', 'Black Grail', 'Iron Sultanate', '--trials', 600],
  ['simulate', '--model', 'table', '--battles', 4, '--trials', 130],
])('prints the same bytes for %s on the table, alone and through a queue', async (...words) => {
  await worker();
  const alone = await warledger(...words, '--json', '--workers', 1).ended;
  expect(JSON.parse(alone.stdout).trials).toBe(words.at(-1));
  expect(await warledger(...words, '--json', '--queue', url).ended).toEqual(alone);
});

it('says that it is waiting for a worker, and prints the result so far on Ctrl-C', async () => {
  const run = warledger(...SIMULATE, '--trials', 1e9, '--queue', url);
  await soon(() => expect(run.stderr).toContain('Waiting for a worker'));
  await worker();
  await underWay();
  run.child.kill('SIGINT');
  const { status, stdout } = await run.ended;
  const result = JSON.parse(stdout);
  const local = JSON.parse((await warledger(...SIMULATE, '--trials', result.trials).ended).stdout);
  expect([status, result]).toEqual([0, { ...local, stopped: 'interrupted' }]);
  await soon(async () => expect(await count('llen', 'wait')).toBe(0));
});

it('gives one clear error at both ends when the server goes, and when it is not there', async () => {
  const runs = [await worker(), warledger(...SIMULATE, '--trials', 1e9, '--queue', url)];
  await underWay();
  server.child.kill('SIGKILL');
  for (const { ended } of runs)
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/server was lost[^\n]*\n$/) });

  const { status, stderr } = await warledger('simulate', '--queue', url.replace('//', '//:secret@')).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${url}: cannot use the Redis server (ECONNREFUSED)`)]);
});
