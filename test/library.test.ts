import { expect, it } from 'vitest';
import { Campaign, Refusal, simulate } from '../src/index.ts';

it.each([
  [() => Campaign.create({ rules: 'scavenger' }), 'no option called "rules". Did you mean "ruleset"?'],
  [() => Campaign.open('club.jsonl'), 'open takes a store'],
  [() => simulate({}, { sweeps: {} }), 'Did you mean "sweep"?'],
  [() => simulate({}, { compare: { extends: 'skirmish' } }), 'compare: should be a list'],
  [() => simulate({}, { from: 'club.jsonl' }), 'from: should be a Campaign'],
  [() => simulate({}, { set: { 'warbands.*.paintd': true } }), 'Did you mean "painted"?'],
  [() => simulate({}, { set: { 'warbands.*.fighters.Nobody.xp': 1 } }), 'there is no "Nobody"'],
])('refuses a slip in a script: %s', async (call, message) => {
  await expect(call()).rejects.toThrow(Refusal);
  await expect(call()).rejects.toThrow(message);
});

it('sets a wildcard path for the warbands that have it', async () => {
  const { warbands } = await simulate({ battles: 1 }, { trials: 2, set: { 'warbands.*.fighters.Yeoman.elite': true } });
  expect(warbands.map(({ metrics }) => metrics.elites.min > 6)).toEqual([true, false]);
});
