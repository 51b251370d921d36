import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { underWay } from '../../roster/progress.ts';
import type { Warband } from '../../roster/state.ts';
import { SKILL_LABELS } from '../../rules/describe.ts';
import { EXPLORATION_SKILLS, type ExplorationSkill } from '../../rules/effects.ts';
import { count, face } from '../../validation/fields.ts';
import { must } from '../../validation/refusal.ts';

export interface Exploration {
  table: string;
  used: ExplorationSkill[];
  /** The die that is being rolled again, and the spare thrown for it. */
  die: number | null;
  spare: number | null;
  /** Faces that came from a reroll, and so may not be rolled a third time. */
  rerolled: number[];
  shift: number;
  finished: boolean;
  /** A find whose option is still to pick. */
  location: string | null;
}

const exploration = ({ progress }: Warband): Exploration => must(progress.exploration, 'an exploration table');

const fields = {
  ReinforcementsCalled: { budget: count },
  ReinforcementsSpent: { game: count },
  ExplorationTablePicked: { table: z.string() },
  ExplorationSkillUsed: { skill: z.enum(EXPLORATION_SKILLS), die: count.nullable() },
  SpareDieRolled: { face },
  ExplorationDiceChanged: { dice: z.array(count), rerolled: z.array(count), shift: z.int() },
  Explored: { table: z.string(), total: z.int(), location: z.string().nullable() },
  LocationOptionPicked: { location: z.string(), option: z.string().nullable() },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    ReinforcementsCalled: {
      apply({ progress }) {
        progress.reinforcing = true;
      },
      tell: ({ budget }, { warband, money }) => `${warband} calls for reinforcements worth ${budget} ${money}`,
    },
    ReinforcementsSpent: {
      apply(warband, { game }) {
        warband.reinforcedAfter = game;
      },
    },
    ExplorationTablePicked: {
      apply({ progress }, { table }) {
        progress.exploration = {
          table,
          used: [],
          die: null,
          spare: null,
          rerolled: [],
          shift: 0,
          finished: false,
          location: null,
        };
      },
    },
    ExplorationSkillUsed: {
      apply(warband, { skill, die }) {
        exploration(warband).used.push(skill);
        exploration(warband).die = die;
      },
      tell: ({ skill, die }, { warband }) => (die === null ? `${warband} uses ${SKILL_LABELS[skill]}` : undefined),
    },
    SpareDieRolled: {
      apply(warband, { face }) {
        exploration(warband).spare = face;
      },
    },
    ExplorationDiceChanged: {
      apply(warband, { dice, rerolled, shift }) {
        underWay(warband).dice = dice;
        Object.assign(exploration(warband), { rerolled, shift, die: null, spare: null });
      },
    },
    Explored: {
      apply(warband, { location }) {
        if (location !== null) warband.finds.push(location);
        exploration(warband).finished = true;
        exploration(warband).location = location;
      },
      tell: ({ total, table, location }) => `${total} on the ${table} table finds ${location ?? 'no location'}`,
      memorable: true,
    },
    LocationOptionPicked: {
      apply(warband) {
        exploration(warband).location = null;
      },
    },
  },
};
