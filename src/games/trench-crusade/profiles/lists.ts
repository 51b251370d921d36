// Faction rules, and how each variant and sin differs from its faction.
import type { Aura, Rule } from '../../../rules/profiles/effects.ts';
import type { Profiles } from '../../../rules/profiles/schema.ts';
import { dice, effect, gains, injuryDice, modifies, partly, QUICK, reacts, trait, unmodelled } from './shorthand.ts';

const ANTIOCH = 'New Antioch';
const PILGRIMS = 'Trench Pilgrims';
const SULTANATE = 'Iron Sultanate';
const HERETICS = 'Heretic Legion';
const GRAIL = 'Black Grail';
const COURT = 'Court of the Seven-Headed Serpent';

const once = (rule: Rule): Rule => ({ ...rule, warband: true });
const saint = (rule: Rule): Rule => ({ ...rule, only: ['Desecrated Saint'] });
const aura = (about: string, spread: Aura): Rule => saint({ about, aura: spread });

export const factions: Profiles['factions'] = {
  [ANTIOCH]: {
    keyword: 'NEW ANTIOCH',
    rules: {
      Fireteams: once(trait('two pairs may each activate as one', { fireteams: 2 })),
      'Concentrated Attack': trait("a fireteam's second hit makes a bloodbath for 3 blood", { concentrate: true }),
    },
  },
  [PILGRIMS]: { keyword: 'PILGRIM' },
  [SULTANATE]: { keyword: 'SULTANATE' },
  [HERETICS]: { keyword: 'HERETIC' },
  [GRAIL]: {
    keyword: 'BLACK GRAIL',
    rules: {
      'Dread of the Grail': once(
        modifies(
          'mortal enemies check morale at -1 die',
          dice('enemyMorale', -1, { notAgainst: ['BLACK GRAIL', 'THE COURT'] }),
        ),
      ),
    },
  },
  [COURT]: {
    keyword: 'THE COURT',
    units: { Wretched: { keywords: ['THE COURT'], loses: ['HERETIC', 'Chattel', 'Dark Blessing'] } },
  },
};

const bereaved = { ranged: 0 };

