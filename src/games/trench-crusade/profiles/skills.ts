import {
  acts,
  COUNTER_CHARGE,
  campaign,
  climbing,
  dice,
  ELUSIVE,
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
  STANDFAST,
  trait,
  UNHOLY,
  unmodelled,
} from './shorthand.ts';

const charts: Rules = {
  'Stand Firm': {
    about: 'its first Down is only a Minor Hit',
    converts: [{ from: 'down', to: 'minorHit', once: 'game' }],
  },
  Parry: modifies('-1 die to melee attacks on it', dice('struck', -1)),
  'Close Quarters Combat': modifies(
    '+1 die and +1 injury die in melee beside terrain',
    dice('melee', 1, { injuryDice: 1, if: ['atTerrain'] }),
  ),
  'Relentless Charge': modifies('+1 die in melee after a charge', dice('melee', 1, { if: ['charged'] })),
  'Melee Proficiency': { about: 'Melee +1', changes: { melee: 1 } },
  'Strength of Samson': {
    about: 'STRONG, and +1 injury die in melee',
    gains: ['STRONG'],
    modifiers: [injuryDice('melee', 1)],
  },
  'Hard as Nails': { about: 'ignores its first Down', converts: [{ from: 'down', to: 'noEffect', once: 'game' }] },
  'Surgical Strike': modifies('one melee hit an activation ignores armour', {
    on: 'melee',
    if: ['targetArmoured'],
    keywords: ['IGNORE ARMOUR'],
    oncePerActivation: true,
  }),
  Champion: {
    about: 'a second melee attack, at -1 die',
    weapons: [
      {
        kind: 'melee',
        without: ['CLEAVE'],
        gains: ['CLEAVE 2'],
        modifiers: [dice('melee', -1, { if: ['laterAttack'] })],
      },
    ],
  },

  Hunter: { about: 'its shots ignore cover', gains: ['IGNORE COVER'] },
  Gunslinger: GUNSLINGER,
  'Far Shot': {
    about: '+6" range with pistols and long guns',
    weapons: [
      { with: ['PISTOL'], range: 6 },
      { named: ['Rifle', 'Jezzail', 'Arquebus'], range: 6 },
    ],
  },
  'Sharp Eyes': { about: 'its shots ignore long range', gains: ['IGNORE LONG RANGE'] },
  'Ranged Proficiency': { about: 'Ranged +1', changes: { ranged: 1 } },
  "Sniper's Nest": modifies('elevation gives +2 dice', dice('shoot', 1, { if: ['elevated'] })),
  'Point Blank': trait('may fight in melee with a gun', { pointBlank: true }),
  'Hip Shot': { about: 'its guns have ASSAULT', weapons: [{ kind: 'gun', gains: ['ASSAULT'] }] },
  Headshot: modifies('critical shots ignore armour', { on: 'shoot', if: ['critical'], keywords: ['IGNORE ARMOUR'] }),

  'Sixth Sense': {
    about: 'while it has no blood, Down is only a Minor Hit',
    converts: [{ from: 'down', to: 'minorHit', unbloodied: true }],
    leftOut: "turning TOUGH's Down into No Effect: it is a Minor Hit",
  },
  Assassinate: modifies('+1 die against enemies yet to activate', dice('attack', 1, { if: ['targetWaiting'] })),
  'Shadow Walker': modifies('long range costs -2 dice against it', dice('shotAt', -1, { if: ['longRange'] })),
  Athletic: climbing('climbs, jumps and falls better'),
  Sprinter: QUICK,
  Disengage: trait('retreats without free attacks', { disengage: true }),
  Incoming: trait('one more die to charge, keeping the best', { chargeDice: 1 }),
  Nimble: trait('full speed after standing up', { nimble: true }),
  Dodge: ELUSIVE,

  'War-Luck': campaign('bears one more scar'),
  "'Tis But a Scratch": campaign('re-rolls its lasting injury'),
  'Bad Company': campaign('is outside the limit on ELITEs'),
  Scavenger: campaign('one more exploration die'),
  'Skill & Expertise': partly(
    modifies('+1 die on one chosen action', dice('dash', 1)),
    'the choice of action: it is always Dash',
  ),
  'Show Off': campaign('one more promotion die'),
  'Friends In High Places': campaign('re-rolls one exploration die'),
  'Glory Hound': campaign('1 glory for each game that it ends on the table'),
  'War Stories': campaign('other ELITEs gain 1 XP after each game'),
};

