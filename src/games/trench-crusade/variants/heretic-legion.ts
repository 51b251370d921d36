import type { Variant } from '../../../rules/schema.ts';
import { ANTIOCH, HERETICS as faction, SULTANATE } from '../shorthand.ts';

export const hereticLegion: Record<string, Variant> = {
  'Trench Ghosts': {
    faction,
    mercenaries: false,
    without: {
      units: ['War Wolf Assault Beast', 'Artillery Witch'],
      kit: ['Hellbound Soul Contract', 'Infernal Brand', 'Trench Dog'],
    },
    units: {
      'Anointed Heavy Infantry': { carries: { strong: true, has: ['Reinforced Armour'] } },
      'Barbed Wire Banshee': { like: 'Chorister', sharesMaxWith: ['Chorister'] },
    },
    kit: {
      'Sarcophagus Mine': { cost: 30, category: 'armour', limit: 2, for: ['Heretic Trooper'] },
      'Tank Palanquin': { cost: 60, category: 'armour', for: ['Heretic Priest'] },
    },
  },
  'Knights of Avarice': {
    faction,
    patron: 'Mammon',
    foreign: [ANTIOCH, SULTANATE],
    leastValue: { cost: 80, except: ['Wretched', 'MERCENARY', 'Trench Dog', 'Golem'] },
    without: {
      units: ['Death Commando'],
      kit: [
        'Flamethrower',
        'Grenade Launcher',
        'Heavy Flamethrower',
        'Blasphemous Staff',
        'Hellblade',
        'Frag Grenades',
        'Incendiary Grenades',
        'Incendiary Ammunition',
        'Tormentor Chain',
      ],
    },
    units: {
      'Goetic Warlock': { max: 2, first: { cost: 110 } },
      'Artillery Witch': { carries: { not: ['ranged', 'grenade'], has: ['Gas Bombs'] } },
      'Heretic Trooper': {
        loadout: ['Semi-Automatic Rifle', 'Polearm', 'Standard Armour', 'Gas Grenades', 'Gas Mask'],
      },
    },
    kit: {
      'Coin Hammer': { cost: 20, category: 'melee', limit: 2, hands: 2, heavy: true },
      'Golden Calf Altar': { cost: 20, category: 'equipment', limit: 3, heavy: true },
      'Standard of Mammon': { cost: 25, category: 'equipment', limit: 1, held: true },
      'Tarnished Armour': { cost: 25, category: 'armour', limit: 1 },
      'Gas Grenade Launcher': { cost: 30, category: 'ranged', limit: 2, hands: 2, heavy: true },
    },
  },
  'Heretic Naval Raiders': {
    faction,
    without: { units: ['War Wolf Assault Beast'] },
    units: { 'Anointed Heavy Infantry': { max: 2 }, 'Artillery Witch': { maxFrom: { value: 1000, max: 1 } } },
    kit: { 'Submachine Gun': { cost: 25 } },
    upgrades: { 'Unseen Advance': { cost: 10, notFor: ['ELITE', 'MERCENARY'], limit: 3 } },
  },
};
