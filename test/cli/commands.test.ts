import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { json, scratch, warledger } from '../support/cli.ts';

const LANTERN = ['--warband', 'lantern  COMPANY '];

async function club() {
  const path = scratch();
  const file = path('club.jsonl');
  await json('new', file, '--seed', 'club');
  for (const roster of ['lantern-company.yaml', 'ashen-choir.yaml']) await json('add', file, path(roster));
  await json('battle', file, path('first-battle.yaml'));
  return { file, path };
}

describe('playing', () => {
  it('records, answers, undoes, redoes and replays', async () => {
    const { file } = await club();
    expect((await json('next', file)).prompts).toMatchObject([
      { warband: 'Lantern Company', step: 'improve', fighter: 'Voss', kind: 'roll', dice: 3 },
      { warband: 'Ashen Choir', fighter: 'Malach', dice: 1 },
    ]);
    await json('answer', file, 5, 5, 1, ...LANTERN);
    await json('answer', file, 'luck', ...LANTERN);
    const voss = async (...more) => (await json('roster', file, ...more)).warbands[0].fighters[0];
    expect(await voss()).toMatchObject({
      name: 'Voss',
      status: 'active',
      characteristics: { Luck: 1 },
      kit: ['Trench Club'],
    });
    expect((await voss('--at', 4)).characteristics).toEqual({});
    expect((await json('undo', file, 2)).entries).toBe(3);
    expect((await json('redo', file)).entries).toBe(4);
    await json('play', file, '--auto');
    expect((await json('log', file, '--fighter', 'voss')).entries[2]).toMatchObject({
      n: 4,
      step: 'improve',
      fighter: 'Voss',
      dice: [5, 5, 1],
    });
    expect((await warledger('replay', file, '--to', 4)).stdout).toContain('Voss has 1 double and 1 single');
    expect((await json('standings', file)).standings.map(({ warband, points }) => [warband, points])).toEqual([
      ['Lantern Company', 3],
      ['Ashen Choir', 0],
    ]);
    expect(await json('verify', file, '--strict')).toMatchObject({ ok: true, differences: [] });
  });

  it('adjusts, recruits, adopts rules and withdraws', async () => {
    const { file, path } = await club();
    await json('adjust', file, '--fighter', 'Oda', 'xp+=1', 'kit+=shovel', 'scrap+=4', '--reason', 'held the gate');
    await json(
      'adjust',
      file,
      ...LANTERN,
      '--recruit',
      'Yeoman',
      '--fighter',
      'Pim',
      'painted=yes',
      '--reason',
      'a prize',
    );
    await json('rules', 'adopt', file, path('easier-promotions.yaml'));
    await json('withdraw', file, 'ashen choir');
    const [lantern, choir] = (await json('roster', file)).warbands;
    expect([lantern.resources.scrap, choir.withdrawn]).toEqual([4, true]);
    expect(lantern.fighters).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ name: 'Oda', xp: 1, kit: ['Shovel'] }),
        expect.objectContaining({ name: 'Pim', painted: true }),
      ]),
    );
    expect((await json('next', file)).prompts).toHaveLength(1);
    expect((await json('rules', 'show', file, 'promote.target')).value).toBe(5);
  });

  it("keeps users' control codes out of the terminal", async () => {
    const { file, path } = await club();
    writeFileSync(path('odd.json'), JSON.stringify({ name: 'Red\u001b[31m\u202e', fighters: [] }));
    await json('add', file, path('odd.json'));
    const shown = [
      await warledger('roster', file),
      await warledger('withdraw', file, '\u001b]0;title\u0007'),
      await warledger('roster', file, '--\u001b[2J'),
    ];
    for (const { stdout, stderr } of shown)
      expect([...(stdout + stderr)].filter((each) => '\u001b\u0007\u202e'.includes(each))).toEqual([]);
  });
});

