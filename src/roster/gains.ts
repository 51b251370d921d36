// The events for gaining things, shared by every step that can grant them.

import { lacksCurrency } from '../rules/currencies.ts';
import type { Gain } from '../rules/effects.ts';
import { LIMITS } from '../validation/limits.ts';
import type { WarbandEvent } from './events.ts';
import type { Fighter } from './model.ts';
import { held } from './state.ts';
import type { Turn } from './turn.ts';
import { unitOf } from './units.ts';

/** A share of XP can be a product of two settings, and the log must still be able to hold it. */
function withinLimits(gain: Gain): Gain {
  return gain.type === 'shareXp' && (gain.total ?? 0) > LIMITS.number ? { ...gain, total: LIMITS.number } : gain;
}

/** Queues gains for the claim machine, which asks for whatever rolls and choices they need. */
export function owe(
  turn: Turn,
  source: string,
  fighter: string | null,
  gains: readonly Gain[] | undefined,
): WarbandEvent[] {
  if (!gains?.length) return [];
  const claims = gains
    .filter((gain) => !lacksCurrency(gain, turn.book.rules.campaign.start))
    .map((gain) => ({ source, fighter, gain: withinLimits(gain) }));
  return claims.length > 0 ? [{ type: 'ClaimsOwed', warband: turn.warband.id, claims }] : [];
}

/** There is no debt: a loss takes at most what the warband has. */
export function changeResource({ warband }: Turn, resource: string, change: number, reason: string): WarbandEvent[] {
  const amount = resource === 'points' ? change : Math.max(change, -held(warband, resource));
  if (amount === 0) return [];
  if (resource === 'points') return [{ type: 'PointsScored', warband: warband.id, amount, reason }];
  return [{ type: 'ResourceChanged', warband: warband.id, resource, amount, reason }];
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
