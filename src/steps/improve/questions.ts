import type { ManyQuestion, OneQuestion, RollQuestion } from '../../engine/contract/question.ts';
import { fighterUp, sequenceOf, type Turn } from '../../roster/turn.ts';
import { diceCount, plural } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import {
  bestKeep,
  diceKept,
  everySplit,
  faceCounts,
  facesOf,
  improvable,
  openGroups,
  poolSize,
  type Rewards,
  requirementsMet,
  rewardsFor,
  splitId,
} from './rules.ts';
import { improveRules, isModelRequirement } from './settings.ts';

const fighter = (turn: Turn): string => fighterUp(turn).id;
export const onTable = (turn: Turn): number[] => must(sequenceOf(turn).dice, 'improvement dice');
export const groupPicked = (turn: Turn): string => must(sequenceOf(turn).table.rewards?.group, 'an ability group');

function rewardWords({ triples, doubles, singles }: Rewards): string {
  return `${plural(triples, 'triple')}, ${plural(doubles, 'double')}, ${plural(singles, 'single')}`;
}

export const rolling: RollQuestion = {
  kind: 'roll',
  purpose: 'pool',
  fighter,
  dice: (turn) => poolSize(turn, fighterUp(turn)),
  text(turn) {
    const up = fighterUp(turn);
    const reasons = requirementsMet(turn, up).map(({ requirement: { name, label }, dice }) =>
      isModelRequirement(name) && dice === 1 ? label : `${dice} ${label}`,
    );
    return `${up.name} rolls for improvement. ${diceCount(poolSize(turn, up))}: ${reasons.join(', ')}`;
  },
  rule: () => 'A triple earns an ability, a double +1 to a characteristic, and a single an extra scavenging die.',
};

export const keeping: ManyQuestion = {
  kind: 'several',
  purpose: 'keep',
  fighter,
  text: (turn) =>
    `${fighterUp(turn).name} rolled ${onTable(turn).toSorted().join(' ')}. Keep ${improveRules(turn.book).keep} of them`,
  rule: () => 'Only the dice kept count towards triples, doubles and singles.',
  options: (turn) =>
    faceCounts(onTable(turn)).flatMap((max, i) => (max > 0 ? [{ id: String(i + 1), label: String(i + 1), max }] : [])),
  total(turn) {
    const keep = diceKept(onTable(turn).length, improveRules(turn.book));
    return { min: keep, max: keep };
  },
  suggest: (turn) => facesOf(bestKeep(faceCounts(onTable(turn)), improveRules(turn.book))).map(String),
};

export const splitting: OneQuestion = {
  kind: 'one',
  purpose: 'split',
  fighter,
  text: (turn) => `How does ${fighterUp(turn).name} split ${onTable(turn).toSorted().join(' ')}?`,
  rule: () => 'Under these house rules, the player splits four or more of a kind.',
  options: (turn) =>
    everySplit(faceCounts(onTable(turn))).map((split) => ({ id: splitId(split), label: rewardWords(split) })),
  suggest: (turn) => splitId(rewardsFor(faceCounts(onTable(turn)), improveRules(turn.book))),
};

export const pickingGroup: OneQuestion = {
  kind: 'one',
  purpose: 'group',
  fighter,
  text: (turn) => `${fighterUp(turn).name} rolled a triple. Pick the ability group`,
  rule: () => 'The ability is random, from a group whose requirement the fighter met in this battle.',
  options: (turn) => openGroups(turn, fighterUp(turn)).map((group) => ({ id: group, label: group })),
  suggest: (turn) => must(openGroups(turn, fighterUp(turn))[0], 'an open group'),
};

export const rollingAbility: RollQuestion = {
  kind: 'roll',
  purpose: 'ability',
  fighter,
  dice: () => 1,
  text: (turn) => `${fighterUp(turn).name} rolls for a ${groupPicked(turn)} ability`,
  rule(turn) {
    const rows = (improveRules(turn.book).groups[groupPicked(turn)] ?? []).map((ability, i) => `${i + 1} ${ability}`);
    return `${rows.join(', ')}. One already held gives the next.`;
  },
};

export const pickingCharacteristic: OneQuestion = {
  kind: 'one',
  purpose: 'characteristic',
  fighter,
  text: (turn) => `${fighterUp(turn).name} rolled a double. Pick the characteristic to raise`,
  rule: () => 'It must belong to a requirement that the fighter met in this battle.',
  options(turn) {
    const up = fighterUp(turn);
    return improvable(turn, up).map((name) => {
      const now = up.characteristics[name] ?? 0;
      return { id: name, label: name, detail: `${now} → ${now + 1}` };
    });
  },
  suggest: (turn) => must(improvable(turn, fighterUp(turn))[0], 'a characteristic'),
};
