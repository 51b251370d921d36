import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';

// A folder may import only from rows above its own. Biome's noImportCycles covers cycles inside a folder.
const LAYERS = [
  ['input', 'dice'],
  ['rules'],
  ['campaign'],
  ['steps'],
  ['play'],
  ['views'],
  ['history'],
  ['odds', 'exchange'],
  ['simulation'],
  ['node', 'index.ts'],
  ['cli', 'web'],
];

const source = join(import.meta.dirname, '../src');
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
const imports = files.flatMap((file) =>
  [...readFileSync(join(source, file), 'utf8').matchAll(/(?:from|import)\s*\(?'([^']+)'/g)].map(([, target]) => ({
    file,
    folder: file.split('/')[0],
    target,
  })),
);
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

it('gives every folder a layer', () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(files.filter((file) => layerOf(file.split('/')[0]) < 0)).toEqual([]);
});

it('imports run one way', () => {
  const wrong = imports.filter(({ file, folder, target }) => {
    const into = target.startsWith('.') ? posix.join(posix.dirname(file), target).split('/')[0] : folder;
    return into !== folder && (layerOf(into) >= layerOf(folder) || (folder === 'web' && into === 'node'));
  });
  expect(wrong).toEqual([]);
});

it('keeps Node out of everything that runs in a browser', () => {
  const usesNode = ({ target }) => target.startsWith('node:') || builtinModules.includes(target);
  expect(imports.filter((each) => usesNode(each) && each.folder !== 'node' && each.folder !== 'cli')).toEqual([]);
});
