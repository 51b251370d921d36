// Reads a simulation spec, and the house rules and rosters that it names by path.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Roster } from '../commands/roster-form.ts';
import { hasStarter, starterNames, starterRoster } from '../commands/starters.ts';
import { rulebook } from '../engine/registry.ts';
import { DEFAULT_RULESET } from '../games/index.ts';
import { resolveRuleset } from '../games/resolve.ts';
import type { Ruleset } from '../rules/schema.ts';
import { type SimulationSpec, specSchema } from '../simulation/plan/spec.ts';
import { hint } from '../text/names.ts';
import { at, Refusal } from '../validation/refusal.ts';
import { parseTyped } from '../validation/validate.ts';
import { loadRulesFile, pathFrom, readBytes, readData } from './files.ts';

export interface LoadedSpec {
  /** With no paths left in it. */
  spec: SimulationSpec;
  warnings: string[];
}

async function readRoster(path: string, rules: Ruleset): Promise<{ roster: Roster; warnings: string[] }> {
  const { importRoster, assumedText } = await import('../exchange/import-roster.ts');
  const bytes = readBytes(path);
  const { roster, warnings, gaps } = await importRoster(bytes, { fileName: basename(path), rules }).catch((error) =>
    at(path, () => {
      throw error;
    }),
  );
  const all = gaps.length > 0 ? [...warnings, assumedText(gaps)] : warnings;
  return { roster, warnings: all.map((warning) => `${path}: ${warning}`) };
}

/** Paths are relative to the spec's file, or to the working folder when the spec is an object. */
export async function loadSpec(source: string | SimulationSpec): Promise<LoadedSpec> {
  const place = typeof source === 'string' ? source : undefined;
  const inFile = <T>(work: () => T): T => (place === undefined ? work() : at(place, work));
  const warnings: string[] = [];
  const data = place === undefined ? source : readData(place, (warning) => warnings.push(warning));
  const spec = inFile(() => parseTyped(specSchema, data)) as SimulationSpec;
  const rules = inFile(() =>
    at('ruleset', () => resolveRuleset(spec.ruleset ?? DEFAULT_RULESET, { place, load: loadRulesFile })),
  );
  const warbands: (string | Roster)[] = [];
  for (const [i, written] of (spec.warbands ?? []).entries()) {
    if (typeof written !== 'string' || hasStarter(rules, written)) {
      warbands.push(written);
      continue;
    }
    const path = pathFrom(written, place);
    if (!existsSync(path)) {
      if (rulebook(rules).factions.get(written))
        inFile(() => at(`warbands[${i}]`, () => starterRoster(rules, written)));
      const fix = /[./\\]/.test(written) ? `Looked for ${path}.` : hint(written, starterNames(rules));
      inFile(() => {
        throw new Refusal(`warbands[${i}]: there is no roster file or faction called "${written}". ${fix}`);
      });
    }
    const read = await readRoster(path, rules);
    warbands.push(read.roster);
    warnings.push(...read.warnings);
  }
  return { spec: { ...spec, ...(spec.ruleset && { ruleset: rules }), ...(spec.warbands && { warbands }) }, warnings };
}
