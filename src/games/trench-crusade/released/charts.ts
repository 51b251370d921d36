import type { Ruleset, Sections } from '../../../rules/schema.ts';

/** The rows that differ from the playtest's. */
export const charts: Sections['experience']['charts'] = {
  'Melee & Strength': { 10: 'Surgical Strike', 11: 'Champion' },
  Ranged: { 11: 'Headshot' },
  Wildcard: { 3: 'War-Luck', 4: "'Tis But a Scratch" },
};

export const patrons: Ruleset['patrons'] = {
  'Temporal Lord': {
    factions: ['New Antioch'],
    skills: [
      'Armour & Equipment Procurement',
      'Melee Weapon Procurement',
      'Mendelist Chemicals',
      'Ranged Weapon Procurement',
      'Sniper School',
      'Special Assault Training',
    ],
  },
  'Warrior Saint': {
    factions: ['New Antioch', 'Trench Pilgrims'],
    skills: [
      'Blessings of the Warrior Saint',
      'David and Goliath',
      'Dragonslayer',
      'Endure the Suffering',
      'On your Knees!',
      "Warrior's Prayer",
    ],
  },
  'Learned Saint': {
    factions: ['New Antioch', 'Trench Pilgrims'],
    skills: [
      'Favoured by God',
      'Healing Arts',
      'Knowledge of Sciences',
      'Logistical Skills',
      'Pennies from Heaven',
      'Walk with God',
    ],
  },
  'Infernal Noble': {
    factions: ['Heretic Legion', 'Court of the Seven-Headed Serpent'],
    skills: ['30 Pieces of Silver', 'Blessed Murder', 'Blood Sacrifice', 'Hellfire', 'Lash of Acheron', 'Sadistic'],
  },
  'Sublime Gate': {
    factions: ['Iron Sultanate'],
    skills: ['Güreş', 'Imported Wares', 'Janissary Training', 'Rightly Guided', "Sultan's Favour", 'Sword of Allah'],
  },
  'The Order of the Fly': {
    factions: ['Black Grail'],
    skills: [
      'Cockroach Vitality',
      'Deceit of Beelzebub',
      'Eyes of the Fly',
      'Grail Plague',
      'Knight of the Flies',
      'Wings of the Fly',
    ],
  },
  Mammon: {
    factions: ['Heretic Legion', 'Court of the Seven-Headed Serpent'],
    skills: ['Aureate Skin', 'Crooked Dice', 'Eternal Debt', 'Money Can Buy Anything', 'Plutocracy', 'Unsecured Loan'],
  },
  'The Antipope of Avignon': {
    factions: ['Black Grail'],
    skills: [
      "Beelzebub's Wisdom",
      'Eye of Beelzebub',
      'Feast on Disease',
      'Infect the Mind',
      'Silvered Tongue',
      'Swine Hybrid',
    ],
  },
  'House of Wisdom': {
    factions: ['Iron Sultanate'],
    skills: [
      'Elemental Savant',
      'Experimental Ammunition',
      'Eyes of Hanayn',
      'Jinn Talisman',
      'Heart of al-Jazari',
      'Whispering Zīj',
    ],
  },
  'Blessed Bartolomeo': {
    factions: ['New Antioch', 'Trench Pilgrims', 'Iron Sultanate'],
    skills: [
      'All That Was Borne Is Ours to Bear',
      'Chosen',
      'Martyr of Leviathan',
      'The Truth of Suffering',
      'Trample Our Enemy into the Mud',
      'We Are but a Single Breath',
    ],
  },
  'War Priest Charon': {
    factions: ['Heretic Legion', 'Black Grail', 'Court of the Seven-Headed Serpent'],
    skills: [
      'A Master of Death',
      'Fire and Fear',
      'Fonts of Joyous Wickedness',
      'No Longer Cowed Supplicants',
      'On Wings of Blooded Iron',
      'We Are the Storm',
    ],
  },
};