export const variants: Profiles['variants'] = {
  'Papal States Intervention Force': {
    faction: ANTIOCH,
    units: { 'Trench Cleric': { keywords: ['LEADER'], abilities: ['Arise and be Healed!'] } },
  },
  'Éire Rangers': {
    faction: ANTIOCH,
    units: {
      Lieutenant: { keywords: ['SKIRMISHER'], loses: ['Hold Your Fire!'] },
      'Trench Cleric': { abilities: ['Arise and be Healed!', 'Away Serpents!'], loses: ['Onward Christian Soldiers!'] },
    },
    rules: {
      'Hit & Run Tactics': modifies(
        '-1 die to attacks on it as it retreats',
        dice('attacked', -1, { if: ['targetRetreating'] }),
      ),
    },
  },
  'Kingdom of Alba Assault Detachment': {
    faction: ANTIOCH,
    units: {
      Lieutenant: { keywords: ['STRONG'] },
      'Shock Trooper': { keywords: ['STRONG'] },
      'Mechanized Heavy Infantry': { ranged: 0, melee: 1 },
    },
    rules: {
      Brave: once(modifies('+1 die to morale', dice('morale', 1))),
      'Celtic Machine Armour': trait('Machine Armour keeps the full charge bonus', { shortCharge: -1 }),
      'Rampant Charge': gains('IGNORE DEFENDED OBSTACLE'),
    },
  },
  'Stosstruppen of the Free State of Prussia': {
    faction: ANTIOCH,
    units: { 'Shock Trooper': { loses: ['Assault Drill'] } },
    rules: {
      'Expert Fireteams': once(trait('a third fireteam', { fireteams: 1 })),
      'Masters of the Grenade': { about: 'grenades fly 4" further', weapons: [{ kind: 'grenade', range: 4 }] },
    },
  },
  'Expeditionary Forces of Abyssinia': {
    faction: ANTIOCH,
    rules: {
      'Short-Range Marksmanship': {
        about: '+1 die at short range with guns that are not HEAVY',
        only: ['Lieutenant', 'Yeoman'],
        weapons: [{ kind: 'gun', without: ['HEAVY'], modifiers: [dice('shoot', 1, { if: ['shortRange'] })] }],
      },
    },
  },
  'The Red Brigade': {
    faction: ANTIOCH,
    rules: {
      'Wear and Tear': once(unmodelled('starts with 1 blood for each 200 ducats fielded')),
      'No Retreat': partly(trait('never retreats', { noRetreat: true }), 'the exception for Mercy Dogs'),
    },
  },
  'Procession of the Sacred Affliction': {
    faction: PILGRIMS,
    units: { 'Ecclesiastic Prisoner': { loses: ['Iron Capirote'] } },
    rules: {
      'Punishing Millstones': {
        ...modifies('+1 injury die in melee on Down enemies', injuryDice('melee', 1, { if: ['targetDown'] })),
        except: ['Ecclesiastic Prisoner'],
      },
    },
  },
  'War Pilgrimage of Saint Methodius': {
    faction: PILGRIMS,
    units: { 'Anchorite Shrine': { ranged: 0, loses: ['Broken on the Wheel'] } },
  },
  'Cavalcade of the Tenth Plague': {
    faction: PILGRIMS,
    units: {
      Castigator: { keywords: ['TOUGH'] },
      'War Prophet': { abilities: ['Day of His Wrath'], loses: ['Laying on of Hands'] },
    },
    rules: {
      'Favour of the Lord': once(
        partly(
          reacts('one fighter is blessed each turn', { when: 'turnStarts', to: 'self', effects: [effect('blessing')] }),
          'the choice: it goes to the first on the roster',
        ),
      ),
    },
  },
  "Fida'i of Alamut": { faction: SULTANATE, rules: { 'Killing Squad': once(trait('one fireteam', { fireteams: 1 })) } },
  'House of Wisdom': { faction: SULTANATE },
  'Defenders of the Iron Wall': {
    faction: SULTANATE,
    units: { Janissary: { keywords: ['ELITE'] } },
    rules: {
      'Marksmanship of the Iron Wall': modifies('elevation gives +2 dice', dice('shoot', 1, { if: ['elevated'] })),
      'Siege Jezzail Teams': {
        about: '+1 die with a Siege Jezzail beside a friend',
        weapons: [{ named: ['Siege Jezzail'], modifiers: [dice('shoot', 1, { if: ['supported'] })] }],
      },
    },
  },
  'Trench Ghosts': {
    faction: HERETICS,
    units: { 'Anointed Heavy Infantry': { loses: ['Infernal Brand'] } },
    rules: {
      'Undead Horror': gains('FEAR', 'NEGATE DIFFICULT TERRAIN', 'NEGATE GAS'),
      'Semi-corporeal': modifies('-1 injury die when shot', injuryDice('shotAt', -1)),
      'Slow and Creeping': {
        about: 'Dashes 3"; -1 die against retreating enemies',
        traits: { dashLimit: 3 },
        modifiers: [dice('melee', -1, { if: ['targetRetreating'] })],
      },
    },
  },
  'Knights of Avarice': {
    faction: HERETICS,
    units: {
      'Artillery Witch': { kit: ['Gas Bombs'], loses: ['Infernal Bomb'] },
      'Heretic Priest': { abilities: ['Price of Greed'], loses: ['Puppet Master'] },
    },
  },
  'Heretic Naval Raiders': {
    faction: HERETICS,
    units: { 'Artillery Witch': { loses: ['Artillery Witch Battery'] } },
    rules: { 'Fast as Lightning': QUICK },
  },
  'Dirge of the Great Hegemon': {
    faction: GRAIL,
    units: { 'Grail Thrall': bereaved, 'Fly Thrall': bereaved },
    rules: {
      "Hegemon's Will": {
        ...unmodelled("spends the enemy's infection to drive the Bereaved on"),
        only: ['Plague Knight'],
      },
    },
  },
  'The Great Hunger': {
    faction: GRAIL,
    units: { 'Plague Knight': { abilities: ['Ravenous Infection'] } },
    rules: { 'Eternal Appetence': once(unmodelled('each turn, one of four hungers takes those near the Hag')) },
  },
  Wrath: {
    faction: COURT,
    rules: {
      'Aura of Wrath': aura('friends within 8" have +1 die in melee and to Dash', {
        to: 'friends',
        within: 8,
        modifiers: [dice('melee', 1), dice('dash', 1)],
      }),
    },
  },
  Envy: {
    faction: COURT,
    rules: { 'Aura of Envy': saint(unmodelled('enemies within 12" cannot charge into a melee')) },
  },
  Lust: {
    faction: COURT,
    rules: {
      'Aura of Lust': aura('the armour of enemies within 4" fails', {
        to: 'enemies',
        within: 4,
        traits: { stripped: true },
      }),
    },
  },
  Pride: {
    faction: COURT,
    rules: {
      'Aura of Pride': saint(
        reacts('bloods enemies within 8" after it acts', {
          when: 'activationEnds',
          to: 'enemies',
          within: 8,
          effects: [effect('blood')],
        }),
      ),
    },
  },
  Sloth: {
    faction: COURT,
    rules: {
      'Aura of Sloth': aura('Minor Hits put enemies within 8" Down', {
        to: 'enemies',
        within: 8,
        converts: [{ from: 'minorHit', to: 'down' }],
      }),
    },
  },
  Gluttony: {
    faction: COURT,
    rules: {
      'Aura of Gluttony': aura('living enemies within 8" roll at -1 die', {
        to: 'enemies',
        within: 8,
        except: ['BLACK GRAIL', 'ARTIFICIAL'],
        modifiers: [dice('any', -1)],
      }),
    },
  },
  Greed: {
    faction: COURT,
    rules: { 'Aura of Greed': saint(trait('enemies charging from within 12" must pick it', { lure: 12 })) },
  },
};
