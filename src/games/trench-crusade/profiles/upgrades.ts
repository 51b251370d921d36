// What is bought with a fighter and kept among its kit: upgrades, Goetic Powers and alchemical formulas.
import {
  acts,
  armed,
  BLURRED,
  COUNTER_CHARGE,
  campaign,
  dice,
  effect,
  GUNSLINGER,
  gains,
  HARDY,
  injuryDice,
  modifies,
  own,
  partly,
  QUICK,
  type Rules,
  reacts,
  trait,
  UNHOLY,
  unmodelled,
} from './shorthand.ts';

const infiltrates = gains('INFILTRATOR');
const paired = { ...gains('FIRETEAM'), about: 'forms a fireteam' };
const drilled = {
  about: 'Ranged +1 or Melee +1',
  changes: { rangedOrMelee: 1 },
  leftOut: 'the choice: Ranged if it has a gun that is no pistol',
};
const foreign = campaign('may buy one foreign item');
const watchful = trait('no infiltrators within 12"', { watch: 12 });
const frenzied = { about: 'never takes blood; NEGATE FEAR', gains: ['NEGATE FEAR'], traits: { bloodless: true } };

export const upgrades: Rules = {
  'Trench Mole': infiltrates,
  'Machine Armour': {
    about: 'wears Machine Armour in place of its own',
    only: ['Mechanized Heavy Infantry'],
    loses: ['Reinforced Armour'],
    kit: ['Machine Armour'],
  },
  Fireteam: paired,
  'Swiss Guard': gains('NEGATE FEAR'),
  Fianna: gains('INFILTRATOR', 'SKIRMISHER'),
  Berserker: frenzied,
  Carnyx: { ...gains('FEAR'), about: 'its instrument causes FEAR' },
  Bagpipes: { about: 'friends within 8" ignore FEAR', aura: { to: 'friends', within: 8, traits: { fearless: true } } },
  'Rapid Assault': QUICK,
  'Forward Positions': infiltrates,
  Flanking: trait('may set up on a flank', { flank: true }),
  Chewa: modifies(
    '+1 die in melee for each friend at its target, 2 at most',
    dice('melee', 1, { per: 'friendAtTarget' }),
  ),
  'Guns Blazing': GUNSLINGER,

  'Zealot Strength': { ...gains('STRONG'), changes: { baseAtLeast: 32 } },
  'Martyr Penitent': campaign('returns from death as a Martyr Penitent'),
  'Wrath of God': { ...frenzied, changes: { baseAtLeast: 32 } },

  'Janissary Veteran': { about: 'STRONG, and Counter-Charge', gains: ['STRONG'], modifiers: [COUNTER_CHARGE] },
  'Light Skirmisher': gains('SKIRMISHER'),
  Fear: gains('FEAR'),
  'Hallucinogen Disguise': trait('infiltrates in plain sight', { boldInfiltrator: true }),
  'Mirage of Time': BLURRED,
  'Secret Paths': partly(trait('enters from any edge', { flank: true }), 'waiting until turn 2: it sets up on a flank'),
  'Thunderbolt of Alamut': { ...QUICK, about: 'Movement +2, and +1 die to Dash', changes: { movement: 2 } },
  'Assassin Acolyte': infiltrates,
  Kavass: { about: 'Melee +1', changes: { melee: 1 } },
  Medicine: partly(
    acts('action: stands an adjacent friend, or removes 2 blood', {
      roll: 'plain',
      dice: 1,
      to: 'friend',
      within: 1,
      effects: [effect('aid', 2)],
    }),
    'curing infection',
  ),
  'Cartography & Geometry': trait('two small friends infiltrate', { infiltrators: 2 }),
  'Secrets of Takwin': { about: 'its Homunculus takes its hits', guard: { within: 1, by: ['Takwin Homunculus'] } },
  'Chemistry & Alchemy': unmodelled('lays a dangerous obstacle'),
  'Philosophy, Poetry and Theology': {
    about: 'NEGATE FEAR, +1 die to morale, and calm when Shaken',
    gains: ['NEGATE FEAR'],
    modifiers: [dice('morale', 1)],
    traits: { unshaken: true },
  },

  'Heretic Legionnaire': drilled,
  'Unseen Advance': infiltrates,

  'Plague Almoner': modifies('its bloodbaths cost 1 less', { on: 'attack', bloodbathCost: -1 }),
  'Knight Companion of the Fly': drilled,
  'Knight of the Rotten Cross': foreign,
  'Infested Carcasses': { about: 'its attacks infect', weapons: [{ gains: ['INFECTION MARKERS'] }] },
  'Maddening Buzzing': {
    about: 'the rolls of enemies within 8" are risky',
    aura: { to: 'enemies', within: 8, traits: { riskyRolls: true } },
  },
  'Butcher King': campaign('1 glory for a game survived with a melee kill'),
  'Knight Companion of the Feast': {
    about: 'friends within 3" infect at +1 die',
    aura: { to: 'friends', within: 3, modifiers: [dice('action', 1)] },
  },
  'Knight of Twin Cleavers': {
    about: 'no off-hand penalty, and SHRAPNEL in melee',
    gains: ['IGNORE OFF-HAND WEAPON'],
    weapons: [{ kind: 'melee', gains: ['SHRAPNEL'] }],
  },
  'Devouring Jaws': armed('an extra bite, which costs it 1 blood unless it kills', 'Devouring Bite'),
  'Grasping Maw': acts('risky action: pulls an enemy within 12" 3" closer', {
    roll: 'risky',
    to: 'enemy',
    within: 12,
    effects: [effect('pull', 3)],
  }),
  'Hellfly Host': {
    about: 'flies 6", but loses Undead Fortitude',
    changes: { movementBecomes: 6 },
    gains: ['FLYING'],
    loses: ['Undead Fortitude'],
  },
  'Lockjaw Bite': reacts('infects enemies that retreat from it', {
    when: 'enemyRetreats',
    to: 'other',
    effects: [effect('infection')],
  }),
  'Papillal Hide': trait('may charge unseen enemies', { blindCharge: 12 }),
  'Rotten Cutters': {
    about: 'strikes twice in melee',
    weapons: [{ kind: 'melee', one: true, without: ['CLEAVE'], gains: ['CLEAVE 2'] }],
  },
  'Unending Starvation': { about: 'Movement +1', changes: { movement: 1 } },

  'Loyal Hound': paired,
  "Man's Best Friend": paired,
  'Guard Dog': watchful,
  'Attack Dog': { about: 'Melee +1', changes: { melee: 1 } },
  'Grenadier Dog': campaign('may carry grenades for others'),
  'Mercy Dog': partly(armed('carries a Medi-kit, and drags the fallen', 'Medi-kit'), 'dragging'),
  'Martyrdom Dog': armed('carries a Martyrdom Device', 'Martyrdom Device'),
  Hellhound: {
    about: 'NEGATE FIRE; bites at +1 die with FIRE',
    gains: ['NEGATE FIRE'],
    modifiers: [dice('melee', 1)],
    weapons: [{ gains: ['FIRE'] }],
    leftOut: 'GAS in place of FIRE for the Black Grail and the Knights of Avarice',
  },
};

