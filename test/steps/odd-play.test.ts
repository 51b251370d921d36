// Unusual house rules and adjustments must end in a finished sequence and a readable log, or in a Refusal.
import { expect, test } from 'vitest';
import { STARTER_FACTIONS, starterRoster } from '../../src/commands/starters.ts';
import { eventSchema, SEQUENCE_STEPS } from '../../src/engine/registry.ts';
import { Refusal } from '../../src/validation/refusal.ts';
import { EDITIONS, given, PLAYTEST, rulesFor, Table, voss, yeoman } from '../support/given.ts';
import { answerAtRandom, chance, randomReport } from '../support/random-play.ts';

const STEP_NAMES = [...SEQUENCE_STEPS.keys()];

const EMPTY = { $replace: true };
const MOST = 1_000_000;

function expectSoundEnd(table) {
  table.finish();
  const events = table.draft.entries.flatMap((entry) => entry.events);
  expect(events.filter((event) => event.type !== 'RulesAdopted' && !eventSchema.safeParse(event).success)).toEqual([]);
  for (const warband of table.draft.state.warbands)
    expect(warband).toMatchObject({ sequence: null, queued: [], claims: [], advancing: [] });
}

test.each([
  [
    'empty tables',
    {
      experience: { charts: EMPTY },
      patrons: EMPTY,
      skills: EMPTY,
      items: EMPTY,
      perks: EMPTY,
      campaign: { start: EMPTY, games: [] },
      explore: { tables: { Common: EMPTY } },
      improve: { groups: { Combat: ['Only One'] } },
    },
  ],
  [
    'zeros',
    {
      promote: { baseDice: 0, winDice: 0, deedDice: 0 },
      scavenge: { baseDice: 0, dicePerSingle: 0 },
      experience: { marks: [] },
      injuries: { troopDiesOn: [], scarLimit: 1 },
      explore: { rerolls: 0, winnerRerolls: 0, lootPerPoint: 0 },
    },
  ],
  [
    'no caps and sure dice',
    {
      promote: { cap: 0, capWithDeed: 0, sureAfter: 0, perBattle: 'any' },
      experience: { chartsPicked: 99 },
      quartermaster: { retireAtScars: 0 },
    },
  ],
  [
    'huge numbers',
    {
      promote: { baseDice: 200, deedDice: 200 },
      scavenge: { baseDice: 200, dicePerSingle: 200 },
      experience: { survived: MOST, deeds: MOST, leaderDeeds: MOST },
      improve: { keep: 'all', split: 'choose', requirements: { painted: { dice: 60 } } },
      explore: { lootPerPoint: MOST, bands: [{ fromGame: 1, dice: 200, tables: ['Rare'] }] },
    },
  ],
  ['a huge share of XP', { experience: { leaderDeeds: MOST } }],
])('house rules with %s', (_, house) => {
  const fighters = [voss({ painted: true }), yeoman('E', { elite: true }), yeoman('A'), yeoman('B')];
  const told = { Voss: { deeds: 2, meleeKills: 3 }, E: { outOfAction: true }, A: { outOfAction: true } };
  expectSoundEnd(
    given({
      house,
      steps: STEP_NAMES,
      patron: 'Temporal Lord',
      fighters,
      battle: { result: 'win', leaderDeeds: 2, fighters: told },
    }),
  );
});

test('a promotion pool stops at 200 dice', () => {
  const table = given({
    steps: ['promote'],
    house: { promote: { deedDice: 200 } },
    fighters: [yeoman('A'), yeoman('B')],
    battle: { deeds: 200 },
  });
  expect(table.events[1]).toBe('PromotionPoolGathered 200');
});

test.each([...STEP_NAMES.map((left) => [STEP_NAMES.filter((step) => step !== left)]), [STEP_NAMES.toReversed()], [[]]])(
  'the sequence %j',
  (steps) => {
    const fighters = [voss({ xp: 1, skills: ['War Stories'] }), yeoman('A', { painted: true })];
    expectSoundEnd(given({ steps, fighters, battle: { fighters: { Voss: { outOfAction: true } } } }));
  },
);

const OWN = [
  'status=dead',
  'status=active',
  'elite=yes',
  'elite=no',
  'xp+=3',
  'absence=captive',
  'absence=none',
  'kit=',
  'skills=',
  'skills+=Healing Arts',
  'painted=yes',
  'unit=Wretched',
  'scars+=1',
];
const SHARED = [
  'ducats=0',
  'glory+=9',
  'patron=',
  'patron=Nobody Known',
  'stash=',
  'stash+=Resurrection Engine',
  'perks=',
  'perks+=Lucky',
  'faction=Court',
  'faction=Unknown',
  'games+=4',
];

test.each([1, 2, 3, 4])('adjustments and other editions at any prompt, seed %i', (seed) => {
  const dice = chance('meddling', seed);
  const table = new Table(rulesFor(PLAYTEST, STEP_NAMES));
  const { draft } = table;
  draft.add(starterRoster(rulesFor(PLAYTEST), STARTER_FACTIONS[seed % 6]));
  for (let game = 0; game < 3; game++) {
    draft.battle(randomReport(dice, draft.state, [table.warband.name]));
    for (let left = 60; left > 0 && table.prompt; left--) {
      const about = table.prompt.fighter ?? dice.pick([...table.warband.fighters, ...table.warband.departed]).name;
      try {
        if (dice.odds(0.4)) table.adjust(dice.odds(0.7) ? `${about}: ${dice.pick(OWN)}` : dice.pick(SHARED));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      if (dice.odds(0.02)) draft.adopt(dice.pick([...EDITIONS, 'skirmish']));
      if (table.prompt) answerAtRandom(dice, draft, table.prompt);
    }
  }
  expectSoundEnd(table);
});
