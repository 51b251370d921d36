// Only what acts on the campaign stands here. Skills and items that act in battle need just their name.

import type { Ruleset } from '../../../rules/schema.ts';
import { LIMITS } from '../../../validation/limits.ts';
import { ducats, glory, perk, settle } from '../shorthand.ts';

export const EXPLORATION_PERKS: string[] = [
  'Reroll',
  'Extra Dice',
  'Duplicate',
  'Split',
  'Set Dice',
  'Seek',
  'Circle Back',
  'Combine',
  'Lucky',
];

export const skills: Ruleset['skills'] = {
  'War Luck': { effects: { scarLimit: 1 } },
  "'Tis but a Scratch": { effects: { injuryRerolls: 1 } },
  'Bad Company': { effects: { eliteCap: 1 } },
  Scavenger: { effects: { exploration: { extraDice: 1 } } },
  'Show Off': { effects: { promotionDice: 1 } },
  'Friends In High Places': { effects: { exploration: { reroll: 2 } } },
  'Glory Hound': { effects: { eachBattle: { if: 'standing', gains: [glory(1)] } } },
  'War Stories': { effects: { eachBattle: { at: 'experience', gains: [{ type: 'shareXp', each: 1, total: 1 }] } } },
  'Firearm Procurement': { effects: { discount: { categories: ['ranged'], from: 20, amount: 5 } } },
  'Armour & Equipment Procurement': {
    effects: { discount: { categories: ['armour', 'equipment'], from: 20, amount: 5 } },
  },
  'Melee Weapon Procurement': { effects: { discount: { categories: ['melee'], from: 20, amount: 5 } } },
  'Endure the Suffering': { effects: { scarLimit: 1 } },
  'Knowledge of Science': { effects: { kitLimit: 1 } },
  'Favoured By God': { effects: { eachBattle: { gains: [glory(1)] } } },
  'Pennies From Heaven': { effects: { eachBattle: { if: 'fielded', gains: [ducats('D6x5')] } } },
  'Organisational Skills': { effects: { oneUnitLimit: 1 } },
  'Healing Arts': { effects: { injuryRerolls: 1 } },
  'Walk with God': { gains: [{ type: 'pickSkill', perks: EXPLORATION_PERKS }] },
  'Sword of Allah': { gains: [{ type: 'pickSkill', charts: ['Melee & Strength'] }] },
  'Exotic Wares': {
    gains: [
      settle(
        'This fighter may buy one New Antioch weapon or armour at its list price, as in kit+=Machine Gun; ducats-=50',
      ),
    ],
  },
  "Sultan's Favour": { effects: { oneUnitLimit: 1 } },
  '30 Pieces of Silver': { effects: { eachBattle: { if: 'fielded', gains: [ducats('D6x5')] } } },
  'Money Can Buy Anything': { effects: { kitLimit: 1 } },
  'Unsecured Loan': { gains: [ducats(100)] },
  'Eternal Debt': { effects: { spares: 'Wretched' } },
  'Aureate Skin': {
    effects: {
      eachBattle: {
        if: 'fielded',
        gains: [{ type: 'count', text: 'How many blood markers did this fighter take?', each: { ducats: 5 }, max: 99 }],
      },
    },
  },
};

export const items: Ruleset['items'] = {
  Knighthood: { effects: { eachBattle: { gains: [glory(1)] } } },
  'Salvage Golem': { staysInStash: true, effects: { eachBattle: { gains: [ducats('D6x5')] } } },
  'Field Hospital': {
    staysInStash: true,
    effects: {
      eachBattle: {
        at: 'injuries',
        gains: [
          settle(
            'With a medic or alchemist, you may roll 2D6 for one scarred ELITE: 7 or more is Name: scars-=1, and a 2 is Name: scars+=1',
          ),
        ],
      },
    },
  },
  'Resurrection Engine': { staysInStash: true, effects: { cancelsInjury: 'fatal' } },
  'Damascus Armour': { fixed: true, effects: { scarLimit: 1 } },
  'Battlefield Title': { gains: [perk('Raised Limit')] },
  'Curative Fluids': { staysInStash: true, effects: { cures: 'injury' } },
  'Salvaged Resurrection Machine': { staysInStash: true, effects: { cures: 'everything' } },
  'Screaming Skull': { effects: { eachBattle: { gains: [glory(1)] } } },
  'Trench Dog': { joinsAsFighter: true },
  'Trench Dog (Guard Dog)': { joinsAsFighter: true },
  'Trench Dog (Mercy Dog)': { joinsAsFighter: true },
  'Trench Dog (Martyrdom Dog)': { joinsAsFighter: true },
  'Trench Dog (Hellhound)': { joinsAsFighter: true },
};

export const perks: Ruleset['perks'] = {
  Reroll: { effects: { exploration: { reroll: 1 } } },
  'Extra Dice': { effects: { exploration: { extraDice: 1 } } },
  Duplicate: { effects: { exploration: { duplicate: 1 } } },
  Split: { effects: { exploration: { split: 1 } } },
  'Set Dice': { effects: { exploration: { setDice: 1 } } },
  Seek: { effects: { exploration: { seek: 1 } } },
  'Circle Back': { effects: { exploration: { circleBack: 1 } } },
  Combine: { effects: { exploration: { combine: 1 } } },
  Lucky: { effects: { exploration: { lucky: 1 } } },
  'Pot of Manna': { effects: { loot: 10 } },
  'Trench Merchant': { effects: { gloryShop: 5 } },
  'Black Market': { effects: { gloryShop: 8 } },
  'Black Network Contact': { effects: { gloryShop: LIMITS.number } },
  'Jabirean Alchemical Book': { effects: { sells: { 'Fire Shield': { cost: 20, category: 'equipment', limit: 2 } } } },
  'Raised Limit': { effects: { kitLimit: 1 } },
};
