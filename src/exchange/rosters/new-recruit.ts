// New Recruit and BattleScribe lists. BattleScribe writes no `group`, so names are also looked up in the rules.

import type { RosterFighter } from '../../commands/roster-form.ts';
import type { Item } from '../../roster/model.ts';
import { kitValue } from '../../roster/value.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { skillCharts } from '../../steps/experience/settings.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Refusal } from '../../validation/refusal.ts';
import { isKit, outfitted, stashed } from './builder-kit.ts';
import { allegianceOf, plainName } from './builder-names.ts';
import { typeOfEntry } from './builder-units.ts';
import { explored, findOfName } from './exploration.ts';
import { type Force, fullPrice, isIn, outermost, ownPrice, readTree, type Selection } from './new-recruit-tree.ts';
import { checkTotal, type Price } from './prices.ts';
import { leastXp, numberNamesakes, type Reading } from './reading.ts';

/** Entries that mean something, by their id and, as newer catalogues change ids, by their name. */
const ENTRIES = {
  promotion: ['4252-ed12-c088-aa07', /^elite promotion$/i],
  xp: ['d8b6-6041-9e3b-7adc', /^experience$/i],
  scars: ['ccdc-a47d-d05e-7318', /^scar(s|\(s\))?$/i],
  ducats: ['f192-897d-59d9-7a91', /^warchest of ducats$/i],
  glory: ['98e2-3145-70b3-fe07', /^unleveraged glory$/i],
  campaign: ['afdf-43aa-a03d-918b', /^enabled$/i],
  variant: ['77b1-d63a-af1c-c99a', /^warband variant$/i],
} as const;

const FOLDER = /^(advancements?|injuries|battlekit|equipment|weapons|armour|(.* )?skills)$/i;
/** Selections that are neither kit nor a trait: a loaded gun's marker, and whom an injury recalls. */
const MARKER = /\(loaded\)$|^(haunted|scarred) by\b|^assigned sword$/i;
/** Free selections that only make the builder show something, as in "Armour Storage" or "Include Weapon Profile?". */
const SWITCH = /\?$| storage$|^i understand\b|^(show|hide|enable|disable|include) /i;
/** Which limit a Battlefield Title raises. The rules give it to whichever item first needs it. */
const TITLE = /^entitled to /i;
const LOOSE_KIT = /weapons|armour|equipment|battlekit|shield|grenade/i;

function idOf({ entryId }: Selection): string {
  return entryId.split('::').at(-1) ?? '';
}

function is(entry: keyof typeof ENTRIES): (selection: Selection) => boolean {
  return (selection) => idOf(selection) === ENTRIES[entry][0] || ENTRIES[entry][1].test(selection.name);
}

function isStash(selection: Selection): boolean {
  return isIn(selection, 'pile') || /^pile of stuff$/i.test(selection.name);
}

function checkCount(count: number, what: string): void {
  if (count > LIMITS.fighters) throw new Refusal(`the list holds more ${what} than the limit of ${LIMITS.fighters}.`);
}

/** Sorts what hangs below a model. */
class Belongings {
  readonly kit: Item[] = [];
  readonly skills: string[] = [];
  readonly injuries: string[] = [];
  readonly notes: string[] = [];
  readonly counters = { promotion: 0, xp: 0, scars: 0 };
  readonly #book: Rulebook;

  constructor(book: Rulebook, selections: readonly Selection[]) {
    this.#book = book;
    for (const selection of selections) this.#sort(selection, '');
  }

