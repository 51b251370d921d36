// Faults in a ruleset that its schema cannot see: gaps and overlaps in tables, and names that lead nowhere.
import { D6, D66, rollsCovered, TWO_D6 } from '../dice/formula.ts';
import { hint, nearest } from '../text/names.ts';
import { listed } from '../text/words.ts';
import type { Named } from './catalog.ts';
import type { Gain, Trait } from './effects.ts';
import { rulebook } from './rulebook.ts';
import type { Ruleset } from './schema.ts';

type Rows = [name: string, rolls: readonly number[]][];

function* overlaps(path: string, rows: Rows): Generator<string> {
  for (const roll of new Set(rows.flatMap(([, rolls]) => rolls))) {
    const claiming = rows.filter(([, rolls]) => rolls.includes(roll)).map(([name]) => name);
    if (claiming.length > 1) yield `${path}: ${listed(claiming)} overlap on ${roll}. Give it to one row.`;
  }
}

function* coverage(path: string, rows: Rows, possible: readonly number[]): Generator<string> {
  for (const [name, rolls] of rows) {
    if (rolls.length === 0 || rolls.some((roll) => !possible.includes(roll))) {
      yield `${path}.${name}: these dice give only results from ${possible[0]} to ${possible.at(-1)}${possible === D66 ? ', with digits 1 to 6' : ''}.`;
    }
  }
  const gaps = possible.filter((roll) => !rows.some(([, rolls]) => rolls.includes(roll)));
  if (gaps.length > 0) yield `${path}: there is a gap: no row for ${listed(gaps.map(String))}.`;
  yield* overlaps(path, rows);
}

function* unknown(
  path: string,
  what: string,
  name: string,
  known: string[],
  found = known.includes(name),
): Generator<string> {
  if (!found) yield `${path}: there is no ${what} called "${name}". ${hint(name, known)}`;
}

/** Every one-off effect in a ruleset, with where it stands and what it belongs to. */
export function* everyGain(rules: Ruleset): Generator<{ path: string; source: string; gain: Gain }> {
  const lists: [path: string, source: string, gains: Gain[] | undefined][] = [];
  const { skills, abilities, items, perks } = rules;
  const traits: Record<string, Record<string, Trait>> = {
    skills,
    abilities,
    items,
    perks,
    'injuries.table': rules.injuries.table,
  };
  for (const [kind, table] of Object.entries(traits)) {
    for (const [name, trait] of Object.entries(table)) {
      lists.push([`${kind}.${name}.gains`, name, trait.gains]);
      lists.push([`${kind}.${name}.effects.eachBattle.gains`, name, trait.effects?.eachBattle?.gains]);
    }
  }
  for (const [table, locations] of Object.entries(rules.explore.tables)) {
    for (const [name, location] of Object.entries(locations)) {
      for (const [option, { gains }] of Object.entries(location.options)) {
        lists.push([`explore.tables.${table}.${name}.options.${option}.gains`, `${name} (${option})`, gains]);
      }
    }
  }
  for (const [faction, { units }] of Object.entries(rules.factions)) {
    for (const [name, unit] of Object.entries(units))
      lists.push([`factions.${faction}.units.${name}.onDeath`, name, unit.onDeath]);
  }
  for (const [path, source, gains] of lists) {
    for (const [i, gain] of (gains ?? []).entries()) yield { path: `${path}[${i}]`, source, gain };
  }
}

function* tableFaults(rules: Ruleset): Generator<string> {
  const rowsOf = (table: Record<string, { rolls: number[] | string }>, possible: readonly number[]): Rows =>
    Object.entries(table).map(([name, row]) => [name, rollsCovered(row.rolls, possible)]);
  yield* coverage('scavenge.table', rowsOf(rules.scavenge.table, D6), D6);
  yield* coverage('injuries.table', rowsOf(rules.injuries.table, D66), D66);
  if (Object.values(rules.injuries.table).every((injury) => injury.scar)) {
    yield 'injuries.table: needs a row without a scar, or a veteran could reroll repeats for ever.';
  }
  for (const [name, chart] of Object.entries(rules.experience.charts)) {
    const rows: Rows = Object.keys(chart).map((total) => [total, [/^[1-9]\d*$/.test(total) ? Number(total) : 0]]);
    yield* coverage(`experience.charts.${name}`, rows, TWO_D6);
  }
  for (const [name, table] of Object.entries(rules.explore.tables)) {
    yield* overlaps(
      `explore.tables.${name}`,
      Object.entries(table).map(([location, { total }]) => [location, [total]]),
    );
  }
}

