// What New Recruit and Trench Companion call the units, where the released rules differ.
// These are no part of a ruleset's spellings, so that campaigns with stored rules know them too.
import { variants } from '../variants/index.ts';

/** By the rules' name. Companion's ids stand without their `md_`. */
export const UNIT_NAMES: Readonly<Record<string, readonly string[]>> = {
  Lieutenant: ['Eire Lieutenant', 'Highland Lieutenant'],
  'Trench Cleric': ['Lector', 'Eire Warrior Priest'],
  'Holy Warrior': ['trenchcleric_ethiopia'],
  Yeoman: ['Survivor Yeoman'],
  'Mechanized Heavy Infantry': ['Highland Mechanised Infantry', 'Abyssinian Mechanised Infantry'],
  'Red Brigade Trench Dog': ['Trench Dogs of the Red Brigade'],
  'War Prophet': ['War Prophet (Cavalcade of the Tenth Plague)'],
  'Ecclesiastic Prisoner': ['Ecclesiastic Prisoner (Sacred Affliction)'],
  'Stigmatic Nun': ['Stigmatic Nun (War Pilgrimage of Saint Methodius)'],
  'Anchorite Shrine': ['Anchorite Shrine (War Pilgrimage of Saint Methodius)'],
  'Martyr Penitent': ['trenchpilgrim_martyr'],
  'Sister of Saint Cosmas': ['combatmedic_mv_pilgrim', 'Combat Medic (Pilgrim)'],
  // Both builders call an Azeb so whether or not the upgrade of that name was bought.
  Azeb: ['Kavass', 'Assassin Acolyte'],
  Janissary: ['Janissary Officer', 'Officier Janissary'],
  Dervish: ['Dervishes'],
  Sipahi: ['Sipahi Automaton Cavalry', 'Sipahi Captain'],
  Homunculus: ['takwincreation'],
  'Heretic Priest': ['Heretic Priest of Mammon'],
  Chorister: ['heretichorister'],
  'Barbed Wire Banshee': ['Banshee'],
  'Anointed Heavy Infantry': ['Annointed Heavy Infantry', 'Annointed Heavy Infantry (Trench Ghost)'],
  'Artillery Witch': ['Artillery Witches of Mammon'],
  'Plague Knight': ['Butcher Knight', 'The Lamentor'],
  'Hound of the Black Grail': ['Prowler', 'Wailers'],
  'Herald of Beelzebub': ['Weepers'],
  'Grail Thrall': ['Bereaved'],
  'Fly Thrall': ['Fly Bereaved'],
  Ravenous: ['grailthrall_hunger'],
  'Cradle Thrall': ['grailthrall_cradle_hunger'],
  'Desiccated Husk': ['corpseguard_husk', 'Dessicated Husk'],
  'Gregori Gula': ['gergorigula'],
};

export interface UnitType {
  unit: string;
  /** The upgrade or item that makes the unit this type. */
  has?: string;
}

const dog = (has: string): UnitType => ({ unit: 'Trench Dog', has });
const flying = (unit: string): UnitType => ({ unit, has: 'Hellfly Host' });
const mine: UnitType = { unit: 'Heretic Trooper', has: 'Sarcophagus Mine' };

/** What a builder has as a type of its own, and the rules as a unit with an upgrade. */
export const UPGRADED_TYPES: Readonly<Record<string, UnitType>> = {
  'Trench Mole': { unit: 'Yeoman', has: 'Trench Mole' },
  'Skirmisher Azeb': { unit: 'Azeb', has: 'Light Skirmisher' },
  Legionnaire: { unit: 'Heretic Trooper', has: 'Heretic Legionnaire' },
  'Sarcophagus Mine': mine,
  heretictrooper_mine: mine,
  'Cradle Fly Thrall': flying('Cradle Thrall'),
  grailthrall_flythrall_cradle_hunger: flying('Cradle Thrall'),
  ...Object.fromEntries(
    ['Guard Dog', 'Attack Dog', 'Mercy Dog', 'Martyrdom Dog', 'Hellhound'].map((name) => [name, dog(name)]),
  ),
};

/** Units of a variant's own that a builder still calls by the faction's name. */
export const STAND_INS: Readonly<Record<string, Readonly<Record<string, UnitType>>>> = {
  'The Great Hunger': { 'Grail Thrall': { unit: 'Ravenous' }, 'Fly Thrall': flying('Ravenous') },
  'The Red Brigade': { 'Trench Dog': { unit: 'Red Brigade Trench Dog' } },
};

/** What a unit is read as under rules that lack it. */
export const OLDER_UNITS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    Object.values(variants).flatMap(({ units = {} }) =>
      Object.entries(units).flatMap(([name, { like }]) => (like ? [[name, like]] : [])),
    ),
  ),
  'Red Brigade Trench Dog': 'Trench Dog',
  'Sister of Saint Cosmas': 'Combat Medic',
};

/** New Recruit puts one before a promoted model's type. */
export const PROMOTION_PREFIXES: readonly string[] = [
  'Favoured',
  'Commissioned Officer',
  'Exalted',
  'Blasphemous',
  'Ascendant',
  'Putrid',
];

/**
 * New Recruit has one entry for a Homunculus and a Golem. It is a Golem unless `variant` hires it,
 * and there too if it came by the `link` of the Book of Golems.
 */
