import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { owe } from '../../roster/gains.ts';
import { survivors } from '../../roster/performance.ts';
import { fighterUp, nextFighter, nobodyLeft, sequenceOf, type Turn } from '../../roster/turn.ts';
import { must } from '../../validation/refusal.ts';
import {
  groupPicked,
  keeping,
  onTable,
  pickingCharacteristic,
  pickingGroup,
  rolling,
  rollingAbility,
  splitting,
} from './questions.ts';
import {
  abilityFor,
  diceKept,
  everySplit,
  faceCounts,
  improvable,
  openGroups,
  poolSize,
  type Rewards,
  rewardsFor,
  splitId,
} from './rules.ts';
import { improveRules } from './settings.ts';

function earn(turn: Turn, { singles, doubles, triples }: Rewards): WarbandEvent[] {
  const up = fighterUp(turn);
  return [
    {
      type: 'ImprovementEarned',
      warband: turn.warband.id,
      fighter: up.id,
      pool: poolSize(turn, up),
      singles,
      doubles,
      triples,
    },
  ];
}

function lapse(turn: Turn, reward: 'ability' | 'characteristic'): WarbandEvent[] {
  return [{ type: 'RewardLapsed', warband: turn.warband.id, fighter: fighterUp(turn).id, reward }];
}

const abilitiesDue = (turn: Turn): boolean => (sequenceOf(turn).table.rewards?.abilities ?? 0) > 0;
const characteristicsDue = (turn: Turn): boolean => (sequenceOf(turn).table.rewards?.characteristics ?? 0) > 0;

export const machine: Machine = defineMachine({
  fighters: (turn) =>
    survivors(turn)
      .filter((fighter) => poolSize(turn, fighter) > 0)
      .map((fighter) => fighter.id),
  guards: {
    nobodyLeft,
    hasDiceToRoll: (turn) => sequenceOf(turn).dice === null && poolSize(turn, fighterUp(turn)) > 0,
    hasDiceToRead: (turn) => sequenceOf(turn).dice !== null && !sequenceOf(turn).table.rewards,
    rolledTooMany: (turn) => diceKept(onTable(turn).length, improveRules(turn.book)) < onTable(turn).length,
    playerSplits: (turn) => improveRules(turn.book).split === 'choose',
    groupIsPicked: (turn) => Boolean(sequenceOf(turn).table.rewards?.group),
    canGainAbility: (turn) => abilitiesDue(turn) && openGroups(turn, fighterUp(turn)).length > 0,
    abilitiesDue,
    canRaise: (turn) => characteristicsDue(turn) && improvable(turn, fighterUp(turn)).length > 0,
    characteristicsDue,
  },
  actions: {
    roll: (turn, faces: number[]) => [
      { type: 'DiceRolled', warband: turn.warband.id, fighter: fighterUp(turn).id, purpose: 'improvement', faces },
    ],
    keep: (turn, kept: string[]) => [
      { type: 'DiceKept', warband: turn.warband.id, fighter: fighterUp(turn).id, faces: kept.map(Number) },
    ],
    group: (turn) => earn(turn, rewardsFor(faceCounts(onTable(turn)), improveRules(turn.book))),
    split: (turn, id: string) =>
      earn(
        turn,
        must(
          everySplit(faceCounts(onTable(turn))).find((split) => splitId(split) === id),
          'a split',
        ),
      ),
    pickGroup: (turn, group: string) => [
      { type: 'AbilityGroupPicked', warband: turn.warband.id, fighter: fighterUp(turn).id, group },
    ],
    gainAbility(turn, faces: number[]) {
      const up = fighterUp(turn);
      const group = groupPicked(turn);
      const ability = abilityFor(improveRules(turn.book).groups[group] ?? [], faces[0] ?? 1, up.abilities);
      if (ability === undefined) return lapse(turn, 'ability');
      return [
        { type: 'AbilityGained', warband: turn.warband.id, fighter: up.id, ability, group, faces },
        ...owe(turn, ability, up.id, turn.book.abilities.get(ability)?.gains),
      ];
    },
    raise(turn, characteristic: string) {
      const up = fighterUp(turn);
      const value = (up.characteristics[characteristic] ?? 0) + 1;
      return [{ type: 'CharacteristicImproved', warband: turn.warband.id, fighter: up.id, characteristic, value }];
    },
    lapseAbility: (turn) => lapse(turn, 'ability'),
    lapseCharacteristic: (turn) => lapse(turn, 'characteristic'),
    nextFighter: (turn) => [nextFighter(turn)],
  },
  chart: {
    initial: 'checking',
    states: {
      checking: {
        always: [
          { guard: 'nobodyLeft', target: 'done' },
          { guard: 'hasDiceToRoll', target: 'rolling' },
          { guard: 'hasDiceToRead', target: 'reading' },
          { target: 'rewarding' },
        ],
      },
      reading: {
        always: [
          { guard: 'rolledTooMany', target: 'keeping' },
          { guard: 'playerSplits', target: 'splitting' },
          { target: 'rewarding', actions: 'group' },
        ],
      },
      rewarding: {
        always: [
          { guard: 'groupIsPicked', target: 'rollingAbility' },
          { guard: 'canGainAbility', target: 'pickingGroup' },
          { guard: 'abilitiesDue', target: 'checking', actions: 'lapseAbility' },
          { guard: 'canRaise', target: 'pickingCharacteristic' },
          { guard: 'characteristicsDue', target: 'checking', actions: 'lapseCharacteristic' },
          { target: 'checking', actions: 'nextFighter' },
        ],
      },
      rolling: { on: { answer: { target: 'reading', actions: 'roll' } } },
      keeping: { on: { answer: { target: 'reading', actions: 'keep' } } },
      splitting: { on: { answer: { target: 'rewarding', actions: 'split' } } },
      pickingGroup: { on: { answer: { target: 'rollingAbility', actions: 'pickGroup' } } },
      rollingAbility: { on: { answer: { target: 'rewarding', actions: 'gainAbility' } } },
      pickingCharacteristic: { on: { answer: { target: 'rewarding', actions: 'raise' } } },
      done: { type: 'final' },
    },
  },
  questions: { rolling, keeping, splitting, pickingGroup, rollingAbility, pickingCharacteristic },
});
