import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource } from '../../roster/gains.ts';
import type { Turn } from '../../roster/turn.ts';
import type { Ransom } from './events.ts';

/** The oldest ransom that this warband, as captor, has yet to collect. */
export function ransomDue({ campaign, warband }: Turn): Ransom | undefined {
  return campaign.ransoms?.find(({ captor }) => captor === warband.id);
}

export function collectRansom(turn: Turn, ransom: Ransom, waived = false): WarbandEvent[] {
  return [
    { type: 'RansomCollected', warband: turn.warband.id, ransom, waived },
    ...changeResource(turn, turn.book.money, waived ? 0 : ransom.amount, `ransom for ${ransom.name}`),
  ];
}
