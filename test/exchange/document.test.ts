import { describe, expect, test } from 'vitest';
import { readDocument } from '../../src/exchange/document.ts';
import { resolveRuleset } from '../../src/games/resolve.ts';
import { added, bytesOf, club, recorded, SAVINGS } from './samples.ts';

const read = (content) => readDocument(bytesOf(content));
const YAML = 'name: Café d’Or\nfighters:\n  - name: Voss\n    xp: 2\n';
const DATA = { name: 'Café d’Or', fighters: [{ name: 'Voss', xp: 2 }] };

describe('the same data', () => {
  test.each(Object.entries(SAVINGS))('with %s', (_, save) => {
    for (const text of [YAML, `${JSON.stringify(DATA, null, 2)}\n`])
      expect(JSON.stringify(read(save(text))).normalize()).toBe(JSON.stringify(DATA));
  });

  test.each([
    ['tabs', YAML.replaceAll('  ', '\t')],
    ['no-break spaces', YAML.replaceAll(' ', '\u00a0')],
    ['curled quotes', YAML.replace('Voss', '“Voss”')],
    ['a document marker', `---\n${YAML}---\n`],
    ['JSON comments and a last comma', `// ours\n${JSON.stringify(DATA).replace('}]', '}, /* more */]')}`],
  ])('with %s', (_, text) => expect(read(text)).toEqual(DATA));
});

test('text that YAML would take for something else stays text', () => {
  expect(read('a: 007\nb: No\nc: 2026-03-14\nd: 1.000\n007: x')).toEqual({
    a: '007',
    b: 'No',
    c: '2026-03-14',
    d: '1.000',
    '007': 'x',
  });
});

test('a name that looks like a number stays as written, and a number stays a number', async () => {
  const names = ['1.10', '1e3', '+1', '5.', '.5', '-0', '0x1F', '12'];
  const fighters = names.map((name) => `  - { name: ${name}, xp: 2.0, cost: 1e1, scars: 1. }`);
  const { roster } = await added(['name: 2.0', 'fighters:', ...fighters].join('\n'));
  expect(roster).toEqual({ name: '2.0', fighters: names.map((name) => ({ name, xp: 2, cost: 10, scars: 1 })) });
  expect(resolveRuleset(read('extends: skirmish\npromote: { target: +5 }')).promote.target).toBe(5);
});

describe('text that is not Unicode', () => {
  const legacy = (text) => Buffer.from(text, 'latin1');

  test('is read as Windows-1252, with a warning that shows the first word at stake', async () => {
    const { warnings } = await added(legacy('Name,Unit\r\n\xa3ukasz,Yeoman'));
    expect(warnings).toEqual([expect.stringContaining('read as Windows-1252, and line 2 has "£ukasz"')]);
  });

  test('brings the warning in a battle report too', async () => {
    const report = legacy('scenario: Caf\xe9\nsides: [{ warband: Ashen Choir, result: win }]');
    expect((await recorded(await club(), report)).warnings).toEqual([expect.stringContaining('line 1 has "Café"')]);
  });

  test.each(Object.entries(SAVINGS))('is the only kind that brings it: %s', (name, save) => {
    const warnings = [];
    readDocument(bytesOf(save(YAML)), (warning) => warnings.push(warning));
    expect(warnings).toHaveLength(name === 'Windows-1252' ? 1 : 0);
  });
});

test('YAML that starts like JSON is not taken for JSON with a doubled key', () => {
  expect(read('{"a": "x", b: "x", c: "x"}')).toEqual({ a: 'x', b: 'x', c: 'x' });
});

test('anchors and merges work', () => {
  expect(read('a: &one { xp: 1 }\nb: { <<: *one, name: B }')).toEqual({ a: { xp: 1 }, b: { xp: 1, name: 'B' } });
});

const laughs = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join('\n');

test.each([
  ['a YAML key given twice', 'a: 1\nb: 2\na: 3', 'line 3: "a" is given twice'],
  ['a JSON key given twice', '{"a":{"b":"\\":"},\n"\\u0061":2}', 'line 2: "a" is given twice'],
  ['a colon in a value', 'a: 1\nb: Part 2: Return', 'line 2: a value holds ": "'],
  ['cut-off JSON', '{"a": [1,\n2', 'line 2: this is not valid'],
  ['a star before text', 'a: *Star*', 'line 1: "*Star*" refers to nothing'],
  ['tabs that read two ways', 'a:\n  b:\n\tc: 1', 'line 3: tabs and spaces are mixed'],
  ['a tab of no usual width', 'a:\n\tb: 1\n      c: 2', 'Line 2 is indented with a tab'],
  ['only comments', '# soon\n', 'the file is empty'],
  ['UTF-8 with a mark and a broken byte', Buffer.from('\xef\xbb\xbfa: \xe9', 'latin1'), 'it is damaged'],
  ['a stray zero byte', 'a: 1\0\n', 'it is damaged'],
  ['a picture', Buffer.from([0x89, 0x50, 0, 0, 1, 2, 3, 4]), 'not a text file'],
  ['deep JSON', '['.repeat(100_000), 'limit of 64 levels'],
  ['deep YAML', '- '.repeat(100_000), 'limit of 64 levels'],
  ['an alias inside itself', 'a: &a [*a]', 'limit of 64 levels'],
  ['aliases that multiply', `a0: &a0 [x]\n${laughs}`, 'aliases expand past the limit'],
  ['oversized YAML', 'a'.repeat(2 ** 20 + 1), 'limit of 1 MiB for YAML'],
  ['an oversized file', new Uint8Array(2 ** 24 + 1), 'limit of 16 MiB'],
])('refuses %s', (_, content, message) => expect(() => read(content)).toThrow(message));
