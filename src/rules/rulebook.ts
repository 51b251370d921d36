import { D6, D66, rollsCovered } from '../dice/formula.ts';
import { Catalog, type Named, spellingKey } from './catalog.ts';
import { type Listing, listingSchema, type Trait } from './effects.ts';
import {
  type Injury,
  type ItemRules,
  type Location,
  PATRON_SKILL,
  type Ruleset,
  type SkillRules,
  type Unit,
  unitSchema,
} from './schema.ts';

export interface Faction {
  units: Catalog<Unit>;
  kit: Catalog<Listing>;
}

export type Skill = Named<SkillRules>;
export type ScavengeFind = Named<Ruleset['scavenge']['table'][string]>;

export interface Chart {
  name: string;
  /** Indexed by the 2D6 total. */
  rows: readonly (Skill | typeof PATRON_SKILL | undefined)[];
}

function byRoll<T extends { rolls: number[] | string }>(
  rows: readonly T[],
  possible: readonly number[],
): Map<number, T> {
  return new Map(rows.flatMap((row) => rollsCovered(row.rolls, possible).map((roll) => [roll, row] as const)));
}

/** A ruleset indexed for look-up. */
export class Rulebook {
  readonly rules: Ruleset;
  readonly keyOf: (name: string) => string;
  readonly factions: Catalog<Faction>;
  /** Every faction's units and kit, for what a warband's own list lacks. */
  readonly units: Catalog<Unit>;
  readonly kit: Catalog<Listing>;
  readonly skills: Catalog<SkillRules>;
  readonly abilities: Catalog<Trait>;
  readonly injuries: Catalog<Injury>;
  readonly items: Catalog<ItemRules>;
  readonly perks: Catalog<Trait>;
  readonly patrons: Catalog<{ factions: string[]; skills: Skill[] }>;
  readonly locations: Catalog<Location>;
  readonly charts: readonly Chart[];
  readonly requirements: readonly Named<Ruleset['improve']['requirements'][string]>[];
  readonly injuryByRoll: ReadonlyMap<number, Named<Injury>>;
  readonly scavengeByRoll: ReadonlyMap<number, ScavengeFind>;
  readonly locationByTotal: ReadonlyMap<string, ReadonlyMap<number, Named<Location>>>;
  /** The effects that any item has, so that a search for another can skip the kit. */
  readonly itemEffects: ReadonlySet<string>;
  readonly #loadouts = new Map<Unit, Named<Listing>[]>();

  constructor(rules: Ruleset) {
    this.rules = rules;
    this.keyOf = spellingKey(rules.spellings);
    const catalog = <T extends object>(...tables: Record<string, T>[]): Catalog<T> =>
      new Catalog(tables.flatMap(Object.entries), this.keyOf);
    const unitsIn = (rows: [string, Unit][]): Catalog<Unit> =>
      new Catalog(rows, this.keyOf, Object.keys(unitSchema.shape));
    const kitIn = (...tables: Record<string, Listing>[]): Catalog<Listing> =>
      new Catalog(tables.flatMap(Object.entries), this.keyOf, Object.keys(listingSchema.shape));
    const plain = (names: string[]): Record<string, Trait> => Object.fromEntries(names.map((name) => [name, {}]));
    const factions = Object.entries(rules.factions);
    const units = [
      ...factions.flatMap(([, faction]) => Object.entries(faction.units)),
      ...Object.entries(rules.otherUnits),
    ];
    const chartSkills = Object.values(rules.experience.charts).flatMap(Object.values);
    const patronSkills = Object.values(rules.patrons).flatMap((patron) => patron.skills);
    const withRules = new Set(Object.keys(rules.skills).map(this.keyOf));
    const battleOnly = [...chartSkills, ...patronSkills].filter(
      (name) => name !== PATRON_SKILL && !withRules.has(this.keyOf(name)),
    );

    this.factions = new Catalog(
      factions.map(
        ([name, faction]) =>
          [name, { units: unitsIn(Object.entries(faction.units)), kit: kitIn(faction.kit) }] as const,
      ),
      this.keyOf,
    );
    // A unit that one faction lists and another hires is read as the listed one.
    this.units = unitsIn(units.toSorted(([, a], [, b]) => Number(a.mercenary ?? false) - Number(b.mercenary ?? false)));
    this.skills = catalog<SkillRules>(rules.skills, plain(battleOnly));
    this.abilities = catalog(rules.abilities, plain(Object.values(rules.improve.groups).flat()));
    this.injuries = catalog(rules.injuries.table);
    this.items = catalog(rules.items);
    this.perks = catalog(rules.perks);
    const unlocked = [...this.skills.all, ...this.perks.all].map((trait) => trait.effects?.sells ?? {});
    this.kit = kitIn(...factions.map(([, faction]) => faction.kit), ...unlocked);
    this.patrons = new Catalog(
      Object.entries(rules.patrons).map(([name, patron]) => {
        const skills = patron.skills.flatMap((skill) => this.skills.get(skill) ?? []);
        return [name, { factions: patron.factions, skills }] as const;
      }),
      this.keyOf,
    );
    this.locations = catalog(...Object.values(rules.explore.tables));
    this.charts = Object.entries(rules.experience.charts).map(([name, chart]) => ({
      name,
      rows: Array.from({ length: 13 }, (_, total) => {
        const row = chart[total];
        return row === undefined || row === PATRON_SKILL ? row : this.skills.get(row);
      }),
    }));
    this.requirements = catalog(rules.improve.requirements).all;
    this.injuryByRoll = byRoll(this.injuries.all, D66);
    this.scavengeByRoll = byRoll(catalog(rules.scavenge.table).all, D6);
    this.locationByTotal = new Map(
      Object.entries(rules.explore.tables).map(([name, table]) => [
        name,
        new Map(catalog(table).all.map((location) => [location.total, location])),
      ]),
    );
    for (const { units, kit } of this.factions.all) {
      for (const unit of units.all)
        this.#loadouts.set(
          unit,
          (unit.loadout ?? []).flatMap((name) => kit.get(name) ?? []),
        );
    }
    this.itemEffects = new Set(this.items.all.flatMap((item) => Object.keys(item.effects ?? {})));
  }

  unit(faction: string, name: string): Named<Unit> | undefined {
    return this.factions.get(faction)?.units.get(name) ?? this.units.get(name);
  }

  listing(faction: string, name: string): Named<Listing> | undefined {
    return this.factions.get(faction)?.kit.get(name) ?? this.kit.get(name);
  }

  /** The kit suggested for one of a faction's own units. */
  loadout(unit: Named<Unit>): readonly Named<Listing>[] {
    return this.#loadouts.get(unit) ?? [];
  }

  /** The limits on the force fielded in a game. Games past the table's end keep its last row. */
  limits(game: number): { threshold: number; fieldStrength: number } | undefined {
    const { games } = this.rules.campaign;
    return games[Math.min(game, games.length) - 1];
  }

  /** The ruleset's name for messages, with its edition when that differs. */
  get title(): string {
    const { name, edition } = this.rules;
    return name === edition ? name : `${name} (${edition})`;
  }
}

const books = new WeakMap<Ruleset, Rulebook>();

export function rulebook(rules: Ruleset): Rulebook {
  let book = books.get(rules);
  if (!book) {
    book = new Rulebook(rules);
    books.set(rules, book);
  }
  return book;
}
