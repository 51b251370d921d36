import { chanceThat, type Distribution, evenly, merged } from '../../dice/distribution.ts';
import { D6 } from '../../dice/formula.ts';
import { CERTAIN, type Fraction, times } from '../../dice/fraction.ts';
import { type Answer, fighterUp, type Turn, turnOf } from '../../engine/contract/step.ts';
import { project } from '../../engine/project.ts';
import { must } from '../../validation/refusal.ts';
import { injuries } from './machine.ts';
import { weighing } from './questions.ts';
import { type Fate, fateOf, injuryRolled, isRepeat, troopResult } from './rules.ts';

export interface Result {
  /** The row of the table. */
  result: string;
  /** What it does to this fighter, or that an item is used up to cancel it. */
  fate: Fate | 'cancelled';
}

export const FATE_WORDS: Readonly<Record<Result['fate'], string>> = {
  dies: 'dies',
  retires: 'retires',
  captured: 'captured',
  scarred: 'scarred',
  affected: 'affected, with no scar',
  cancelled: 'cancelled by an item',
  unharmed: 'unharmed',
};

/**
 * One roll for the fighter who is up, before any second chance. A repeated scar is rolled again,
 * which leaves the other rolls equally likely.
 */
export function injuryRollOdds(turn: Turn): Distribution<Result & { faces: number[] }> {
  const up = fighterUp(turn);
  const rolls = up.elite
    ? D6.flatMap((tens) => D6.map((units) => [tens, units]))
        .filter((faces) => !isRepeat(turn, up, injuryRolled(turn.book, faces)))
        .map((faces) => ({ faces, result: injuryRolled(turn.book, faces).name }))
    : D6.map((face) => ({ faces: [face], result: troopResult(turn.book, face) }));
  const results = rolls.map((roll) => ({ ...roll, fate: fateOf(turn, up, roll.result) }));
  return merged(evenly(results), ({ result }) => result);
}

function after(turn: Turn, action: string, answer: Answer): Turn {
  const events = must(injuries.actions[action], `the action ${action}`)(turn, answer as never);
  return turnOf(project(turn.campaign, events), turn.warband.id);
}

/** The result that stands in the end, with rerolls and items used as suggested. */
export function injuryOdds(start: Turn): Distribution<Result> {
  const ends: [Result, Fraction][] = [];
  let reach = CERTAIN;
  for (let turn: Turn | undefined = start; turn; ) {
    const before: Turn = turn;
    const rolls = injuryRollOdds(before).map(([{ faces, result, fate }, chance]) => {
      const rolled = after(before, 'roll', faces);
      return [{ result, fate, rolled, choice: weighing.suggest(rolled) }, chance] as const;
    });
    for (const [{ result, fate, choice }, chance] of rolls)
      if (choice !== 'reroll')
        ends.push([{ result, fate: choice === 'cancel' ? 'cancelled' : fate }, times(reach, chance)]);
    // A reroll forgets the result, so all of them lead to one position.
    const again = rolls.find(([{ choice }]) => choice === 'reroll');
    reach = times(
      reach,
      chanceThat(rolls, ({ choice }) => choice === 'reroll'),
    );
    turn = again && after(again[0].rolled, 'weigh', 'reroll');
  }
  const order = injuryRollOdds(start).map(([{ result }]) => result);
  return merged(ends, ({ result, fate }) => `${fate} ${result}`).toSorted(
    ([a], [b]) => order.indexOf(a.result) - order.indexOf(b.result),
  );
}
