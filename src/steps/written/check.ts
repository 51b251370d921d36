// Faults in steps written as data.

import { chanceThat } from '../../dice/distribution.ts';
import { meanAmount } from '../../dice/formula.ts';
import { endsOf, rollsCovered } from '../../dice/roll.ts';
import { conditionFaults } from '../../rules/check/conditions.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { coverage, type Rows } from '../../rules/tables.ts';
import { hint } from '../../text/names.ts';
import { firstRollOdds } from './odds.ts';
import { gainsOf, STEP_LIMITS, type WrittenStep, writtenSteps } from './settings.ts';

function* tableFaults(book: Rulebook, step: WrittenStep): Generator<string> {
  if (!step.table) return;
  const path = `steps.${step.name}.table`;
  const { roll, rows } = step.table;
  const covered: Rows = rows.map(({ name, rolls }) => {
    // A range that runs past the dice is a slip, such as a D6 table on 2D6.
    const ends = typeof rolls === 'string' ? endsOf(rolls).filter(Number.isFinite) : [];
    const strays = ends.filter((end) => end < (roll.results[0] ?? 0) || end > (roll.results.at(-1) ?? 0));
    return [name, [...rollsCovered(rolls, roll.results), ...strays]];
  });
  const faults = [...coverage(path, covered, roll)];
  yield* faults;
  for (const { name, again, gains, options } of rows) {
    if (again && (gains?.length || options))
      yield `${path}.${name}: a row that says again is rolled again, and can have no gains or options.`;
    for (const [option, { if: own }] of Object.entries(options ?? {})) {
      const around = { personal: step.for !== 'warband', given: step.if && [step.if] };
      if (own) yield* conditionFaults(book, `${path}.${name}.options.${option}.if`, own, around);
    }
  }
  if (faults.length > 0) return;
  const again = chanceThat(firstRollOdds(step.table), (row) => row.again);
  if (again.top === again.bottom) yield `${path}: every row says again, so the rolling would never end.`;
  else if (again.top * 100n > again.bottom * BigInt(STEP_LIMITS.againPercent))
    yield `${path}: the rows that say again may take at most ${STEP_LIMITS.againPercent} rolls in 100. Give more results to the others.`;
}

/** A gain that would do nothing, or make up a resource out of a slip of the pen. */
function* gainFaults(book: Rulebook, step: WrittenStep): Generator<string> {
  const { sequence, campaign } = book.rules;
  const resources = [...Object.keys(campaign.start), 'points'];
  for (const { path: list, gains } of gainsOf(step)) {
    for (const [i, gain] of gains.entries()) {
      const path = `${list}[${i}]`;
      const named = gain.type === 'resource' ? [gain.resource] : gain.type === 'count' ? Object.keys(gain.each) : [];
      for (const resource of named.filter((each) => !resources.includes(each)))
        yield `${path}: there is no resource called "${resource}". ${hint(resource, resources)} A new one goes under campaign.start.`;
      if (gain.type === 'xp' && meanAmount(gain.amount) <= 0) yield `${path}.amount: XP can only be gained.`;
      if ((gain.type === 'promotionDice' || gain.type === 'explorationDice') && book.plays(step.name)) {
        const gatherer = book.gatherer(gain.type);
        if (gatherer === undefined || !sequence.includes(gatherer, sequence.indexOf(step.name)))
          yield `${path}: no later step gathers these dice.${gatherer ? ` Put ${step.name} before ${gatherer} in the sequence.` : ''}`;
      }
    }
  }
}

export function* faults(book: Rulebook): Generator<string> {
  for (const step of writtenSteps(book)) {
    const path = `steps.${step.name}`;
    const { roll, table } = book.rules.steps?.[step.name] ?? {};
    if (table && !roll) yield `${path}.roll: is missing. Name the dice that pick a row, such as D6 or 2D6.`;
    else if (roll && !table) yield `${path}.table: is missing. Give the rows that ${roll} picks from.`;
    else if (!table && step.gains.length === 0) yield `${path}: does nothing. Give it gains, or a roll and a table.`;
    if (step.if) yield* conditionFaults(book, `${path}.if`, step.if, { personal: step.for !== 'warband' });
    yield* tableFaults(book, step);
    yield* gainFaults(book, step);
  }
}

export function* unplayed(book: Rulebook): Generator<string> {
  for (const { name } of writtenSteps(book))
    if (!book.plays(name))
      yield `steps.${name}: is not in the sequence, so it is never played. Add it there, or remove it.`;
}
