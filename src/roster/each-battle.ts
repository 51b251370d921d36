import type { Effects } from '../rules/effects.ts';
import { warbandEffects } from './effects.ts';
import type { WarbandEvent } from './events.ts';
import { owe } from './gains.ts';
import type { Engagement } from './model.ts';
import { wasTakenOut } from './performance.ts';
import type { Turn } from './turn.ts';

/** The gains that skills, injuries and items bring after every battle, at one moment of the sequence. */
export function eachBattleGains(
  turn: Turn,
  battle: Engagement,
  moment: NonNullable<Effects['eachBattle']>['at'],
): WarbandEvent[] {
  const events: WarbandEvent[] = [];
  for (const { source, fighter, value } of warbandEffects(turn, 'eachBattle')) {
    if ((value.at ?? 'start') !== moment) continue;
    if (value.if && fighter && !battle.fielded.includes(fighter.id)) continue;
    if (value.if === 'standing' && fighter && wasTakenOut(battle, fighter.id)) continue;
    events.push(...owe(turn, source, fighter?.id ?? null, value.gains));
  }
  return events;
}
