import type { Upgrade, Variant } from '../../../rules/schema.ts';
import { ANTIOCH, SULTANATE as faction, PILGRIMS, settle } from '../shorthand.ts';

const ASSASSINS = ['Master Assassin', 'Sultanate Assassin'];
const SAPPERS = ['Sultanate Sapper', 'Silahdar'];
const art = (cost: number): Upgrade => ({ cost, for: ASSASSINS, limit: 1, group: 'Art of Assassination' });
const secret = (cost: number): Upgrade => ({
  cost,
  for: ['Jabirean Alchemist'],
  limit: 1,
  group: 'Secret of the House of Wisdom',
});

export const ironSultanate: Record<string, Variant> = {
  "Fida'i of Alamut": {
    faction,
    without: { units: ['Yüzbaşı', 'Jabirean Alchemist', 'Janissary', 'Lion of Jabir', 'Brazen Bull'] },
    units: {
      'Master Assassin': { like: 'Sultanate Assassin', cost: 95, min: 1, max: 1, leader: true },
      'Sultanate Assassin': { max: 2 },
      Dervish: { like: 'Janissary', max: 4, keywords: ['Janissary'], carries: { not: ['Reinforced Armour'] } },
    },
    kit: {
      'Bow of Alamut': { cost: 50, category: 'ranged', limit: 1, hands: 2, for: ASSASSINS },
      'Golden Khanjar': { cost: 20, category: 'melee', limit: 2, hands: 1, for: ASSASSINS },
      'Hashashin Leaf': { cost: 5, category: 'equipment', limit: 4 },
      "Assassin's Dagger": { for: ASSASSINS },
    },
    upgrades: {
      'Hallucinogen Disguise': art(20),
      'Mirage of Time': art(15),
      'Secret Paths': art(10),
      'Thunderbolt of Alamut': art(20),
      'Assassin Acolyte': { cost: 10, for: ['Azeb'], limit: 3 },
      Fireteam: { cost: 0, limit: 2 },
    },
  },
  'House of Wisdom': {
    faction,
    foreign: [ANTIOCH, PILGRIMS],
    without: { units: ['Yüzbaşı', 'Janissary', 'Sultanate Assassin'] },
    units: {
      'Jabirean Alchemist': { min: 1, max: 2 },
      'Lion of Jabir': { max: 3 },
      Fāris: { like: 'Janissary', max: 2, elite: true },
      'Takwin Homunculus': {
        like: 'Homunculus',
        max: 2,
        onePer: 'Jabirean Alchemist',
        onDeath: [
          settle(
            'Re-creation: for 40 ducats this Homunculus stays. To wait for the loot, answer none and adjust at the quartermaster. The changes: status=active; ducats-=40',
          ),
        ],
      },
    },
    kit: {
      'Elixir of Al-Khidr': { cost: 10, category: 'equipment', limit: 1 },
      'Fire Shield': { cost: 20, category: 'shield', limit: 2, shieldCombo: true },
      'Alchemist Armour': { limit: 2 },
    },
    upgrades: {
      Kavass: { cost: 5, for: ['Azeb'], limit: 3, notWith: ['Light Skirmisher'] },
      'Light Skirmisher': { notWith: ['Kavass'] },
      Medicine: secret(15),
      'Cartography & Geometry': secret(20),
      'Secrets of Takwin': secret(20),
      'Chemistry & Alchemy': secret(25),
      'Philosophy, Poetry and Theology': secret(20),
    },
  },
  'Defenders of the Iron Wall': {
    faction,
    without: { units: ['Yüzbaşı', 'Sultanate Assassin', 'Lion of Jabir'], kit: ['Cloak of Alamut', 'Wind Amulet'] },
    units: {
      Silahdar: { like: 'Yüzbaşı', carries: { strong: true } },
      Janissary: { max: 2, elite: true },
      'Sultanate Sapper': { max: 4 },
      Sipahi: { like: 'Mamluk Faris', cost: 110, mercenary: false },
    },
    kit: {
      'Anqā Guard': { cost: 10, category: 'equipment', heavy: true, for: SAPPERS },
      'Banner of Desert Wind': { cost: 30, category: 'equipment', limit: 1, held: true },
      'Explosive Charges': { cost: 35, category: 'equipment', limit: 1, for: SAPPERS },
      'Iron Wall Kalkan': { cost: 30, category: 'shield', limit: 1, for: ['Brazen Bull'] },
      'Sultanate Grand Cannon': { cost: 60, category: 'ranged', limit: 2, hands: 1, heavy: true, for: ['Brazen Bull'] },
      Alaybozan: { for: SAPPERS },
    },
  },
};
