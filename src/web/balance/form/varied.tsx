// The settings that a sweep or a tuning varies, and the figures that a tuning aims at.
import { type ReactNode, useMemo } from 'preact/compat';
import { figuresOf } from '../../../balance/figures/named.ts';
import type { Ruleset } from '../../../rules/schema.ts';
import { planSimulation } from '../../../simulation/plan/plan.ts';
import { studyOf } from '../../../simulation/statistics/quantities.ts';
import { Refusal } from '../../../validation/refusal.ts';
import { knobsOf } from './knobs.ts';
import { PairRows } from './pair-rows.tsx';
import type { PartProps } from './part.ts';

export function Varied({ setup: { bench, rules }, change }: PartProps): ReactNode {
  return (
    <PairRows
      title="Settings to vary"
      hint="List the values, as in 4, 5, 6, or give a range: 4..6, or 0..1:0.25 for quarters. Every combination is played."
      labels={['Setting', 'Values']}
      known={knobsOf(rules).map(({ path, label, now }) => [path, `${label} (now ${now})`])}
      other="path"
      value={bench.varied}
      onChange={(varied) => change({ varied })}
    />
  );
}

/** Those of a season under these rules that belong to no one warband. */
function figureLabels(ruleset: Ruleset): [string, string][] {
  try {
    const { baseline } = studyOf(planSimulation({ ruleset }, {}).job.scenarios);
    return figuresOf(baseline).flatMap(({ name, label, aliases }) => (aliases ? [] : [[name, label]]));
  } catch (error) {
    // Rules with no starter warband plan no such season. A figure can still be typed.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export function Targets({ setup: { bench, rules }, change }: PartProps): ReactNode {
  const known = useMemo(() => figureLabels(rules), [rules]);
  return (
    <PairRows
      title="Figures to aim at"
      hint="Write 2, 1/3 or 50%, or 0.5x for half of what it is now."
      labels={['Figure', 'Target']}
      known={known}
      other="name"
      value={bench.targets}
      onChange={(targets) => change({ targets })}
    />
  );
}
