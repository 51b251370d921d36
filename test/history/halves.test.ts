import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Campaign } from '../../src/history/campaign.ts';
import { json, scratch, warledger } from '../support/cli.ts';
import { answerWhen, CHOIR, copyOf, example, LANTERN, logText, warband } from '../support/examples.ts';
import { repeatable } from '../support/random-play.ts';

async function club(ruleset = 'trench-crusade-1.0.2') {
  const campaign = await Campaign.create({ ruleset, seed: 'halves', ...repeatable() });
  await campaign.add(example('lantern-company'));
  await campaign.add(example('ashen-choir'));
  return campaign;
}
const date = '2026-03-14';
const [ours, theirs] = example('first-battle').sides;
const half = (side, more = {}) => ({
  date,
  against: side.warband === LANTERN ? CHOIR : LANTERN,
  sides: [side],
  ...more,
});
const fought = (campaign) =>
  campaign
    .log()
    .flatMap(({ events }) => events.flatMap((event) => (event.type === 'BattleFought' ? event.battle : [])));
const UNDERDOG = {
  extends: 'skirmish',
  sequence: ['aid'],
  steps: {
    aid: { if: { rank: 1 }, gains: [{ type: 'resource', resource: 'scrap', amount: 1, per: { valueBehind: 1 } }] },
  },
};

describe('a battle in halves', () => {
  it.each(['skirmish', 'trench-crusade-1.0.2'])(
    'comes out as the whole report does, in either order (%s)',
    async (rules) => {
      const whole = await club(rules);
      await whole.battle({ date, sides: [ours, theirs] });
      await whole.finish();
      for (const [first, second] of [
        [ours, theirs],
        [theirs, ours],
      ]) {
        const campaign = await club(rules);
        await campaign.battle(half(first));
        expect(campaign.prompts().map((prompt) => prompt.warband)).toEqual([first.warband]);
        expect(campaign.openBattles()).toMatchObject([{ awaiting: [{ warband: second.warband }], dispute: null }]);
        await campaign.answer();
        await campaign.battle(half(second));
        await campaign.finish();
        expect(campaign.roster()).toEqual(whole.roster());
        expect([campaign.openBattles(), campaign.verify().differences]).toEqual([[], []]);
      }
    },
  );

  it('joins halves filed on two copies', async () => {
    const whole = await club();
    const [phone, laptop] = [await copyOf(whole, 'p'), await copyOf(whole, 'l')];
    for (const [copy, report] of [
      [whole, { date, sides: [ours, theirs] }],
      [phone, half(ours)],
      [laptop, half(theirs)],
    ]) {
      await copy.battle(report);
      await copy.finish();
    }
    await phone.commit(phone.merge(laptop).finish());
    await phone.finish();
    expect([phone.roster(), phone.openBattles()]).toEqual([whole.roster(), []]);
  });

  it("goes on numbering one side's prompts when the other half comes in between", async () => {
    const campaign = await club();
    await campaign.battle(half({ warband: LANTERN, result: 'win' }));
    await answerWhen(campaign, LANTERN, /quartermaster/i, 'Buy Shovel');
    await campaign.battle(half(theirs));
    await campaign.finish();
    const keys = campaign
      .log()
      .flatMap(({ n, type }) => (type === 'answer' ? campaign.position(n).last.input.key : []));
    expect(new Set(keys).size).toBe(keys.length);
  });

  it('is marked as format 2, which release 1.0.0 would otherwise read as two battles', async () => {
    const campaign = await club({ extends: 'scavenger' });
    await campaign.battle(half(ours));
    const lines = (await logText(campaign)).trim().split('\n').map(JSON.parse);
    expect(lines.at(-1).format ?? lines[0].warledger).toBe(2);
  });

  it('lets a ransom be paid before the captor has filed', async () => {
    const campaign = await club();
    await campaign.battle(half(ours));
    await answerWhen(campaign, LANTERN, /Ilse was taken out/, '1 2');
    await campaign.answer('Pay Ashen Choir');
    await campaign.answer(40);
    const { ducats } = warband(campaign, CHOIR).resources;
    await campaign.answer('Collect', { warband: CHOIR });
    expect(warband(campaign, CHOIR).resources.ducats).toBe(ducats + 40);
  });

  it.each([
    ['2026-03-15', 1],
    [undefined, 1],
    ['2026-03-21', 2],
  ])('takes a second half dated %s to make %i battles', async (other, battles) => {
    const campaign = await club();
    await campaign.battle(half(ours));
    await campaign.battle(half(theirs, { date: other }));
    expect(new Set(fought(campaign).map(({ id }) => id)).size).toBe(battles);
  });

  it('takes only the missing side from a whole report', async () => {
    const campaign = await club();
    await campaign.battle(half(ours));
    const { warnings } = await campaign.battle({ date, sides: [ours, theirs] });
    expect(warnings[0]).toContain('Lantern Company has filed its own side in entry 3');
    expect([campaign.standings().map(({ games }) => games), campaign.openBattles()]).toEqual([[1, 1], []]);
  });

  it('refuses a half of a battle that is wholly in, and takes it as an amendment or a rematch', async () => {
    const [campaign, whole] = [await club(), await club()];
    await whole.battle({ date, sides: [ours, theirs] });
    await campaign.battle({ date, sides: [ours, { warband: CHOIR, result: 'loss' }] });
    await expect(campaign.battle(half(theirs))).rejects.toThrow('amend entry 3 with this report');
    await campaign.commit(campaign.amend(3, { report: half(theirs) }).finish());
    expect(fought(campaign)).toEqual(fought(whole));
    await campaign.battle(half({ warband: CHOIR, result: 'win' }, { rematch: true }));
    expect(warband(campaign, CHOIR).games).toBe(2);
  });

  it('joins a half that is slotted in before the other', async () => {
    const campaign = await club();
    await campaign.battle(half(ours));
    await campaign.commit(campaign.battleBefore(3, half(theirs)).finish());
    expect(campaign.openBattles()).toEqual([]);
  });

  it("reads rank and the rival's value as they were before the battle", async () => {
    const [campaign, whole] = [await club(UNDERDOG), await club(UNDERDOG)];
    const all = { warband: CHOIR, result: 'win' };
    const few = { warband: LANTERN, result: 'loss', fielded: ['Voss'] };
    await whole.battle({ date, sides: [all, few] });
    await campaign.battle(half(all));
    await campaign.adjust({
      warband: CHOIR,
      recruit: { unit: 'Heretic Trooper', name: 'Late' },
      changes: ['cost=500'],
      reason: 'since',
    });
    await campaign.battle(half(few));
    expect(fought(campaign)[1]).toEqual(fought(whole)[1]);
    expect(campaign.openBattles()).toMatchObject([{ dispute: { about: 'value' } }]);
    await campaign.commit(campaign.settle(3));
    expect([fought(campaign), campaign.openBattles()]).toEqual([fought(whole), []]);
  });
});

