import type { Upgrade } from '../../../rules/schema.ts';
import { ANTIOCH, COURT, GRAIL, HERETICS, PILGRIMS, SULTANATE } from '../shorthand.ts';
import { POWER } from './carrying.ts';

type Upgrades = Record<string, Upgrade>;

const formula = (cost: number, more?: Partial<Upgrade>): Upgrade => ({
  cost,
  for: ['Homunculus', 'Golem'],
  anyTime: true,
  ...more,
});
/** A formula that a skill also opens to its holder. */
const taught = (cost: number, skill: string, more?: Partial<Upgrade>): Upgrade =>
  formula(cost, { for: ['Homunculus', 'Golem', skill], ...more });
const training: Upgrade = { cost: 1, currency: 'glory', for: ['Trench Dog'], group: 'training' };

export const CASTERS: string[] = ['Praetor', 'Sorcerer'];
export const power = (cost: number, more?: Partial<Upgrade>): Upgrade => ({
  cost,
  for: [...CASTERS, 'Hell Knight'],
  group: POWER,
  ...more,
});
export const rank = (cost: number): Upgrade => ({ cost, for: ['Plague Knight'], group: 'rank' });

/** Any warband can come by a dog or a Golem. */
export const upgrades: Upgrades = {
  'Additional Arm': formula(15),
  'Elemental Resistance': formula(40),
  'Enslaved Mind': formula(10),
  'Gargantuan Size': formula(20, { needs: ['Human Hands', 'Inhuman Strength', 'Massive Size'] }),
  'Hawk Eyes': formula(10, { notWith: ['Hypnotic Eyes'], unless: 'Two Heads' }),
  'Human Hands': formula(10, { notWith: ['Wings'] }),
  'Hypnotic Eyes': taught(15, 'Eyes of Hanayn', { notWith: ['Hawk Eyes'], unless: 'Two Heads' }),
  'Inhuman Strength': formula(15),
  'Massive Size': formula(30, { notWith: ['Wings'] }),
  'Regenerative Tissue': taught(25, 'Heart of al-Jazari'),
  'Seal of Solomon': formula(10),
  'Startling Speed': taught(10, 'Heart of al-Jazari'),
  'Terrifying Appearance': taught(10, 'Eyes of Hanayn'),
  'Two Heads': formula(5),
  Wings: formula(30, { notWith: ['Human Hands', 'Massive Size'] }),
  'Loyal Hound': { cost: 1, currency: 'glory', for: ['Trench Dog'] },
};

export const FACTION_UPGRADES: Readonly<Record<string, Upgrades>> = {
  [ANTIOCH]: {
    'Trench Mole': { cost: 10, for: ['Yeoman'], limit: 2, limitFrom: { value: 1000, limit: 3 } },
    'Machine Armour': { cost: 10, for: ['Mechanized Heavy Infantry'] },
    Fireteam: { cost: 0, limit: 4, notFor: ['MERCENARY'] },
    'Guard Dog': training,
    'Mercy Dog': training,
  },
  [PILGRIMS]: {
    'Zealot Strength': {
      cost: 5,
      for: ['Castigator', 'Trench Pilgrim', 'Martyr Penitent'],
      limit: 1,
      outsideLimit: ['Castigator'],
    },
    'Martyrdom Device': { cost: 35, for: ['Ecclesiastic Prisoner'], limit: 4, anyTime: true },
    'Guard Dog': training,
    'Martyrdom Dog': training,
  },
  [SULTANATE]: {
    'Janissary Veteran': { cost: 10, for: ['Yüzbaşı'] },
    'Light Skirmisher': { cost: 5, for: ['Azeb'] },
    Fear: { cost: 5, for: ['Lion of Jabir'] },
    'Guard Dog': training,
  },
  [HERETICS]: {
    'Heretic Legionnaire': { cost: 10, for: ['Heretic Trooper'], outnumbered: true },
    'Guard Dog': training,
    Hellhound: training,
  },
  [GRAIL]: {
    'Plague Almoner': rank(10),
    'Knight Companion of the Fly': rank(5),
    'Knight of the Rotten Cross': { ...rank(5), limit: 1 },
    'Infested Carcasses': { cost: 5, for: ['Hound of the Black Grail'] },
    'Maddening Buzzing': { cost: 10, for: ['Herald of Beelzebub'], limit: 1 },
    Hellhound: training,
  },
  [COURT]: { 'Burning Inferno': power(15, { for: ['Sorcerer'] }), Slavemaster: power(10), Hellhound: training },
};