export const powers: Rules = {
  'Burning Inferno': partly(armed('spell: a blast of fire at 36"', 'Inferno'), 'the choice of size: it always pays 2'),
  Slavemaster: partly(
    acts('spell, 1 blood: a Yoke Fiend within 18" acts at once', {
      bloodCost: 1,
      to: 'friend',
      within: 18,
      only: ['Yoke Fiend'],
      effects: [effect('command')],
    }),
    'ordering it to die',
  ),
  'Blind Rage': QUICK,
  'Charge of Hatred': partly(
    trait('charges a full 12"', { longCharge: true }),
    'the risky roll to do so at any but the nearest enemy',
  ),
  'Lesser Mark of Cain': HARDY,
  'Coveted Position': acts('spell, 2 blood: swaps places with a model within 12"', {
    bloodCost: 2,
    to: 'enemy',
    within: 12,
    effects: [effect('swap')],
  }),
  'Envious Eyes': foreign,
  'What is Yours is Mine': partly(
    acts('spell, 1 blood: steals a marker', {
      bloodCost: 1,
      to: 'enemy',
      effects: [effect('unbless'), own('blessing', 'placed')],
    }),
    'stealing blood',
  ),
  'Call of the Flesh': unmodelled('spell, 2 blood: the next enemy must walk towards it'),
  'Exquisite Pain': partly(
    acts('spell: the blood paid goes on a model in sight', {
      bloodCost: 2,
      to: 'enemy',
      effects: [effect('blood', 2)],
    }),
    'paying only 1',
  ),
  'Forbidden Pleasures': reacts('a mortal friend starts with 3 blood', {
    when: 'deployed',
    to: 'friend',
    except: ['DEMONIC'],
    effects: [effect('blood', 3)],
  }),
  'Light of Samael': acts('spell, 2 blood: injures an enemy within 24" and throws it back', {
    bloodCost: 2,
    to: 'enemy',
    within: 24,
    effects: [effect('injure', 0), effect('push', 'D6', { more: { amount: -6, against: ['40MM+'] } })],
  }),
  'Proud Defiance': trait('no morale checks while it is on the table', { holdsMorale: true }),
  'Too Proud to Fall': {
    about: 'spell, 2 blood: stays standing',
    converts: [{ from: 'down', to: 'minorHit', bloodCost: 2 }],
  },
  'Charm of Acedia': unmodelled('spell, 1 blood: its next roll succeeds'),
  'Daemonium Meridianum': {
    about: 'ground within 6" is difficult for enemies',
    aura: { to: 'enemies', within: 6, traits: { mired: true } },
  },
  'Morphean Mind': trait('1 blood at most hinders each of its rolls', { hindranceLimit: 1 }),
  'Belly of the Beast': reacts('those who blood it in melee take 1 blood', {
    when: 'bloodied',
    if: ['melee'],
    to: 'other',
    effects: [effect('blood')],
  }),
  'Eater of the Flesh': reacts('sheds the blood that it draws from mortals in melee', {
    when: 'marks',
    if: ['melee'],
    notAgainst: UNHOLY,
    to: 'self',
    effects: [effect('heal', 'placed')],
  }),
  'Uncaring Gluttony': unmodelled("spell, 2 blood: ruins an enemy's equipment"),
  'Black Heart': partly(
    modifies('spell, 1 blood: +1 die on a roll', dice('attack', 1, { bloodCost: 1, oncePerActivation: true })),
    'rolls other than attacks',
  ),
  'Body of Gold': gains('GOLEM'),
  'Greedy Hearts': unmodelled('is blessed for each enemy worth 150 ducats'),
};

