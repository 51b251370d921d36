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
  ...['Human Hands', 'Hypnotic Eyes', 'Inhuman Strength', 'Massive Size', 'Melee Might', 'Secrets of Takwin'],
  ...['Terrifying Appearance', 'Two Heads'],
];

/** "Leg Wound [31]" without the roll. */
export function withoutRoll(name: string): string {
  return cleanText(name).replace(/ ?\[[\d, –-]+\]$/, '');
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
    const name = catalog?.get(tail)?.name ?? SPACED.find((each) => squash(each) === tail);
    if (name) return name;
  }
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

/** Builders list the places found, and leave implied the lasting gain that a place always brings. */
export function explored(book: Rulebook, finds: string[], skills: string[]): Pick<Roster, 'finds' | 'perks'> {
  const implied = finds.filter(
    (find) => book.perks.get(find) && Object.keys(book.locations.get(find)?.options ?? {}).length === 1,
  );
  return { finds, perks: [...skills, ...implied.filter((perk) => !skills.includes(perk))] };
}