const faithful: Rules = {
  'Armour & Equipment Procurement': campaign('dear armour and equipment cost 5 less'),
  'Melee Weapon Procurement': campaign('dear melee weapons cost 5 less'),
  'Ranged Weapon Procurement': campaign('dear guns cost 5 less'),
  'Mendelist Chemicals': modifies('its blood buys no injury dice', { on: 'injured', special: ['noBloodDice'] }),
  'Sniper School': modifies('its shots make a bloodbath for 1 less', { on: 'shoot', bloodbathCost: -1 }),
  'Special Assault Training': modifies('its blows make a bloodbath for 1 less', { on: 'melee', bloodbathCost: -1 }),

  'Blessings of the Warrior Saint': reacts('starts with D3 blessing', {
    when: 'deployed',
    to: 'self',
    effects: [effect('blessing', 'D3')],
  }),
  'David and Goliath': modifies(
    '+1 die in melee against bases of 40mm or more',
    dice('melee', 1, { against: ['40MM+'] }),
  ),
  Dragonslayer: modifies('one die of its melee injury rolls is a 6', { on: 'melee', special: ['setSix'] }),
  'Endure the Suffering': campaign('bears one more scar'),
  'On your Knees!': {
    about: 'Down enemies beside it cannot stand',
    aura: { to: 'enemies', within: 1, traits: { noStanding: true } },
  },
  "Warrior's Prayer": acts('risky action: FEAR for the turn, and sheds 1 blood', {
    roll: 'risky',
    to: 'self',
    effects: [effect('frighten'), effect('heal')],
  }),

  'Favoured by God': campaign('1 glory for each game that it ends on the table'),
  'Healing Arts': campaign('re-rolls a lasting injury'),
  'Knowledge of Sciences': campaign("raises one item's limit"),
  'Logistical Skills': campaign('raises the limits on units'),
  'Pennies from Heaven': campaign('ducats for each game that it ends on the table'),
  'Walk with God': campaign('learns an exploration skill'),

  Güreş: modifies(
    '+1 die and +1 injury die in melee on Down enemies; fights as well when Down',
    dice('melee', 1, { injuryDice: 1, if: ['targetDown'] }),
    dice('attack', 1, { if: ['attackerDown'] }),
  ),
  'Imported Wares': campaign('may buy from a foreign armoury'),
  'Janissary Training': {
    about: 'Counter-Charge, and no off-hand penalty',
    gains: ['IGNORE OFF-HAND WEAPON'],
    modifiers: [COUNTER_CHARGE],
  },
  'Rightly Guided': unmodelled('is immune to one chosen enemy action'),
  "Sultan's Favour": campaign('raises the limits on units'),
  'Sword of Allah': campaign('learns a Melee & Strength skill'),

  'Elemental Savant': {
    about: 'negates one of FIRE, GAS and SHRAPNEL',
    gains: ['NEGATE SHRAPNEL'],
    leftOut: 'the choice: it is always SHRAPNEL',
  },
  'Experimental Ammunition': campaign('opens two kinds of bullets for sale'),
  'Eyes of Hanayn': campaign('may buy two formulas of the eyes'),
  'Jinn Talisman': unmodelled('action: flies 4"'),
  'Heart of al-Jazari': campaign('may buy two formulas of the body'),
  'Whispering Zīj': campaign('opens the Zīj Seal for sale'),

  'All That Was Borne Is Ours to Bear': modifies('+1 to injure for each 2 blood on it', {
    on: 'attack',
    injuryModifier: 1,
    per: 'twoOwnBlood',
  }),
  Chosen: campaign('has luck in exploration'),
  'Martyr of Leviathan': reacts('starts with D3 blessing', {
    when: 'deployed',
    to: 'self',
    effects: [effect('blessing', 'D3')],
  }),
  'The Truth of Suffering': HARDY,
  'Trample Our Enemy into the Mud': reacts('is blessed for each melee kill of a Down enemy', {
    when: 'kills',
    if: ['melee', 'targetDown'],
    to: 'self',
    effects: [effect('blessing')],
  }),
  'We Are but a Single Breath': campaign("re-rolls a troop's survival"),
};

