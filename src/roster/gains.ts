// The events for gaining things, shared by every step that can grant them.

import { readFormula, repeated } from '../dice/formula.ts';
import { lacksCurrency } from '../rules/currencies.ts';
import type { Gain } from '../rules/effects.ts';
import { squash } from '../text/names.ts';
import { LIMITS } from '../validation/limits.ts';
import { holds, timesOver } from './conditions.ts';
import type { WarbandEvent } from './events.ts';
import type { Claim, Fighter } from './model.ts';
import { fighterOf, held } from './state.ts';
import type { Turn } from './turn.ts';
import { unitOf } from './units.ts';

const bounded = (amount: number): number => Math.max(-LIMITS.number, Math.min(LIMITS.number, amount));

/** A share of XP can be a product of two settings, and the log must still be able to hold it. */
function withinLimits(gain: Gain): Gain {
  return gain.type === 'shareXp' && (gain.total ?? 0) > LIMITS.number ? { ...gain, total: LIMITS.number } : gain;
}

/** A gain as it falls due: none if its condition fails, and its amount multiplied out. */
function fallingDue(turn: Turn, id: string | null, written: Gain): Gain[] {
  if (lacksCurrency(written, turn.book.rules.campaign.start)) return [];
  if (!written.if && !('per' in written)) return [withinLimits(written)];
  const fighter = id === null ? null : fighterOf(turn.warband, id);
  if (!holds(turn, written.if, fighter)) return [];
  const { if: _held, ...gain } = written;
  if (!('per' in gain) || gain.per === undefined) return [withinLimits(gain)];
  const { per, ...once } = gain;
  const times = timesOver(turn, per, fighter);
  if (times === 0) return [];
  // Rolled amounts stop at as many dice as any other pool.
  const { dice } = readFormula(once.amount);
  const amounts = repeated(once.amount, dice > 0 ? Math.min(times, Math.floor(LIMITS.dice / dice)) : times);
  return amounts.map((amount) => ({ ...once, amount: typeof amount === 'number' ? bounded(amount) : amount }));
}

export function gainsDue(turn: Turn, fighter: string | null, gains: readonly Gain[]): Gain[] {
  return gains.flatMap((gain) => fallingDue(turn, fighter, gain));
}

/** Queues gains for the claim machine, which asks for whatever rolls and choices they need. */
export function owe(
  turn: Turn,
  source: string,
  fighter: string | null,
  gains: readonly Gain[] | undefined,
  step?: string,
): WarbandEvent[] {
  if (!gains?.length) return [];
  const claims: Claim[] = [];
  for (const written of gains) {
    for (const gain of fallingDue(turn, fighter, written))
      claims.push(step === undefined ? { source, fighter, gain } : { source, fighter, gain, step });
  }
  return claims.length > 0 ? [{ type: 'ClaimsOwed', warband: turn.warband.id, claims }] : [];
}

/** There is no debt: a loss takes at most what the warband has. */
export function changeResource({ warband }: Turn, resource: string, change: number, reason: string): WarbandEvent[] {
  const amount = resource === 'points' ? change : Math.max(change, -held(warband, resource));
  if (amount === 0) return [];
  if (resource === 'points') return [{ type: 'PointsScored', warband: warband.id, amount, reason }];
  return [{ type: 'ResourceChanged', warband: warband.id, resource, amount, reason }];
}

export function changeCharacteristic(
  turn: Turn,
  fighter: Fighter,
  written: string,
  change: number,
  reason: string,
): WarbandEvent[] {
  const known = [...Object.keys(fighter.characteristics), ...turn.book.characteristics];
  const characteristic = known.find((each) => squash(each) === squash(written)) ?? written;
  const now = fighter.characteristics[characteristic] ?? 0;
  const amount = bounded(now + change) - now;
  return amount === 0
    ? []
    : [
        {
          type: 'CharacteristicChanged',
          warband: turn.warband.id,
          fighter: fighter.id,
          characteristic,
          amount,
          reason,
        },
      ];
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
