// What the battle just fought says about each fighter.

import { sequenceOf, type Turn } from '../engine/contract/step.ts';
import type { Engagement, Fighter, Performance } from './model.ts';

export function performanceOf(battle: Engagement, fighter: string): Performance | undefined {
  for (const performance of battle.fighters) if (performance.fighter === fighter) return performance;
  return undefined;
}

export function didDeed(battle: Engagement, fighter: string): boolean {
  return (performanceOf(battle, fighter)?.deeds ?? 0) > 0;
}

export function wasTakenOut(battle: Engagement, fighter: string): boolean {
  const performance = performanceOf(battle, fighter);
  return performance !== undefined && (performance.outOfAction || performance.died);
}

/** Somebody reported dead and since brought back has had their fate already. */
export function owesInjuryRoll(battle: Engagement, fighter: string): boolean {
  const performance = performanceOf(battle, fighter);
  return performance?.outOfAction === true && !performance.died;
}

/** Those who fought and are still on the roster. */
export function survivors(turn: Turn): Fighter[] {
  const { fielded } = sequenceOf(turn).battle;
  return turn.warband.fighters.filter((fighter) => fielded.includes(fighter.id));
}
