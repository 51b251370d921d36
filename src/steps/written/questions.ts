import type { OneQuestion, RollQuestion } from '../../engine/contract/question.ts';
import { gainsDue } from '../../roster/gains.ts';
import type { Turn } from '../../roster/turn.ts';
import { describeCondition } from '../../rules/conditions.ts';
import { describeGains } from '../../rules/describe.ts';
import type { Gain } from '../../rules/effects.ts';
import { diceCount } from '../../text/words.ts';
import { bestOption } from '../claim/worth.ts';
import type { Table } from './odds.ts';
import type { Row } from './settings.ts';
import { rowRolled, type Visit } from './visit.ts';

/** A longer table would bury the prompt. */
const ROWS_LISTED = 12;

function heading(visit: Visit, turn: Turn): string {
  const fighter = visit.fighter(turn);
  return fighter ? `${fighter.name}, ${visit.step.title}` : visit.step.title;
}

export function rollsText({ rolls }: Row): string {
  return [rolls].flat().join('/');
}

export function rolling(visit: Visit, { roll, rows }: Table): RollQuestion {
  const { if: condition } = visit.step;
  const rule = [
    condition && `Rolled ${describeCondition(condition) || 'after every battle'}.`,
    roll.name === 'D66' && 'The first die is the tens.',
    rows.length > ROWS_LISTED
      ? `The ${roll.name} picks one of ${rows.length} rows.`
      : `${rows.map((row) => `${rollsText(row)} ${row.name}${row.again ? ' (roll again)' : ''}`).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
  return {
    kind: 'roll',
    // Faces that were added up must not be read as a D66 when an amendment changes the rules.
    purpose: `roll ${roll.name}`,
    fighter: (turn) => visit.fighter(turn)?.id ?? null,
    dice: () => roll.dice,
    sides: () => roll.sides,
    text: (turn) => `${heading(visit, turn)}: roll ${diceCount(roll.dice, roll.sides)}`,
    rule: () => rule,
  };
}

export function picking(visit: Visit, table: Table): OneQuestion {
  const gainsOf = (turn: Turn, option: string): readonly Gain[] =>
    rowRolled(turn, table).options?.[option]?.gains ?? [];
  const open = (turn: Turn): string[] => visit.openOptions(turn, rowRolled(turn, table));
  return {
    kind: 'one',
    purpose: (turn) => `option ${rowRolled(turn, table).name}`,
    fighter: (turn) => visit.fighter(turn)?.id ?? null,
    text: (turn) => `${heading(visit, turn)}: ${rowRolled(turn, table).name}. What do you do?`,
    rule: () => 'Take one of the options.',
    options: (turn) =>
      open(turn).map((id) => ({
        id,
        label: id,
        detail: describeGains(gainsOf(turn, id), turn.book.money) || 'nothing happens',
      })),
    suggest: (turn) =>
      bestOption(turn, open(turn), (id) => gainsDue(turn, visit.fighter(turn)?.id ?? null, gainsOf(turn, id))),
  };
}
