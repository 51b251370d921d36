import { describe, expect, it } from 'vitest';
import { Campaign } from '../../src/history/campaign.ts';
import { blankReport, finishedReport, withSide } from '../../src/web/battle/draft-report.ts';
import { changesBetween, edited } from '../../src/web/rosters/changes.ts';

async function duel() {
  const campaign = await Campaign.create({ seed: 's' });
  await campaign.add({ name: 'A', fighters: [{ name: 'Ada', xp: 1, kit: ['Shovel', 'Shovel'] }, { name: 'Abe' }] });
  await campaign.add({ name: 'B', fighters: [{ name: 'Bo', absence: 'reserve' }, { name: 'Bea' }] });
  return { campaign, state: campaign.position().state };
}

describe('the battle form', () => {
  it("gives the other side's result, and leaves a forfeit alone", async () => {
    const blank = blankReport((await duel()).state);
    const pick = (report, i, result) => withSide(report, report.sides[i], { ...report.sides[i], result });
    const results = (report) => report.sides.map(({ result }) => result);
    expect(results(pick(blank, 1, 'win'))).toEqual(['loss', 'win']);
    expect(results(pick(blank, 0, 'draw'))).toEqual(['draw', 'draw']);
    expect(results(pick(pick(blank, 0, 'forfeit'), 1, 'win'))).toEqual(['forfeit', 'win']);
  });

  it('lets two allies beat an outsider, and forgets a shared win when the win goes', () => {
    const sides = [{ warband: 'A', result: 'win' }, { warband: 'B' }, { opponent: 'A visitor' }];
    const both = withSide({ sides }, sides[1], { warband: 'B', result: 'win' });
    expect(both.sides.map(({ result }) => result)).toEqual(['win', 'win', undefined]);
    const half = { sides: [sides[0]], against: [{ warband: 'B', result: 'win', value: 600 }] };
    expect(withSide(half, sides[0], { ...sides[0], deeds: 1 }).against).toEqual(half.against);
    expect(withSide(half, sides[0], { warband: 'A', result: 'loss' }).against).toEqual([{ warband: 'B', value: 600 }]);
  });

  it('records nothing that it no longer shows', async () => {
    const { state } = await duel();
    const ticks = { Ada: { deeds: 1 }, Abe: { outOfAction: true }, Gone: { deeds: 1 } };
    const sides = [
      { warband: 'A', result: 'win', fielded: ['Ada', 'Gone'], fighters: ticks },
      { warband: 'B', result: 'forfeit', deeds: 2, fighters: { Bea: { deeds: 1 } } },
      { warband: 'Renamed', result: 'loss' },
    ];
    expect(finishedReport(state, { sides }).sides).toEqual([
      { warband: 'A', result: 'win', fielded: ['Ada'], fighters: { Ada: { deeds: 1 } } },
      { warband: 'B', result: 'forfeit' },
    ]);
  });

  it('benches the absent, and asks for a missing result', async () => {
    const { state } = await duel();
    expect(finishedReport(state, { sides: [{ warband: 'B', result: 'win' }] }).sides[0].fielded).toEqual(['Bea']);
    expect(() => finishedReport(state, blankReport(state))).toThrow('pick a result for A');
  });
});

describe('the adjustment form', () => {
  it('drops an edit to a field that play has changed since', () => {
    const edits = { xp: { was: 1, now: 2 }, kit: { was: ['Shovel'], now: [] } };
    expect(edited({ xp: 1, kit: ['Shovel', 'Pistol'] }, edits)).toEqual({ xp: 2, kit: ['Shovel', 'Pistol'] });
  });

  it('turns edits into changes that give the edited fighter', async () => {
    const { campaign } = await duel();
    const before = {
      name: 'Ada',
      xp: 1,
      painted: false,
      kit: ['Shovel', 'Shovel'],
      notes: [],
      'characteristics.Grit': 0,
    };
    const edits = { name: 'Ada: the 2=nd', xp: 0, painted: true, kit: ['Shovel', 'Lucky Spoon'], notes: ['a=b: c'] };
    const changes = changesBetween(before, { ...edits, 'characteristics.Grit': -1 });
    await campaign.adjust({ warband: 'A', fighter: 'Ada', changes, reason: 'test' });
    expect(campaign.roster().warbands[0].fighters[0]).toMatchObject({ ...edits, characteristics: { Grit: -1 } });
    expect(changesBetween(before, structuredClone(before))).toEqual([]);
  });
});
