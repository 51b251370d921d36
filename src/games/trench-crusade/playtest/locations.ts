import type { Gain } from '../../../rules/effects.ts';
import type { Sections } from '../../../rules/schema.ts';
import {
  ANTIOCH,
  COURT,
  ducats,
  GRAIL,
  glory,
  HERETICS,
  items,
  itemsOrPrice,
  itemsWithinLimit,
  oneOf,
  PILGRIMS,
  perk,
  recruit,
  SULTANATE,
  settle,
} from '../shorthand.ts';
import { EXPLORATION_PERKS } from './traits.ts';

const mayBuy = (budget?: number): Gain => ({ type: 'pickItems', from: 'gloryItems', count: 1, budget, paid: true });
const allButPilgrims = [ANTIOCH, SULTANATE, HERETICS, GRAIL, COURT];
const faithful = [ANTIOCH, PILGRIMS, SULTANATE];

export const locations: Sections['explore']['tables'] = {
  Common: {
    'Moonshine Stash': {
      total: 4,
      options: {
        Distribute: { factions: [ANTIOCH, PILGRIMS], gains: [] },
        Destroy: { factions: faithful, gains: [{ type: 'shareXp', each: 1, total: 2 }] },
        Sell: { gains: [ducats(30)] },
      },
    },
    'Heavy Weapons Cache': {
      total: 5,
      options: {
        Surplus: { gains: [{ type: 'pickItems', heavy: true, count: 1 }] },
        Specialise: { gains: [mayBuy(5)] },
      },
    },
    'Trench Shrine': {
      total: 6,
      options: {
        Standard: { gains: [itemsWithinLimit('Troop Flag')] },
        Shrine: { gains: [items('Field Shrine')] },
        Return: { gains: [glory(2)] },
      },
    },
    'Ruined House': {
      total: 8,
      options: {
        Rummage: { gains: [{ type: 'pickItems', categories: ['equipment'], budget: 30 }] },
        Relic: { gains: [mayBuy(7)] },
      },
    },
    Survivor: {
      total: 9,
      options: {
        Yeoman: { factions: [ANTIOCH], gains: [recruit('Yeoman')] },
        Prisoner: { factions: [PILGRIMS], gains: [recruit('Ecclesiastic Prisoner')] },
        Azeb: { factions: [SULTANATE], gains: [recruit('Azeb')] },
        Wretched: { factions: [HERETICS, COURT], gains: [recruit('Wretched')] },
        Thrall: { factions: [GRAIL], gains: [recruit('Grail Thrall')] },
      },
    },
    'Fallen Soldier': {
      total: 10,
      options: {
        Take: {
          gains: [
            { type: 'pickItems', categories: ['ranged'], count: 1, budget: 15 },
            items('Combat Helmet', 'Standard Armour'),
            { ...oneOf('Medi-Kit', 'Mountaineer Kit', 'Shovel'), on: [4, 5, 6] },
          ],
        },
      },
    },
    'Trench Merchant': {
      total: 11,
      options: {
        Report: { gains: [glory(2)] },
        Trade: { gains: [perk('Trench Merchant')] },
      },
    },
    'Map and Document Bag': { total: 14, options: { Take: { gains: [perk('Reroll')] } } },
    "Sniper's Nest": {
      total: 16,
      options: {
        Rifle: { factions: [ANTIOCH, PILGRIMS], gains: [itemsOrPrice('Sniper Rifle')] },
        Scope: { factions: [ANTIOCH, PILGRIMS], gains: [itemsOrPrice('Sniper Scope')] },
        Jezzail: {
          factions: [SULTANATE],
          gains: [itemsOrPrice('Siege Jezzail', 'Alchemical Ammunition', 'Cloak of Alamut')],
        },
        'Automatic Rifle': { factions: [HERETICS], gains: [itemsOrPrice('Automatic Rifle')] },
        Belcher: { factions: [GRAIL], gains: [itemsOrPrice('Corruption Belcher', 'Field Shrine')] },
        'Ophidian Rifle': { factions: [COURT], gains: [itemsOrPrice('Ophidian Rifle')] },
      },
    },
    'Fallen Knight': {
      total: 18,
      options: {
        Loot: {
          gains: [items('Reinforced Armour', 'Trench Shield', 'Combat Helmet'), oneOf('Sword / Axe', 'Trench Polearm')],
        },
        Memorialise: { gains: [glory(2)] },
      },
    },
    'Warband Strongbox': {
      total: 20,
      options: {
        Trove: { gains: [{ type: 'pickItems', budget: 120 }] },
        Panoply: { gains: [{ type: 'pickItems', from: 'gloryItems', budget: 9, paid: true }] },
      },
    },
  },
  Rare: {
    'Angelic Instrument': {
      total: 5,
      options: {
        Take: {
          gains: [
            items('Angelic Instrument'),
            settle(
              'It counts towards the limit on Musical Instruments and may replace one, as in Name: kit-=Musical Instrument',
            ),
          ],
        },
      },
    },
    'Abandoned Prophetic Radio Station': { total: 9, options: { Take: { gains: [perk('Extra Dice')] } } },
    'Pot of Manna': { total: 11, options: { Take: { gains: [perk('Pot of Manna')] } } },
    'Ransacked Alchemical Workshop': { total: 12, options: { Take: { gains: [items('Curative Fluids')] } } },
    'Black Market': { total: 15, options: { Trade: { gains: [perk('Black Market')] } } },
    'Book of Golems': {
      total: 17,
      options: {
        Take: {
          gains: [
            recruit('Golem'),
            settle('The Golem comes with up to 60 ducats of formulae. Add each one, as in Golem: kit+=Formula @ 15'),
          ],
        },
      },
    },
    'Ruined Church/Masjid/Synagogue': {
      total: 19,
      options: {
        Report: { gains: [glory(4)] },
        Purchase: { gains: [mayBuy(10)] },
      },
    },
    'Stash of Drugs & Erotica': {
      total: 21,
      options: {
        Confiscate: { gains: [glory(4)] },
        Sell: { factions: allButPilgrims, gains: [ducats(120)] },
        Indulge: { factions: allButPilgrims, gains: [perk('Indulgence')] },
      },
    },
    "Saint's Reliquary": { total: 23, options: { Take: { gains: [items('Saintly Relic')] } } },
    'High-Ranking Captive': {
      total: 25,
      options: {
        Execute: { gains: [glory(4)] },
        Ransom: { gains: [ducats(100)] },
        Indenture: { gains: [perk('Set Dice')] },
        Imprison: { gains: [mayBuy(8)] },
      },
    },
    'Abandoned Resurrection Machine': {
      total: 32,
      options: { Take: { gains: [items('Salvaged Resurrection Machine')] } },
    },
  },
  Legendary: {
    'Battlefield of Corpses': {
      total: 6,
      options: { Take: { gains: [{ type: 'pickItems', from: 'otherFactions', count: 2, budget: 100 }] } },
    },
    'Esoteric Library': {
      total: 8,
      options: {
        Sell: { gains: [ducats('6D6x10')] },
        Burn: { factions: faithful, gains: [glory('D3+3')] },
        Study: { factions: [HERETICS, COURT], gains: [perk('Esoteric Study')] },
        Plague: { factions: [GRAIL], gains: [perk('Released Plague')] },
      },
    },
    'Hidden Passages': { total: 10, options: { Take: { gains: [perk('Duplicate')] } } },
    'Jabirean Alchemical Book': {
      total: 12,
      options: {
        'Sell for ducats': { gains: [ducats(150)] },
        'Sell for glory': { gains: [glory(5)] },
        Keep: { gains: [perk('Jabirean Alchemical Book')] },
        Study: {
          factions: [SULTANATE],
          gains: [
            perk('Jabirean Study'),
            settle(
              'For a House of Wisdom warband, formulae now cost 5 ducats less, and at least 5. Enter any that you buy now.',
            ),
          ],
        },
      },
    },
    'Black Network Contact': { total: 14, options: { Trade: { gains: [perk('Black Network Contact')] } } },
    'Treasure of the Holies': {
      total: 16,
      options: {
        Take: { gains: [mayBuy()] },
        Wait: {
          gains: [
            perk('Unclaimed Treasure'),
            settle(
              'At a later quartermaster step, buy one Glory Item of any price by adjustment, as in stash+=Knighthood; glory-=4; perks-=Unclaimed Treasure',
            ),
          ],
        },
      },
    },
    'Skull of a Saint': {
      total: 18,
      options: {
        Relic: { factions: faithful, gains: [items('Skull Relic')] },
        Banner: { factions: [HERETICS, GRAIL, COURT], gains: [items('Screaming Skull')] },
      },
    },
    "Lock of Samson's Hair": { total: 20, options: { Take: { gains: [items("Lock of Samson's Hair")] } } },
    'Sample of Holy DNA': { total: 26, options: { Take: { gains: [items('Sample of Holy DNA')] } } },
    'Golgotha Tektites': {
      total: 30,
      options: {
        Apply: { gains: [perk('Golgotha Tektites')] },
        'Turn In': {
          factions: [ANTIOCH],
          gains: [
            settle(
              'Take 15 glory worth of New Antioch or Trench Pilgrim items for free. Add each one, as in stash+=Holy Relic',
            ),
          ],
        },
      },
    },
    'Fruit from the Tree of Good and Evil Knowledge': {
      total: 36,
      options: {
        Eat: { gains: [{ type: 'pickSkill', patronSkills: true, perks: EXPLORATION_PERKS }, perk('Demonic Fruit')] },
      },
    },
  },
};
