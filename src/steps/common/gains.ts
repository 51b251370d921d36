// The events for gaining things, shared by every step that can grant them.
import type { WarbandEvent } from '../../campaign/events.ts';
import type { Fighter } from '../../campaign/model.ts';
import { held } from '../../campaign/state.ts';
import type { Gain } from '../../rules/effects.ts';
import type { Turn } from '../step.ts';
import { hasLimitedPotential, unitOf } from './units.ts';

/** Queues gains for the claim machine, which asks for whatever rolls and choices they need. */
export function owe(
  turn: Turn,
  source: string,
  fighter: string | null,
  gains: readonly Gain[] | undefined,
): WarbandEvent[] {
  if (!gains?.length) return [];
  return [{ type: 'ClaimsOwed', warband: turn.warband.id, claims: gains.map((gain) => ({ source, fighter, gain })) }];
}

/** There is no debt: a loss takes at most what the warband has. */
export function changeResource({ warband }: Turn, resource: string, change: number, reason: string): WarbandEvent[] {
  const amount = resource === 'points' ? change : Math.max(change, -held(warband, resource));
  if (amount === 0) return [];
  if (resource === 'points') return [{ type: 'PointsScored', warband: warband.id, amount, reason }];
  return [{ type: 'ResourceChanged', warband: warband.id, resource, amount, reason }];
}

/** How much more XP the rules let a fighter gain. */
export function xpRoom(turn: Turn, fighter: Fighter): number {
  if (!fighter.elite || fighter.xpBlocked || fighter.status !== 'active') return 0;
  if (!hasLimitedPotential(turn, fighter)) return Number.POSITIVE_INFINITY;
  return Math.max(0, turn.book.rules.experience.limitedPotential.xp - fighter.xp);
}

/** An advancement for each mark that `xp` reaches for the first time. */
export function marksReached(turn: Turn, fighter: Fighter, xp: number): WarbandEvent[] {
  const { marks, limitedPotential } = turn.book.rules.experience;
  const events: WarbandEvent[] = [];
  let earlier = 0;
  for (const mark of marks) {
    if (mark > xp) break;
    if (mark > fighter.peakXp && (earlier < limitedPotential.advancements || !hasLimitedPotential(turn, fighter))) {
      events.push({ type: 'AdvancementEarned', warband: turn.warband.id, fighter: fighter.id, mark });
    }
    earlier++;
  }
  return events;
}

export function gainXp(turn: Turn, fighter: Fighter, earned: number, reason: string): WarbandEvent[] {
  const amount = Math.min(earned, xpRoom(turn, fighter));
  if (amount <= 0) return [];
  const gained: WarbandEvent = { type: 'XpGained', warband: turn.warband.id, fighter: fighter.id, amount, reason };
  return [gained, ...marksReached(turn, fighter, fighter.xp + amount)];
}

export function learnSkill(turn: Turn, fighter: Fighter, skill: string, reason: string): WarbandEvent[] {
  return [
    { type: 'SkillLearned', warband: turn.warband.id, fighter: fighter.id, skill, reason },
    ...owe(turn, skill, fighter.id, turn.book.skills.get(skill)?.gains),
  ];
}

export function gainPerk(turn: Turn, perk: string, reason: string): WarbandEvent[] {
  return [
    { type: 'PerkGained', warband: turn.warband.id, perk, reason },
    ...owe(turn, perk, null, turn.book.perks.get(perk)?.gains),
  ];
}

export function die(turn: Turn, fighter: Fighter, reason: string): WarbandEvent[] {
  return [
    { type: 'FighterLeft', warband: turn.warband.id, fighter: fighter.id, status: 'dead', reason },
    ...owe(turn, `Death of ${fighter.unit}`, fighter.id, unitOf(turn, fighter)?.onDeath),
  ];
}
