import type { HouseRules } from '../../rules/schema.ts';

export const skirmish: HouseRules = {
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
