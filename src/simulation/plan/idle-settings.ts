// A setting that the battle model never reads would pass for one that makes no difference.

import type { Ruleset } from '../../rules/schema.ts';
import { squash } from '../../text/names.ts';
import { listed } from '../../text/words.ts';
import type { Scenario } from './job.ts';
import type { Setting } from './settings.ts';
import type { SimulationSpec } from './spec.ts';

interface Planned {
  scenario: Scenario;
  rules: Ruleset;
  settings: readonly Setting[];
  chosen: Pick<SimulationSpec, 'tactics' | 'scenario'>;
}

/** The table model uses these two to pick a force. */
export const isRate = (key = ''): boolean => !['strength', 'ratings'].includes(squash(key));

export function idleSettings(planned: readonly Planned[], spec: SimulationSpec): string[] {
  const onTable = planned.filter(({ scenario }) => scenario.table);
  if (onTable.length === planned.length) {
    const set = planned.flatMap(({ settings }) =>
      settings.filter(({ area, keys }) => area === 'battleModel' && isRate(keys[0])),
    );
    const rates = [...new Set([...Object.keys(spec.battleModel ?? {}).filter(isRate), ...set.map(({ path }) => path)])];
    return rates.length > 0 ? [`The table model plays battles out, and takes no notice of ${listed(rates)}.`] : [];
  }
  if (onTable.length > 0) return [];
  const unread = [
    planned.some(({ chosen }) => chosen.tactics) && 'tactics',
    planned.some(({ chosen }) => chosen.scenario) && 'the scenario',
    planned.some(({ rules }) => rules.profiles ?? rules.scenarios) && 'profiles and scenarios in battle',
  ].filter((each) => each !== false);
  return unread.length > 0 ? [`Only the table model reads ${listed(unread)}. Choose it with --model table.`] : [];
}
