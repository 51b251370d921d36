import type { Upgrade, Variant } from '../../../rules/schema.ts';
import { only } from '../released/carrying.ts';
import { rank } from '../released/upgrades.ts';
import { GRAIL as faction } from '../shorthand.ts';

const bereaved = {
  alsoCalled: 'Bereaved',
  cost: 30,
  carries: { only: ['ranged', 'grenade', 'Musical Instrument', 'Troop Flag'] },
  loadout: ['Musket'],
};
const strain = (cost: number): Upgrade => ({ cost, group: 'Strain', notFor: ['MERCENARY'] });

export const blackGrail: Record<string, Variant> = {
  'Dirge of the Great Hegemon': {
    faction,
    without: { units: ['Lord of Tumours', 'Amalgam'], kit: ["Beelzebub's Axe", 'Black Grail Shield'] },
    units: {
      'Plague Knight': { max: 2, sharesMaxWith: [] },
      Executor: { like: 'Plague Knight', cost: 80, min: 1, max: 1, leader: true },
      'Hound of the Black Grail': { max: 2 },
      'Herald of Beelzebub': { max: 2 },
      'Grail Thrall': bereaved,
      'Fly Thrall': bereaved,
    },
    kit: {
      'Broken Crown': { cost: 25, category: 'equipment', limit: 1, for: ['ELITE'] },
      'Urn of the Bitter Ashes': { cost: 40, category: 'equipment', limit: 1, for: ['ELITE'] },
      'Putrid Shotgun': { limit: 3 },
      'Viscera Cannon': { limit: 3, for: [] },
    },
  },
  'The Great Hunger': {
    faction,
    without: {
      units: ['Lord of Tumours', 'Corpse Guard', 'Grail Thrall', 'Fly Thrall', 'Herald of Beelzebub', 'Amalgam'],
      kit: [
        "Beelzebub's Axe",
        'Black Grail Shield',
        'Bolt-Action Rifle',
        'Blunderbuss',
        'Compound Eyes Helmet',
        'Corruption Belcher',
        'Gas Grenades',
        'Infested Rifle',
        'Machine Gun',
        'Musical Instrument',
        'Musket',
        'Pistol',
        'Troop Flag',
        'Viscera Cannon',
      ],
      upgrades: ['Plague Almoner', 'Knight Companion of the Fly', 'Knight of the Rotten Cross'],
    },
    units: {
      'Matagot Hag': { cost: 135, min: 1, max: 1, elite: true, leader: true, large: true },
      'Plague Knight': {
        alsoCalled: 'Butcher Knight',
        max: 2,
        sharesMaxWith: [],
        loadout: ['Great Sword/Axe', 'Standard Armour'],
      },
      Ravenous: { like: 'Grail Thrall', cost: 35 },
      'Cradle Thrall': { like: 'Ravenous', cost: 2, currency: 'glory', max: 3, outsideFieldStrength: true },
      'Desiccated Husk': { like: 'Corpse Guard', max: 2 },
      'Gregori Gula': { cost: 140, max: 2, large: true, carries: { ...only(), also: ['Vomitus'] } },
      'Great Maw': {
        like: 'Lord of Tumours',
        min: 0,
        sharesMinWith: [],
        max: 0,
        maxFrom: { value: 1000, max: 1 },
        leader: false,
      },
    },
    kit: {
      'Black Spot Rifle': { cost: 25, category: 'ranged', limit: 2, hands: 2 },
      'Butcher Bayonet': { cost: 15, category: 'melee', limit: 2, hands: 2, cumbersome: true },
      'Pestilent Fang': { cost: 15, category: 'melee', limit: 2, hands: 2, heavy: true },
      'Foetid Palanquin': { cost: 4, currency: 'glory', category: 'armour', limit: 1, for: ['Matagot Hag'] },
      Vomitus: { cost: 40, category: 'equipment', for: ['Gregori Gula'] },
    },
    upgrades: {
      'Butcher King': rank(10),
      'Knight Companion of the Feast': rank(5),
      'Knight of Twin Cleavers': rank(5),
      'Devouring Jaws': { ...strain(2), currency: 'glory', limit: 1 },
      'Grasping Maw': strain(15),
      'Hellfly Host': strain(0),
      'Lockjaw Bite': strain(15),
      'Papillal Hide': strain(5),
      'Rotten Cutters': strain(10),
      'Unending Starvation': strain(10),
    },
  },
};
