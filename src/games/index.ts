import type { HouseRules, Ruleset } from '../rules/schema.ts';
import { playtest } from './trench-crusade/playtest/index.ts';
import { released } from './trench-crusade/released/index.ts';

const skirmish: HouseRules = {
  extends: 'trench-crusade-playtest',
  name: 'skirmish',
  edition: 'skirmish',
  about: 'Fighter improvement and scavenging, with Trench Crusade playtest experience and promotion.',
  sequence: ['improve', 'scavenge', 'experience', 'promote'],
  campaign: {
    start: { $replace: true, scrap: 0 },
    points: { win: 3, draw: 1, loss: 0, scenario: false },
    gloryPerDeed: 0,
    games: [],
  },
  // These would ask the player to spend ducats, which this campaign lacks.
  skills: { 'Exotic Wares': { gains: null } },
  factions: { 'Trench Pilgrims': { units: { 'Trench Pilgrim': { onDeath: null } } } },
};

const scavenger: HouseRules = {
  extends: 'skirmish',
  name: 'scavenger',
  edition: 'scavenger',
  about: 'Fighter improvement and scavenging alone.',
  sequence: ['improve', 'scavenge'],
  campaign: { latecomerXpPerGame: 0 },
};

export const BUILT_IN: Readonly<Record<string, Ruleset | HouseRules>> = {
  skirmish,
  scavenger,
  'trench-crusade-playtest': playtest,
  'trench-crusade-1.0.2': released,
};
