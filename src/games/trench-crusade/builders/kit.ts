// What New Recruit and Trench Companion call kit and upgrades, where the released rules differ.
import { FACTION_UPGRADES, upgrades } from '../released/upgrades.ts';
import { variants } from '../variants/index.ts';

/**
 * By the rules' name. Companion's ids stand without their `eq_` or `up_`.
 * A builder's name that stands under several means the one that is meant for the fighter's unit.
 */
export const KIT_NAMES: Readonly<Record<string, readonly string[]>> = {
  'Trench Mole': ['Infiltrator'],
  'Forward Positions': ['Infiltrator'],
  'Assassin Acolyte': ['Infiltrator'],
  'Unseen Advance': ['Infiltrator'],
  'Loyal Hound': ['trenchdog_fireteam', 'Loyal Dog'],
  "Man's Best Friend": ['trenchdog_fireteam', 'Loyal Dog'],
  'Machine Armour': ['Highland Machine Armour'],
  Flanking: ['Vanguard'],
  'Guns Blazing': ['Gunslinger'],
  "Supreme Pontiff's Crucifix": ['supremepontiffcrucifix', 'Crucifix of the Supreme Pontiff'],
  Anfarro: ["Anfarro (Warrior's Crown)"],

  'Iron Capirote': ['ironcapriote'],
  'Flail/Scourge': ['scourgewhipflail'],

  'Light Skirmisher': ['Skirmisher'],
  Kavass: ['Melee Might'],
  Fear: ['Fierce and Brave', 'Fierce Lion'],
  'Cartography & Geometry': ['Cartography and Geography'],
  'Philosophy, Poetry and Theology': ['philosophypoetrytheology'],
  'Great Sword/Axe': ['Mamluk Greatsword', 'Greatsword / Axe'],
  'Masterwork Jezzail': ['Masterworks Jezzail'],
  'Elixir of Al-Khidr': ['exlixerofalkhidr', 'Elixer of Al-Khidr'],

  'Heretic Legionnaire': [
    'heretictrooper_hereticlegionnaire_ranged',
    'heretictrooper_hereticlegionnaire_melee',
    'Ranged Legionnaire',
    'Melee Legionnaire',
    'Legionnaire',
  ],
  'Silenced Pistol': ['silenecedpistol'],
  'Anti-Materiel Rifle': ['Anti-Material Rifle'],
  'The Mark of Cain': ['themarkofcain'],
  'Chainsaw Mouth': ['warwolfchainmaw', 'Chain Maw'],
  'Shredding Claws': ['warwolfshreddingclaws'],
  'Infernal Bomb': ['artillerywitchinfernalbomb'],
  'Gas Bombs': ['artillerywitchinfernalgasbomb', 'Infernal Gas Bomb'],
  'Tenderiser Maul': ['sineatertenderizermaul', 'Tenderizer Maul'],

  'Knight Companion of the Fly': [
    'plagueknightcompanionofthefly_base',
    'plagueknightcompanionofthefly_ranged',
    'plagueknightcompanionofthefly_melee',
    'Ranged Knight',
    'Melee Knight',
  ],
  'Plague Almoner': ['plagueknightalmoner'],
  'Knight of the Rotten Cross': ['plagueknightrottencross'],
  'Butcher King': ['plagueknightrankbutcherking'],
  'Knight Companion of the Feast': ['plagueknightrankofthefeast', 'Knightly Rank of the Feast'],
  'Knight of Twin Cleavers': ['plagueknightrankofferocity'],
  'Infested Carcasses': ['Infectious Hound'],
  'Maddening Buzzing': ['Maddening Buzz'],
  'Urn of the Bitter Ashes': ['Urn of Bitter Ashes'],

  'Call of the Flesh': ['Call of Flesh'],
  'Greedy Hearts': ['Universal Greed'],

  'Saintly Relic': ["Saint's Reliquary"],
  'Skull Relic': ['faithfulskull', "Faithful Saint's Skull"],
  'Screaming Skull': ['hellskull', "Hell Saint's Skull", 'Blasphemous Banner'],
};

/** One entry in a builder, and several items in the rules. */
export const KIT_SETS: Readonly<Record<string, readonly string[]>> = {
  'Communicant Cross': ['Iron Capirote', 'Gas Mask'],
  'Alchemical Jezzail': ['Jezzail', 'Alchemical Ammunition'],
  'Polearm and Shield': ['Polearm', 'Trench Shield'],
};

/** Bought as an upgrade in a builder, and a unit of its own in the rules. */
export const UNIT_UPGRADES: Readonly<Record<string, readonly string[]>> = {
  'Martyr Penitent': ['resurrection', 'Martyr Penitent Ressurection', 'Martyr Penitent'],
};

/** Entries that say something about a fighter, and are no item. Each becomes this note; an empty one is dropped. */
export const REMARKS: Readonly<Record<string, readonly string[]>> = {
  '': ['Unarmed', 'unarmed_nopenalty', "Mother's Call"],
  'Ranged +1, by upgrade': [
    'heretictrooper_hereticlegionnaire_ranged',
    'Ranged Legionnaire',
    'plagueknightcompanionofthefly_ranged',
    'Ranged Knight',
  ],
  'Melee +1, by upgrade': [
    'heretictrooper_hereticlegionnaire_melee',
    'Melee Legionnaire',
    'plagueknightcompanionofthefly_melee',
    'Melee Knight',
  ],
  'Armour treated with Golgotha Tektites': ['Golgotha Tektites'],
  'Ate the Fruit from the Tree of Good and Evil Knowledge': [
    'fruit',
    'Eat of the Fruit',
    'Consume the Fruit from the Tree of Knowledge of Good and Evil',
  ],
};

/** Companion's ids drop the spaces, so under rules that lack these they would show as one word. */
export const SPACED: readonly string[] = [
  ...[
    upgrades,
    ...Object.values(FACTION_UPGRADES),
    ...Object.values(variants).map((each) => each.upgrades ?? {}),
  ].flatMap(Object.keys),
  ...['House of Wisdom', 'Patron Skill', 'Miasma of Pestilence', 'Rapturous Feast', 'Vile Churning'],
  ...['Virulent Clot', 'Weeping Buboes'],
];
