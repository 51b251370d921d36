import { expect, test } from 'vitest';
import { reportOf } from '../../src/commands/report.ts';
import { readReport } from '../../src/commands/report-read.ts';
import { Campaign, starterRoster } from '../../src/index.ts';
import { given } from '../support/given.ts';

test('a bye that is edited into a win is fought by the whole warband', () => {
  const table = given({ battle: null });
  const before = table.draft.position;
  table.fight({ result: 'bye' });
  const [side] = reportOf(before, table.draft.position.last.input).sides;
  const { input } = readReport(before.state, { sides: [{ ...side, result: 'win' }] });
  expect(input.sides[0].fielded).toEqual(['voss']);
});

test('two results that cannot both be right are kept, with a warning', async () => {
  const campaign = await Campaign.create({ ruleset: 'trench-crusade-1.0.2' });
  for (const faction of ['New Antioch', 'Black Grail']) await campaign.add(starterRoster(campaign.rules, faction));
  const [ours, theirs] = campaign.roster().warbands.map(({ name }) => name);
  const warnings = (one, other) =>
    campaign.preview((draft) =>
      draft.battle({
        sides: [
          { warband: ours, result: one },
          { warband: theirs, result: other },
        ],
      }),
    ).warnings;
  expect(warnings('win', 'win')).toEqual([
    `${ours} has a win and ${theirs} has a win. If they fought each other, amend one of the results.`,
  ]);
  expect([warnings('loss', 'loss').length, warnings('win', 'draw').length]).toEqual([1, 1]);
  expect([warnings('loss', 'win'), warnings('draw', 'draw'), warnings('bye', 'bye')]).toEqual([[], [], []]);
  expect([warnings('win', 'bye').length, warnings('loss', 'forfeit').length, warnings('bye', 'forfeit')]).toEqual([
    1,
    1,
    [],
  ]);

  const { entries } = await campaign.battle({
    sides: [
      { warband: ours, result: 'win' },
      { warband: theirs, result: 'loss' },
    ],
  });
  const report = { against: ours, sides: [{ warband: theirs, result: 'win' }] };
  expect(campaign.amend(entries[0].n, { report }).finish().report().warnings).toEqual([
    expect.stringContaining('has a win and'),
  ]);
});

test('a larger battle that everybody loses gets a warning', async () => {
  const campaign = await Campaign.create();
  for (const name of 'ABC') await campaign.add({ name, fighters: [{ name: 'Ada' }] });
  const { warnings } = await campaign.battle({ sides: [...'ABC'].map((warband) => ({ warband, result: 'loss' })) });
  expect(warnings).toEqual([expect.stringMatching(/^A has a loss, B has a loss and C has a loss/)]);
});
