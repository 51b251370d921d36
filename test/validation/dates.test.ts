import { expect, test } from 'vitest';
import { readDate } from '../../src/validation/dates.ts';

test.each([
  '2026-03-14',
  '2026/3/14',
  '20260314',
  '2026-03-14T23:30:00-08:00',
  '14/03/2026',
  '3/14/26',
  '3/14/2026, 7:30 PM',
  '14.3.26',
  '14-Mar-26',
  'Saturday, March 14th, 2026',
  '2026年3月14日',
])('%s is 14 March 2026', (typed) => expect(readDate(typed)).toBe('2026-03-14'));

test('a date that reads two ways is refused, unless its order is known', () => {
  expect(() => readDate('03/04/2026')).toThrow('could be 2026-04-03 or 2026-03-04');
  expect(() => readDate('26-03-14')).toThrow('could be');
  expect(readDate('03/04/2026', 'month first')).toBe('2026-03-04');
  expect(readDate('04/04/2026')).toBe('2026-04-04');
});

test.each(['2026-02-30', '14 March', '14 March 202', '1/13/5', 'soon'])('%s is not a date', (typed) => {
  expect(() => readDate(typed)).toThrow('is not a date');
});
