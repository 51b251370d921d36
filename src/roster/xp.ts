// XP, and the advancements that it earns.

import { LIMITS } from '../validation/limits.ts';
import type { WarbandEvent } from './events.ts';
import type { Fighter } from './model.ts';
import type { Turn } from './turn.ts';
import { hasLimitedPotential } from './units.ts';

/** Under rules with no track, whatever gives XP decides who gets it. */
export function earnsXp({ book }: Turn, fighter: Fighter): boolean {
  return fighter.elite || (book.xpTrack?.troops ?? true);
}

/** The most XP that a fighter may hold. */
export function xpCeiling(turn: Turn, fighter: Fighter): number {
  const track = turn.book.xpTrack;
  return track && hasLimitedPotential(turn, fighter) ? track.limitedPotential.xp : LIMITS.number;
}

/** The XP at which a fighter's advancements come. */
export function marksOf(turn: Turn, fighter: Fighter): readonly number[] {
  const track = turn.book.xpTrack;
  if (!track) return [];
  return hasLimitedPotential(turn, fighter) ? track.marks.slice(0, track.limitedPotential.advancements) : track.marks;
}

/** How much more XP the rules let a fighter gain. */
export function xpRoom(turn: Turn, fighter: Fighter): number {
  if (!earnsXp(turn, fighter) || fighter.xpBlocked || fighter.status !== 'active') return 0;
  return Math.max(0, xpCeiling(turn, fighter) - fighter.xp);
}

/** An advancement for each mark that `xp` reaches for the first time. */
export function marksReached(turn: Turn, fighter: Fighter, xp: number): WarbandEvent[] {
  const events: WarbandEvent[] = [];
  for (const mark of marksOf(turn, fighter)) {
    if (mark > fighter.peakXp && mark <= xp)
      events.push({ type: 'AdvancementEarned', warband: turn.warband.id, fighter: fighter.id, mark });
  }
  return events;
}

export function gainXp(turn: Turn, fighter: Fighter, earned: number, reason: string): WarbandEvent[] {
  const amount = Math.min(earned, xpRoom(turn, fighter));
  if (amount <= 0) return [];
  const gained: WarbandEvent = { type: 'XpGained', warband: turn.warband.id, fighter: fighter.id, amount, reason };
  return [gained, ...marksReached(turn, fighter, fighter.xp + amount)];
}
