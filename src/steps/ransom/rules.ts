import type { Turn } from '../../engine/contract/step.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource } from '../../roster/gains.ts';
import type { Ransom } from '../../roster/model.ts';

/** The oldest ransom that this warband, as captor, has yet to collect. */
export function ransomDue({ campaign, warband }: Turn): Ransom | undefined {
  for (const ransom of campaign.ransoms) if (ransom.captor === warband.id) return ransom;
  return undefined;
}

export function collectRansom(turn: Turn, ransom: Ransom, waived = false): WarbandEvent[] {
  return [
    { type: 'RansomCollected', warband: turn.warband.id, ransom, waived },
    ...changeResource(turn, 'ducats', waived ? 0 : ransom.amount, `ransom for ${ransom.name}`),
  ];
}
