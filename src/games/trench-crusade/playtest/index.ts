import type { Ruleset } from '../../../rules/schema.ts';
import { improve, scavenge } from '../../scavenger/tables.ts';
import { spellings } from '../spellings.ts';
import { charts, patrons } from './charts.ts';
import { factions } from './factions.ts';
import { injuries } from './injuries.ts';
import { locations } from './locations.ts';
import { items, perks, skills } from './traits.ts';

const fieldStrengths = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22];

/** The one complete ruleset. The other built-in ones state how they differ from it. */
export const playtest: Ruleset = {
  name: 'trench-crusade-playtest',
  edition: 'trench-crusade-playtest',
  about: 'Trench Crusade campaigns under the 1.6.3 playtest rules.',
  sequence: ['injuries', 'experience', 'promote', 'explore', 'quartermaster'],
  campaign: {
    start: { ducats: 700, glory: 0 },
    points: { win: 5, draw: 0, loss: 0, scenario: true },
    gloryPerDeed: 1,
    games: fieldStrengths.map((fieldStrength, i) => ({ threshold: 700 + 100 * i, fieldStrength })),
    latecomerXpPerGame: 1,
  },
  improve,
  scavenge,
  experience: {
    survived: 1,
    deeds: 1,
    leaderDeeds: 0,
    marks: [2, 4, 7, 10, 14, 18],
    limitedPotential: { xp: 7, advancements: 3 },
    chartsPicked: 2,
    charts,
    favoured: { ranged: 'Ranged', melee: 'Melee & Strength' },
  },
  promote: {
    baseDice: 1,
    winDice: 1,
    deedDice: 1,
    cap: 2,
    capWithDeed: 3,
    gap: 1,
    target: 6,
    sureAfter: 5,
    maxElites: 6,
    perBattle: 1,
    order: 'dieByDie',
    mercenaries: false,
    benched: true,
  },
  injuries,
  explore: {
    bands: [
      { fromGame: 1, dice: 3, tables: ['Common'] },
      { fromGame: 3, dice: 4, tables: ['Common', 'Rare'] },
      { fromGame: 6, dice: 5, tables: ['Rare'] },
      { fromGame: 10, dice: 6, tables: ['Rare', 'Legendary'] },
    ],
    rerolls: 1,
    winnerRerolls: 1,
    lootPerPoint: 10,
    reinforcements: 'withTrade',
    tables: locations,
  },
  quartermaster: { sellPercent: 50, retireAtScars: 2 },
  skills,
  abilities: {},
  items,
  perks,
  patrons,
  factions,
  otherUnits: {
    Homunculus: { cost: 40, limitedPotential: true },
    Golem: { cost: 40, promotable: false },
    'Martyr Penitent': { cost: 75 },
    'Trench Dog': { cost: 1, currency: 'glory', promotable: false },
  },
  spellings,
};
