// What a campaign leaves on a fighter or a warband.
import {
  campaign,
  dice,
  effect,
  gains,
  injuryDice,
  modifies,
  partly,
  type Rules,
  reacts,
  trait,
  unmodelled,
} from './shorthand.ts';

export const injuries: Rules = {
  'Severe Nerve Damage': trait('all its rolls are risky', { riskyRolls: true }),
  'Hand Wound': modifies(
    '-1 die in melee with the hurt hand',
    dice('melee', -1, { if: ['twoHanded'] }),
    dice('melee', -1, { if: ['offHand'], unless: ['twoHanded'] }),
  ),
  'Lost an Eye': modifies('-1 die to shoot', dice('shoot', -1)),
  'Chest Wound': modifies('+1 injury die on attacks against it', injuryDice('attacked', 1)),
  Insomniac: { about: 'sets up first, and cannot infiltrate', loses: ['INFILTRATOR'], traits: { deploysFirst: true } },
  'Head Wound': campaign('gains no XP'),
  'Shell Shocked': trait('one game in three, -1 die on all its rolls', { shellShock: 2 }),
  'Dark Memory': {
    ...modifies('-1 die in melee against the warband that hurt it', dice('melee', -1)),
    remembered: true,
  },
  Paranoid: trait('sets up 8" from its friends', { loner: true }),
  'Lost Arm': trait('uses one hand only', { oneArm: true }),
  'Leg Wound': { about: 'Movement -2, and -1 die to Dash', changes: { movement: -2 }, modifiers: [dice('dash', -1)] },
  'Expensive Treatment': campaign('costs 10 ducats to field'),
  Possessed: partly(trait('must open with a Dash', { mustDash: true }), 'the first 3" being in a straight line'),
  'Muscle Damage': trait('cannot use HEAVY kit', { noHeavy: true }),
  'Minor Wound': campaign('misses one game'),
  Hardened: gains('NEGATE FEAR'),
  'Prominent Scar': {
    ...modifies('+1 die in melee against the warband that scarred it', dice('melee', 1)),
    remembered: true,
  },
};

const exploration = campaign('helps in exploration');
const trade = campaign('changes what can be bought');

export const perks: Rules = {
  Indulgence: { ...modifies('+1 die to morale', dice('morale', 1)), warband: true },
  'Released Plague': {
    ...reacts('one enemy starts infected', { when: 'deployed', to: 'enemy', effects: [effect('infection')] }),
    warband: true,
  },
  'Esoteric Study': {
    ...reacts('one enemy starts with 1 blood', { when: 'deployed', to: 'enemy', effects: [effect('blood')] }),
    warband: true,
  },
  'Golgotha Tektites': unmodelled('two suits negate FIRE, GAS and SHRAPNEL; the roster does not say which'),
  'Demonic Fruit': unmodelled('one fighter is DEMONIC; the roster does not say which'),
  Reroll: exploration,
  'Extra Dice': exploration,
  Duplicate: exploration,
  'Set Dice': exploration,
  Seek: exploration,
  'Circle Back': exploration,
  Lucky: exploration,
  'Pot of Manna': campaign('more loot'),
  'Trench Merchant': trade,
  'Black Market': trade,
  'Black Network Contact': trade,
  'Jabirean Alchemical Book': trade,
  'Jabirean Study': trade,
  'Raised Limit': trade,
  'Unclaimed Treasure': trade,
};
