import type { HouseRules, Ruleset } from '../rules/schema.ts';
import { scavenger, scavengerWithEveryStep } from './scavenger/index.ts';
import { skirmish } from './skirmish/index.ts';
import { playtest } from './trench-crusade/playtest/index.ts';
import { released } from './trench-crusade/released/index.ts';

export const BUILT_IN: Readonly<Record<string, Ruleset | HouseRules>> = {
  skirmish,
  scavenger,
  'trench-crusade-playtest': playtest,
  'trench-crusade-1.0.2': released,
};

export const DEFAULT_RULESET: string = 'skirmish';

/** The default wherever battles are played out. */
export const TABLE_RULESET: string = 'trench-crusade-1.0.2';

export { SAMPLE } from './trench-crusade/sample.ts';
export { STARTERS } from './trench-crusade/starters.ts';
export { VARIANT_STARTERS } from './trench-crusade/variant-starters.ts';

/** What house rules start from when they need a step that their built-in ruleset has no settings for. */
export const WITH_EVERY_STEP: Readonly<Record<string, HouseRules>> = { scavenger: scavengerWithEveryStep };

/** The ruleset whose lists price a starter warband for a game that has none. */
export const STARTER_PRICES: string = 'skirmish';
