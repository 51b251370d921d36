import { expect, it } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';

it('pins the dice of a seed and key, which stored campaigns rely on', () => {
  expect(seededDice(12, 6, 'example', 'battle/warband/step/fighter/purpose/1')).toMatchInlineSnapshot(`
    [
      2,
      1,
      4,
      3,
      6,
      6,
      3,
      3,
      4,
      6,
      4,
      3,
    ]
  `);
});

it('starts a larger pool with the faces of a smaller one', () => {
  expect(seededDice(8, 6, 's', 'k').slice(0, 5)).toEqual(seededDice(5, 6, 's', 'k'));
});

it.each([
  ['1', '11'],
  ['ab', 'abab'],
  ['A', 'Ł'],
])('tells the seeds %s and %s apart', (one, other) => {
  expect(seededDice(20, 6, one, 'k')).not.toEqual(seededDice(20, 6, other, 'k'));
});

it('rolls evenly, with no link between neighbouring keys, even when the keys are very long', () => {
  const stem = encodeURIComponent('Залізна варта').repeat(9);
  const faces = Array.from({ length: 3601 }, (_, i) => seededDice(1, 6, 'seed', `${stem}/${i}`)[0]);
  const pairs = Array(36).fill(0);
  for (let i = 1; i < faces.length; i++) pairs[(faces[i - 1] - 1) * 6 + faces[i] - 1]++;
  // 35 degrees of freedom: 66.6 is passed once in a thousand.
  expect(pairs.reduce((chi, seen) => chi + (seen - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
});
