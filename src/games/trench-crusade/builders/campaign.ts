// What New Recruit and Trench Companion call factions, variants, skills and places, where the released rules differ.
import { variantSpellings, variants } from '../variants/index.ts';

const VARIANT_NAMES: Readonly<Record<string, readonly string[]>> = {
  'Stosstruppen of the Free State of Prussia': ['stortruppen'],
  'War Pilgrimage of Saint Methodius': ['warpilgimage'],
  'Heretic Naval Raiders': ['Naval Raid'],
  'The Red Brigade': ['Red Brigade'],
  'The Great Hunger': ['Great Hunger'],
};

/** Each with all that it is called. Rules that have no variants keep the name as a label. */
export const VARIANTS: readonly { name: string; faction: string; spellings: readonly string[] }[] = Object.entries(
  variants,
).map(([name, { faction }]) => ({
  name,
  faction,
  spellings: [...(variantSpellings.find(([first]) => first === name) ?? [name]), ...(VARIANT_NAMES[name] ?? [])],
}));

/** By the rules' name. Companion's ids stand without their prefix. */
export const MISSPELT: Readonly<Record<string, readonly string[]>> = {
  'New Antioch': ['The Prinicpality of New Antioch'],
  'Close Quarters Combat': ['Close Quarter Combat'],
  "Sultan's Favour": ['sultanfavour'],
  'Janissary Training': ['Jannisary Training'],
  'Knowledge of Sciences': ['Knowledge of the Sciences'],
  'Patron Skill': ['patronskill_end'],
  "Sniper's Nest": ['Sniper Nest'],
  'High-Ranking Captive': ['highrankingcaptain'],
  'Abandoned Resurrection Machine': ['Abandoned Ressurection Machine'],
  'Jabirean Alchemical Book': ['Jabierean Alchemical Books'],
  'Golgotha Tektites': ['Golgotha Tekites'],
  'Fruit from the Tree of Good and Evil Knowledge': [
    'Fruit from the Tree of Knowledge of Good and Evil',
    'Fruit from the Tree of Good and Evil',
  ],
};

/** What Companion's text calls the lasting gain of a place, by that choice's id. */
export const MODIFIERS: Readonly<Record<string, readonly string[]>> = {
  el_trenchmerchant_trade: ['Trench Merchant Trade'],
  el_ransackedalchemistworkshop_mod: ['Curative Fluids'],
  el_abandonedressurectionmachine_mod: ['Salvaged Resurrection Machine'],
  el_stashofdrugsanderotica_indulge: ['Indulge in Drugs & Erotica'],
  el_esotericlibrary_study: ['Study Esoteric Library'],
  el_esotericlibrary_plague: ['Plague Esoteric Library'],
  el_jabireanalchemicalbooks_keep: ['Keep Alchemical Books'],
  el_jabireanalchemicalbooks_study: ['Study Alchemical Books'],
  el_sampleofholydna: ['Sample of Holy DNA'],
  el_golgothatektites_apply: ['Apply Golgotha Tektites'],
  el_fruitfromthetreeofgoodandevilknowledge: ['Fruit from the Tree of Good and Evil Knowledge'],
};