const fallen: Rules = {
  '30 Pieces of Silver': campaign('ducats for each game that it ends on the table'),
  'Blessed Murder': reacts('is blessed for each melee kill', {
    when: 'kills',
    if: ['melee'],
    to: 'self',
    effects: [effect('blessing')],
  }),
  'Blood Sacrifice': partly(
    acts('action: passes 1 blood to a mortal within 6"', {
      roll: 'plain',
      to: 'enemy',
      within: 6,
      except: [...UNHOLY, 'ARTIFICIAL'],
      effects: [own('heal'), effect('blood', 'placed')],
    }),
    'passing it to a friend',
  ),
  Hellfire: unmodelled('risky action: burns everybody on a line to a friend'),
  'Lash of Acheron': acts('risky action: injures an enemy within 6" through armour', {
    roll: 'risky',
    to: 'enemy',
    within: 6,
    effects: [effect('injure', 0, { keywords: ['IGNORE ARMOUR'] })],
  }),
  Sadistic: modifies(
    '+1 die and +1 injury die in melee on Down enemies',
    dice('melee', 1, { injuryDice: 1, if: ['targetDown'] }),
  ),

  'Cockroach Vitality': modifies('its blood buys attacks no injury dice', { on: 'attacked', special: ['noBloodDice'] }),
  'Deceit of Beelzebub': acts('risky action: swaps places with an enemy within 8"', {
    roll: 'risky',
    to: 'enemy',
    within: 8,
    effects: [effect('swap')],
  }),
  'Eyes of the Fly': gains('IGNORE COVER', 'IGNORE LONG RANGE'),
  'Grail Plague': reacts('one enemy starts infected', {
    when: 'deployed',
    to: 'enemy',
    except: ['BLACK GRAIL'],
    effects: [effect('infection')],
  }),
  'Knight of the Flies': ELUSIVE,
  'Wings of the Fly': gains('FLYING'),

  'Aureate Skin': campaign('earns ducats for the blood that it takes'),
  'Crooked Dice': partly(trait('one re-roll a game', { rerolls: 1 }), 'using it on an injury roll'),
  'Eternal Debt': campaign('saves a Wretched from death'),
  'Money Can Buy Anything': campaign("raises one item's limit"),
  Plutocracy: {
    about: 'forms a fireteam with a troop',
    gains: ['FIRETEAM'],
    leftOut: 'their joint rolls never being risky',
  },
  'Unsecured Loan': campaign('100 ducats at once'),

  "Beelzebub's Wisdom": trait('charges at it get no bonus', { stopsCharge: true }),
  'Eye of Beelzebub': acts('action: draws an enemy within 24" 1" out of cover', {
    roll: 'plain',
    to: 'enemy',
    within: 24,
    effects: [effect('pull', 1)],
  }),
  'Feast on Disease': modifies('melee bloodbaths on the infected cost 1 less', {
    on: 'melee',
    bloodbathCost: -1,
    if: ['targetInfected'],
  }),
  'Infect the Mind': reacts('moves one enemy 6" before the game', {
    when: 'deployed',
    to: 'enemy',
    effects: [effect('push', 6)],
  }),
  'Silvered Tongue': unmodelled('action: an adjacent enemy strikes itself'),
  'Swine Hybrid': { about: 'Movement +2', changes: { movement: 2 } },

  'A Master of Death': modifies('one more shot at short range', { on: 'shoot', attacks: 1, if: ['shortRange'] }),
  'Fire and Fear': campaign('learns a Ranged skill'),
  'Fonts of Joyous Wickedness': campaign('has luck in exploration'),
  'No Longer Cowed Supplicants': { about: 'Down is only a Minor Hit', converts: STANDFAST },
  'On Wings of Blooded Iron': acts('risky action: a friend within 8" flies 8", for 1 blood', {
    roll: 'risky',
    to: 'friend',
    within: 8,
    effects: [effect('advance', 8), effect('blood')],
  }),
  'We Are the Storm': reacts('advances D6" before the game', {
    when: 'deployed',
    to: 'self',
    effects: [effect('advance', 'D6')],
  }),
};

export const skills: Rules = { ...charts, ...faithful, ...fallen };
