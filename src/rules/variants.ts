// A faction's lists, with a variant's differences worked in.

import type { Listing } from './effects.ts';
import type { Ruleset, Unit, Upgrade, Variant } from './schema.ts';

type KeyOf = (name: string) => string;
type Rows<T> = [name: string, row: T][];

export interface Lists {
  units: Rows<Unit>;
  kit: Rows<Listing>;
  upgrades: Rows<Upgrade>;
}

function rowCalled<T>(rows: Rows<T>, name: string, keyOf: KeyOf): [string, T] | undefined {
  return rows.find(([each]) => each === name) ?? rows.find(([each]) => keyOf(each) === keyOf(name));
}

/** A new price is in the game's money unless it says otherwise, and a new `for` outdates the words in `only`. */
function changed<T extends object>(row: T | undefined, changes: Partial<T>): T {
  const outdated = { ...('cost' in changes && { currency: undefined }), ...('for' in changes && { only: undefined }) };
  // `rules check` refuses a new row that lacks its price.
  return { ...row, ...outdated, ...changes } as T;
}

function varied<T extends object>(
  rows: Rows<T>,
  changes: Record<string, Partial<T> & { like?: string }> = {},
  without: readonly string[] = [],
  keyOf: KeyOf,
  models: Rows<T> = rows,
): Rows<T> {
  const all = new Map(rows);
  for (const name of without) all.delete(rowCalled(rows, name, keyOf)?.[0] ?? name);
  for (const [written, { like, ...change }] of Object.entries(changes)) {
    // A row with a price and a kind of its own is a new one, even where its name is a spelling of another.
    const whole = 'cost' in change && 'category' in change;
    const [name, row] = (whole ? undefined : rowCalled(rows, written, keyOf)) ?? [written, all.get(written)];
    const model = like === undefined ? row : rowCalled([...all, ...models], like, keyOf)?.[1];
    all.set(name, changed(model, change as Partial<T>));
  }
  return [...all];
}

/** A faction that the rules lack has only the upgrades that every faction has. */
export function listsOf(rules: Ruleset, faction: string, variant: Variant | undefined, keyOf: KeyOf): Lists {
  const own = rowCalled(Object.entries(rules.factions), faction, keyOf)?.[1];
  const lists: Lists = {
    units: Object.entries(own?.units ?? {}),
    kit: Object.entries(own?.kit ?? {}),
    upgrades: Object.entries({ ...rules.upgrades, ...own?.upgrades }),
  };
  if (!variant) return lists;
  const { without = {}, mercenaries = true } = variant;
  const models = [...lists.units, ...Object.entries(rules.otherUnits)];
  const units = varied(lists.units, variant.units, without.units, keyOf, models);
  return {
    units: units.filter(([, unit]) => mercenaries || !unit.mercenary),
    kit: varied(lists.kit, variant.kit, without.kit, keyOf),
    upgrades: varied(lists.upgrades, variant.upgrades, without.upgrades, keyOf),
  };
}
