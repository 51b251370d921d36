import { squash } from '../text/names.ts';
import { capital } from '../text/words.ts';
import { Catalog, type Named, spellingKey } from './catalog.ts';
import { type Currency, DUCATS, STANDARD_CURRENCIES } from './currencies.ts';
import { type Listing, listingSchema, type Pool, type Trait } from './effects.ts';
import { type ItemRules, type Ruleset, type SkillRules, type Unit, unitSchema } from './schema.ts';
import { type Contributor, type Feat, isSetUp, type Place, type XpTrack } from './step-rules.ts';

/** A unit or an item on a price list, with its currency spelt out. */
export type Priced<T> = Named<Omit<T, 'currency'> & { currency: Currency }>;

export interface Faction {
  units: Catalog<Priced<Unit>>;
  kit: Catalog<Priced<Listing>>;
}

export type Skill = Named<SkillRules>;

/** A ruleset indexed for look-up. */
export class Rulebook {
  readonly rules: Ruleset;
  /** The steps that these rules have settings for, played or not. */
  readonly contributors: readonly Contributor[];
  readonly keyOf: (name: string) => string;
  /** The currency of values and thresholds, and of any price that names none. */
  readonly money: Currency;
  /** The money, and every other currency that a price or a step of the rules' own making is in. */
  readonly currencies: readonly Currency[];
  readonly factions: Catalog<Faction>;
  /** Every faction's units and kit, for what a warband's own list lacks. */
  readonly units: Catalog<Priced<Unit>>;
  readonly kit: Catalog<Priced<Listing>>;
  readonly skills: Catalog<SkillRules>;
  readonly abilities: Catalog<Trait>;
  readonly injuries: Catalog<Trait & { scar?: boolean }>;
  readonly items: Catalog<ItemRules>;
  readonly perks: Catalog<Trait>;
  readonly patrons: Catalog<{ factions: string[]; skills: Skill[] }>;
  readonly locations: Catalog<Place>;
  readonly characteristics: readonly string[];
  /** All that a report may count, whether or not a step that is played has a use for it. */
  readonly feats: readonly Feat[];
  readonly xpTrack: XpTrack | undefined;
  /** The effects that any item has, so that a search for another can skip the kit. */
  readonly itemEffects: ReadonlySet<string>;
  /** The effects whose step is not played. */
  readonly idleEffects: ReadonlySet<string>;
  readonly #loadouts = new Map<Priced<Unit>, Priced<Listing>[]>();
  #latest: { name: string; faction: Named<Faction> | undefined } | undefined;

