import { describe, expect, test } from 'vitest';
import { rulebook } from '../../src/engine/registry.ts';
import { describeTrait } from '../../src/rules/describe.ts';
import { EDITIONS, given, PLAYTEST, RELEASED, rulesFor, voss, yeoman } from '../support/given.ts';

const STATES = { standing: {}, out: { fighters: { Voss: { outOfAction: true } } }, benched: { benched: ['Voss'] } };

test.each([
  [{ skills: ['Glory Hound'] }, 'glory 1', 'standing', 'standing'],
  [{ skills: ['Favoured by God'] }, 'glory 1', 'standing out benched', 'standing'],
  [{ kit: ['Knighthood'] }, 'glory 1', 'standing out benched', 'standing'],
  [{ kit: ['Screaming Skull'] }, 'glory 1', 'standing out benched', 'standing'],
  [{ skills: ['Pennies from Heaven'] }, 'ducats 20', 'standing out', 'standing'],
  [{ skills: ['30 Pieces of Silver'] }, 'ducats 20', 'standing out', 'standing'],
  [{ skills: ['Aureate Skin'] }, 'ducats 20', 'standing out', 'standing out'],
])('%j brings %s: in the playtest when %s, in 1.0.2 when %s', (fighter, gain, ...when) => {
  for (const [i, rules] of EDITIONS.entries()) {
    for (const [state, battle] of Object.entries(STATES)) {
      const table = given({ rules, steps: [], fighters: [voss(fighter)], battle });
      const gained = (table.prompt ? table.when(4) : table.events).filter((event) => !event.startsWith('ClaimRolled'));
      expect(gained, `${rules}, ${state}`).toEqual(when[i].includes(state) ? [`ResourceChanged ${gain}`] : []);
    }
  }
});

test('War Stories gives XP to one other ELITE in the playtest and to every other in 1.0.2, even from the bench', () => {
  const fighters = [
    voss({ skills: ['War Stories'] }),
    yeoman('A', { elite: true }),
    yeoman('B', { elite: true }),
    yeoman('C'),
  ];
  const telling = (rules) => given({ rules, steps: ['experience'], fighters, battle: { fielded: ['C'] } });
  expect(telling(PLAYTEST).options).toEqual(['a', 'b']);
  expect(telling(PLAYTEST).when('B')).toEqual(['XpGained b 1']);
  expect(telling(RELEASED).events).toEqual(['XpGained a 1', 'XpGained b 1']);
});

function learning(rules, patron, skill) {
  const table = given({ rules, steps: ['experience'], patron, fighters: [voss({ xp: 1 })] });
  table.when(['Ranged', 'Wildcard'], '1 1', '1 1');
  table.when(skill);
  return table;
}

describe.each(EDITIONS)('in %s', (rules) => {
  test('a Salvage Golem works from the stash', () => {
    expect(given({ rules, steps: [], stash: ['Salvage Golem'] }).when(6)).toEqual([
      'ClaimRolled Salvage Golem [6] success',
      'ResourceChanged ducats 30',
    ]);
  });

  test('an Unsecured Loan pays once', () => {
    const table = learning(rules, 'Mammon', 'Unsecured Loan');
    expect([table.events, table.fight()]).toEqual([
      ['SkillLearned voss Unsecured Loan', 'ResourceChanged ducats 100'],
      ['XpGained voss 1'],
    ]);
  });

  test('Walk with God is any chart skill or exploration skill', () => {
    const table = learning(rules, 'Learned Saint', 'Walk with God');
    expect(table.options).toHaveLength(4 * 9 + (rules === PLAYTEST ? 9 : 7));
    expect(table.when('Lucky')).toEqual(['PerkGained Lucky']);
  });

  test('Sword of Allah is any Melee & Strength skill', () => {
    const table = learning(rules, 'Sublime Gate', 'Sword of Allah');
    expect(table.options).toHaveLength(9);
    expect(table.when('Parry')).toEqual(['SkillLearned voss Parry']);
  });

  test('an effect settled by hand records the typed changes, and refuses debt', () => {
    const table = learning(rules, 'Sublime Gate', rules === PLAYTEST ? 'Exotic Wares' : 'Imported Wares');
    expect(() => table.when('ducats-=101')).toThrow(/cannot become -1/);
    expect(table.when('kit+=Machine Gun; ducats-=50')).toEqual([
      'ItemGained voss Machine Gun@50',
      'ResourceChanged ducats -50',
    ]);
  });
});

test('Fire and Fear is any Ranged skill', () => {
  expect(learning(RELEASED, 'War Priest Charon', 'Fire and Fear').when('Hunter')).toEqual(['SkillLearned voss Hunter']);
});

describe('where a step or a currency is missing', () => {
  test.each([
    ['Scavenger', 'exploration: Extra Dice (no effect here)'],
    ['Glory Hound', 'each battle if still standing: +1 glory (no effect here)'],
    ['Unsecured Loan', '+100 ducats (no effect here)'],
    ['Show Off', '+1 promotion die'],
  ])('%s is shown in skirmish as "%s"', (skill, words) => {
    const rules = rulesFor('skirmish');
    expect(describeTrait(rulebook(rules).skills.get(skill), rulebook(rules))).toBe(words);
  });

  test('nothing asks for or pays ducats or glory', () => {
    const fighters = [
      voss({ skills: ['Glory Hound', 'Pennies from Heaven', 'Aureate Skin'] }),
      { name: 'P', unit: 'Trench Pilgrim' },
    ];
    const table = given({
      rules: 'skirmish',
      steps: [],
      faction: 'Trench Pilgrims',
      fighters,
      battle: { fighters: { P: { died: true, deeds: 1 } } },
    });
    expect([table.events, table.prompt]).toEqual([['FighterLeft p dead'], undefined]);
  });
});
