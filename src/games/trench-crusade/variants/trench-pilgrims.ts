import type { Upgrade, Variant } from '../../../rules/schema.ts';
import { only } from '../released/carrying.ts';
import { PILGRIMS as faction } from '../shorthand.ts';

const noResurrection = { 'Trench Pilgrim': { onDeath: [] } };
const gun = (cost: number): Upgrade => ({ cost, for: ['Anchorite Shrine'], group: 'Anchorite gun' });
const fitting = (cost: number, more?: Partial<Upgrade>): Upgrade => ({
  cost,
  for: ['Anchorite Shrine'],
  group: 'Anchorite fitting',
  anyTime: true,
  ...more,
});

export const trenchPilgrims: Record<string, Variant> = {
  'Procession of the Sacred Affliction': {
    faction,
    without: { kit: ['Iron Capirote', 'Machine Gun'] },
    units: { 'Ecclesiastic Prisoner': { carries: only() } },
    kit: {
      'Holy Icon Armour': { cost: 30, category: 'armour' },
      'Anti-Tank Hammer': { for: [] },
      'Punt Gun': { limit: 1 },
      'Holy Icon Shield': { cost: 20, for: [] },
    },
    upgrades: {
      'Wrath of God': { cost: 15, for: ['Castigator', 'Trench Pilgrim', 'Martyr Penitent'], limit: 1 },
      'Zealot Strength': { limit: 3 },
    },
  },
  'War Pilgrimage of Saint Methodius': {
    faction,
    patron: 'Learned Saint',
    without: {
      units: ['Communicant', 'Communicant Anti-Tank Hunter', 'Mendelist Ammo Monk'],
      upgrades: ['Martyrdom Device'],
    },
    units: {
      ...noResurrection,
      'Anchorite Shrine': {
        max: 2,
        carries: { ...only('Catherine Wheel', 'Bonebreaker Mace'), picks: { 'Anchorite fitting': 2 } },
      },
      'Stigmatic Nun': {
        max: 3,
        loadout: ['Pistol', 'Sword/Axe', 'Standard Armour'],
        carries: {
          not: ['ranged', 'grenade', 'armour'],
          also: ['Pistol', 'Automatic Pistol', 'Warcross', 'Standard Armour'],
          needs: ['armour'],
        },
      },
    },
    kit: {
      'Automatic Rifle': { cost: 40, category: 'ranged', limit: 1, hands: 2, bayonetLug: true },
      'Machine Gun': { cost: 50, limit: 2 },
      'Submachine Gun': { cost: 30, limit: 1 },
    },
    upgrades: {
      'Anti-Materiel Rifle': gun(40),
      Autocannon: gun(55),
      'Gas Censer': gun(50),
      'Heavy Flamethrower': gun(45),
      'Punt Gun': gun(10),
      'Trench Mortar': gun(40),
      'Gas Filters': fitting(5),
      'Grand Anchorite': fitting(15, { limit: 1 }),
      'Hallowed Anchorite': fitting(10, { limit: 1, promotable: true }),
      'Holy Diesel Engine': fitting(10),
      'Piston Legs': fitting(10),
      'Sacred Geometry': fitting(10, { limit: 1 }),
      'Wrathful Cherub Face': fitting(20),
    },
  },
  'Cavalcade of the Tenth Plague': {
    faction,
    units: { ...noResurrection, Communicant: { cost: 3, currency: 'glory' }, 'Ecclesiastic Prisoner': { max: 2 } },
    kit: { 'Sacrificial Lamb': { cost: 5, category: 'equipment', notFor: ['Ecclesiastic Prisoner', 'MERCENARY'] } },
  },
};
