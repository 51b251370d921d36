// The names and ids that list builders use, and how they map to a ruleset's.

import type { Roster } from '../../commands/roster-form.ts';
import type { Catalog } from '../../rules/catalog.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { cleanText, squash } from '../../text/names.ts';

/** New Recruit puts one before a promoted model's type. */
const PROMOTION_PREFIXES = ['Favoured', 'Commissioned Officer', 'Exalted', 'Blasphemous', 'Ascendant', 'Putrid'];

/** Types that a variant or a builder renames, by squashed name, Companion id or New Recruit entry id. */
const UNITS = new Map([
  ['kavass', 'Azeb'],
  ['0e7e9167f0449493', 'Azeb'],
  ['takwincreation', 'Homunculus'],
  ['takwincreationgolem', 'Golem'],
]);

/** Variants by faction, each with the ids under which Trench Companion misspells or shortens it. */
const VARIANTS: Record<string, string[][]> = {
  'New Antioch': [
    ['Papal States Intervention Force', 'papalstates'],
    ['Eire Rangers'],
    ['Stosstruppen of the Free State of Prussia', 'stortruppen'],
    ['Kingdom of Alba Assault Detachment', 'kingdomofalba'],
    ['Expeditionary Forces of Abyssinia', 'abyssinia'],
  ],
  'Trench Pilgrims': [
    ['Procession of the Sacred Affliction', 'sacredaffliction'],
    ['Cavalcade of the Tenth Plague', 'tenthplague'],
    ['War Pilgrimage of Saint Methodius', 'warpilgimage'],
  ],
  'Iron Sultanate': [['House of Wisdom'], ["Fida'i of Alamut"], ['Defenders of the Iron Wall']],
  'Heretic Legion': [['Heretic Naval Raiders', 'navalraid'], ['Trench Ghosts'], ['Knights of Avarice']],
  'Black Grail': [['Dirge of the Great Hegemon']],
};

/** Companion's ids drop the spaces. These names are in no ruleset, and would otherwise show as one word. */
const SPACED = [
  ...['Additional Arm', 'Elemental Resistance', 'Fierce and Brave', 'Gargantuan Size', 'Hawk Eyes', 'House of Wisdom'],
  ...[
    'Human Hands',
    'Hypnotic Eyes',
    'Inhuman Strength',
    'Massive Size',
    'Melee Might',
    'Patron Skill',
    'Secrets of Takwin',
  ],
  ...['Terrifying Appearance', 'Two Heads'],
];

/**
 * Skills and places that a builder misspells, by squashed name or id.
 * They stand here, and not among a ruleset's spellings, so that campaigns with stored rules know them too.
 */
const MISSPELT = new Map([
  ['closequartercombat', 'Close Quarters Combat'],
  ['sultanfavour', "Sultan's Favour"],
  ['knowledgeofthesciences', 'Knowledge of Sciences'],
  ['snipernest', "Sniper's Nest"],
  ['highrankingcaptain', 'High-Ranking Captive'],
  ['abandonedressurectionmachine', 'Abandoned Resurrection Machine'],
  ['golgothatekites', 'Golgotha Tektites'],
  ['fruitfromthetreeofknowledgeofgoodandevil', 'Fruit from the Tree of Good and Evil Knowledge'],
  ['fruitfromthetreeofgoodandevil', 'Fruit from the Tree of Good and Evil Knowledge'],
]);

function respelt(name: string): string {
  return MISSPELT.get(squash(name)) ?? name;
}

/** "Leg Wound [31]" without the roll, and in the rulebook's spelling. */
export function plainName(name: string): string {
  return respelt(cleanText(name).replace(/ ?\[[\d, –-]+\]$/, ''));
}

/** The ruleset's unit for a builder's type, if it has one. `ids` are tried after the name. */
export function knownUnit(book: Rulebook, faction: string, type: string, ...ids: string[]): string | undefined {
  const prefix = PROMOTION_PREFIXES.find((each) => type.startsWith(`${each} `)) ?? '';
  const candidates = [type, type.slice(prefix.length), ...ids].flatMap((name) => [
    name,
    UNITS.get(squash(name)) ?? name,
  ]);
  return candidates.map((name) => book.unit(faction, name)?.name).find(Boolean);
}

/** A builder's faction, which may name only a variant, or both. */
export function allegianceOf(book: Rulebook, faction: string, variant = ''): Pick<Roster, 'faction' | 'variant'> {
  const known = book.factions.get(faction)?.name;
  const written = squash(variant || (known ? '' : faction));
  for (const [parent, variants] of Object.entries(VARIANTS)) {
    const [name] = variants.find((spellings) => spellings.some((spelling) => written.includes(squash(spelling)))) ?? [];
    if (name) return { faction: known ?? parent, variant: name };
  }
  return { faction: known ?? (faction || undefined), variant: variant || undefined };
}

/** The name behind a Companion id such as "sk_pointblank" or "el_blackmarket_cf". */
export function nameOfId(id: string, catalog?: Catalog<object>): string {
  const words = id
    .slice(0, 200)
    .replace(/^[a-z]{2}_|_cf$/g, '')
    .split('_');
  // An id may start with its family, as in "up_secrets_secretsoftakwin".
  for (const tail of words.map((_, i) => words.slice(i).join(''))) {
    const name =
      catalog?.get(respelt(tail))?.name ?? MISSPELT.get(tail) ?? SPACED.find((each) => squash(each) === tail);
    if (name) return name;
  }
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

/** The ruleset's unit for a Companion id such as "md_azeb_mv_kavass". */
export function unitOfId(book: Rulebook, faction: string, id: string): string | undefined {
  const ids = id.replace(/^md_/, '').split('_mv_');
  return knownUnit(book, faction, ids[0] ?? '', ...ids);
}

/** A fighter who was never renamed has the type for a name. */
export function ownName(book: Rulebook, faction: string, name: string, unit: string): string | undefined {
  const written = cleanText(name);
  return written === '' || written === unit || knownUnit(book, faction, written) === unit ? undefined : written;
}
