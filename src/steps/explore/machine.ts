import { defineStep, type Step, sequenceOf } from '../../engine/contract/step.ts';
import {
  changing,
  pickingOption,
  pickingSpare,
  pickingTable,
  REINFORCEMENTS,
  rolling,
  rollingAgain,
} from './questions.ts';
import { callReinforcements, explorationOf, finishRoll, locationFound, openOptions, takeOption } from './rules.ts';
import { KEEP, makeMove, replaceDie } from './skills.ts';

export const explore: Step = defineStep({
  name: 'explore',
  guards: {
    calledReinforcements: (turn) => sequenceOf(turn).reinforcing,
    hasNoTable: (turn) => sequenceOf(turn).exploration === null,
    hasNotRolled: (turn) => sequenceOf(turn).dice === null,
    rollIsFinal: (turn) => explorationOf(turn).finished,
    spareIsRolled: (turn) => explorationOf(turn).spare !== null,
    dieIsPickedUp: (turn) => explorationOf(turn).die !== null,
    nothingToPick: (turn) => explorationOf(turn).location === null,
    hasOpenOption: (turn) => openOptions(turn, locationFound(turn)).length > 0,
  },
  actions: {
    pickTable: (turn, table: string) =>
      table === REINFORCEMENTS
        ? callReinforcements(turn)
        : [{ type: 'ExplorationTablePicked', warband: turn.warband.id, table }],
    roll: (turn, faces: number[]) => [
      { type: 'DiceRolled', warband: turn.warband.id, fighter: null, purpose: 'exploration', faces },
    ],
    change: (turn, move: string) => (move === KEEP ? finishRoll(turn) : makeMove(turn, move)),
    rollAgain: (turn, [face = 1]: number[]) =>
      explorationOf(turn).used.at(-1) === 'lucky'
        ? [{ type: 'SpareDieRolled', warband: turn.warband.id, face }]
        : [replaceDie(turn, face)],
    keepDie: (turn, face: string) => [replaceDie(turn, Number(face))],
    takeOption: (turn, option: string) => takeOption(turn, option),
    walkAway: (turn) => takeOption(turn, null),
  },
  chart: {
    initial: 'checking',
    states: {
      checking: {
        always: [
          { guard: 'calledReinforcements', target: 'done' },
          { guard: 'hasNoTable', target: 'pickingTable' },
          { guard: 'hasNotRolled', target: 'rolling' },
          { guard: 'rollIsFinal', target: 'discovering' },
          { guard: 'spareIsRolled', target: 'pickingSpare' },
          { guard: 'dieIsPickedUp', target: 'rollingAgain' },
          { target: 'changing' },
        ],
      },
      discovering: {
        always: [
          { guard: 'nothingToPick', target: 'done' },
          { guard: 'hasOpenOption', target: 'pickingOption' },
          { target: 'done', actions: 'walkAway' },
        ],
      },
      pickingTable: { on: { answer: { target: 'checking', actions: 'pickTable' } } },
      rolling: { on: { answer: { target: 'changing', actions: 'roll' } } },
      changing: { on: { answer: { target: 'checking', actions: 'change' } } },
      rollingAgain: { on: { answer: { target: 'checking', actions: 'rollAgain' } } },
      pickingSpare: { on: { answer: { target: 'changing', actions: 'keepDie' } } },
      pickingOption: { on: { answer: { target: 'done', actions: 'takeOption' } } },
      done: { type: 'final' },
    },
  },
  questions: { pickingTable, rolling, changing, rollingAgain, pickingSpare, pickingOption },
});