describe('correcting', () => {
  it('lists what is newly owed and writes nothing, until it is answered', async () => {
    const { file } = await club();
    await json('answer', file, 1, 2, 3, ...LANTERN);
    await json('play', file, '--auto');
    const before = readFileSync(file, 'utf8');
    const refused = await warledger('amend', file, 4, 6, 6, 6);
    expect(refused).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Voss rolled a triple'),
      stderr: expect.stringContaining('2 prompts are newly owed'),
    });
    expect(await json('amend', file, 4, 6, 6, 6, '--dry-run')).toMatchObject({ written: false, unanswered: 2 });
    expect(readFileSync(file, 'utf8') === before).toBe(true);
    expect(await json('amend', file, 4, 6, 6, 6, '--owed', 'Foolishness', '--owed', 4)).toMatchObject({
      written: true,
    });
    expect((await json('diff', file, 'old-1')).differences).toContainEqual(
      expect.objectContaining({ fighter: 'Voss', after: ['Loud Hat'] }),
    );
    expect((await json('undo', file)).undone).toEqual(['the amendment of entry 4']);
  });

  it('prints a battle as a report that amends it to no change, and slots in a late one', async () => {
    const { file, path } = await club();
    writeFileSync(path('again.yaml'), (await warledger('amend', file, 3, '--show')).stdout);
    expect(await json('amend', file, 3, path('again.yaml'))).toMatchObject({ differences: [], setAside: [] });
    writeFileSync(path('late.yaml'), 'sides: [{ warband: Ashen Choir, result: win }]');
    await json('battle', file, path('late.yaml'), '--before', 3, '--auto');
    expect((await json('log', file)).entries[2].text).toBe('Battle: Ashen Choir wins');
  });

  it('merges copies, and writes nothing until a conflict is settled', async () => {
    const { file, path } = await club();
    copyFileSync(file, path('phone.jsonl'));
    await json('answer', file, 1, 2, 3, ...LANTERN);
    await json('answer', path('phone.jsonl'), 4, 5, 6, ...LANTERN);
    expect(await warledger('merge', file, path('phone.jsonl'))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/1 2 3[\s\S]*4 5 6/),
    });
    const [{ id }] = (await json('merge', file, path('phone.jsonl'), '--dry-run')).conflicts;
    await json('merge', file, path('phone.jsonl'), '--pick', `${id}=theirs`);
    expect((await json('log', file)).entries[3].dice).toEqual([4, 5, 6]);
    expect(await json('merge', file, path('phone.jsonl'))).toMatchObject({ written: false, changes: false });
    await json('branch', file, 'idea', '--at', 'old-1:4');
    await json('switch', file, 'main');
    expect((await json('branch', file)).branches.map(({ name }) => name)).toEqual(['main', 'old-1', 'idea']);
  });

  it('warns of a torn write, fails verify on damage, and repairs it', async () => {
    const { file } = await club();
    writeFileSync(file, readFileSync(file, 'utf8').slice(0, -9));
    expect(await warledger('verify', file)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Line 4 is torn'),
    });
    expect((await warledger('verify', file, '--strict')).status).toBe(1);
    writeFileSync(file, '\n', { flag: 'a' });
    expect(await warledger('verify', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('last line is damaged'),
    });
    writeFileSync(file, readFileSync(file, 'utf8').replace('"name":"Malach"', '"name":"Moloch"'));
    expect(await warledger('roster', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('club.jsonl: line 3 is damaged'),
    });
    expect(await json('verify', file, '--repair')).toMatchObject({ ok: true, entries: 1, repaired: { line: 3 } });
  });
});

describe('bad input', () => {
  it('gets one message that names the place and the fix, and nothing is written', async () => {
    const { file, path } = await club();
    const report = (text) => {
      writeFileSync(path('bad.yaml'), `sides:\n  - { warband: Lantern Company, result: win, ${text} }`);
      return path('bad.yaml');
    };
    const cases = [
      [() => ['new', file], 1, /club\.jsonl: this file already exists/],
      [() => ['new', path('x.jsonl'), '--ruleset', 'skirmsh'], 1, /Did you mean "skirmish"/],
      [() => ['roster', path('missing.jsonl')], 1, /missing\.jsonl: there is no such file/],
      [() => ['roster', path('season.yaml')], 1, /season\.yaml: line 1 is not the header/],
      [() => ['roster', file, '--at', 99], 1, /no entry 99: main has entries 1 to 3/],
      [
        () => ['battle', file, report('fighters: { Vos: { deeds: 1 } }')],
        1,
        /bad\.yaml: sides\[0\].*"Vos". Did you mean "Voss"/,
      ],
      [
        () => ['battle', file, report('fighters: { Voss: { meleKills: 1 } }')],
        1,
        /fighters\.Voss: unknown key "meleKills"\. Did you mean "meleeKills"/,
      ],
      [() => ['battle', file], 1, /give a battle report file/],
      [() => ['answer', file, 1, 7, 2, ...LANTERN], 1, /Voss: "7" is not a face of a D6/],
      [() => ['answer', file, 1], 1, /Say which warband/],
      [() => ['adjust', file, '--fighter', 'Oda', 'exp+=1', '--reason', 'r'], 1, /Did you mean "xp"/],
      [() => ['adjust', file, ...LANTERN, 'scrap-=5', '--reason', 'r'], 1, /scrap: is 0 and cannot become -5/],
      [() => ['play', file], 1, /in a terminal/],
      [() => ['redo', file], 1, /nothing to redo/],
      [() => ['undo', file, 9], 1, /only 3 steps to undo/],
      [() => ['undo', file, 'two'], 2, /Give a whole number/],
      [() => ['adjust', file, 'xp=1'], 2, /--reason/],
      [() => ['rooster', file], 2, /Did you mean roster/],
    ];
    const before = readFileSync(file, 'utf8');
    for (const [args, status, message] of cases) {
      expect(await warledger(...args()), args().join(' ')).toEqual({
        status,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
    }
    expect(readFileSync(file, 'utf8') === before).toBe(true);
  });
});

describe('rules', () => {
  it('lists, checks and charts', async () => {
    expect((await json('rules', 'list')).rulesets.map(({ name }) => name)).toEqual([
      'skirmish',
      'scavenger',
      'trench-crusade-playtest',
      'trench-crusade-1.0.2',
    ]);
    expect((await json('rules', 'check', scratch()('easier-promotions.yaml'))).changes).toEqual([
      { path: 'promote.target', before: 6, after: 5 },
      { path: 'promote.maxElites', before: 6, after: 7 },
    ]);
    expect((await warledger('rules', 'chart', 'scavenge')).stdout).toContain('rolling --> checking: answer / search');
  });
});