  #sort(selection: Selection, above: string): void {
    if (selection.type === 'model' || selection.number === 0) return;
    const book = this.#book;
    const name = plainName(selection.name);
    const path = `${above}::${selection.group}`;
    const { ducats, glory } = ownPrice(selection);
    const isItem = isKit(book, name);
    // A patron's skills stand in a group of the patron's name.
    const unplaced =
      (!selection.group || book.patrons.get(selection.group.split('::').at(-1) ?? '')) &&
      !isItem &&
      ducats + glory === 0;
    const counter = (['promotion', 'xp', 'scars'] as const).find((each) => is(each)(selection));
    const isFolder =
      FOLDER.test(name) || skillCharts(book).some((chart) => chart.name === name) || book.patrons.get(name);
    const isSwitch = !isItem && (SWITCH.test(name) || /disclaimer/i.test(selection.group));
    this.notes.push(...selection.customNotes.map((note) => `${name}: ${note}`));
    if (counter) this.counters[counter] += selection.number;
    else if (MARKER.test(name)) return;
    else if ((isFolder || isSwitch) && ducats + glory === 0)
      for (const inner of selection.selections) this.#sort(inner, isSwitch ? above : `${path}::${name}`);
    else if (/injur/i.test(path) || (unplaced && book.injuries.get(name)))
      this.#add(this.injuries, name, selection.number);
    else if (/skill/i.test(path) || (unplaced && book.skills.get(name))) {
      this.#add(this.skills, name, selection.number);
      for (const inner of selection.selections) this.#choice(inner, name);
    } else if (/^fireteam/i.test(name) || TITLE.test(name)) this.notes.push(name);
    else {
      const fixed = !LOOSE_KIT.test(path) && (!isItem || ducats + glory === 0);
      const currency = glory > 0 && ducats <= 0 ? 'glory' : 'ducats';
      const cost = Math.max(0, Math.floor((currency === 'glory' ? glory : ducats) / selection.number));
      this.#add(this.kit, { name, cost, currency, fixed }, selection.number);
      for (const inner of selection.selections) this.#sort(inner, '');
    }
  }

  /** What was picked with a skill: an item, another skill, or something only to note, such as a favoured unit. */
  #choice(selection: Selection, skill: string): void {
    const name = plainName(selection.name);
    if (isKit(this.#book, name)) this.#sort({ ...selection, group: 'Battlekit' }, '');
    else if (this.#book.skills.get(name)) this.#sort(selection, 'Skills');
    else if (selection.selections.length > 0) for (const inner of selection.selections) this.#choice(inner, skill);
    else if (selection.number > 0) this.notes.push(`${skill}: ${name}`);
  }

  #add<T>(to: T[], thing: T, times: number): void {
    checkCount(to.length + times, 'things on one model');
    for (let i = 0; i < times; i++) to.push(thing);
  }
}

interface Model {
  model: Selection;
  /** The `unit` round it, if any. It may hold the custom name, categories and costs of its first model. */
  wrapper?: Selection;
  first: boolean;
}

function modelsIn(selections: readonly Selection[], parent?: Selection): Model[] {
  const wrapper = parent?.type === 'unit' ? parent : undefined;
  const first = selections.find(({ type }) => type === 'model');
  return selections.flatMap((each): Model[] => {
    if (isIn(each, 'configuration') || isStash(each)) return [];
    const below = modelsIn(each.selections, each);
    const isModel =
      each.type === 'model' ||
      (each.type === 'unit' && below.length === 0 && fullPrice([each]).ducats + fullPrice([each]).glory > 0);
    return isModel ? [{ model: each, wrapper, first: each === first }, ...below] : below;
  });
}

function readModel(book: Rulebook, variant: string | undefined, { model, wrapper, first }: Model): RosterFighter[] {
  const isOwn = (selection: Selection): boolean => modelsIn([selection]).length === 0;
  const parts = [model, ...(wrapper && first ? [wrapper] : [])].map((each) => ({
    ...each,
    selections: each.selections.filter(isOwn),
  }));
  const { kit, skills, injuries, notes, counters } = new Belongings(
    book,
    parts.flatMap(({ selections }) => selections),
  );
  const has = (category: string): true | undefined =>
    isIn(model, category) || (wrapper && isIn(wrapper, category)) || undefined;
  // Kit that comes with the model shows only as a profile.
  const builtIn = model.profiles
    .filter(({ name, typeName }) => /weapon/i.test(typeName) || isKit(book, name))
    .map(({ name }) => ({ name, cost: 0, fixed: true, implied: true }));
  const customName =
    model.customName || (wrapper && modelsIn(wrapper.selections).length === 1 ? wrapper.customName : '');
  const total = fullPrice(parts);
  const type = typeOfEntry(book, variant, model, total) ?? { unit: model.name };
  const alike = model.number;
  checkCount(alike, 'models');
  // Several alike share one selection, whose numbers and costs are totals.
  return Array.from({ length: alike }, (_, i) => {
    const dealt = <T>(things: T[]): T[] => things.filter((_thing, j) => j % alike === i);
    const share = (amount: number): number => Math.floor((amount + alike - 1 - i) / alike);
    const carried = dealt(kit);
    const own = (currency: keyof Price): number =>
      share(total[currency] - kitValue(kit, currency)) + kitValue(carried, currency);
    const wounds = dealt(injuries);
    const price = { ducats: own('ducats'), glory: own('glory') };
    const outfit = outfitted(book, { type, bought: [...carried, ...builtIn], price });
    return {
      name: customName && customName !== model.name ? customName : undefined,
      ...outfit,
      unit: outfit.unit || undefined,
      elite: has('elite') ?? counters.promotion > 0,
      promoted: counters.promotion > 0,
      leader: has('leader'),
      mercenary: has('mercenary'),
      limitedPotential: has('limited potential'),
      xp: share(counters.xp),
      skills: dealt(skills),
      injuries: wounds,
      scars:
        wounds.filter((injury) => book.injuries.get(injury)?.scar ?? !book.injuries.get(injury)).length +
        share(counters.scars),
      notes: [...parts.flatMap(({ customNotes }) => customNotes), ...notes, ...outfit.notes],
    };
  });
}

