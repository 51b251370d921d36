// Changing an exploration roll: rerolls and the exploration skills. A move's id names faces, never positions.

import { D6 } from '../../dice/formula.ts';
import type { Option } from '../../engine/contract/question.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import type { Turn } from '../../roster/turn.ts';
import { SKILL_LABELS } from '../../rules/describe.ts';
import { EXPLORATION_SKILLS, type ExplorationSkill } from '../../rules/effects.ts';
import { without } from '../../text/words.ts';
import { diceOf, discovery, explorationOf, scoreOf, skillsHeld } from './rules.ts';

export const KEEP = 'keep';

const rerollable = (turn: Turn): number[] => without(diceOf(turn), explorationOf(turn).rerolled);

/** Skills are used in the order of EXPLORATION_SKILLS, each copy once. */
function skillsLeft(turn: Turn): ExplorationSkill[] {
  const { used } = explorationOf(turn);
  const uses = skillsHeld(turn);
  for (const skill of used) uses[skill]--;
  if (rerollable(turn).length === 0) uses.reroll = 0;
  if (diceOf(turn).length < 2) uses.combine = 0;
  const from = Math.max(1, EXPLORATION_SKILLS.indexOf(used.at(-1) ?? 'reroll'));
  return EXPLORATION_SKILLS.filter((skill, rank) => rank >= from && uses[skill] > 0);
}

function movesOf(turn: Turn, skill: ExplorationSkill): [faces: number[], label: string][] {
  const dice = diceOf(turn);
  const faces = [...new Set(skill === 'reroll' ? rerollable(turn) : dice)].sort((a, b) => a - b);
  const name = SKILL_LABELS[skill];
  switch (skill) {
    case 'seek':
    case 'circleBack':
      return [[[], `${name} (${skill === 'seek' ? '+1' : '-1'})`]];
    case 'setDice':
      return faces.flatMap((from) =>
        D6.filter((to) => to !== from).map((to): [number[], string] => [[from, to], `Set ${from} to ${to}`]),
      );
    case 'combine':
      return faces.flatMap((a) =>
        faces
          .filter((b) => b >= a && without(dice, [a]).includes(b))
          .map((b): [number[], string] => [[a, b], `${name} ${a} and ${b}`]),
      );
    default:
      return faces.map((face) => [[face], `${name} ${face}`]);
  }
}

export function moves(turn: Turn): Option[] {
  return skillsLeft(turn).flatMap((skill) =>
    movesOf(turn, skill).map(([faces, label]) => ({
      id: [skill, ...faces].join(':'),
      label,
      group: SKILL_LABELS[skill],
    })),
  );
}

function changed(turn: Turn, dice: number[], rerolled = explorationOf(turn).rerolled, shift = 0): WarbandEvent {
  return {
    type: 'ExplorationDiceChanged',
    warband: turn.warband.id,
    dice,
    rerolled,
    shift: explorationOf(turn).shift + shift,
  };
}

export function makeMove(turn: Turn, id: string): WarbandEvent[] {
  const [name, first, second] = id.split(':');
  const skill = name as ExplorationSkill;
  const [a, b, dice] = [Number(first), Number(second), diceOf(turn)];
  const needsDie = skill === 'reroll' || skill === 'lucky';
  const used: WarbandEvent = {
    type: 'ExplorationSkillUsed',
    warband: turn.warband.id,
    skill,
    die: needsDie ? a : null,
  };
  switch (skill) {
    case 'setDice':
      return [used, changed(turn, [...without(dice, [a]), b])];
    case 'split':
      return [used, changed(turn, [...without(dice, [a]), Math.ceil(a / 2), Math.ceil(a / 2)])];
    case 'combine':
      return [used, changed(turn, [...without(dice, [a, b]), a + b])];
    case 'duplicate':
      return [used, changed(turn, [...dice, a])];
    case 'seek':
    case 'circleBack':
      return [used, changed(turn, dice, undefined, skill === 'seek' ? 1 : -1)];
    default:
      return [used];
  }
}

/** Puts `face` in place of the die that was picked up. */
export function replaceDie(turn: Turn, face: number): WarbandEvent {
  const { die, rerolled, used } = explorationOf(turn);
  return changed(
    turn,
    [...without(diceOf(turn), [die ?? 0]), face],
    used.at(-1) === 'reroll' ? [...rerolled, face] : rerolled,
  );
}

/** Stops on a new location; otherwise works towards more loot. */
export function suggestMove(turn: Turn): string {
  const { table } = explorationOf(turn);
  const score = scoreOf(turn);
  if (discovery(turn, table, score)) return KEEP;
  const lowest = Math.min(...diceOf(turn));
  for (const skill of skillsLeft(turn)) {
    const worst = skill === 'reroll' ? Math.min(...rerollable(turn)) : lowest;
    if (skill === 'reroll' && worst <= 3) return `reroll:${worst}`;
    if (skill === 'lucky' && lowest < 6) return `lucky:${lowest}`;
    if (skill === 'setDice' && lowest < 6)
      return `setDice:${lowest}:${D6.findLast((to) => to > lowest && discovery(turn, table, score - lowest + to)) ?? 6}`;
    if (skill === 'duplicate') return `duplicate:${Math.max(...diceOf(turn))}`;
    if (skill === 'seek' || (skill === 'circleBack' && discovery(turn, table, score - 1))) return skill;
  }
  return KEEP;
}
