// Starter warbands of our own making. Each is legal and within 700 ducats in both editions.
import type { Starter } from '../../rules/schema.ts';
import { ANTIOCH, COURT, GRAIL, HERETICS, PILGRIMS, SULTANATE } from './shorthand.ts';

type Line = [name: string, unit: string, ...extraKit: string[]];

export function starter(name: string, patron: string, lines: Line[]): Starter {
  return { name, patron, fighters: lines.map(([name, unit, ...kit]) => ({ name, unit, kit })) };
}

/** By faction. */
export const STARTERS: Readonly<Record<string, Starter>> = {
  [ANTIOCH]: starter('Gatehouse Rifles', 'Temporal Lord', [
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
  ]),
  [PILGRIMS]: starter('Barefoot Procession', 'Learned Saint', [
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
  ]),
  [SULTANATE]: starter('Cistern Watch', 'Sublime Gate', [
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
  ]),
  [HERETICS]: starter('Tallow Congregation', 'Infernal Noble', [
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
  ]),
  [GRAIL]: starter('Sweet Rot', 'The Order of the Fly', [
    ['Old Abscess', 'Lord of Tumours'],
    ['Sir Bile', 'Plague Knight'],
    ['Canker', 'Corpse Guard'],
    ['Drone', 'Herald of Beelzebub'],
    ['Egg-Bearer', 'Herald of Beelzebub'],
    ['Fleck', 'Hound of the Black Grail'],
    ['Gnaw', 'Hound of the Black Grail'],
    ['Husk', 'Grail Thrall'],
    ['Ichor', 'Grail Thrall'],
    ['Jaundice', 'Grail Thrall'],
  ]),
  [COURT]: starter('Gilded Fang', 'Infernal Noble', [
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
  ]),
};