  constructor(rules: Ruleset, steps: readonly Contributor[]) {
    this.rules = rules;
    this.contributors = steps.filter((step) => isSetUp(rules, step));
    this.keyOf = spellingKey(rules.spellings);
    this.money = rules.campaign.currency ?? DUCATS;
    const lists = this.contributors.map((step) => step.rules?.lists?.(rules) ?? {});
    const plain = (names: string[]): Record<string, Trait> => Object.fromEntries(names.map((name) => [name, {}]));
    const factions = Object.entries(rules.factions);
    const units = [
      ...factions.flatMap(([, faction]) => Object.entries(faction.units)),
      ...Object.entries(rules.otherUnits),
    ];
    const withRules = new Set(Object.keys(rules.skills).map(this.keyOf));
    const battleOnly = [...lists, ...Object.values(rules.patrons)]
      .flatMap(({ skills = [] }) => skills)
      .filter((name) => !withRules.has(this.keyOf(name)));

    this.factions = new Catalog(
      factions.map(([name, faction]) => {
        const own = {
          units: this.#priceList(Object.entries(faction.units), unitSchema.shape),
          kit: this.#priceList(Object.entries(faction.kit), listingSchema.shape),
        };
        return [name, own] as const;
      }),
      this.keyOf,
    );
    // A unit that one faction lists and another hires is read as the listed one.
    this.units = this.#priceList(
      units.toSorted(([, a], [, b]) => Number(a.mercenary ?? false) - Number(b.mercenary ?? false)),
      unitSchema.shape,
    );
    this.skills = this.catalog<SkillRules>(rules.skills, plain(battleOnly));
    this.abilities = this.catalog(rules.abilities, plain(lists.flatMap((each) => each.abilities ?? [])));
    this.injuries = this.catalog(...lists.map((each) => each.injuries ?? {}));
    this.items = this.catalog(rules.items);
    this.perks = this.catalog(rules.perks);
    const unlocked = [...this.skills.all, ...this.perks.all].map((trait) => trait.effects?.sells ?? {});
    this.kit = this.#priceList<Listing>(
      [...factions.map(([, faction]) => faction.kit), ...unlocked].flatMap(Object.entries),
      listingSchema.shape,
    );
    this.patrons = new Catalog(
      Object.entries(rules.patrons).map(([name, patron]) => {
        const skills = patron.skills.flatMap((skill) => this.skills.get(skill) ?? []);
        return [name, { factions: patron.factions, skills }] as const;
      }),
      this.keyOf,
    );
    this.locations = this.catalog(...lists.flatMap((each) => each.locations ?? []));
    const priced = [
      ...this.units.all,
      ...this.factions.all.flatMap((own) => [...own.units.all, ...own.kit.all]),
      ...this.kit.all,
    ];
    this.currencies = [
      ...new Set([
        this.money,
        ...priced.map(({ currency }) => currency),
        ...lists.flatMap((each) => each.currencies ?? []),
      ]),
    ];
    const ofUnits = units.flatMap(([, unit]) => Object.keys(unit.characteristics ?? {}));
    this.characteristics = [...new Set([...ofUnits, ...lists.flatMap((each) => each.characteristics ?? [])])];
    this.feats = [
      ...lists.flatMap((each) => each.feats ?? []),
      ...Object.entries(rules.feats ?? {}).map(([name, { label = name, about = capital(label) }]) => ({
        name,
        label,
        about,
        dice: 0,
      })),
    ];
    this.xpTrack = lists.find((each) => each.xpTrack)?.xpTrack;
    for (const { units, kit } of this.factions.all) {
      for (const unit of units.all)
        this.#loadouts.set(
          unit,
          (unit.loadout ?? []).flatMap((name) => kit.get(name) ?? []),
        );
    }
    this.itemEffects = new Set(this.items.all.flatMap((item) => Object.keys(item.effects ?? {})));
    this.idleEffects = new Set(steps.flatMap((step) => (this.plays(step.name) ? [] : (step.rules?.reads ?? []))));
  }

  /** Some of the ruleset's tables as one, looked up under any of its spellings. */
  catalog<T extends object>(...tables: Record<string, T>[]): Catalog<T> {
    return new Catalog(tables.flatMap(Object.entries), this.keyOf);
  }

  /** A currency under any spelling. Prices may always be in the standard ones. */
  currency(written: string): Currency | undefined {
    const known = [...this.currencies, ...Object.keys(this.rules.campaign.start), ...STANDARD_CURRENCIES];
    return known.find((each) => each === written) ?? known.find((each) => this.keyOf(each) === this.keyOf(written));
  }

  feat(written: string): Feat | undefined {
    return (
      this.feats.find(({ name }) => name === written) ?? this.feats.find(({ name }) => squash(name) === squash(written))
    );
  }

  /** The step that gathers a pool of dice. */
  gatherer(pool: Pool): string | undefined {
    return this.contributors.find((step) => step.rules?.gathers === pool)?.name;
  }

  plays(step: string): boolean {
    return this.rules.sequence.includes(step);
  }

  /** A sequence asks for its own faction hundreds of times running. */
  faction(name: string): Named<Faction> | undefined {
    if (this.#latest?.name !== name) this.#latest = { name, faction: this.factions.get(name) };
    return this.#latest.faction;
  }

  unit(faction: string, name: string): Priced<Unit> | undefined {
    return this.faction(faction)?.units.get(name) ?? this.units.get(name);
  }

  listing(faction: string, name: string): Priced<Listing> | undefined {
    return this.faction(faction)?.kit.get(name) ?? this.kit.get(name);
  }

  /** The kit suggested for one of a faction's own units. */
  loadout(unit: Priced<Unit>): readonly Priced<Listing>[] {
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

  #priceList<T extends { currency?: Currency }>(rows: [string, T][], shape: object): Catalog<Priced<T>> {
    const priced = rows.map(([name, row]) => [name, { ...row, name, currency: row.currency ?? this.money }] as const);
    return new Catalog<Priced<T>>(priced, this.keyOf, Object.keys(shape));
  }
}

/** Something that a step works out from a rulebook, once. */
export function perRulebook<T extends object>(compile: (book: Rulebook) => T): (book: Rulebook) => T {
  const compiled = new WeakMap<Rulebook, T>();
  // A simulation asks for one rulebook's many times running.
  let latest: { book: Rulebook; value: T } | undefined;
  return (book) => {
    if (latest?.book !== book) {
      latest = { book, value: compiled.get(book) ?? compile(book) };
      compiled.set(book, latest.value);
    }
    return latest.value;
  };
}
