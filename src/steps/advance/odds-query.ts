// `odds skill`: what a roll on a chart offers.

import { z } from 'zod';
import { type Likelihood, likelihood } from '../../odds/chance.ts';
import { type Answered, answered, type Query } from '../../odds/query.ts';
import { bookFor, oneOf, spelt, turnAt } from '../../odds/situation.ts';
import { fighterUp } from '../../roster/turn.ts';
import { listed, plural } from '../../text/words.ts';
import { count, name } from '../../validation/fields.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Refusal } from '../../validation/refusal.ts';
import { parseTyped } from '../../validation/validate.ts';
import { type Chart, experienceRules, PATRON_SKILL, skillCharts } from '../experience/settings.ts';
import { offerOdds } from './odds.ts';

const skillForm = z.strictObject({
  chart: name.optional(),
  /** Skills' names, or the numbers of their rows on the chart. */
  held: z
    .array(z.union([count, name]))
    .max(LIMITS.fighters)
    .default([]),
  /** A patron's name, or "none". */
  patron: name.optional(),
  unit: name.optional(),
});

export interface SkillOdds extends Answered {
  /** A skill on several rows is given once, under the lowest. Row and skill are null when a chart has nothing new. */
  outcomes: ({ chart: string; row: number | null; skill: string | null } & Likelihood)[];
}

const nameOn = (row: Chart['rows'][number]): string | undefined => (row === PATRON_SKILL ? row : row?.name);

function skillOnRow(chart: Chart | undefined, row: number): string {
  const name = nameOn(chart?.rows[row]);
  if (name !== undefined && name !== PATRON_SKILL) return name;
  throw new Refusal(`row ${row} of ${chart?.name ?? 'the chart'} has no skill of its own. Give the skill's name.`);
}

export function skillOdds({ ruleset, ...query }: Query<typeof skillForm> = {}): SkillOdds {
  const asked = parseTyped(skillForm, query);
  const book = bookFor('experience', ruleset);
  const byRow = asked.held.some((held) => typeof held === 'number');
  const names = skillCharts(book).map(({ name }) => name);
  const only =
    asked.chart === undefined ? (byRow ? names[0] : undefined) : oneOf(book, 'skill chart', asked.chart, names);
  const charts = skillCharts(book).filter(({ name }) => only === undefined || name === only);
  const skills = asked.held.map((held) =>
    typeof held === 'number' ? skillOnRow(charts[0], held) : spelt(book, 'skill', held, book.skills),
  );
  const none = asked.patron?.toLowerCase() === 'none';
  const patron = asked.patron === undefined || none ? undefined : spelt(book, 'patron', asked.patron, book.patrons);
  const unit = asked.unit && spelt(book, 'unit', asked.unit, book.units);
  // The rules take a patron whom they do not list to have skills left always.
  const warband = { patron: none ? undefined : (patron ?? 'Any unlisted patron') };
  const turn = turnAt(book, 'experience', { fighters: [{ elite: true, skills, unit }], warband });
  const outcomes = charts.flatMap((chart) =>
    offerOdds(turn, fighterUp(turn), chart).map(([offer, chance]) => ({
      chart: chart.name,
      row: offer === undefined ? null : chart.rows.findIndex((row) => nameOn(row) === offer),
      skill: offer ?? null,
      ...likelihood(chance),
    })),
  );
  return {
    ...answered(book, 'experience', [
      `The ${unit ?? 'fighter'} holds ${listed(skills) || 'no skills'}, and nobody else holds a skill that a warband may have only once.`,
      none
        ? 'The warband has no patron.'
        : patron
          ? `The patron is ${patron}.`
          : 'The patron has a skill left to give.',
      `These are the offers of one roll on a chart. A fighter rolls on ${plural(experienceRules(book).chartsPicked, 'chart')} and learns one skill.`,
    ]),
    outcomes,
  };
}
