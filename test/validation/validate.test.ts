import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { parseTyped } from '../../src/validation/validate.ts';

describe('typed values', () => {
  test.each([
    ['3', 3],
    [' +3 ', 3],
    ['3.0', 3],
    ['3,0', 3],
    ['−2', -2],
    ['３', 3],
    ['1,200', 1200],
    ['100 000', 100000],
    ['1e5', 100000],
  ])('%s is the whole number %d', (typed, number) => expect(parseTyped(z.int(), typed)).toBe(number));

  test.each([
    ['0,25', 0.25],
    ['25%', 0.25],
    ['.5', 0.5],
    ['1.000', 1],
  ])('%s is the fraction %d', (typed, number) => expect(parseTyped(z.number(), typed)).toBe(number));

  test('a number that reads two ways is refused', () => {
    expect(() => parseTyped(z.int(), '1.000')).toThrow('"1.000" could be thousands or a fraction');
    expect(() => parseTyped(z.number(), '1,500')).toThrow('could be thousands or a fraction');
  });

  test.each(['about 4', '0x10', 'NaN', '200%', '2.5'])('%s is no whole number', (typed) => {
    expect(() => parseTyped(z.int(), typed)).toThrow(/should be a (whole )?number/);
  });

  test('ticks', () => {
    for (const typed of ['yes', 'Y', 'x', 'TRUE', '✓', 'WAHR', 1]) expect(parseTyped(z.boolean(), typed)).toBe(true);
    for (const typed of ['No', 'FALSE', '–', 0]) expect(parseTyped(z.boolean(), typed)).toBe(false);
    expect(() => parseTyped(z.boolean(), 'maybe')).toThrow('should be yes or no, not "maybe"');
  });
});

describe('keys', () => {
  const schema = z.strictObject({ outOfAction: z.boolean() });
  test('match in any case or spacing', () => {
    expect(parseTyped(schema, { 'Out of Action': 'x' })).toEqual({ outOfAction: true });
  });

  test('are refused when misspelt, doubled or reserved', () => {
    expect(() => parseTyped(schema, { outOfActon: true })).toThrow('Did you mean "outOfAction"?');
    expect(() => parseTyped(schema, { outOfAction: true, out_of_action: false })).toThrow('are one key');
    expect(() => parseTyped(schema, JSON.parse('{"__proto__":1}'))).toThrow('cannot be used as a key');
  });
});
