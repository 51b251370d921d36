// `fight` with what Node adds: rules and rosters read from files, worker threads and the job queue.

import { TABLE_RULESET } from '../games/index.ts';
import { resolveRuleset } from '../games/resolve.ts';
import {
  type FightOptions,
  type Replay,
  type ReplayOptions,
  fightReplay as replay,
  fight as run,
} from '../simulation/fight/index.ts';
import { type Contender, type FightPlanOptions, warbandCalled } from '../simulation/fight/plan.ts';
import type { FightResult } from '../simulation/fight/result.ts';
import { at } from '../validation/refusal.ts';
import { loadRulesFile } from './files.ts';
import { loadWarband } from './load-spec.ts';
import { runnerFor, type Workforce } from './runners.ts';

async function loaded(written: readonly Contender[], { ruleset, campaign }: FightPlanOptions) {
  const rules = at('ruleset', () =>
    resolveRuleset(ruleset ?? campaign?.rules ?? TABLE_RULESET, { load: loadRulesFile }),
  );
  const others = campaign?.position().state.warbands.map(({ name }) => name);
  const warnings: string[] = [];
  const sides: Contender[] = [];
  for (const each of written)
    sides.push(warbandCalled(campaign, each) ? each : await loadWarband(each, rules, warnings, { others }));
  return { sides: sides as [Contender, Contender], warnings };
}

/** Like the `fight` of the main module, but on every core, and with paths for the rules and rosters. */
export async function fight(
  first: Contender,
  second: Contender,
  options: FightOptions & Workforce = {},
): Promise<FightResult> {
  const { sides, warnings } = await loaded([first, second], options);
  const { workers: _workers, queue: _queue, onWaiting: _onWaiting, ...portable } = options;
  const result = await run(...sides, {
    loadRules: loadRulesFile,
    ...portable,
    runner: options.runner ?? runnerFor(options),
  });
  return { ...result, warnings: [...new Set([...warnings, ...result.warnings])] };
}

export async function fightReplay(first: Contender, second: Contender, options: ReplayOptions): Promise<Replay> {
  const { sides, warnings } = await loaded([first, second], options);
  const told = replay(...sides, { loadRules: loadRulesFile, ...options });
  return { ...told, warnings: [...new Set([...warnings, ...told.warnings])] };
}
