import type { HouseRules, Ruleset } from '../rules/schema.ts';
import { scavenger } from './scavenger/index.ts';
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

export { SAMPLE } from './trench-crusade/sample.ts';
export { STARTERS } from './trench-crusade/starters.ts';
