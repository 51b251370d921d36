import { describe, expect, it } from 'vitest';
import { resolveRuleset } from '../../src/games/resolve.ts';
import { Campaign } from '../../src/history/campaign.ts';
import { RELEASED, Table, voss, yeoman } from '../support/given.ts';
import { OWN_RULES } from '../support/own-rules.ts';
import { repeatable } from '../support/random-play.ts';

const ducats = (amount, more) => ({ type: 'resource', resource: 'ducats', amount, ...more });
const US = { name: 'Us', faction: 'New Antioch', resources: { ducats: 100, glory: 0 } };
const worth = (cost, name = 'Them') => ({ name, fighters: [{ name: 'Foe', cost }] });

/** "Us", worth 100, under rules whose sequence is these steps. */
function playing(steps, { fighters = [voss({ cost: 100 })], others = [], ...house } = {}) {
  const table = new Table(resolveRuleset({ extends: RELEASED, sequence: Object.keys(steps), steps, ...house }));
  for (const roster of [{ ...US, fighters }, ...others]) table.draft.add(roster);
  return table;
}
const money = (table) => table.warband.resources.ducats;

describe('the camp rules, with typed dice', () => {
  const camp = (enemy, result = 'loss') => {
    const table = playing(OWN_RULES['camp-rules'].steps, { others: [worth(enemy)] });
    table.fight({ result }, { warband: 'Them', result: result === 'loss' ? 'win' : 'loss' });
    return table;
  };

  it.each([
    [200, 'loss', 150],
    [199, 'loss', 100],
    [300, 'win', 100],
  ])('pay the purse against %i after a %s, leaving %i', (enemy, result, left) => {
    expect(money(camp(enemy, result))).toBe(left);
  });

  it.each([
    [['1 3'], 80],
    [['2 3'], 100],
    [['5 5'], 100],
    [['5 6', '17'], 185],
  ])('read %j as a strongbox of %i', (answers, left) => {
    const table = camp(100);
    table.when(...answers);
    expect([money(table), table.prompt]).toEqual([left, undefined]);
  });

  it('ask for a D20, and refuse a face that the die lacks', () => {
    const table = camp(100);
    expect(() => table.when('7 1')).toThrow(/1 to 6/);
    table.when('6 6');
    expect(table.prompt).toMatchObject({ dice: 1, sides: 20 });
    expect(() => table.when('21')).toThrow(/1 to 20/);
  });

  it('take no more than the warband has', () => {
    const table = camp(100);
    table.adjust('resources.ducats=5');
    table.when('1 1');
    expect(money(table)).toBe(0);
  });

  it('count an outsider only when the report gives their value', () => {
    const against = (opponent) => {
      const table = playing(OWN_RULES['camp-rules'].steps);
      table.draft.battle({ sides: [{ warband: 'Us', result: 'loss' }], opponent });
      return money(table);
    };
    expect([against({ name: 'Guest' }), against({ name: 'Guest', value: 200 })]).toEqual([100, 150]);
  });
});

describe('a step for fighters', () => {
  const fighters = [voss(), yeoman('Hurt'), yeoman('Dead'), yeoman('Fine'), yeoman('Home', { elite: true })];
  const told = {
    fielded: ['Voss', 'Hurt', 'Dead', 'Fine'],
    fighters: { Voss: { kills: 2 }, Hurt: { outOfAction: true, kills: 1 }, Dead: { died: true }, Fine: { deeds: 1 } },
  };
  const visited = (step) => {
    const table = playing({ own: { gains: [ducats(1)], ...step } }, { fighters, feats: { kills: {} } });
    table.fight(told);
    return table.raw.filter(({ type }) => type === 'StepApplied').map(({ fighter }) => fighter);
  };

  it.each([
    [{ for: 'fielded' }, 'voss hurt dead fine'],
    [{ for: 'survivors' }, 'voss hurt fine'],
    [{ for: 'casualties' }, 'hurt'],
    [{ for: 'elites' }, 'voss home'],
    [{ for: 'survivors', if: { unit: 'yeoman' } }, 'hurt fine'],
    [{ for: 'fielded', if: { keyword: 'LEADER' } }, 'voss'],
    [{ for: 'fielded', if: { feat: 'kills' } }, 'voss hurt'],
    [{ for: 'fielded', if: { feat: { kills: 2 } } }, 'voss'],
    [{ for: 'fielded', if: { feat: ['deed', 'kills'], unit: 'Yeoman' } }, 'hurt fine'],
    [{ for: 'fielded', if: { result: ['win', 'draw'] } }, ''],
  ])('%j visits %s', (step, who) => {
    expect(visited(step).join(' ').toLowerCase()).toBe(who);
  });

  it('counts a feat for the fighter, and for the whole warband in a step of its own', () => {
    const table = playing(
      { each: { for: 'elites', gains: [ducats(10, { per: 'kills' })] }, all: { gains: [ducats(1, { per: 'kills' })] } },
      { fighters, feats: { kills: {} } },
    );
    table.fight(told);
    expect(money(table)).toBe(123);
  });

  it('changes a characteristic of the fighter who rolled', () => {
    const slow = { rolls: 1, gains: [{ type: 'characteristic', characteristic: 'Movement', amount: -1 }] };
    const table = playing(
      { cold: { for: 'fielded', roll: 'D4', table: { Slow: slow, Fine: { rolls: '2-4' } } } },
      { fighters: fighters.slice(0, 2) },
    );
    table.fight();
    table.when('4', '1');
    expect([table.fighter('Voss').characteristics, table.fighter('Hurt').characteristics]).toEqual([
      {},
      { Movement: -1 },
    ]);
  });
});

