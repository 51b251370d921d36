import type { HouseRules } from '../../../rules/schema.ts';
import { spellings } from '../spellings.ts';
import { variantSpellings, variants } from '../variants/index.ts';
import { carrying, otherUnits } from './carrying.ts';
import { charts, patrons } from './charts.ts';
import { factions } from './factions.ts';
import { locations } from './locations.ts';
import { items, skills } from './traits.ts';
import { upgrades } from './upgrades.ts';

export const released: HouseRules = {
  extends: 'trench-crusade-playtest',
  name: 'trench-crusade-1.0.2',
  edition: 'trench-crusade-1.0.2',
  about: 'Trench Crusade campaigns under the released 1.0.2 rules.',
  sequence: ['injuries', 'promote', 'experience', 'explore', 'quartermaster'],
  campaign: { points: { win: 15, draw: 10, loss: 7, scenario: false }, latecomerXpPerGame: 4 },
  experience: { leaderDeeds: 1, charts },
  promote: {
    winDice: 0,
    capWithDeed: 2,
    perBattle: 'any',
    order: 'fighterByFighter',
    mercenaries: true,
    benched: false,
  },
  injuries: {
    atScarLimit: 'retires',
    captiveKeepsKit: true,
    table: {
      'Hand Wound': { rule: 'the players pick the hand at random' },
      'Lost an Eye': { secondLosesKit: true },
      'Head Wound': { rule: 'stays ELITE but gains no XP until a promotion die succeeds' },
      'Shell Shocked': { rule: null, effects: null },
      'Muscle Damage': { rule: 'loses all HEAVY kit and may carry none', gains: [{ type: 'loseKit', heavy: true }] },
      Robbed: { rolls: [36] },
      'Full Recovery': { rolls: '41-63' },
      Hardened: { rolls: [64] },
      'Bitter Lessons': { rolls: [65] },
      'Facial Scar': null,
      'Prominent Scar': { rolls: [66], lasting: true, remembersEnemy: true },
    },
  },
  explore: { ...locations, reinforcements: 'recruitsOnly' },
  skills: { $replace: true, ...skills },
  items,
  perks: { Split: null, Combine: null, 'Black Network Contact': { effects: { gloryShop: 12 } } },
  patrons: { $replace: true, ...patrons },
  factions: { $replace: true, ...factions },
  variants,
  upgrades,
  carrying,
  otherUnits,
  spellings: [...spellings, ...variantSpellings],
};
