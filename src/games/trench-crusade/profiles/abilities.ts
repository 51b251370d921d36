import {
  acts,
  armed,
  BLURRED,
  COUNTER_CHARGE,
  campaign,
  climbing,
  DAMNED,
  dice,
  ELUSIVE,
  effect,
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

const antioch: Rules = {
  'Hold Your Fire!': acts('ends its activation to pick the enemy that goes next', {
    to: 'enemy',
    endsActivation: true,
    effects: [effect('activate')],
  }),
  'Absolute Faith': modifies('its blood never spoils its shots', { on: 'shoot', special: ['unhindered'] }),
  Aim: acts('risky action for +2 dice to shoot', { roll: 'risky', dice: 2, to: 'self', effects: [effect('aim', 2)] }),
  'God is With Us!': acts('risky action: blesses a friend within 6"', {
    roll: 'risky',
    to: 'friend',
    within: 6,
    effects: [effect('blessing')],
  }),
  'Onward Christian Soldiers!': {
    about: 'friends within 8" ignore FEAR',
    aura: { to: 'friends', within: 8, only: ['NEW ANTIOCH'], traits: { fearless: true } },
  },
  'Assault Drill': {
    about: 'one melee weapon is not HEAVY for it',
    weapons: [{ kind: 'melee', with: ['HEAVY'], one: true, loses: ['HEAVY'] }],
  },
  'Shock Charge': trait('rolls two dice to charge and keeps the better', { chargeDice: 1 }),
  'Battlefield Demolition': {
    about: 'a Satchel Charge is not HEAVY for it',
    weapons: [{ named: ['Satchel Charge'], loses: ['HEAVY'] }],
  },
  'Set Mine': acts('action: mines the terrain that it touches', {
    roll: 'plain',
    dice: 2,
    to: 'self',
    effects: [effect('mine')],
  }),
  'Defuse Mine': trait('a risky roll clears a mine that it meets', { defuses: true }),
  Fortify: acts('risky action for COVER until it moves', { roll: 'risky', to: 'self', effects: [effect('entrench')] }),
  'Expert Medic': modifies('+2 dice to treat', dice('heal', 2)),
  'Finish the Fallen': modifies(
    '+1 injury die in melee on Down mortals',
    injuryDice('melee', 1, { if: ['targetDown'], notAgainst: UNHOLY }),
  ),
  'Arise and be Healed!': acts('risky action: a friend within 3" stands and sheds D3 markers', {
    roll: 'risky',
    to: 'friend',
    within: 3,
    effects: [effect('stand'), effect('cure', 'D3')],
  }),
  'Away Serpents!': partly(
    acts('risky action: an enemy within 12" goes Down', {
      roll: 'risky',
      to: 'enemy',
      within: 12,
      except: ['40MM+'],
      effects: [effect('down')],
    }),
    'the harder roll against bases of 40mm or more, which it leaves alone',
  ),
  'Blessed Psalm': acts('action: passes one of its blessings to a friend', {
    to: 'friend',
    unseen: true,
    effects: [own('unbless'), effect('blessing', 'placed')],
  }),
  'Strength through Pain': modifies(
    '+1 die in melee for each blood on it, which cannot hinder it there',
    dice('melee', 1, { per: 'ownBlood' }),
    { on: 'melee', special: ['unhindered'] },
  ),
};

const pilgrims: Rules = {
  Loudspeakers: partly(
    acts('risky action: friends within 8" advance 3"', {
      roll: 'risky',
      dice: 2,
      to: 'friends',
      within: 8,
      effects: [effect('advance', 3)],
    }),
    'contact counting as a charge',
  ),
  'Laying on of Hands': acts('action: removes 1 blood within 6", or 3 on a critical', {
    roll: 'plain',
    to: 'friend',
    within: 6,
    effects: [effect('heal', 1, { critical: 2 })],
  }),
  'Memento Mori': {
    about: 'shrugs off its first Out of Action; never TOUGH',
    loses: ['TOUGH'],
    converts: [{ from: 'outOfAction', to: 'noEffect', once: 'game' }],
  },
  Bodyguard: {
    about: 'takes hits for a friend of its faction within 1"',
    guard: { within: 1, for: ['PILGRIM', 'BLACK GRAIL'] },
  },
  'The Communicant Cross': armed('serves as an Iron Capirote and a Gas Mask', 'Iron Capirote', 'Gas Mask'),
  'Enforced Orthodoxy': acts('risky action: Down friends within 8" stand', {
    roll: 'risky',
    dice: 1,
    to: 'friends',
    within: 8,
    effects: [effect('stand')],
  }),
  'Whip of God': unmodelled('may cut down friends to steady morale'),
  Resurrection: campaign('may come back from death as a Martyr Penitent'),
  Resurrected: HARDY,
  Agile: partly(QUICK, 'its die for climbing, jumping and diving'),
  'Blessed Stigmata': trait('blood that it regenerates becomes blessing', { stigmata: true }),
  Awaited: trait('no loss to morale when its own device kills it', { martyr: true }),
  'Feeble Flailing': armed('fights unarmed at -1 die', 'Feeble Flailing'),
  'Mad Dash': QUICK,
  'Broken on the Wheel': unmodelled('a pilgrim may be given up to shield it'),
  'Symphony of Slaughter': armed('strikes with wheel, then mace', 'Catherine Wheel', 'Bonebreaker Mace'),
  'Day of His Wrath': acts('risky action: injures an enemy within 3" through armour', {
    roll: 'risky',
    to: 'enemy',
    within: 3,
    effects: [effect('injure', 0, { critical: 1, keywords: ['IGNORE ARMOUR'] })],
  }),
};

const sultanate: Rules = {
  Mubarizun: modifies('+1 injury die against TOUGH enemies', injuryDice('attack', 1, { against: ['TOUGH'] })),
  'Mastery of the Elements': trait('its weapons gain FIRE, GAS or SHRAPNEL', { element: true }),
  'Elemental Change': unmodelled('risky action to switch its element'),
  'Temporal Assassin': partly(
    trait('charges and fights two enemies in turn', { fightsOn: 6 }),
    'naming both targets first: the second is any within 6"',
  ),
  'Time Slip': partly(
    reacts('slips 6" away when an attack misses it', {
      when: 'missed',
      if: ['melee'],
      to: 'self',
      effects: [effect('withdraw', 6)],
    }),
    'slipping away from a shot',
  ),
  'Forward Positions': trait('sets up 6" beyond its zone', { forward: 6 }),
  'Artificial Life': HARDY,
  'Teeth and Claws': armed('fights unarmed', 'Teeth and Claws'),
  Pin: {
    about: 'keeps smaller Down enemies from standing',
    aura: { to: 'enemies', within: 1, except: ['50MM+'], traits: { noStanding: true } },
  },
  'Counter-Charge': modifies('+1 die in melee if it opens with a charge', COUNTER_CHARGE),
  Trample: armed('an extra attack on a Down enemy, through armour', 'Trample'),
  'Whirling Dervish': ELUSIVE,
  'Pummelling Blows': armed('fights unarmed', 'Pummelling Blows'),
  'Re-creation': campaign('can be made again for 40 ducats'),
};

const heretics: Rules = {
  'Puppet Master': partly(
    acts('risky action: drags a model within 12" by D6"', {
      roll: 'risky',
      to: 'enemy',
      within: 12,
      effects: [effect('push', 'D6')],
    }),
    'moving friends, and any direction but away',
  ),
  'Stealth Generator': ELUSIVE,
  Hide: acts('risky action by terrain: cannot be shot or charged', {
    roll: 'risky',
    dice: 1,
    to: 'self',
    effects: [effect('hide')],
  }),
  'Unholy Hymns': {
    about: 'enemies within 8" roll at -1 die',
    aura: { to: 'enemies', within: 8, modifiers: [dice('any', -1)] },
  },
  'Assault Beast': armed('strikes with mouth, then claws', 'Chainsaw Mouth', 'Shredding Claws'),
  'Loping Dash': QUICK,
  Chattel: campaign('can be sold'),
  'Dark Blessing': reacts('its fall blesses the nearest ELITE', {
    when: 'falls',
    to: 'friend',
    only: ['ELITE'],
    effects: [effect('blessing')],
  }),
  'Law of Hell': partly(
    reacts('goes free on killing an ELITE', {
      when: 'kills',
      against: ['ELITE'],
      to: 'self',
      effects: [effect('leave')],
    }),
    'leaving the roster afterwards',
  ),
  'Abiotic Life': modifies('-1 injury die from GAS', injuryDice('injured', -1, { if: ['gas'] })),
  'Artillery Witch Battery': campaign('a rich warband may hire a second'),
  Levitate: climbing('climbs and falls unharmed'),
  'Barbed Wire Banshee': {
    about: '+1 injury die on enemies within 8"',
    aura: { to: 'enemies', within: 8, modifiers: [injuryDice('injured', 1)] },
  },
  'Price of Greed': partly(
    acts('risky action: injures an enemy within 12", the worse for its armour', {
      roll: 'risky',
      to: 'enemy',
      within: 12,
      effects: [effect('injure', 0, { critical: 1 })],
    }),
    "the injury dice for the target's armour",
  ),
};

const grail: Rules = {
  "Beelzebub's Touch": reacts('its melee wounds add 1 infection', {
    when: 'marks',
    if: ['melee'],
    to: 'other',
    effects: [effect('infection')],
  }),
  'Crushing Blows': armed('may strike twice unarmed', 'Crushing Blows'),
  'Undead Fortitude': modifies(
    '-1 injury die on rolls against it, except from FIRE',
    injuryDice('injured', -1, { unless: ['fire'] }),
  ),
  'Parasite Host': reacts('its melee wounds rid it of a marker', {
    when: 'marks',
    if: ['melee'],
    to: 'self',
    effects: [effect('cure')],
  }),
  'Overwhelming Horde': armed('fights unarmed, at +1 die for each friend within 3"', 'Overwhelming Horde'),
  'Disease Carrier': {
    about: 'infects enemies that activate beside it',
    aura: { to: 'enemies', within: 1, triggers: [{ when: 'activates', to: 'self', effects: [effect('infection')] }] },
  },
  'Frightening Speed': { ...QUICK, about: '+1 die to Dash; full speed after standing up', traits: { nimble: true } },
  'Infected Proboscis': armed('fights unarmed, infecting and feeding', 'Infected Proboscis'),
  'Six-armed Monstrosity': {
    about: 'uses every weapon that it holds',
    gains: ['IGNORE OFF-HAND WEAPON'],
    traits: { everyWeapon: true, everyGun: true },
  },
  Corpulent: modifies('-2 injury dice on attacks against it', injuryDice('attacked', -2)),
  Unstoppable: partly(
    trait('small enemies get no free attacks on it', { unstoppable: true }),
    'charging out of a melee',
  ),
  'Ravenous Infection': acts('risky last action: infects a model within 1"', {
    roll: 'risky',
    to: 'enemy',
    within: 1,
    endsActivation: true,
    effects: [effect('infection')],
  }),
  Pestilent: armed('fights unarmed, with CRITICAL and doubled infection', 'Pestilent'),
  'Frenzied Followers': {
    about: 'friends within 8" Dash at +1 die',
    aura: { to: 'friends', within: 8, modifiers: [dice('dash', 1)] },
  },
  'Cadre of Flesh': { about: 'a Ravenous within 3" takes its hits', guard: { within: 3, by: ['Ravenous'] } },
  "Mother's Call": unmodelled('spends infection to drive the Ravenous on'),
  'Gluttonous Horde': { about: 'its unarmed attacks have CRITICAL', weapons: [{ kind: 'melee', gains: ['CRITICAL'] }] },
  Shredding: { about: 'its melee attacks have CRITICAL', weapons: [{ kind: 'melee', gains: ['CRITICAL'] }] },
  'More Worm Than Man': unmodelled('its infection buys only bloodbaths'),
  'Gnashing and Tearing': armed('bites twice, or three times after a charge', 'Gnashing and Tearing'),
  'Plague-Ridden Flesh': modifies(
    '-2 injury dice on rolls against it, except from FIRE',
    injuryDice('injured', -2, { unless: ['fire'] }),
  ),
  'Dormant Hunger': unmodelled('a Ravenous can die to revive it'),
  'Vile Ferment': unmodelled('spends its infection to strengthen Vomitus'),
};

const court: Rules = {
  'Goetic Powers': campaign('may buy Goetic Powers'),
  'Blessing of the Serpent Moon': partly(
    modifies('spell: 2 blood for -1 on an injury roll against it', { on: 'injured', injuryModifier: -1, bloodCost: 2 }),
    'paying 4 or 6 for more',
  ),
  'Left-Hand Path': unmodelled('spell: steps from one terrain piece to another'),
  'Oracle Beast Cloak': {
    about: 'spell: 3 blood cancels an injury, once a turn',
    converts: [{ from: 'outOfAction', to: 'noEffect', once: 'turn', bloodCost: 3 }],
    leftOut: 'casting it on lesser injuries',
  },
  'Shadow-walker': acts('spell: 2 blood to leave a melee unharmed', {
    bloodCost: 2,
    to: 'self',
    effects: [effect('withdraw', 6)],
  }),
  'Blood Magic': modifies(
    'spell: 1 blood for +1 injury die',
    injuryDice('attack', 1, { bloodCost: 1, oncePerActivation: true }),
  ),
  'Poison Stingers': armed('stings twice, with SHRAPNEL', 'Poison Stingers'),
  Hateful: { about: 'must charge any mortal in reach', hates: { except: UNHOLY } },
  Torturer: unmodelled('may wound a friend for its blood'),
  Annihilator: trait('strikes with each melee weapon', { everyWeapon: true }),
  'Demonic Aura': campaign("has the aura of its warband's sin"),
};

const mercenaries: Rules = {
  'Battlefield Vivisection': reacts('a deed once three enemies fall beside it', {
    when: 'enemyFalls',
    to: 'other',
    within: 1,
    effects: [own('study', 3)],
  }),
  'Prize Specimens': reacts('is blessed for each unholy melee kill', {
    when: 'kills',
    if: ['melee'],
    against: UNHOLY,
    to: 'self',
    effects: [effect('blessing')],
  }),
  'Iron Fists': armed('punches twice', 'Iron Fists'),
  'Barbed Embrace': {
    about: 'enemies cannot retreat from it',
    aura: { to: 'enemies', within: 1, traits: { noRetreat: true } },
  },
  'Iron-Clawed Hands': armed('claws twice, with CRITICAL', 'Iron-Clawed Hands'),
  'Goetic Gaze': acts('action: 1 blood on an enemy within 24", or 2 on a critical', {
    roll: 'plain',
    to: 'enemy',
    within: 24,
    effects: [effect('blood', 1, { critical: 1 })],
  }),
  'Goetic Portal': partly(
    acts('risky action: jumps 6"', { roll: 'risky', dice: 1, to: 'self', effects: [effect('advance', 6)] }),
    'taking an enemy along',
  ),
  'Automaton Destrier': trait('may set up on a flank', { flank: true }),
  'Martial Prowess': {
    about: 'its Great Sword is not HEAVY, and its Jezzail has ASSAULT',
    weapons: [
      { named: ['Great Sword'], loses: ['HEAVY'] },
      { named: ['Jezzail'], gains: ['ASSAULT'] },
    ],
  },
  'Sworn Brethren': { about: 'forms a fireteam with an ELITE', gains: ['FIRETEAM'] },
  'Ammunition Sacrament': partly(
    acts('risky action: an adjacent friend shoots better', {
      roll: 'risky',
      to: 'friend',
      within: 1,
      effects: [effect('aim', 1)],
    }),
    'the choice of blessing: it is always +1 die',
  ),
  'Faithful Followers': unmodelled('may activate along with an adjacent friend'),
  'Eye of God': partly(
    trait('re-rolls failures, at the risk of going Down', { foresight: true }),
    'rolls other than attacks',
  ),
  'Lightning Speed': { about: 'its Polearm strikes twice', weapons: [{ named: ['Polearm'], gains: ['CLEAVE 2'] }] },
  'Temporal Fugue': BLURRED,
  'Voice of God': acts('risky last action: picks the model that goes next', {
    roll: 'risky',
    to: 'enemy',
    unseen: true,
    endsActivation: true,
    effects: [effect('activate')],
  }),
  Slow: trait('Dashes only 3"', { dashLimit: 3 }),
  'Vengeful Scripture': armed('action: injures an enemy within 18", the worse for its blood', 'Vengeful Scripture'),
  'Devour the Guilty': unmodelled('swallows a model whole'),
  'Dignified Conduct': trait('never Dashes', { noDash: true }),
  'Divine Judgement': acts('risky action: 1 blood on any enemy within 24", or 2 on the damned', {
    roll: 'risky',
    to: 'enemy',
    within: 24,
    unseen: true,
    effects: [effect('blood', 1, { more: { amount: 1, against: DAMNED } })],
  }),
  'Four Paws': partly(QUICK, 'its die for climbing and jumping'),
  'Pack Loyalty': trait("shares its owner's faction", { loyal: true }),
  'The Dogs of War': trait('does not count for morale', { uncounted: true }),
};

export const abilities: Rules = {
  ...antioch,
  ...pilgrims,
  ...sultanate,
  ...heretics,
  ...grail,
  ...court,
  ...mercenaries,
};
