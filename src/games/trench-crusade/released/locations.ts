// How the released game's locations differ from the playtest's.
import type { Gain } from '../../../rules/effects.ts';
import type { HouseRules } from '../../../rules/schema.ts';
import { locations as playtest } from '../playtest/locations.ts';
import { ANTIOCH, glory, items, itemsWithinLimit, oneOf, perk, recruit, settle } from '../shorthand.ts';
import { EXPLORATION_PERKS } from './traits.ts';

const gloryItem = (budget?: number): Gain => ({ type: 'pickItems', from: 'gloryItems', count: 1, budget });
const victoryPoints: Gain = { type: 'resource', resource: 'points', amount: 'D3' };

export const locations: NonNullable<HouseRules['explore']> = {
  tables: {
    Common: {
      'Heavy Weapons Cache': { options: { Specialise: { gains: [gloryItem(5)] } } },
      'Trench Shrine': { options: { Shrine: { gains: [itemsWithinLimit('Field Shrine')] } } },
      'Ruined House': { options: { Relic: { gains: [gloryItem(7)] } } },
      "Sniper's Nest": null,
      "Sniper's Lair": playtest.Common?.["Sniper's Nest"],
      'Fallen Knight': {
        options: {
          Loot: {
            gains: [items('Reinforced Armour', 'Trench Shield', 'Combat Helmet'), oneOf('Sword/Axe', 'Polearm')],
          },
        },
      },
      'Warband Strongbox': {
        options: { Panoply: { gains: [{ type: 'pickItems', from: 'gloryItems', budget: 9, weaponsCheaperBy: 1 }] } },
      },
    },
    Rare: {
      'Abandoned Prophetic Radio Station': null,
      'Abandoned Prophetic Radio Post': playtest.Rare?.['Abandoned Prophetic Radio Station'],
      'Ransacked Alchemical Workshop': null,
      'Ransacked Alchemist Workshop': playtest.Rare?.['Ransacked Alchemical Workshop'],
      'Book of Golems': {
        options: {
          Take: {
            gains: [
              recruit('Golem'),
              settle(
                'The Golem comes with Human Hands and up to 50 ducats of formulas. Add each one, as in Golem: kit+=Formula @ 15',
              ),
            ],
          },
        },
      },
      'Ruined Church/Masjid/Synagogue': { options: { Purchase: null, Keep: { gains: [gloryItem(10)] } } },
      'High-Ranking Captive': { options: { Imprison: { gains: [gloryItem(8)] } } },
    },
    Legendary: {
      'Battlefield of Corpses': { options: { Take: { gains: [{ type: 'pickItems', count: 2, budget: 100 }] } } },
      'Treasure of the Holies': {
        options: {
          Take: { gains: [victoryPoints, gloryItem()] },
          Wait: {
            gains: [
              victoryPoints,
              perk('Unclaimed Treasure'),
              settle(
                'At a later quartermaster step, take one Glory Item of any price by adjustment, as in stash+=Knighthood; perks-=Unclaimed Treasure',
              ),
            ],
          },
        },
      },
      "Patron's Visit": {
        total: 23,
        options: {
          Convert: {
            gains: [
              {
                type: 'count',
                text: 'How much glory becomes campaign victory points?',
                each: { glory: -1, points: 1 },
                max: 10,
              },
            ],
          },
        },
      },
      'Golgotha Tektites': {
        options: {
          $replace: true,
          'Treat armour': { gains: [perk('Golgotha Tektites')] },
          'Hand over': { factions: [ANTIOCH], gains: [glory(15)] },
        },
      },
      'Fruit from the Tree of Good and Evil Knowledge': {
        options: {
          Eat: { gains: [{ type: 'pickSkill', patronSkills: true, perks: EXPLORATION_PERKS }, perk('Demonic Fruit')] },
        },
      },
    },
  },
};