function* orderFaults(rules: Ruleset): Generator<string> {
  const rising = (numbers: number[]): boolean =>
    numbers.every((number, i) => i === 0 || number > (numbers[i - 1] ?? 0));
  const starts = rules.explore.bands.map((band) => band.fromGame);
  if (starts[0] !== 1 || !rising(starts)) yield 'explore.bands: fromGame must start at 1 and rise.';
  if (!rising(rules.experience.marks)) yield 'experience.marks: the marks must rise.';
  if (new Set(rules.sequence).size < rules.sequence.length) yield 'sequence: a step may stand only once.';
  if (rules.promote.capWithDeed < rules.promote.cap) yield 'promote.capWithDeed: must be at least promote.cap.';
}

function* nameFaults(rules: Ruleset): Generator<string> {
  const book = rulebook(rules);
  const charts = Object.keys(rules.experience.charts);
  for (const [name, { group }] of Object.entries(rules.improve.requirements)) {
    yield* unknown(`improve.requirements.${name}.group`, 'ability group', group, Object.keys(rules.improve.groups));
  }
  const characteristics = book.requirements.map((requirement) => requirement.characteristic);
  for (const name of Object.keys(rules.improve.caps))
    yield* unknown('improve.caps', 'characteristic', name, characteristics);
  for (const [i, band] of rules.explore.bands.entries()) {
    for (const table of band.tables)
      yield* unknown(`explore.bands[${i}].tables`, 'table', table, Object.keys(rules.explore.tables));
  }
  for (const [table, locations] of Object.entries(rules.explore.tables)) {
    for (const [name, { options }] of Object.entries(locations)) {
      for (const faction of Object.values(options).flatMap((option) => option.factions ?? [])) {
        yield* unknown(
          `explore.tables.${table}.${name}`,
          'faction',
          faction,
          book.factions.names,
          !!book.factions.get(faction),
        );
      }
    }
  }
  for (const { path, gain } of everyGain(rules)) {
    if (gain.type === 'recruit') yield* unknown(path, 'unit', gain.unit, book.units.names, !!book.units.get(gain.unit));
    if (gain.type === 'items') {
      // Models who joined in one gain would share an id.
      const models = gain.names.map((name) => book.items.get(name)).filter((item) => item?.joinsAsFighter);
      if (new Set(models).size < models.length) yield `${path}: names one model twice. Give each a gain of its own.`;
    }
    if (gain.type === 'shareXp' && gain.each === undefined && gain.total === undefined)
      yield `${path}: give each, total or both.`;
    if (gain.type === 'pickItems' && gain.count === undefined && gain.budget === undefined)
      yield `${path}: give count, budget or both.`;
    if (gain.type !== 'pickSkill') continue;
    // A chart that a club has replaced outright is no fault: the pick then falls on any chart.
    for (const chart of gain.charts ?? []) if (nearest(chart, charts)) yield* unknown(path, 'chart', chart, charts);
  }
}

/** Perks and items can be gained any number of times, so a ring of them would never end. */
function* chainFaults(rules: Ruleset): Generator<string> {
  const { items, perks } = rulebook(rules);
  const granted = (gain: Gain): (Named<Trait> | undefined)[] => {
    if (gain.type === 'perk') return [perks.get(gain.name)];
    if (gain.type === 'pickSkill') return (gain.perks ?? []).map((name) => perks.get(name));
    if (gain.type === 'items' || gain.type === 'pickItems')
      return (gain.names ?? items.names).map((name) => items.get(name));
    return [];
  };
  const next = (trait: Trait): Named<Trait>[] =>
    (trait.gains ?? []).flatMap(granted).flatMap((each) => (each?.gains?.length ? [each] : []));
  for (const [kind, catalog] of Object.entries({ perks, items })) {
    for (const trait of catalog.all) {
      const link = next(trait).find((each) => next(each).length > 0);
      if (link)
        yield `${kind}.${trait.name}.gains: can grant ${link.name}, which grants more in turn and might never stop. Shorten the chain.`;
    }
  }
}

export function rulesetFaults(rules: Ruleset): string[] {
  return [...tableFaults(rules), ...orderFaults(rules), ...nameFaults(rules), ...chainFaults(rules)];
}
