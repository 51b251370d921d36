// A caller's own battle model, in place of the rates.

import { z } from 'zod';
import { PURPOSE } from '../dice/streams.ts';
import type { Side } from '../engine/inputs.ts';
import { rulebook } from '../engine/registry.ts';
import type { Fighter } from '../roster/model.ts';
import type { Ruleset } from '../rules/schema.ts';
import { amount, diceNumber } from '../validation/fields.ts';
import { at, Refusal } from '../validation/refusal.ts';
import { parseExact } from '../validation/validate.ts';
import { type Combatant, type Fight, sideOf } from './fight.ts';

export interface Force {
  name: string;
  faction: string;
  /** The number of this game for this warband, from 1. */
  game: number;
  /** Those fielded. */
  fighters: readonly Readonly<Fighter>[];
  strength: number;
}

export interface ForceOutcome {
  result: 'win' | 'draw' | 'loss';
  victoryPoints?: number;
  /** Deeds that belong to no one fighter. */
  deeds?: number;
  /** By fighter id. */
  fighters?: Record<string, { deeds?: number; outOfAction?: boolean; died?: boolean; feats?: Record<string, number> }>;
}

export interface BattleModel {
  name: string;
  /** Take all chance from `random`, or the trials cannot be repeated. */
  fight(first: Force, second: Force, random: () => number): [ForceOutcome, ForceOutcome];
}

function outcomesSchema(rules: Ruleset): z.ZodType<[ForceOutcome, ForceOutcome]> {
  const feats = z.strictObject(
    Object.fromEntries(rulebook(rules).feats.map(({ name }) => [name, diceNumber.optional()])),
  );
  const fighter = z.strictObject({ deeds: diceNumber, outOfAction: z.boolean(), died: z.boolean(), feats }).partial();
  const outcome = z.strictObject({
    result: z.enum(['win', 'draw', 'loss']),
    victoryPoints: amount.optional(),
    deeds: diceNumber.optional(),
    fighters: z.record(z.string(), fighter).optional(),
  });
  return z.tuple([outcome, outcome]) as z.ZodType<[ForceOutcome, ForceOutcome]>;
}

function forceOf({ warband, muster }: Combatant): Force {
  const fighters = warband.fighters.filter(({ id }) => muster.fielded.includes(id));
  const { name, faction, games } = warband;
  return { name, faction, game: games + 1, fighters, strength: muster.fieldedStrength };
}

function readOutcome(side: Combatant, { result, victoryPoints, deeds = 0, fighters = {} }: ForceOutcome): Side {
  const performances = Object.entries(fighters).map(([fighter, told]) => {
    if (!side.muster.fielded.includes(fighter))
      throw new Refusal(`${side.warband.name} fielded nobody with the id "${fighter}". Use the ids of its fighters.`);
    const { deeds: own = 0, outOfAction = false, died = false } = told;
    const feats = Object.fromEntries(Object.entries(told.feats ?? {}).filter(([, count]) => count > 0));
    return { fighter, deeds: own, outOfAction, died, feats, used: [] };
  });
  return { ...sideOf(side, result, performances), victoryPoints: victoryPoints ?? null, deeds };
}

export function hookedFight(model: BattleModel, rules: Ruleset): Fight {
  const schema = outcomesSchema(rules);
  return (first, second) =>
    at(`the battle model "${model.name}"`, () => {
      const stream = first.streams.of(PURPOSE.result);
      const [a, b] = parseExact(
        schema,
        model.fight(forceOf(first), forceOf(second), () => stream.next()),
      );
      return { sides: [readOutcome(first, a), readOutcome(second, b)] };
    });
}