function everyForce(forces: readonly Force[]): Force[] {
  return forces.flatMap((force) => [force, ...everyForce(force.forces)]);
}

export function readNewRecruit(common: Rulebook, data: unknown, format: string, fallbackName: string): Reading {
  const tree = readTree(data);
  const forces = everyForce(tree.forces);
  const selections = forces.flatMap((force) => force.selections);
  const settings = selections
    .filter((each) => each.type === 'upgrade' || isIn(each, 'configuration'))
    .filter((each) => !isStash(each));
  const sins = outermost(settings, ({ name }) => /^seven deadly sins$/i.test(name));
  const variant = [...outermost(settings, is('variant')), ...sins]
    .map((each) => each.selections[0]?.name)
    .find((name) => name && !/^(none|no variant|standard|default)$/i.test(name));
  const allegiance = allegianceOf(common, forces[0]?.catalogueName ?? '', variant);
  const book = common.of(allegiance);

  const models = modelsIn(selections);
  checkCount(
    models.reduce((all, { model }) => all + model.number, 0),
    'models',
  );
  if (models.length === 0)
    throw new Refusal('the list has no models. Add some in the list builder, and export it again.');
  const warnings: string[] = [];
  const [campaign] = outermost(settings, is('campaign'));
  const read = numberNamesakes(
    models.flatMap((model) => readModel(book, allegiance.variant, model)),
    warnings,
  );
  const fighters = read.map((each) =>
    campaign || each.xp ? each : { ...each, xp: leastXp(book, each.skills?.length ?? 0) },
  );
  const piles = outermost(selections, isStash);
  const stored = new Belongings(
    book,
    piles.flatMap((pile) => pile.selections),
  );
  const stash = stashed(book, stored.kit);
  if (tree.costs.length > 0) warnings.push(...checkTotal(ownPrice(tree), fullPrice(selections)));
  const stray = fullPrice(settings);
  if (stray.ducats + stray.glory > 0)
    warnings.push(
      `${stray.ducats} ducats and ${stray.glory} glory of the list's total belong to no fighter, and are left out.`,
    );

  const chosen = (group: RegExp, known: (name: string) => unknown): string[] =>
    outermost(campaign?.selections ?? [], (each) =>
      each.group ? group.test(each.group) : Boolean(known(plainName(each.name))),
    ).flatMap(({ name, number }) => Array.from({ length: Math.min(number, LIMITS.dice) }, () => plainName(name)));
  const rewards = chosen(/exploration rewards/i, (name) => book.locations.get(findOfName(book, name).place));
  const skills = chosen(/exploration skills/i, (name) => book.perks.get(name) && !book.locations.get(name));
  const money = (['ducats', 'glory'] as const).flatMap((currency) =>
    outermost(settings, is(currency)).map(({ number }) => [currency, number]),
  );
  const name = forces[0]?.customName || tree.name;
  const roster = {
    name: name || fallbackName,
    ...allegiance,
    patron: chosen(/patron/i, (patron) => book.patrons.get(patron))[0],
    resources: Object.fromEntries(money),
    stash,
    ...explored(
      book,
      rewards.map((reward) => ({ ...findOfName(book, reward), kept: true })),
      skills,
      { fighters, stash },
    ),
    notes: [
      ...[tree, ...forces, ...piles, ...outermost(settings, ({ customNotes }) => customNotes.length > 0)].flatMap(
        ({ customNotes }) => customNotes,
      ),
      ...stored.notes,
    ],
    fighters,
  };
  // The counters for money are typed by hand, and often out of date. Scars have no total.
  const unsureOf = fighters.map(({ scars }) => [
    ...(campaign ? [] : ['xp' as const]),
    ...(scars ? ['scars' as const] : []),
  ]);
  return { format, roster, warnings, unsure: ['ducats', 'glory', ...(name ? [] : ['name' as const])], unsureOf };
}
