import type { Profiles, UnitProfile } from '../../../rules/profiles/schema.ts';

/** Movement, Ranged (null if it never shoots), Melee, armour without kit, and base. */
function line(movement: number, ranged: number | null, melee: number, armour: number, base: number): UnitProfile {
  return { movement, ...(ranged === null ? {} : { ranged }), melee, armour, base };
}

export const units: Profiles['units'] = {
  // New Antioch
  Lieutenant: {
    ...line(6, 2, 2, 0, 32),
    keywords: ['NEW ANTIOCH', 'ELITE', 'LEADER', 'TOUGH'],
    abilities: ['Hold Your Fire!'],
  },
  'Sniper Priest': {
    ...line(6, 2, -1, 0, 25),
    keywords: ['NEW ANTIOCH', 'ELITE'],
    abilities: ['Absolute Faith', 'Aim'],
  },
  'Trench Cleric': {
    ...line(6, 1, 1, 0, 32),
    keywords: ['NEW ANTIOCH', 'ELITE', 'NEGATE FEAR'],
    abilities: ['God is With Us!', 'Onward Christian Soldiers!'],
  },
  Yeoman: { ...line(6, 0, 0, 0, 25), keywords: ['NEW ANTIOCH'] },
  'Shock Trooper': { ...line(6, 0, 1, 0, 25), keywords: ['NEW ANTIOCH'], abilities: ['Assault Drill', 'Shock Charge'] },
  'Combat Engineer': {
    ...line(6, 0, 1, 0, 25),
    keywords: ['NEW ANTIOCH', 'NEGATE MINED'],
    abilities: ['Battlefield Demolition', 'Set Mine', 'Defuse Mine', 'Fortify'],
    kit: ['Engineer Body Armour', 'Shovel'],
  },
  'Mechanized Heavy Infantry': {
    ...line(6, 1, 0, 0, 40),
    keywords: ['NEW ANTIOCH', 'STRONG'],
    kit: ['Reinforced Armour'],
  },
  'Combat Medic': {
    ...line(6, 0, 0, 0, 25),
    keywords: ['NEW ANTIOCH', 'NEGATE FEAR'],
    abilities: ['Expert Medic', 'Finish the Fallen'],
    kit: ['Misericordia', 'Standard Armour', 'Gas Mask', 'Medi-kit'],
  },

  // Trench Pilgrims
  'War Prophet': {
    ...line(6, 2, 2, 0, 32),
    keywords: ['PILGRIM', 'ELITE', 'LEADER'],
    abilities: ['Loudspeakers', 'Laying on of Hands', 'Memento Mori'],
  },
  Communicant: {
    ...line(6, -3, 2, 0, 40),
    keywords: ['PILGRIM', 'ELITE', 'REGENERATE 1', 'STRONG', 'TOUGH'],
    abilities: ['Bodyguard', 'The Communicant Cross'],
  },
  Castigator: {
    ...line(6, 1, 1, 0, 32),
    keywords: ['PILGRIM', 'ELITE'],
    abilities: ['Enforced Orthodoxy', 'Whip of God'],
  },
  'Trench Pilgrim': { ...line(6, 0, 0, 0, 25), keywords: ['PILGRIM'], abilities: ['Resurrection'] },
  'Stigmatic Nun': {
    ...line(8, 1, 1, 0, 25),
    keywords: ['PILGRIM', 'REGENERATE 1'],
    abilities: ['Agile', 'Blessed Stigmata'],
  },
  'Ecclesiastic Prisoner': {
    ...line(6, null, -1, 0, 25),
    keywords: ['PILGRIM'],
    abilities: ['Awaited', 'Feeble Flailing', 'Mad Dash'],
    kit: ['Iron Capirote'],
  },
  'Anchorite Shrine': {
    ...line(6, null, 2, -3, 60),
    keywords: ['PILGRIM', 'FEAR', 'NEGATE SHRAPNEL', 'STRONG', 'TOUGH'],
    abilities: ['Broken on the Wheel', 'Symphony of Slaughter'],
  },

  // Iron Sultanate
  Yüzbaşı: {
    ...line(6, 2, 2, 0, 32),
    keywords: ['SULTANATE', 'ELITE', 'LEADER', 'NEGATE FEAR', 'TOUGH'],
    abilities: ['Mubarizun'],
  },
  'Jabirean Alchemist': {
    ...line(6, 2, 1, 0, 32),
    keywords: ['SULTANATE', 'ELITE'],
    abilities: ['Mastery of the Elements', 'Elemental Change'],
  },
  'Sultanate Assassin': {
    ...line(6, 1, 2, 0, 32),
    keywords: ['SULTANATE', 'ELITE', 'INFILTRATOR'],
    abilities: ['Temporal Assassin', 'Time Slip'],
  },
  Azeb: { ...line(6, 0, -1, 0, 25), keywords: ['SULTANATE'] },
  'Sultanate Sapper': {
    ...line(6, 1, 0, 0, 25),
    keywords: ['SULTANATE', 'NEGATE MINED'],
    abilities: ['Set Mine', 'Defuse Mine', 'Fortify', 'Forward Positions'],
    kit: ['Shovel'],
  },
  'Lion of Jabir': {
    ...line(8, null, 1, 0, 50),
    keywords: ['SULTANATE', 'ARTIFICIAL'],
    abilities: ['Agile', 'Artificial Life', 'Teeth and Claws', 'Pin'],
  },
  Janissary: { ...line(6, 1, 1, 0, 32), keywords: ['SULTANATE', 'STRONG'], abilities: ['Counter-Charge'] },
  'Brazen Bull': {
    ...line(6, 0, 2, 0, 60),
    keywords: ['SULTANATE', 'ARTIFICIAL', 'FEAR', 'STRONG', 'TOUGH'],
    abilities: ['Artificial Life', 'Trample'],
  },

  // Heretic Legion
  'Heretic Priest': {
    ...line(6, 2, 2, 0, 32),
    keywords: ['HERETIC', 'ELITE', 'LEADER', 'TOUGH'],
    abilities: ['Puppet Master'],
  },
  'Death Commando': {
    ...line(6, 1, 2, 0, 32),
    keywords: ['HERETIC', 'ELITE', 'INFILTRATOR'],
    abilities: ['Stealth Generator', 'Hide'],
  },
  Chorister: { ...line(6, -2, 2, 0, 32), keywords: ['HERETIC', 'ELITE', 'FEAR'], abilities: ['Unholy Hymns'] },
  'Heretic Trooper': { ...line(6, 0, 0, 0, 25), keywords: ['HERETIC'] },
  'War Wolf Assault Beast': {
    ...line(8, null, 2, -3, 50),
    keywords: ['HERETIC', 'ARTIFICIAL', 'FEAR', 'NEGATE DIFFICULT TERRAIN', 'TOUGH'],
    abilities: ['Assault Beast', 'Loping Dash'],
  },
  Wretched: {
    ...line(6, -1, -1, 0, 25),
    keywords: ['HERETIC'],
    abilities: ['Chattel', 'Dark Blessing', 'Law of Hell'],
  },
  'Anointed Heavy Infantry': {
    ...line(6, 1, 1, 0, 32),
    keywords: ['HERETIC', 'STRONG'],
    kit: ['Reinforced Armour', 'Infernal Brand'],
  },
  'Artillery Witch': {
    ...line(6, 0, -1, 0, 32),
    keywords: ['HERETIC', 'ARTIFICIAL', 'NEGATE FEAR', 'NEGATE GAS'],
    abilities: ['Abiotic Life', 'Artillery Witch Battery', 'Levitate'],
    kit: ['Infernal Bomb'],
  },

  // Black Grail
  'Lord of Tumours': {
    ...line(6, 1, 4, 0, 50),
    keywords: ['BLACK GRAIL', 'ELITE', 'FEAR', 'LEADER', 'NEGATE GAS', 'STRONG', 'TOUGH'],
    abilities: ["Beelzebub's Touch", 'Crushing Blows', 'Undead Fortitude'],
  },
  'Plague Knight': {
    ...line(6, 0, 2, 0, 32),
    keywords: ['BLACK GRAIL', 'ELITE', 'FEAR', 'NEGATE GAS', 'STRONG'],
    abilities: ['Undead Fortitude'],
  },
  'Corpse Guard': {
    ...line(6, 0, 1, 0, 32),
    keywords: ['BLACK GRAIL', 'ELITE', 'FEAR', 'NEGATE GAS'],
    abilities: ['Bodyguard', 'Parasite Host', 'Undead Fortitude'],
  },
  'Grail Thrall': {
    ...line(5, null, -1, 0, 25),
    keywords: ['BLACK GRAIL', 'FEAR', 'NEGATE GAS'],
    abilities: ['Overwhelming Horde', 'Undead Fortitude'],
  },
  'Fly Thrall': {
    ...line(6, null, -1, 0, 25),
    keywords: ['BLACK GRAIL', 'FEAR', 'FLYING', 'NEGATE GAS'],
    abilities: ['Overwhelming Horde'],
  },
  'Hound of the Black Grail': {
    ...line(8, null, 1, 0, 60),
    keywords: ['BLACK GRAIL', 'FEAR', 'NEGATE GAS'],
    abilities: ['Disease Carrier', 'Frightening Speed', 'Teeth and Claws', 'Undead Fortitude'],
  },
  'Herald of Beelzebub': {
    ...line(10, 0, 0, 0, 40),
    keywords: ['BLACK GRAIL', 'FEAR', 'FLYING', 'NEGATE GAS', 'SKIRMISHER'],
    abilities: ['Infected Proboscis'],
  },
  Amalgam: {
    ...line(6, 0, 0, 0, 60),
    keywords: ['BLACK GRAIL', 'FEAR', 'NEGATE GAS', 'STRONG', 'TOUGH'],
    abilities: ['Six-armed Monstrosity', 'Corpulent', 'Trample', 'Unstoppable'],
  },

  // Court of the Seven-Headed Serpent
  Praetor: {
    ...line(8, 3, 3, 0, 50),
    keywords: ['THE COURT', 'DEMONIC', 'ELITE', 'FEAR', 'FLYING', 'LEADER', 'STRONG', 'TOUGH'],
    abilities: ['Goetic Powers'],
  },
  Sorcerer: {
    ...line(6, 1, 1, 0, 50),
    keywords: ['THE COURT', 'DEMONIC', 'ELITE', 'FEAR', 'FLYING'],
    abilities: ['Goetic Powers', 'Blessing of the Serpent Moon'],
  },
  'Hunter of the Left-Hand Path': {
    ...line(6, 2, 1, 0, 32),
    keywords: ['THE COURT', 'DEMONIC', 'ELITE', 'INFILTRATOR'],
    abilities: ['Left-Hand Path', 'Oracle Beast Cloak', 'Shadow-walker'],
    kit: ['Bow of Lethe'],
  },
  'Hell Knight': {
    ...line(6, 0, 2, 0, 40),
    keywords: ['THE COURT', 'DEMONIC', 'ELITE', 'STRONG'],
    abilities: ['Goetic Powers', 'Blood Magic'],
    kit: ['Infernal Iron Armour'],
  },
  'Pit Locust': {
    ...line(8, 0, 2, -2, 60),
    keywords: ['THE COURT', 'DEMONIC', 'FEAR', 'FLYING'],
    abilities: ['Poison Stingers'],
  },
  'Yoke Fiend': { ...line(6, 0, 1, 0, 32), keywords: ['THE COURT', 'DEMONIC'], abilities: ['Hateful', 'Torturer'] },
  'Desecrated Saint': {
    ...line(6, null, 3, -3, 60),
    keywords: ['THE COURT', 'DEMONIC', 'IGNORE OFF-HAND WEAPON', 'FEAR', 'STRONG', 'TOUGH'],
    abilities: ['Annihilator', 'Demonic Aura'],
  },

  // Mercenaries
  'Combat Biologist': {
    ...line(6, 0, 1, 0, 32),
    keywords: ['NEGATE FEAR'],
    abilities: ['Battlefield Vivisection', 'Prize Specimens'],
    kit: ['Gas Grenades', 'Vivisector', 'Standard Armour', 'Gas Mask'],
  },
  'Communicant Anti-Tank Hunter': {
    ...line(6, 1, 1, -1, 40),
    keywords: ['REGENERATE 1', 'STRONG', 'TOUGH'],
    abilities: ['Iron Fists'],
    kit: ['Anti-Materiel Rifle', 'Combat Helmet'],
  },
  'Goetic Warlock': {
    ...line(6, 1, 1, 0, 40),
    keywords: ['ARTIFICIAL', 'DEMONIC', 'FEAR'],
    abilities: ['Barbed Embrace', 'Iron-Clawed Hands', 'Goetic Gaze', 'Goetic Portal'],
    kit: ['Reinforced Armour'],
  },
  'Mamluk Faris': {
    ...line(6, 1, 1, 0, 32),
    keywords: ['FIRETEAM', 'IGNORE OFF-HAND WEAPON'],
    abilities: ['Automaton Destrier', 'Martial Prowess', 'Sworn Brethren'],
    kit: ['Jezzail', 'Reinforced Armour', 'Combat Helmet', 'Alchemical Ammunition'],
  },
  'Mendelist Ammo Monk': {
    ...line(6, -1, -1, 0, 25),
    abilities: ['Ammunition Sacrament', 'Faithful Followers'],
    kit: ['Gas Mask'],
  },
  Observer: {
    ...line(8, 1, 2, 0, 32),
    abilities: ['Eye of God', 'Lightning Speed', 'Temporal Fugue', 'Voice of God'],
    kit: ['Polearm', 'Standard Armour', 'Combat Helmet', 'Gas Mask', 'Medi-kit'],
  },
  'Scripture Guardian': {
    ...line(6, null, 1, 0, 40),
    keywords: ['GOLEM'],
    abilities: ['Slow', 'Vengeful Scripture'],
    kit: ['Reinforced Armour', 'Combat Helmet'],
  },
  'Sin Eater': {
    ...line(6, null, 2, 0, 50),
    keywords: ['DEMONIC', 'FEAR', 'STRONG', 'TOUGH'],
    abilities: ['Devour the Guilty'],
    kit: ['Tenderiser Maul', 'Reinforced Armour', 'Combat Helmet'],
  },
  'Sister of Saint Cosmas': {
    ...line(6, 0, 0, 0, 25),
    keywords: ['NEGATE FEAR'],
    abilities: ['Expert Medic', 'Finish the Fallen'],
    kit: ['Misericordia', 'Standard Armour', 'Gas Mask', 'Medi-kit'],
  },
  Witchburner: {
    ...line(6, 0, 1, 0, 32),
    keywords: ['ELITE', 'NEGATE FEAR'],
    abilities: ['Dignified Conduct', 'Divine Judgement'],
    kit: ['Gavel of Justice', 'Reinforced Armour', 'Combat Helmet'],
  },

  // Models that no list sells
  'Martyr Penitent': { ...line(6, 0, 1, 0, 25), keywords: ['PILGRIM'], abilities: ['Resurrected'] },
  'Takwin Homunculus': {
    ...line(6, 0, 0, 0, 25),
    keywords: ['SULTANATE', 'ARTIFICIAL'],
    abilities: ['Artificial Life', 'Pummelling Blows', 'Re-creation'],
  },
  'Trench Dog': {
    ...line(8, null, 0, 0, 25),
    abilities: ['Four Paws', 'Pack Loyalty', 'Teeth and Claws', 'The Dogs of War'],
  },
  Golem: {
    basedOn: 'Takwin Homunculus',
    keywords: ['GOLEM'],
    abilities: ['Pack Loyalty'],
    loses: ['SULTANATE', 'Re-creation'],
  },
  'Trench Dog (Guard Dog)': { basedOn: 'Trench Dog', kit: ['Guard Dog'] },
  'Trench Dog (Mercy Dog)': { basedOn: 'Trench Dog', kit: ['Mercy Dog'] },
  'Trench Dog (Martyrdom Dog)': { basedOn: 'Trench Dog', kit: ['Martyrdom Dog'] },
  'Trench Dog (Hellhound)': { basedOn: 'Trench Dog', kit: ['Hellhound'] },

  // Added by variants
  'Holy Warrior': { basedOn: 'Trench Cleric', abilities: ['Arise and be Healed!', 'Blessed Psalm'] },
  'Crimson Communicant': {
    ...line(6, -1, 1, 0, 40),
    keywords: ['NEW ANTIOCH', 'ELITE', 'STRONG', 'TOUGH'],
    abilities: ['Strength through Pain'],
    kit: ['Atonement Bell'],
  },
  'Red Brigade Trench Dog': { basedOn: 'Trench Dog' },
  'Master Assassin': { basedOn: 'Sultanate Assassin', keywords: ['LEADER', 'TOUGH'] },
  Dervish: {
    basedOn: 'Janissary',
    keywords: ['IGNORE OFF-HAND WEAPON'],
    abilities: ['Whirling Dervish'],
    loses: ['STRONG'],
  },
  Fāris: { basedOn: 'Janissary', keywords: ['ELITE'] },
  Silahdar: { basedOn: 'Yüzbaşı', keywords: ['STRONG'], loses: ['Mubarizun'] },
  Sipahi: { basedOn: 'Mamluk Faris' },
  'Barbed Wire Banshee': { basedOn: 'Chorister', abilities: ['Barbed Wire Banshee'], loses: ['Unholy Hymns'] },
  Executor: { basedOn: 'Plague Knight', ranged: 1, keywords: ['LEADER', 'TOUGH'] },
  Bereaved: { basedOn: 'Grail Thrall', ranged: 0 },
  'Butcher Knight': { basedOn: 'Plague Knight', abilities: ['Ravenous Infection'] },
  'Matagot Hag': {
    ...line(6, null, 2, 0, 60),
    keywords: ['BLACK GRAIL', 'ELITE', 'FEAR', 'LEADER', 'NEGATE GAS', 'TOUGH'],
    abilities: ['Pestilent', 'Undead Fortitude', 'Frenzied Followers', 'Cadre of Flesh', "Mother's Call"],
  },
  Ravenous: { basedOn: 'Grail Thrall', melee: 0, abilities: ['Gluttonous Horde', 'Ravenous Infection'] },
  'Cradle Thrall': { basedOn: 'Ravenous', keywords: ['INFILTRATOR'] },
  'Desiccated Husk': { basedOn: 'Corpse Guard', abilities: ['Shredding', 'More Worm Than Man'], loses: ['Bodyguard'] },
  'Gregori Gula': {
    ...line(9, null, 2, 0, 60),
    keywords: ['BLACK GRAIL', 'FEAR', 'FLYING', 'INFILTRATOR', 'NEGATE GAS'],
    abilities: ['Gnashing and Tearing', 'Plague-Ridden Flesh', 'Dormant Hunger', 'Vile Ferment'],
  },
  'Great Maw': { basedOn: 'Lord of Tumours', loses: ['LEADER'] },
};
