// The rules and warbands that trials start from, with the settings applied.

import { Draft } from '../../commands/draft.ts';
import type { Roster } from '../../commands/roster-form.ts';
import { STARTER_FACTIONS, starterFactions, starterRoster } from '../../commands/starters.ts';
import { asChanges, isBattleSection, spelledOut } from '../../games/battles.ts';
import { RULESET_NAMES, type RulesLoader, resolveRuleset } from '../../games/resolve.ts';
import type { Campaign } from '../../history/campaign.ts';
import { initialState } from '../../roster/state.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { fold } from '../../text/names.ts';
import { sameData } from '../../validation/data.ts';
import { at, Refusal } from '../../validation/refusal.ts';
import { applied, type Setting } from './settings.ts';
import type { SimulationSpec } from './spec.ts';

export const isWholeRuleset = ({ area, keys }: Setting): boolean => area === 'ruleset' && keys.length === 0;

export function rulesFor(base: Ruleset, settings: readonly Setting[], load: RulesLoader | undefined): Ruleset {
  const whole = settings.findLast(isWholeRuleset);
  const rules = whole ? at(whole.path, () => resolveRuleset(whole.value, { load })) : base;
  const parts = settings.filter(({ area, keys }) => area === 'ruleset' && keys.length > 0);
  if (parts.length === 0) return rules;
  if (!parts.some(({ keys }) => isBattleSection(keys[0]))) return resolveRuleset(applied(rules, parts, 'ruleset'));
  return resolveRuleset(asChanges(applied(spelledOut(rules), parts, 'ruleset') as Record<string, unknown>));
}

/** A warband that is listed twice meets its twin, under a numbered name. */
export function rostersFor(
  rules: Ruleset,
  written: readonly (string | Roster)[],
  others: readonly string[] = [],
): Roster[] {
  const taken = new Set(others.map(fold));
  return written.map((each, i) => {
    const roster = typeof each === 'string' ? at(`warbands[${i}]`, () => starterRoster(rules, each)) : each;
    let { name } = roster;
    for (let n = 2; taken.has(fold(name)); n++) name = `${roster.name} ${n}`;
    taken.add(fold(name));
    return { ...roster, name };
  });
}

/** The first two starters, or one and its twin. */
function usualWarbands(rules: Ruleset): string[] {
  const own = starterFactions(rules);
  const [first, second = first] = own;
  if (first !== undefined && second !== undefined && !STARTER_FACTIONS.slice(0, 2).every((each) => own.includes(each)))
    return [first, second];
  if (own.length === 0 && !RULESET_NAMES.includes(rules.edition))
    throw new Refusal(`${rules.name} has no starter warband. Give warbands in a spec, or add a starter to a faction.`);
  return STARTER_FACTIONS.slice(0, 2);
}

export function opening(rules: Ruleset, spec: SimulationSpec, settings: readonly Setting[], from?: Campaign): Draft {
  if (!from) {
    const draft = new Draft({ seed: '', state: initialState(rules), last: null }, { newId: () => '' });
    const rosters = rostersFor(rules, spec.warbands ?? usualWarbands(rules));
    for (const roster of applied(rosters, settings, 'warbands') as Roster[]) at(roster.name, () => draft.add(roster));
    return draft;
  }
  const roster = settings.find(({ area }) => area === 'warbands');
  if (roster) throw new Refusal(`${roster.path}: a forecast takes its rosters from the log. Adjust them on a branch.`);
  const draft = from.draft();
  if (!sameData(rules, from.rules)) draft.enter({ type: 'adopt', ruleset: rules });
  return draft;
}