describe('a dispute', () => {
  const filed = async (one, other) => {
    const campaign = await club();
    await campaign.battle(half({ warband: LANTERN, result: one }));
    await campaign.battle(half({ warband: CHOIR, result: other }));
    return campaign;
  };

  it.each([
    ['win', 'loss', false],
    ['draw', 'draw', false],
    ['bye', 'forfeit', false],
    ['win', 'win', true],
    ['win', 'draw', true],
    ['draw', 'loss', true],
    ['loss', 'loss', true],
    ['bye', 'loss', true],
  ])('over %s against %s: %s', async (one, other, disputed) => {
    expect((await filed(one, other)).openBattles().length).toBe(Number(disputed));
  });

  it('shows until it is settled, which amends only the wrong half', async () => {
    const campaign = await filed('win', 'win');
    await campaign.finish();
    const text = 'Lantern Company says it wins; Ashen Choir says it wins';
    expect(campaign.log().flatMap(({ dispute }) => dispute ?? [])).toEqual([text, text]);
    expect(campaign.standings().map(({ disputed }) => disputed)).toEqual([1, 1]);
    expect(() => campaign.settle(3)).toThrow('Say who won');
    const before = warband(campaign, LANTERN);
    await campaign.commit(campaign.settle(4, { winner: LANTERN }).finish());
    expect(campaign.standings().map(({ wins, losses }) => [wins, losses])).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect([warband(campaign, LANTERN), campaign.openBattles()]).toEqual([before, []]);
    await campaign.undo();
    expect(campaign.openBattles()).toHaveLength(1);
  });

  it('can end with both results standing, or with a game that was played after all', async () => {
    const [allies, bye] = [await filed('win', 'win'), await filed('bye', 'loss')];
    await allies.commit(allies.settle(3, { results: { [CHOIR]: 'win' } }));
    await bye.commit(bye.settle(3, { winner: LANTERN }).finish());
    expect([allies.openBattles(), fought(allies).map(({ opponents }) => opponents)]).toEqual([[], [[], []]]);
    expect([bye.openBattles(), fought(bye)]).toEqual([[], fought(await filed('win', 'loss'))]);
  });

  it('is filed, shown and settled on the command line', async () => {
    const path = scratch();
    const file = path('club.jsonl');
    writeFileSync(file, await logText(await club('skirmish')));
    writeFileSync(path('theirs.json'), JSON.stringify(half({ warband: CHOIR, result: 'draw' })));
    await json('battle', file, path('first-battle.yaml'), '--side', LANTERN);
    expect((await warledger('next', file)).stdout).toContain('waits for the half of Ashen Choir');
    expect((await warledger('battle', file, path('theirs.json'))).stderr).toContain('is disputed');
    for (const view of ['next', 'standings', 'log', 'settle'])
      expect((await warledger(view, file)).stdout).toContain('Ashen Choir says it draws');
    await json('settle', file, '--draw', '--auto');
    expect(await json('standings', file)).toMatchObject({ standings: [{ draws: 1 }, { draws: 1 }], openBattles: [] });
  });
});
