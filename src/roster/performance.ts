// What the battle just fought says about each fighter.

import type { Engagement, Fighter, Performance } from './model.ts';
import { sequenceOf, type Turn } from './turn.ts';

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

/** Those who fought and are still on the roster. */
export function survivors(turn: Turn): Fighter[] {
  const { fielded } = sequenceOf(turn).battle;
  return turn.warband.fighters.filter((fighter) => fielded.includes(fighter.id));
}
