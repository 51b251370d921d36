// The logs in events/ were written in format 1 and are never edited. Every release must open them.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { Campaign, MemoryStore } from '../src/index.ts';

const read = (name) => readFileSync(new URL(`../events/${name}`, import.meta.url), 'utf8');
const RECORDED = ['skirmish', 'scavenger', 'trench-crusade-playtest', 'trench-crusade-1.0.2'];
const linesOf = (name) =>
  read(`${name}.jsonl`)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const schema = JSON.parse(read('log-1.schema.json'));

describe.each(RECORDED)('the recorded %s campaign', (name) => {
  it('opens with its rosters, and takes more play', async () => {
    const log = read(`${name}.jsonl`);
    const campaign = await Campaign.open(new MemoryStore(log));
    // Later releases may add fields to the rosters, and may not change these.
    expect(campaign.roster()).toMatchObject(JSON.parse(read(`${name}.rosters.json`)));

    const { name: warband, games } = campaign.roster().warbands[0];
    await campaign.battle({ sides: [{ warband, result: 'win' }] });
    await campaign.finish();
    const reopened = await Campaign.open(campaign.store);
    expect([reopened.roster().warbands[0].games, reopened.prompts()]).toEqual([games + 1, []]);
    expect(new TextDecoder().decode(await campaign.store.read()).startsWith(log)).toBe(true);
  });
});

it('the recorded campaigns fit the published schema', () => {
  const validate = new Ajv({ strict: false }).compile(schema);
  for (const line of RECORDED.flatMap(linesOf)) expect(validate(line), `line ${line.seq}`).toBe(true);
  expect(validate({ ...linesOf('scavenger')[1], op: 'erase' })).toBe(false);
});

it('between them they hold every event, input and operation', () => {
  const writes = RECORDED.flatMap((name) => linesOf(name).slice(1));
  const entries = writes.flatMap((write) => write.entries ?? []);
  const seen = new Set([
    ...writes.map(({ op }) => op),
    ...entries.flatMap(({ input, events }) => [input, ...events].map(({ type }) => type)),
  ]);
  const events = [...JSON.stringify(schema).matchAll(/"const":"([A-Z]\w+)"/g)].map(([, type]) => type);
  const rest = [
    'add',
    'withdraw',
    'battle',
    'answer',
    'adjust',
    'adopt',
    'play',
    'undo',
    'redo',
    'amend',
    'merge',
    'branch',
    'switch',
  ];
  expect(events.length).toBeGreaterThan(50);
  expect([...events, ...rest].filter((kind) => !seen.has(kind))).toEqual([]);
});
