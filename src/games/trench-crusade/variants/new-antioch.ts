import type { Variant } from '../../../rules/schema.ts';
import { only } from '../released/carrying.ts';
import { ANTIOCH as faction } from '../shorthand.ts';

const MECHANIZED = 'Mechanized Heavy Infantry';
const mechanized = { for: [MECHANIZED] };
const HEAVY_ARMOUR = {
  'Reinforced Armour': { for: ['Lieutenant', MECHANIZED] },
  'Machine Armour': { for: ['Lieutenant', MECHANIZED] },
};
const HEAVY_GUNS = ['Grenade Launcher', 'Heavy Flamethrower', 'Heavy Shotgun', 'Machine Gun'];
const instrument = { cost: 0, limit: 1, needs: ['Musical Instrument'] };
const DOG = 'Red Brigade Trench Dog';

export const newAntioch: Record<string, Variant> = {
  'Papal States Intervention Force': {
    faction,
    start: { ducats: 500, glory: 11 },
    threshold: -200,
    reinforcements: { brings: { glory: 4 } },
    without: { upgrades: ['Trench Mole'] },
    units: { Lieutenant: { min: 0 }, 'Trench Cleric': { min: 1, leader: true } },
    kit: {
      "Supreme Pontiff's Crucifix": { cost: 3, currency: 'glory', category: 'equipment', limit: 1, founding: true },
    },
    upgrades: { 'Swiss Guard': { cost: 0, limit: 4, outsideLimit: ['Lieutenant'], notFor: ['MERCENARY'] } },
  },
  'Éire Rangers': {
    faction,
    patron: 'Learned Saint',
    units: {
      [MECHANIZED]: { max: 1, loadout: ['Semi-Automatic Rifle', 'Great Hammer/Maul'] },
      'Combat Engineer': { max: 4 },
      'Trench Cleric': { max: 2 },
      'Scripture Guardian': { loadout: ['Polearm'] },
    },
    kit: {
      'Armour-Piercing Bullets': { cost: 5, category: 'equipment', limit: 2 },
      'Satchel Charge': { limit: 4, for: [MECHANIZED, 'Combat Engineer'] },
      'Great Sword/Axe': { limit: 3, notFor: [MECHANIZED] },
      ...Object.fromEntries(
        [...HEAVY_GUNS, 'Great Hammer/Maul', 'Reinforced Armour', 'Machine Armour'].map((name) => [name, mechanized]),
      ),
    },
    upgrades: {
      Fianna: { cost: 10, for: ['Shock Trooper'] },
      Berserker: { cost: 15, for: ['Lieutenant', 'Fianna'], limit: 1 },
      Carnyx: instrument,
    },
  },
  'Kingdom of Alba Assault Detachment': {
    faction,
    firstAtHalfPrice: ['melee'],
    units: { Lieutenant: { carries: { strong: true } }, 'Shock Trooper': { carries: { strong: true } } },
    kit: {
      'Lochaber Axe': { cost: 20, category: 'melee', hands: 2, heavy: true, cumbersome: true },
      'Dum-Dum Bullets': { cost: 5, category: 'equipment', limit: 3 },
      'Great Sword/Axe': { cost: 7 },
      'Automatic Shotgun': { limit: 1 },
      'Grenade Launcher': { limit: 1 },
      'Machine Gun': { limit: 1 },
      'Sniper Rifle': { limit: 1 },
      'Submachine Gun': { limit: 1 },
      ...HEAVY_ARMOUR,
    },
    upgrades: { Bagpipes: instrument },
  },
  'Stosstruppen of the Free State of Prussia': {
    faction,
    without: { kit: ['Grenade Launcher', 'Martyrdom Pills'], upgrades: ['Trench Mole'] },
    units: { 'Shock Trooper': { min: 2, max: 8 }, 'Sniper Priest': { max: 1 }, [MECHANIZED]: { max: 1 } },
    kit: {
      'Tank-Splitter Sword': { cost: 15, category: 'melee', limit: 2, hands: 2, cumbersome: true },
      'Holy Smoke': { cost: 15, category: 'equipment', for: ['Trench Cleric'] },
      'Submachine Gun': { limit: 4 },
      'Machine Gun': { limit: 1 },
      'Automatic Pistol': { for: [] },
      ...HEAVY_ARMOUR,
    },
    upgrades: {
      'Rapid Assault': { cost: 5, for: ['Lieutenant', 'Shock Trooper'] },
      'Forward Positions': { cost: 10, for: ['Shock Trooper'], limit: 2 },
      Fireteam: { limit: 6 },
    },
  },
  'Expeditionary Forces of Abyssinia': {
    faction,
    without: { units: ['Sniper Priest'], upgrades: ['Trench Mole', 'Machine Armour'] },
    units: { 'Combat Medic': { max: 2 }, 'Holy Warrior': { like: 'Trench Cleric', max: 2 } },
    kit: {
      Shotel: { cost: 5, category: 'melee', hands: 1, for: ['ELITE', 'Chewa'] },
      'Holy Water of Lalibela': { cost: 3, category: 'equipment', limit: 5 },
      Anfarro: { cost: 10, category: 'equipment', limit: 6, headgear: true, for: ['ELITE', 'Chewa'] },
      Tabot: { cost: 4, currency: 'glory', category: 'equipment', limit: 1, for: ['Holy Warrior'] },
      Misericordia: { limit: 2 },
      'Machine Armour': { for: ['ELITE'], notFor: [MECHANIZED] },
    },
    sharedLimits: { 'HEAVY guns': { items: HEAVY_GUNS, limit: 3 } },
    upgrades: {
      Flanking: { cost: 5, for: ['Yeoman'], limit: 4 },
      Chewa: { cost: 5, for: ['Shock Trooper', 'ELITE'], notFor: ['MERCENARY'] },
    },
  },
  'The Red Brigade': {
    faction,
    reinforcements: { twiceRunning: false },
    recoversKit: true,
    without: { kit: ['Troop Flag'] },
    units: {
      'Sniper Priest': { sharesMaxWith: ['Trench Cleric'] },
      'Crimson Communicant': {
        cost: 75,
        max: 1,
        elite: true,
        carries: { strong: true, has: ['Atonement Bell'] },
        loadout: ['Standard Armour'],
      },
      [DOG]: { cost: 35, promotable: false, gloryPerDeed: 2, carries: only() },
    },
    kit: {
      'Blood Cloak': { cost: 5, category: 'equipment', limit: 4 },
      'Phosphorous Rounds': { cost: 10, category: 'equipment', limit: 2 },
      'Red Banner': { cost: 2, currency: 'glory', category: 'equipment', limit: 1, held: true },
    },
    upgrades: {
      'Guns Blazing': { cost: 5, for: ['Lieutenant'] },
      'Guard Dog': { cost: 5, for: [DOG], limit: 1 },
      'Mercy Dog': { cost: 5, for: [DOG], limit: 2 },
      'Attack Dog': { cost: 5, for: [DOG] },
      'Grenadier Dog': { cost: 5, for: [DOG] },
      "Man's Best Friend": { cost: 5, for: [DOG], limit: 2 },
    },
  },
};