export const formulas: Rules = {
  'Additional Arm': {
    about: 'strikes twice unarmed, or with each weapon',
    weapons: [{ named: ['Pummelling Blows'], gains: ['CLEAVE 2'] }],
    traits: { everyWeapon: true, everyGun: true },
  },
  'Elemental Resistance': {
    about: 'negates FIRE and GAS, and takes -1 injury die from them',
    gains: ['NEGATE FIRE', 'NEGATE GAS'],
    modifiers: [
      injuryDice('injured', -1, { if: ['fire'] }),
      injuryDice('injured', -1, { if: ['gas'], unless: ['fire'] }),
    ],
  },
  'Enslaved Mind': paired,
  'Gargantuan Size': { about: "a 60mm base, and may carry a Brazen Bull's weapon", changes: { baseAtLeast: 60 } },
  'Hawk Eyes': { about: 'Ranged +1', changes: { ranged: 1 } },
  'Human Hands': campaign('may carry weapons and a shield'),
  'Hypnotic Eyes': modifies(
    '-1 die to most melee attacks on it',
    dice('struck', -1, { notAgainst: ['Sniper Priest', 'BLACK GRAIL'] }),
  ),
  'Inhuman Strength': { about: 'STRONG, and Melee +1', gains: ['STRONG'], changes: { melee: 1, baseAtLeast: 32 } },
  'Massive Size': { ...gains('TOUGH'), changes: { baseAtLeast: 50 } },
  'Regenerative Tissue': gains('REGENERATE 1'),
  'Seal of Solomon': campaign('may carry equipment'),
  'Startling Speed': QUICK,
  'Terrifying Appearance': gains('FEAR'),
  'Two Heads': campaign('may have both kinds of eyes'),
  Wings: { about: 'flies 8"', gains: ['FLYING'], changes: { movementBecomes: 8 } },
  'Zīj Seal': watchful,
};
