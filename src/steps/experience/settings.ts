// The `experience` section of a ruleset.

import { z } from 'zod';
import { TWO_D6 } from '../../dice/formula.ts';
import { CATEGORIES } from '../../rules/effects.ts';
import { isRising, unknownName } from '../../rules/faults.ts';
import { table } from '../../rules/fields.ts';
import { everyGain } from '../../rules/gain-lists.ts';
import { perRulebook, type Rulebook, type Skill } from '../../rules/rulebook.ts';
import { type StepRules, settingsIn } from '../../rules/step-rules.ts';
import { coverage, type Rows } from '../../rules/tables.ts';
import { nearest } from '../../text/names.ts';
import { count, name } from '../../validation/fields.ts';

const settings = z.strictObject({
  survived: count,
  deeds: count,
  leaderDeeds: count,
  marks: z.array(count.min(1)),
  limitedPotential: z.strictObject({ xp: count, advancements: count }),
  chartsPicked: count.min(1),
  charts: table(table(name)),
  /** Which chart to suggest first to a fighter whose dearest weapon is of a category. */
  favoured: z.partialRecord(z.enum(CATEGORIES), name),
});

export type ExperienceSettings = z.infer<typeof settings>;

export function experienceRules({ rules }: Rulebook): ExperienceSettings {
  return settingsIn(rules.experience);
}

/** What a skill chart's row says when it offers the patron's skills. */
export const PATRON_SKILL = 'Patron Skill';

export interface Chart {
  name: string;
  /** Indexed by the total rolled. */
  rows: readonly (Skill | typeof PATRON_SKILL | undefined)[];
}

export const skillCharts: (book: Rulebook) => readonly Chart[] = perRulebook((book) =>
  Object.entries(book.rules.experience?.charts ?? {}).map(([name, chart]) => ({
    name,
    rows: Array.from({ length: 13 }, (_, total) => {
      const row = chart[total];
      return row === undefined || row === PATRON_SKILL ? row : book.skills.get(row);
    }),
  })),
);

export const rules: StepRules = {
  settings,
  lists(ruleset) {
    const { charts, marks, limitedPotential } = settingsIn(ruleset.experience);
    return {
      skills: Object.values(charts)
        .flatMap(Object.values)
        .filter((name) => name !== PATRON_SKILL),
      xpTrack: { marks, limitedPotential, played: ruleset.sequence.includes('experience') },
    };
  },
  *faults(book) {
    const { charts, marks } = experienceRules(book);
    for (const [name, chart] of Object.entries(charts)) {
      const rows: Rows = Object.keys(chart).map((total) => [total, [/^[1-9]\d*$/.test(total) ? Number(total) : 0]]);
      yield* coverage(`experience.charts.${name}`, rows, TWO_D6);
    }
    if (!isRising(marks)) yield 'experience.marks: the marks must rise.';
    const known = Object.keys(charts);
    for (const { path, gain } of everyGain(book)) {
      // A chart that a club has replaced outright is no fault: the pick then falls on any chart.
      for (const chart of gain.type === 'pickSkill' ? (gain.charts ?? []) : [])
        if (nearest(chart, known)) yield* unknownName(path, 'chart', chart, known);
    }
  },
};
