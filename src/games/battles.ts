// What the table model needs of an edition. It is no part of a ruleset, so logs do not carry it.
import type { Scenarios } from '../rules/profiles/scenario.ts';
import type { Profiles } from '../rules/profiles/schema.ts';
import { profiles } from './trench-crusade/profiles/index.ts';
import { scenarios } from './trench-crusade/scenarios/index.ts';

export const BATTLES: Readonly<Record<string, { profiles: Profiles; scenarios: Scenarios }>> = {
  'trench-crusade-1.0.2': { profiles, scenarios },
};
