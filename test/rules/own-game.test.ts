import { expect, it } from 'vitest';
import { starterRoster } from '../../src/commands/starters.ts';
import { resolveRuleset } from '../../src/games/resolve.ts';
import { rostersOf } from '../../src/views/roster.ts';
import { Table } from '../support/given.ts';
import { OWN_RULES } from '../support/own-rules.ts';

const rules = resolveRuleset(OWN_RULES.lamplighters);

function watch(odile) {
  const table = new Table(rules);
  table.draft.add(starterRoster(rules, 'Wickmen'));
  table.fight({ fighters: { Odile: odile } });
  return table;
}

it('prices a starter in its own currency', () => {
  const [warband] = rostersOf(watch({}).draft.state).warbands;
  expect(warband).toMatchObject({ currency: 'gold', value: 265, resources: { gold: 35 } });
});

it('rolls injuries on a D20, and one lowers a characteristic', () => {
  const table = watch({ outOfAction: true });
  expect(table.prompt).toMatchObject({ step: 'injuries', dice: 1, sides: 20 });
  table.when('3');
  expect(table.fighter('Odile').characteristics).toEqual({ Might: 3, Speed: 3, Nerve: 4 });
});

it('gives XP for each kill, and an advance that can be taken twice', () => {
  const table = watch({ kills: 3 });
  expect(table.fighter('Odile').xp).toBe(7);
  table.when('2', '1');
  expect(table.fighter('Odile').characteristics.Might).toBe(6);
});

it('hires for gold', () => {
  const table = watch({});
  table.when('30', '10');
  expect(table.warband.resources.gold).toBe(85);
  table.when(table.options.find((id) => /^hireArmed.Trimmer/.test(id)));
  expect(table.warband.resources).toEqual({ gold: 40 });
});
