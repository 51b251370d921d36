// Starter warbands of our own making. Each is legal and within 700 ducats in both editions.
import { ANTIOCH, COURT, GRAIL, HERETICS, PILGRIMS, SULTANATE } from './shorthand.ts';

export interface Starter {
  name: string;
  faction: string;
  patron: string;
  /** A name, a unit, and any kit beyond the unit's loadout. */
  fighters: [name: string, unit: string, ...extraKit: string[]][];
}

export const STARTERS: readonly Starter[] = [
  {
    name: 'Gatehouse Rifles',
    faction: ANTIOCH,
    patron: 'Temporal Lord',
    fighters: [
      ['Aldric', 'Lieutenant'],
      ['Benedek', 'Trench Cleric'],
      ['Corvin', 'Sniper Priest'],
      ['Dorte', 'Shocktrooper', 'Grenades'],
      ['Emeric', 'Shocktrooper', 'Grenades'],
      ['Frieda', 'Combat Medic'],
      ['Gregor', 'Yeoman', 'Standard Armour'],
      ['Hanne', 'Yeoman', 'Standard Armour'],
      ['Ivo', 'Yeoman'],
      ['Jutta', 'Yeoman'],
    ],
  },
  {
    name: 'Barefoot Procession',
    faction: PILGRIMS,
    patron: 'Learned Saint',
    fighters: [
      ['Amos', 'War Prophet'],
      ['Barnabas', 'Castigator'],
      ['Goliard', 'Communicant'],
      ['Dorcas', 'Stigmatic Nun', 'Standard Armour'],
      ['Eunice', 'Stigmatic Nun', 'Standard Armour'],
      ['Festus', 'Trench Pilgrim', 'Standard Armour'],
      ['Gideon', 'Trench Pilgrim', 'Standard Armour'],
      ['Huldah', 'Trench Pilgrim', 'Iron Capirote'],
      ['Ira', 'Trench Pilgrim'],
      ['The Debtor', 'Ecclesiastic Prisoner'],
    ],
  },
  {
    name: 'Cistern Watch',
    faction: SULTANATE,
    patron: 'Sublime Gate',
    fighters: [
      ['Arslan', 'Yüzbaşı'],
      ['Burhan', 'Jabirean Alchemist'],
      ['Cemile', 'Sultanate Assassin'],
      ['Davut', 'Janissary'],
      ['Emir', 'Janissary'],
      ['Ferhat', 'Sultanate Sapper'],
      ['Kumral', 'Lion of Jabir'],
      ['Halil', 'Azeb', 'Standard Armour'],
      ['İdris', 'Azeb', 'Standard Armour'],
      ['Kadir', 'Azeb'],
    ],
  },
  {
    name: 'Tallow Congregation',
    faction: HERETICS,
    patron: 'Infernal Noble',
    fighters: [
      ['Abiram', 'Heretic Priest'],
      ['Blight', 'Death Commando'],
      ['Cantor', 'Chorister'],
      ['Dross', 'Anointed Heavy Infantry'],
      ['Ember', 'Heretic Trooper', 'Standard Armour'],
      ['Flint', 'Heretic Trooper', 'Standard Armour'],
      ['Grist', 'Heretic Trooper', 'Standard Armour'],
      ['Hob', 'Heretic Trooper'],
      ['Itch', 'Wretched'],
      ['Jot', 'Wretched'],
    ],
  },
  {
    name: 'Sweet Rot',
    faction: GRAIL,
    patron: 'The Order of the Fly',
    fighters: [
      ['Old Abscess', 'Lord of Tumours'],
      ['Sir Bile', 'Plague Knight'],
      ['Canker', 'Corpse Guard'],
      ['Drone', 'Herald of Beelzebub', 'Standard Armour'],
      ['Egg-Bearer', 'Herald of Beelzebub', 'Standard Armour'],
      ['Fleck', 'Hound of the Black Grail'],
      ['Gnaw', 'Hound of the Black Grail'],
      ['Husk', 'Grail Thrall'],
      ['Ichor', 'Grail Thrall'],
      ['Jaundice', 'Grail Thrall'],
    ],
  },
  {
    name: 'Gilded Fang',
    faction: COURT,
    patron: 'Infernal Noble',
    fighters: [
      ['Azimar', 'Praetor'],
      ['Belisse', 'Sorcerer'],
      ['Carnifal', 'Hell Knight'],
      ['Drill', 'Pit Locust'],
      ['Eke', 'Yoke Fiend', 'Standard Armour'],
      ['Fetter', 'Yoke Fiend', 'Standard Armour'],
      ['Gall', 'Yoke Fiend', 'Standard Armour'],
      ['Hasp', 'Yoke Fiend'],
      ['Iota', 'Wretched'],
      ['Jetsam', 'Wretched'],
    ],
  },
];