describe('conditions on the campaign', () => {
  it('hold in the games named', () => {
    const table = playing({ own: { if: { game: '2-3' }, gains: [ducats(1)] } });
    const after = [1, 2, 3, 4].map(() => table.fight() && money(table));
    expect(after).toEqual([100, 101, 102, 102]);
  });

  it('read the standings from before the battle, for both sides', () => {
    const table = playing(
      { own: { if: { rank: 'last' }, gains: [ducats(10)] } },
      { others: [{ ...worth(100), ...US, name: 'Them' }] },
    );
    const purses = (result) => {
      table.fight({ result }, { warband: 'Them', result: result === 'win' ? 'loss' : 'win' });
      return table.draft.state.warbands.map(({ resources }) => resources.ducats);
    };
    // Nobody is last while all are level.
    expect(purses('loss')).toEqual([100, 100]);
    expect(purses('win')).toEqual([110, 100]);
  });

  it('roll a die for each whole step of value behind', () => {
    const table = playing({ own: { gains: [ducats('D6', { per: { valueBehind: 50 } })] } }, { others: [worth(249)] });
    table.fight({}, { warband: 'Them', result: 'win' });
    expect(table.prompt.dice).toBe(2);
    table.when('3 5');
    expect(money(table)).toBe(108);
  });
});

describe('a table', () => {
  const sutler = (result) => {
    const table = playing({ sutler: OWN_RULES['hard-winter'].steps.sutler }, { campaign: { start: { firewood: 0 } } });
    table.fight({ result });
    return table;
  };

  it('is rolled again for as long as it says so', () => {
    const table = sutler('loss');
    table.when('9', '12');
    expect(table.waitingIn).toBe('sutler.rolling');
    table.when('8');
    expect(table.prompt).toBeUndefined();
  });

  it('offers only the options whose conditions hold', () => {
    const offered = (result) => {
      const table = sutler(result);
      table.when('13');
      return table.options;
    };
    expect([offered('loss'), offered('win')]).toEqual([
      ['Take firewood', 'Spar'],
      ['Take firewood', 'Boast', 'Spar'],
    ]);
  });

  it('pays in a currency of the rules', () => {
    const table = sutler('loss');
    table.when('20', 'Take firewood', '4');
    expect(table.warband.resources.firewood).toBe(4);
  });

  it('reads a D66 by tens and units', () => {
    const table = playing({
      own: { roll: 'D66', table: { Low: { rolls: '11-26' }, High: { rolls: '31-66', gains: [ducats(1)] } } },
    });
    table.fight();
    table.when('2 6');
    table.fight();
    table.when('3 1');
    expect(money(table)).toBe(101);
  });
});

it('adds dice to the pools that later steps gather, for this sequence only', () => {
  const steps = { own: { if: { game: 1 }, gains: [{ type: 'explorationDice', amount: 2 }] } };
  const table = playing(steps, { sequence: ['own', 'explore'], explore: { reinforcements: 'none' } });
  const pool = () => {
    table.fight();
    const { dice } = table.prompt;
    table.finish();
    return dice;
  };
  expect([pool(), pool()]).toEqual([5, 3]);
});

describe('in history', () => {
  const ruleset = { ...OWN_RULES['camp-rules'], sequence: ['purse', 'camp'] };
  const report = (result) => ({
    sides: [
      { warband: 'Us', result },
      { warband: 'Them', result: result === 'win' ? 'loss' : 'win' },
    ],
  });
  const purses = (campaign) => campaign.roster().warbands.map(({ resources }) => resources.ducats);

  async function begun(rules = ruleset) {
    const campaign = await Campaign.create({ ruleset: rules, seed: 'camp', ...repeatable() });
    await campaign.add({ ...US, fighters: [voss({ cost: 100 })] });
    await campaign.add({ ...US, ...worth(250) });
    await campaign.battle(report('loss'));
    return campaign;
  }

  it('is undone, and amended with later play carried over', async () => {
    const campaign = await begun();
    for (const answer of ['6 6', '10']) await campaign.answer(answer, { warband: 'Us' });
    expect(purses(campaign)).toEqual([200, 100]);
    await campaign.undo();
    expect(campaign.prompts().map(({ sides = 6 }) => sides)).toEqual([20, 6]);
    await campaign.redo();
    await campaign.commit(campaign.amend(3, { report: report('win') }));
    expect(purses(campaign)).toEqual([150, 100]);
    await campaign.commit(campaign.amend(4, { answer: '1 1' }));
    expect(purses(campaign)).toEqual([80, 100]);
    expect(campaign.verify().differences).toEqual([]);
  });

  it('rolls the same seeded dice when another step is put before it', async () => {
    const rolled = async (rules) => {
      const campaign = await begun(rules);
      await campaign.batch((draft) => draft.finish());
      const events = campaign.log().flatMap((entry) => entry.events);
      return events.filter(({ type, step }) => type === 'TableRolled' && step === 'camp').map(({ faces }) => faces);
    };
    const twice = {
      ...ruleset,
      sequence: ['dusk', 'camp'],
      steps: { camp: ruleset.steps.camp, dusk: ruleset.steps.camp },
    };
    const alone = await rolled(ruleset);
    expect(alone).toHaveLength(2);
    expect(await rolled(twice)).toEqual(alone);
  });
});
