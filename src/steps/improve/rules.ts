import { D6, sum } from '../../dice/formula.ts';
import type { Fighter } from '../../roster/model.ts';
import { performanceOf } from '../../roster/performance.ts';
import { sequenceOf, type Turn } from '../../roster/turn.ts';
import {
  type ImproveSettings,
  improveRules,
  isModelRequirement,
  type Requirement,
  requirementsOf,
} from './settings.ts';

export interface Rewards {
  singles: number;
  doubles: number;
  triples: number;
}

function timesMet(requirement: Requirement, fighter: Fighter, feats: Record<string, number> | undefined): number {
  return isModelRequirement(requirement.name) ? Number(fighter[requirement.name]) : (feats?.[requirement.name] ?? 0);
}

export function requirementsMet(turn: Turn, fighter: Fighter): { requirement: Requirement; dice: number }[] {
  const feats = performanceOf(sequenceOf(turn).battle, fighter.id)?.feats;
  const met = [];
  for (const requirement of requirementsOf(turn.book)) {
    const dice = timesMet(requirement, fighter, feats) * requirement.dice;
    if (dice > 0) met.push({ requirement, dice });
  }
  return met;
}

export function poolSize(turn: Turn, fighter: Fighter): number {
  const feats = performanceOf(sequenceOf(turn).battle, fighter.id)?.feats;
  if (!feats && !fighter.painted && !fighter.kitbashed) return 0;
  let dice = 0;
  for (const requirement of requirementsOf(turn.book)) dice += timesMet(requirement, fighter, feats) * requirement.dice;
  return dice;
}

/** How many dice show each face, from 1 to 6. */
export function faceCounts(faces: readonly number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const face of faces) counts[face - 1] = (counts[face - 1] ?? 0) + 1;
  return counts;
}

/** The rewards for dice already kept. When the player may choose the split, this is the suggested one. */
export function rewardsFor(counts: readonly number[], rules: ImproveSettings): Rewards {
  const rewards = { singles: 0, doubles: 0, triples: 0 };
  for (const alike of counts) {
    const rest = rules.split === 'oneTriple' && alike > 3 ? 0 : alike % 3;
    rewards.triples += rules.split === 'oneTriple' ? Number(alike >= 3) : Math.floor(alike / 3);
    if (rest === 2) rewards.doubles++;
    if (rest === 1) rewards.singles++;
  }
  return rewards;
}

/** Every way to split four or more of a kind into triples and doubles, with at most one single left over. */
export function everySplit(counts: readonly number[]): Rewards[] {
  let splits = [{ singles: 0, doubles: 0, triples: 0 }];
  for (const alike of counts) {
    const found = new Map<string, Rewards>();
    for (let triples = Math.floor(alike / 3); triples >= Number(alike === 3); triples--) {
      const rest = alike - triples * 3;
      for (const so of splits) {
        const split = {
          singles: so.singles + (rest % 2),
          doubles: so.doubles + Math.floor(rest / 2),
          triples: so.triples + triples,
        };
        found.set(splitId(split), split);
      }
    }
    splits = [...found.values()];
  }
  return splits;
}

export function splitId({ triples, doubles, singles }: Rewards): string {
  return `${triples}-${doubles}-${singles}`;
}

export function diceKept(rolled: number, rules: ImproveSettings): number {
  return rules.keep === 'all' ? rolled : Math.min(rolled, rules.keep);
}

/** The face counts to keep for the most abilities, then characteristics, then scavenging dice. */
export function bestKeep(counts: readonly number[], rules: ImproveSettings): number[] {
  const keep = diceKept(sum(counts), rules);
  // Faces score independently, so the best keep of each size extends one face at a time.
  let best: ({ score: number; kept: number[] } | undefined)[] = [{ score: 0, kept: [] }];
  for (const alike of counts) {
    const next: typeof best = [];
    for (let take = 0; take <= Math.min(alike, keep); take++) {
      const { triples, doubles, singles } = rewardsFor([take], rules);
      for (const [size, so] of best.entries()) {
        if (!so || size + take > keep) continue;
        const score = so.score + (triples * 1000 + doubles) * 1000 + singles;
        if (score > (next[size + take]?.score ?? -1)) next[size + take] = { score, kept: [...so.kept, take] };
      }
    }
    best = next;
  }
  return best[keep]?.kept ?? [];
}

export function facesOf(counts: readonly number[]): number[] {
  return D6.flatMap((face) => Array<number>(counts[face - 1] ?? 0).fill(face));
}

export function improvable(turn: Turn, fighter: Fighter): string[] {
  const { caps } = improveRules(turn.book);
  const names: string[] = [];
  for (const { requirement } of requirementsMet(turn, fighter)) {
    const name = requirement.characteristic;
    const room = (fighter.characteristics[name] ?? 0) < (caps[name] ?? Number.POSITIVE_INFINITY);
    if (room && !names.includes(name)) names.push(name);
  }
  return names;
}

/** The ability on that face, or the next one not held, wrapping round. */
export function abilityFor(group: readonly string[], face: number, held: readonly string[]): string | undefined {
  for (let i = 0; i < group.length; i++) {
    const ability = group[(face - 1 + i) % group.length];
    if (ability !== undefined && !held.includes(ability)) return ability;
  }
  return undefined;
}

export function openGroups(turn: Turn, fighter: Fighter): string[] {
  const { groups } = improveRules(turn.book);
  const names: string[] = [];
  for (const { requirement } of requirementsMet(turn, fighter)) {
    const { group } = requirement;
    if (!names.includes(group) && abilityFor(groups[group] ?? [], 1, fighter.abilities)) names.push(group);
  }
  return names;
}
