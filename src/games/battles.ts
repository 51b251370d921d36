// A ruleset's profiles and scenarios. It holds only how they differ from its edition's, so logs stay small.

import { z } from 'zod';
import { spellingKey } from '../rules/catalog.ts';
import { difference, overlay } from '../rules/extends.ts';
import { profileFaults } from '../rules/profiles/check.ts';
import { type Scenarios, scenariosSchema } from '../rules/profiles/scenario.ts';
import { type Profiles, profilesSchema } from '../rules/profiles/schema.ts';
import type { Ruleset } from '../rules/schema.ts';
import { squash } from '../text/names.ts';
import { parseTyped, refusalFor } from '../validation/validate.ts';
import { profiles } from './trench-crusade/profiles/index.ts';
import { scenarios } from './trench-crusade/scenarios/index.ts';

export interface BattleRules {
  profiles: Profiles;
  scenarios: Scenarios;
}

const EDITIONS: ReadonlyMap<unknown, BattleRules> = new Map([['trench-crusade-1.0.2', { profiles, scenarios }]]);

const NONE: BattleRules = {
  profiles: Object.fromEntries(
    Object.entries(profilesSchema.shape).map(([table, schema]) => [table, schema instanceof z.ZodArray ? [] : {}]),
  ) as Profiles,
  scenarios: {},
};

const SECTIONS = ['profiles', 'scenarios'] as const;
const schema = z.object({ profiles: profilesSchema, scenarios: scenariosSchema });

export const isBattleSection = (key = ''): boolean => SECTIONS.some((section) => section === squash(key));

export function hasProfiles(rules: Ruleset): boolean {
  return EDITIONS.has(rules.edition) || rules.profiles !== undefined;
}

/** The ruleset with its profiles and scenarios in full, to be read or changed. */
export function spelledOut(rules: Ruleset): Ruleset {
  const base = EDITIONS.get(rules.edition) ?? NONE;
  const whole = SECTIONS.map((section) => [section, overlay(base[section], rules[section] ?? {})]);
  return { ...rules, ...Object.fromEntries(whole) };
}

/** The way back from `spelledOut`. */
export function asChanges(whole: Record<string, unknown>): Record<string, unknown> {
  const base = EDITIONS.get(whole.edition) ?? NONE;
  const changes = SECTIONS.map((section) => [section, difference(base[section], whole[section] ?? base[section])]);
  return { ...whole, ...Object.fromEntries(changes) };
}

const known = new WeakMap<Ruleset, BattleRules>();

function checked(rules: Ruleset): BattleRules {
  const found = parseTyped(schema, spelledOut(rules));
  const faults = profileFaults(found.profiles, spellingKey(rules.spellings));
  if (faults.length > 0) throw refusalFor(faults);
  return found;
}

/** Empty for a game without them. A stored campaign opens without this, because no replay needs a profile. */
export function battleRules(rules: Ruleset): BattleRules {
  if (!rules.profiles && !rules.scenarios) return EDITIONS.get(rules.edition) ?? NONE;
  const found = known.get(rules) ?? checked(rules);
  known.set(rules, found);
  return found;
}
