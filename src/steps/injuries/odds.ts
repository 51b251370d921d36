import { chanceThat, type Distribution, merged } from '../../dice/distribution.ts';
import { CERTAIN } from '../../dice/fraction.ts';
import { throwsOf } from '../../dice/roll.ts';
import { type Branch, type Foresight, forEachOption, type Hint, possible } from '../../engine/contract/hints.ts';
import type { Step } from '../../engine/contract/step.ts';
import { fighterUp, sequenceOf, type Turn } from '../../roster/turn.ts';
import { type Fate, fateOf, usesTable } from './rules.ts';
import { injuryTable } from './settings.ts';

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

/** A repeated scar comes back to the same position, which leaves the other rolls their shares. */
function positionKey(turn: Turn): string {
  const { fighters, table } = sequenceOf(turn);
  return [fighters[0], table.injury?.rerolls ?? 0].join('/');
}

function rowRolled({ events }: Branch): string | undefined {
  return events.find((event) => event.type === 'InjuryRolled')?.result;
}

/** The fighter's results from `start`: that of the next roll, or with `final` the one that stands in the end. */
export function resultOdds(foresight: Foresight, start: Branch, final: boolean): Distribution<Result> {
  const { turn } = start;
  const up = fighterUp(turn);
  const stands = (branch: Branch): boolean =>
    branch !== start && rowRolled(branch) !== undefined && !(final && branch.choices.includes('reroll'));
  const branches = foresight.walk([[start, CERTAIN]], {
    keyOf: positionKey,
    throws: usesTable(turn, up) ? () => throwsOf(injuryTable(turn.book).roll) : undefined,
    until: stands,
    effort: Number.POSITIVE_INFINITY,
  });
  const results = (branches ?? []).flatMap(([branch, chance]): Distribution<Result> => {
    const result = rowRolled(branch);
    if (result === undefined || !stands(branch)) return [];
    return [
      [{ result, fate: final && branch.choices.includes('cancel') ? 'cancelled' : fateOf(turn, up, result) }, chance],
    ];
  });
  return merged(results, ({ result, fate }) => `${fate} ${result}`);
}

/** The worst first. */
function fateHints(foresight: Foresight, start: Branch): Hint[] {
  const results = resultOdds(foresight, start, false);
  const words = { ...FATE_WORDS, affected: 'another effect' };
  return possible(
    Object.entries(words).map(([fate, label]) => [label, chanceThat(results, (end) => end.fate === fate)]),
  );
}

export const hints: Step['hints'] = {
  rolling: (turn, { foresight, waiting, standing }) =>
    standing.length > 0 ? {} : { outcomes: fateHints(foresight, { turn, waiting, choices: [], events: [] }) },
  weighing: (turn, { foresight, waiting, ids }) =>
    forEachOption(ids, (id) => (id === 'reroll' ? fateHints(foresight, foresight.branch(turn, waiting, id)) : [])),
};
