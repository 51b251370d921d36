import { describe, expect, it } from 'vitest';
import { Stream, Streams, seedKey, trialKey } from '../../src/dice/streams.ts';
import { fixtures, OUTSIDER, seating } from '../../src/league/round-robin.ts';

const SAMPLES = 36_000;
/** Chi-square with 35 degrees of freedom passes this once in ten thousand times. */
const TOO_UNEVEN = 75;
const key = seedKey('1');
const open = (trial, battle = 1, warband = 0, purpose = 6, seed = key) =>
  new Stream().open(trialKey(seed, trial), battle, warband, purpose);

function unevenness(pair) {
  const counts = Array(36).fill(0);
  for (let i = 1; i <= SAMPLES; i++) {
    const [a, b] = pair(i);
    counts[a.below(6) * 6 + b.below(6)]++;
  }
  return counts.reduce((so, count) => so + (count - SAMPLES / 36) ** 2 / (SAMPLES / 36), 0);
}

describe('streams', () => {
  const other = seedKey('2');
  it.each([
    ['trials', (i) => [open(2 * i), open(2 * i + 1)]],
    ['battles', (i) => [open(i, 1), open(i, 2)]],
    ['warbands', (i) => [open(i, 1, 0), open(i, 1, 1)]],
    ['steps', (i) => [open(i, 1, 0, 6), open(i, 1, 0, 7)]],
    ['seeds', (i) => [open(i), open(i, 1, 0, 6, other)]],
    ['draws', (i) => Array(2).fill(open(i))],
    ['battles of one trial', (i) => [open(1, i % 256, i >> 8), open(1, (i % 256) + 256, i >> 8)]],
  ])('throws uncorrelated dice for neighbouring %s', (_, pair) => {
    expect(unevenness(pair)).toBeLessThan(TOO_UNEVEN);
  });

  it('would notice two streams that were the same', () => {
    expect(unevenness((i) => [open(i), open(i)])).toBeGreaterThan(TOO_UNEVEN);
  });

  it('leaves the other purposes alone when one draws more', () => {
    const [plain, greedy] = [new Streams(0), new Streams(0)];
    for (const each of [plain, greedy]) each.turnTo(trialKey(key, 1), 1);
    greedy.of(6).dice(3);
    expect(greedy.of(7).dice(9)).toEqual(plain.of(7).dice(9));
    expect(greedy.of(6).dice(9)).toEqual(plain.of(6).dice(12).slice(3));
  });

  it('draws Poisson counts with the right mean and variance', () => {
    const stream = open(1);
    const counts = Array.from({ length: SAMPLES }, () => stream.poisson(1.5));
    expect(counts.reduce((a, b) => a + b) / SAMPLES).toBeCloseTo(1.5, 1);
    expect(counts.reduce((so, count) => so + (count - 1.5) ** 2, 0) / SAMPLES).toBeCloseTo(1.5, 1);
  });
});

describe('the schedule', () => {
  const gamesOf = (list, count) => Array.from({ length: count }, (_, i) => list.flat().filter((p) => p === i).length);

  it('gives every warband its battles, with at most one against an outsider', () => {
    for (const count of [2, 3, 4, 5, 7, 8, 63, 64]) {
      for (const battles of [1, 2, 3, 7, 12]) {
        const list = fixtures(seating(count, open(count)), Array(count).fill(battles));
        expect(gamesOf(list, count)).toEqual(Array(count).fill(battles));
        expect(list.filter(([, second]) => second === OUTSIDER)).toHaveLength((count * battles) % 2);
        expect(list.filter(([a, b]) => a === b)).toEqual([]);
      }
    }
  });

  it('has everybody meet everybody once in a full round robin', () => {
    const list = fixtures(seating(6, open(1)), Array(6).fill(5));
    expect(new Set(list.map((pair) => pair.toSorted().join())).size).toBe(15);
  });

  it('lets those who are behind catch up', () => {
    expect(gamesOf(fixtures([0, 1, 2, 3], [5, 0, 1, 2]), 4)).toEqual([5, 0, 1, 2]);
  });
});
