import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rulebook, rulesetSchema } from '../../src/engine/registry.ts';
import { RULESET_NAMES } from '../../src/games/resolve.ts';
import { carrySchema } from '../../src/rules/carrying.ts';
import { effectsSchema, gainSchema } from '../../src/rules/effects.ts';
import { everyGain } from '../../src/rules/gain-lists.ts';
import { upgradeSchema } from '../../src/rules/schema.ts';
import { EDITIONS, rulesFor } from '../support/given.ts';

test('the manual lists exactly the effects that are settled by hand', () => {
  const section = readFileSync('docs/rulings.md', 'utf8')
    .split('\n## ')
    .find((part) => part.startsWith('Settled by hand'));
  const rows = [...section.matchAll(/^\| (.+?) \| (both|playtest|1\.0\.2) \|/gm)];
  const listed = (edition) =>
    rows.filter(([, , where]) => where === 'both' || edition.endsWith(where)).map(([, source]) => source);
  const inData = (name) =>
    [...everyGain(rulebook(rulesFor(name)))].filter(({ gain }) => gain.type === 'settle').map(({ source }) => source);
  for (const edition of EDITIONS) expect(listed(edition).sort()).toEqual(inData(edition).sort());
  expect(rows.map(([, source]) => source)).toEqual(expect.arrayContaining(RULESET_NAMES.flatMap(inData)));
});

test('the manual names every setting, effect and gain', () => {
  const page = ['house-rules', 'variants'].map((name) => readFileSync(`docs/${name}.md`, 'utf8')).join();
  const { shape } = rulesetSchema;
  const keysOf = (schema) => (schema.unwrap ? keysOf(schema.unwrap()) : Object.keys(schema.shape));
  const sections = ['campaign', 'improve', 'scavenge', 'experience', 'promote', 'injuries', 'explore', 'quartermaster'];
  const words = [
    ...Object.keys(shape).filter((key) => !sections.includes(key)),
    ...sections.flatMap((section) => keysOf(shape[section]).map((key) => `${section}.${key}`)),
    ...[shape.variants.unwrap().valueType, upgradeSchema, carrySchema].flatMap(keysOf),
    ...Object.keys(effectsSchema.shape),
    ...gainSchema.options.map((gain) => gain.shape.type.value),
  ];
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});
