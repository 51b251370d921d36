import type { Ruleset } from '../../../rules/schema.ts';
import { ducats } from '../shorthand.ts';

export const injuries: Ruleset['injuries'] = {
  troopDiesOn: [1, 2],
  scarLimit: 3,
  atScarLimit: 'dies',
  unpaidRansom: 'dies',
  captiveKeepsKit: false,
  table: {
    Dead: { rolls: [11], fate: 'dies' },
    Captured: { rolls: [12], fate: 'captured' },
    'Severe Nerve Damage': { rolls: [13], scar: true },
    'Hand Wound': { rolls: [14], scar: true },
    'Lost an Eye': { rolls: [15], scar: true, secondRetires: true, immune: ['Sniper Priest'] },
    'Chest Wound': { rolls: [16], scar: true },
    Insomniac: { rolls: [21], scar: true },
    'Head Wound': {
      rolls: [22],
      scar: true,
      rule: 'stays ELITE but gains no XP until promoted again (FAQ reading)',
      gains: [{ type: 'blockXp' }],
    },
    'Shell Shocked': {
      rolls: [23],
      scar: true,
      rule: 'sits a game out on a 1 or 2, rolled at the end of each sequence',
      effects: { eachBattle: { at: 'end', gains: [{ type: 'missGame', on: [1, 2] }] } },
    },
    'Dark Memory': { rolls: [24], scar: true, remembersEnemy: true },
    Paranoid: { rolls: [25], scar: true },
    'Lost Arm': { rolls: [26], scar: true, rule: 'one hand fewer for kit, which the players check' },
    'Leg Wound': { rolls: [31], scar: true },
    'Expensive Treatment': {
      rolls: [32],
      scar: true,
      rule: 'costs 10 ducats whenever fielded',
      effects: { eachBattle: { if: 'fielded', gains: [ducats(-10)] } },
    },
    Possessed: { rolls: [33], scar: true },
    'Muscle Damage': { rolls: [34], scar: true, rule: 'no HEAVY weapons, which the players check' },
    'Minor Wound': { rolls: [35], scar: true, rule: 'misses the next game', gains: [{ type: 'missGame' }] },
    'Full Recovery': { rolls: '36-62' },
    Hardened: { rolls: [63], lasting: true },
    'Bitter Lessons': { rolls: [64], gains: [{ type: 'xp', amount: 'D3' }] },
    Robbed: { rolls: [65], gains: [{ type: 'loseKit' }] },
    'Facial Scar': { rolls: [66], lasting: true, remembersEnemy: true },
  },
};
