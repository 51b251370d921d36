import type { HouseRules, Ruleset } from '../../../rules/schema.ts';
import { skills as playtest } from '../playtest/traits.ts';
import { ducats, glory, settle } from '../shorthand.ts';

export const EXPLORATION_PERKS: string[] = [
  'Extra Dice',
  'Duplicate',
  'Reroll',
  'Set Dice',
  'Seek',
  'Circle Back',
  'Lucky',
];

const onePerWarband = true;

export const skills: Ruleset['skills'] = {
  'War-Luck': { effects: { scarLimit: 1 } },
  "'Tis But a Scratch": { effects: { injuryRerolls: 1 } },
  'Bad Company': { effects: { outsideEliteCap: true } },
  Scavenger: { effects: { exploration: { extraDice: 1 } } },
  'Show Off': { effects: { promotionDice: 1 } },
  'Friends In High Places': { effects: { exploration: { reroll: 1 } } },
  'Glory Hound': { effects: { eachBattle: { if: 'standing', gains: [glory(1)] } } },
  'War Stories': {
    onePerWarband,
    effects: { eachBattle: { at: 'experience', gains: [{ type: 'shareXp', each: 1 }] } },
  },
  'Armour & Equipment Procurement': {
    onePerWarband,
    effects: { discount: { categories: ['armour', 'shield', 'equipment'], from: 15, amount: 5 } },
  },
  'Melee Weapon Procurement': { onePerWarband, effects: { discount: { categories: ['melee'], from: 10, amount: 5 } } },
  'Ranged Weapon Procurement': {
    onePerWarband,
    effects: { discount: { categories: ['ranged', 'grenade'], from: 20, amount: 5 } },
  },
  'Endure the Suffering': { effects: { scarLimit: 1 } },
  'Favoured by God': { effects: { eachBattle: { if: 'standing', gains: [glory(1)] } } },
  'Healing Arts': { effects: { injuryRerolls: 1 } },
  'Knowledge of Sciences': { onePerWarband, effects: { kitLimit: 1 } },
  'Logistical Skills': { onePerWarband, effects: { everyUnitLimit: 1 } },
  'Pennies from Heaven': { effects: { eachBattle: { if: 'standing', gains: [ducats('D6x5')] } } },
  'Walk with God': { gains: [{ type: 'pickSkill', perks: EXPLORATION_PERKS }] },
  '30 Pieces of Silver': { effects: { eachBattle: { if: 'standing', gains: [ducats('D6x5')] } } },
  'Imported Wares': { ...playtest['Exotic Wares'] },
  "Sultan's Favour": { onePerWarband, effects: { everyUnitLimit: 1 } },
  'Sword of Allah': { gains: [{ type: 'pickSkill', charts: ['Melee & Strength'] }] },
  'Aureate Skin': { ...playtest['Aureate Skin'] },
  'Eternal Debt': { effects: { spares: 'Wretched' } },
  'Money Can Buy Anything': { onePerWarband, effects: { kitLimit: 1 } },
  'Unsecured Loan': { gains: [ducats(100)] },
  'Experimental Ammunition': {
    effects: {
      sells: {
        'Armour-Piercing Bullets': { cost: 5, category: 'equipment', limit: 2 },
        'Dum-Dum Bullets': { cost: 5, category: 'equipment', limit: 2 },
      },
    },
  },
  'Eyes of Hanayn': {
    gains: [
      settle(
        'This fighter may buy Hypnotic Eyes (15) and Terrifying Appearance (10), as in kit+=Hypnotic Eyes @ 15; ducats-=15',
      ),
    ],
  },
  'Heart of al-Jazari': {
    gains: [
      settle(
        'This fighter may buy Regenerative Tissue (25) and Startling Speed (10), as in kit+=Startling Speed @ 10; ducats-=10',
      ),
    ],
  },
  'Whispering Zīj': {
    effects: { sells: { 'Zīj Seal': { cost: 20, category: 'equipment', only: 'Homunculus', for: ['Homunculus'] } } },
  },
  Chosen: { onePerWarband, effects: { exploration: { lucky: 1 } } },
  'The Truth of Suffering': { notForLarge: true },
  'We Are but a Single Breath': { effects: { survivalRerolls: 1 } },
  'A Master of Death': { onePerWarband },
  'Fire and Fear': { gains: [{ type: 'pickSkill', charts: ['Ranged'] }] },
  'Fonts of Joyous Wickedness': { onePerWarband, effects: { exploration: { lucky: 1 } } },
};

export const items: HouseRules['items'] = {
  Knighthood: { effects: { eachBattle: { if: 'standing' } } },
  'Screaming Skull': { effects: { eachBattle: { if: 'standing' } } },
  'Resurrection Engine': { effects: { cancelsInjury: 'any' } },
  'Curative Fluids': { effects: { cures: 'scar' } },
  'Salvaged Resurrection Machine': { effects: { cures: 'injury' } },
  'Butcher King': {
    effects: {
      eachBattle: {
        if: 'standing',
        gains: [
          { type: 'count', text: 'Did this fighter take an enemy out in melee? 1 is yes.', each: { glory: 1 }, max: 1 },
        ],
      },
    },
  },
  'Sniper Scope': { fixed: true },
  "Beelzebub's Embrace": { fixed: true },
  'Koraktor, the Great Tome of Hell': {
    gains: [settle('The Sorcerer may buy one more Goetic Power, as in Name: kit+=Power @ 15; ducats-=15')],
  },
};
