import { rulebook } from '../engine/registry.ts';
import { STARTERS } from '../games/index.ts';
import type { Ruleset } from '../rules/schema.ts';
import { hint } from '../text/names.ts';
import { Refusal } from '../validation/refusal.ts';
import type { Roster } from './roster-form.ts';

export const STARTER_FACTIONS: readonly string[] = STARTERS.map((starter) => starter.faction);

export function hasStarter(rules: Ruleset, faction: string): boolean {
  const { keyOf } = rulebook(rules);
  return STARTER_FACTIONS.some((each) => keyOf(each) === keyOf(faction));
}

/** A ready-made warband for a faction, armed from the ruleset's loadouts. */
export function starterRoster(rules: Ruleset, faction: string): Roster {
  const book = rulebook(rules);
  const starter = STARTERS.find((each) => book.keyOf(each.faction) === book.keyOf(faction));
  if (!starter) throw new Refusal(`there is no starter warband for "${faction}". ${hint(faction, STARTER_FACTIONS)}`);
  const fighters = starter.fighters.map(([name, unit, ...extra]) => ({
    name,
    unit,
    kit: [...(book.unit(faction, unit)?.loadout ?? []), ...extra],
  }));
  return { ...starter, fighters };
}