export const GOLEM = {
  unit: 'Golem',
  entry: 'Homunculus',
  variant: 'House of Wisdom',
  link: '8891-b3fa-58ca-f1fc',
} as const;

/** New Recruit's entry ids, which stay when a variant renames a model. */
export const ENTRY_IDS: Readonly<Record<string, readonly string[]>> = {
  'Plague Knight': ['43b9-c7fd-4680-3e7a'],
  'Hound of the Black Grail': ['5df2-ef54-85ea-adfe'],
  'Grail Thrall': ['ec39-f328-bad6-a586'],
  'Herald of Beelzebub': ['8f23-4665-3322-ca92'],
  Amalgam: ['036b-eb9f-9b58-fa7e'],
  'Lord of Tumours': ['80e3-313d-1c13-05a0'],
  'Corpse Guard': ['7e0b-de14-f14c-8ea0'],
  'Matagot Hag': ['a657-8944-aecd-713d'],
  'Gregori Gula': ['6291-8d16-b2c8-d9a7'],
  'Cradle Thrall': ['a6af-5458-9dbb-7dd4'],
  Homunculus: [
    'dda8-eeec-a07e-ed88',
    'e6f9-0f05-aa5b-06cd',
    '2f82-e47f-c162-9152',
    '2d0c-00e9-7897-83d7',
    '3eda-5baa-29d3-d617',
  ],
  Praetor: ['68a4-5af6-6f09-aeab'],
  Sorcerer: ['322d-1a69-dc2a-2e26'],
  'Hunter of the Left-Hand Path': ['bf89-44f3-36a0-c7b4'],
  'Hell Knight': ['64c4-6b74-0805-0e82'],
  'Yoke Fiend': ['658a-8247-8e8a-8f85'],
  Wretched: ['a957-7766-e2fa-f4b3', 'cf02-7a3e-ffbf-d7f9'],
  'Pit Locust': ['a81c-9cc6-8d4c-1d5e'],
  'Desecrated Saint': ['0447-09f8-8cc2-64da'],
  'Anointed Heavy Infantry': ['15bf-43f1-0650-1070'],
  'Heretic Priest': ['8983-6564-96c7-fd33'],
  'Death Commando': ['77f7-5569-472a-6e92'],
  Chorister: ['fe81-08b2-7161-d4cb'],
  'War Wolf Assault Beast': ['eab4-df0a-d8f3-302d'],
  'Artillery Witch': ['f2d9-0f99-61a1-fce5'],
  'Heretic Trooper': ['3844-b41c-9ecc-85b9'],
  'Sultanate Sapper': ['e874-ea2b-96ed-0f9a'],
  'Jabirean Alchemist': ['7c17-5f75-6fd9-73cf'],
  Janissary: ['58c8-0815-71a7-27fb'],
  'Brazen Bull': ['e62d-c06e-ce35-428b'],
  'Sultanate Assassin': ['62d4-d89a-f7e2-7d3b'],
  Yüzbaşı: ['9c5a-601e-6b16-320d'],
  Azeb: ['0e7e-9167-f044-9493'],
  'Lion of Jabir': ['f63f-ac9a-639b-b7ba'],
  Lieutenant: ['e578-1122-47cb-10ad'],
  'Trench Cleric': ['f8bc-5df8-1768-a72a'],
  Yeoman: ['f2c3-86d1-5924-093f'],
  'Sniper Priest': ['dd59-a783-dbb5-242f'],
  'Shock Trooper': ['579e-2810-d1cf-454b'],
  'Combat Engineer': ['50d8-f63e-e01d-2698'],
  'Combat Medic': ['3523-c775-3603-dbeb'],
  'Mechanized Heavy Infantry': ['3133-240a-a0cc-9cb4'],
  'Red Brigade Trench Dog': ['e558-982e-ccda-bbe7'],
  'Crimson Communicant': ['08ba-0a4d-5ba4-dff6'],
  Castigator: ['260d-6d69-cde5-67b7'],
  'Trench Pilgrim': ['3249-993c-9f42-06ad'],
  Communicant: ['d21f-81f7-cf6f-690e'],
  'War Prophet': ['3d5c-4325-5a12-5010'],
  'Ecclesiastic Prisoner': ['a43e-f0e1-fb97-0291'],
  'Stigmatic Nun': ['caa2-22ce-1bc5-4d51'],
  'Anchorite Shrine': ['f2e8-cc7b-df49-4819'],
  'Sister of Saint Cosmas': ['39c2-abb6-fef0-f96e'],
  Observer: ['886c-6e17-ab87-8c9c'],
  'Communicant Anti-Tank Hunter': ['f1b3-1797-9928-0a6f'],
  Witchburner: ['fb45-9c9c-7cf1-6745'],
  'Sin Eater': ['4703-d968-d52d-46b5'],
  'Mendelist Ammo Monk': ['0923-5700-c9f0-2ef6'],
  'Trench Dog': ['52e5-2006-85e1-a7c7'],
  'Mamluk Faris': ['22b8-dc59-428d-87cd'],
  'Scripture Guardian': ['08cc-f1b9-e991-e191'],
  'Goetic Warlock': ['e9cd-3848-885f-bdac'],
};
