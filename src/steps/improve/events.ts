import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import { underWay } from '../../roster/progress.ts';
import { fighterOf, type Warband } from '../../roster/state.ts';
import { listed, plural } from '../../text/words.ts';
import { count, face, keyName } from '../../validation/fields.ts';
import { must } from '../../validation/refusal.ts';

const fighter = id;
const faces = z.array(face);

/** What the fighter who is up has still to claim. */
export interface RewardsDue {
  abilities: number;
  characteristics: number;
  group: string | null;
}

const due = (warband: Warband): RewardsDue => must(underWay(warband).table.rewards, 'rewards');

function claimed(warband: Warband, reward: 'ability' | 'characteristic'): void {
  due(warband)[reward === 'ability' ? 'abilities' : 'characteristics']--;
  due(warband).group = null;
}

const fields = {
  DiceKept: { fighter, faces },
  ImprovementEarned: { fighter, pool: count, singles: count, doubles: count, triples: count },
  CharacteristicImproved: { fighter, characteristic: keyName, value: z.int() },
  AbilityGroupPicked: { fighter, group: z.string() },
  AbilityGained: { fighter, ability: z.string(), group: z.string(), faces },
  RewardLapsed: { fighter, reward: z.enum(['ability', 'characteristic']) },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    DiceKept: {
      apply(warband, event) {
        underWay(warband).dice = event.faces;
      },
    },
    ImprovementEarned: {
      apply(warband, { fighter, triples, doubles, singles }) {
        underWay(warband).table.rewards = { abilities: triples, characteristics: doubles, group: null };
        warband.progress.singles ??= [];
        for (let i = 0; i < singles; i++) warband.progress.singles.push(fighter);
      },
      tell({ triples, doubles, singles }, { fighter }) {
        const rewards = Object.entries({ triple: triples, double: doubles, single: singles });
        return `${fighter} has ${listed(rewards.flatMap(([word, count]) => (count > 0 ? plural(count, word) : [])))}`;
      },
    },
    CharacteristicImproved: {
      apply(warband, { fighter, characteristic, value }) {
        fighterOf(warband, fighter).characteristics[characteristic] = value;
        claimed(warband, 'characteristic');
      },
      tell: ({ characteristic, value }, { fighter }) => `${fighter}'s ${characteristic} rises to ${value}`,
      memorable: true,
    },
    AbilityGroupPicked: {
      apply(warband, { group }) {
        due(warband).group = group;
      },
    },
    AbilityGained: {
      apply(warband, { fighter, ability }) {
        fighterOf(warband, fighter).abilities.push(ability);
        claimed(warband, 'ability');
      },
      changes: 'traits',
      tell: ({ ability, group, faces }, { fighter }) => `${fighter} gains ${ability} (${group} ${faces.join(' ')})`,
      memorable: true,
    },
    RewardLapsed: {
      apply: (warband, { reward }) => claimed(warband, reward),
      tell: ({ reward }, { fighter }) => `${fighter}'s ${reward} reward lapses: it has no legal use`,
      memorable: true,
    },
  },
};
