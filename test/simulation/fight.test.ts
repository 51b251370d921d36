import { readFileSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { Campaign, fight, fightReplay, starterRoster } from '../../src/index.ts';
import { json, scratch, warledger } from '../support/cli.ts';
import { example } from '../support/examples.ts';

const FULL = 'trench-crusade-1.0.2';
const [ANTIOCH, GRAIL] = ['New Antioch', 'Black Grail'];
const [rifles, unarmed] = [example('rifles'), example('unarmed')];
const figures = ({ sides, draws }) => ({ sides, draws });

describe('fight', () => {
  it('shares every battle out between the sides and the draws', async () => {
    const { trials, sides, draws, notModelled } = await fight(rifles, unarmed, { trials: 60 });
    expect(trials).toBe(60);
    expect(sides.map(({ name }) => name)).toEqual(['Rifles', 'Unarmed']);
    expect(sides[0].wins.mean + sides[1].wins.mean + draws.mean).toBeCloseTo(1, 5);
    expect(sides[0].wins.ci95[0]).toBeGreaterThan(sides[1].wins.ci95[1]);
    const fallen = sides[1].fighters.reduce((all, { outOfAction }) => all + outOfAction.mean, 0);
    expect(sides[1].outOfAction.mean).toBeCloseTo(fallen / 10, 4);
    expect(notModelled.map(({ name }) => name)).toContain('Mountaineer Kit');
  });

  it('plays the scenarios that are open to the game, or the one named, or all', async () => {
    const played = async (options) => (await fight(rifles, unarmed, { trials: 5, ...options })).assumptions.scenarios;
    expect(await played()).toEqual(["Claim No Man's Land", 'Hunt for Heroes', 'Relic Hunt']);
    expect(await played({ game: 12 })).toEqual(['Great War']);
    expect(await played({ scenario: 'ix' })).toEqual(['Fields of Glory']);
    expect(await played({ scenario: 'All' })).toHaveLength(5);
  });

  it('plays the same battles at any price', async () => {
    const set = { 'factions.New Antioch.units.Yeoman.cost': 1, 'factions.New Antioch.kit.Bayonet.cost': 99 };
    const [usual, repriced] = await Promise.all(
      [{}, { set }].map((more) => fight(rifles, GRAIL, { trials: 12, ...more })),
    );
    expect(figures(repriced)).toEqual(figures(usual));
    expect(repriced.assumptions.statements).not.toEqual(usual.assumptions.statements);
  });

  it('tells Dodge, Sprinter and Ranged Proficiency apart', async () => {
    const results = await Promise.all(
      ['Dodge', 'Sprinter', 'Ranged Proficiency'].map((skill) =>
        fight(rifles, ANTIOCH, { trials: 12, set: { 'warbands.1.skills': [skill] } }),
      ),
    );
    expect(new Set(results.map((result) => JSON.stringify(figures(result)))).size).toBe(3);
  });

  it('reads a changed profile, and an invented unit', async () => {
    const twins = (options) =>
      fight(rifles, { ...rifles, fighters: [{ unit: 'Ogre', count: 10 }] }, { trials: 30, ...options });
    await expect(twins()).rejects.toThrow(/Ogre.*no profile.*profiles\.units/s);
    const ruleset = {
      extends: FULL,
      profiles: { units: { Ogre: { basedOn: 'Yeoman', melee: 3, kit: ['Great Hammer/Maul'] } } },
    };
    const plain = await twins({ ruleset });
    const armoured = await twins({ ruleset, set: { 'profiles.units.Ogre.armour': -3 } });
    expect(armoured.sides[1].outOfAction.ci95[1]).toBeLessThan(plain.sides[1].outOfAction.ci95[0]);
  });

  it('names an item that has no profile', async () => {
    const odd = { ...rifles, fighters: [{ unit: 'Yeoman', count: 3, kit: ['Lucky Spoon'] }] };
    const { stdout } = await warledger('fight', saved(odd), ANTIOCH, '--trials', 3, '--workers', 1);
    expect(stdout).toMatch(/profiles[^-]*Lucky\sSpoon|Lucky\sSpoon[^-]*profiles/);
  });

  it("fields a campaign's warband within the limits of its next game", async () => {
    const campaign = await Campaign.create({ ruleset: FULL });
    const roster = starterRoster(campaign.rules, ANTIOCH);
    await campaign.add({ ...roster, fighters: [...roster.fighters, { unit: 'Yeoman', count: 6, kit: ['Shotgun'] }] });
    const { sides, assumptions } = await fight(roster.name, GRAIL, { campaign, trials: 3 });
    expect(sides[0].fighters).toHaveLength(10);
    expect(Number(/worth (\d+)/.exec(assumptions.statements[1])[1])).toBeLessThanOrEqual(700);
  });

  it('takes a tactic of your own', async () => {
    const idle = { name: 'idle', play: () => ({ pick: (ready) => ready[0], act: () => undefined, spend: () => 0 }) };
    const { sides, assumptions } = await fight(rifles, rifles, { trials: 6, tactics: ['balanced', idle] });
    expect(assumptions.tactics).toEqual(['balanced', 'idle']);
    expect(sides.map(({ wins }) => wins.mean)).toEqual([1, 0]);
  });

  it('replays the very battle that it counted', async () => {
    const points = [1, 2, 3].map(
      (trial) => fightReplay(ANTIOCH, GRAIL, { trial }).story.outcome.sides[0].victoryPoints,
    );
    const { sides } = await fight(ANTIOCH, GRAIL, { trials: 3 });
    expect(sides[0].victoryPoints.mean * 3).toBeCloseTo(points[0] + points[1] + points[2], 4);
  });

  it.each([
    [{ ruleset: 'skirmish' }, /skirmish has no unit profiles/],
    [{ scenario: 'XIV' }, /scenario: there is no scenario called "XIV"/],
    [{ tactics: 'agressive' }, /tactics: .*Did you mean "aggressive"/],
    [{ tactics: ['balanced', 'balanced', 'random'] }, /there are 3 for 2 warbands/],
    [{ set: { drawChance: 0 } }, /drawChance: this plays no part/],
    [{ set: { 'profiles.units.Yeomen.ranged': 1 } }, /there is no "Yeomen". Did you mean "Yeoman"/],
    [{ set: { 'warbands.1.fighters.Yeoman.count': 70 } }, /60/],
  ])('refuses %j', async (options, message) => {
    await expect(fight(rifles, unarmed, { trials: 1, ...options })).rejects.toThrow(message);
  });
});

function saved(roster) {
  const path = scratch()('roster.json');
  writeFileSync(path, JSON.stringify({ ...roster }));
  return path;
}

describe('warledger fight', () => {
  it('writes a page, rows and a replay in which a name stays text', async () => {
    const path = scratch();
    const name = '=1+1</script><img src=x>';
    const args = ['fight', saved({ ...rifles, name }), GRAIL];
    const { sides } = await json(
      ...args,
      '--trials',
      6,
      '--workers',
      1,
      '--csv',
      path('f.csv'),
      '--report',
      path('f.html'),
    );
    const { data } = Papa.parse(readFileSync(path('f.csv'), 'utf8'), { header: true, skipEmptyLines: true });
    expect(data.find(({ measure }) => measure === 'wins')).toMatchObject({
      warband: `'${name}`,
      mean: String(sides[0].wins.mean),
    });
    expect((await json(...args, '--trial', 2, '--replay', path('r.html'))).scenario).toBe('Hunt for Heroes');
    for (const page of ['f.html', 'r.html']) {
      const html = readFileSync(path(page), 'utf8');
      expect(html).toContain('1+1');
      expect(html).not.toMatch(/<img src=x|(src|href)="https?:/);
    }
  });

  it('leaves alone a file that is no replay', async () => {
    const path = scratch()('rifles.yaml');
    expect((await warledger('fight', ANTIOCH, GRAIL, '--replay', path)).stderr).toContain('already exists');
  });
});
