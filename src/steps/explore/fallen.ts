// Giving up an exploration to fetch the kit of this game's dead, as some variants may.

import type { WarbandEvent } from '../../roster/events.ts';
import type { Item } from '../../roster/model.ts';
import { sequenceOf, type Turn } from '../../roster/turn.ts';

export const RECOVER = 'recover';

export function kitOfFallen(turn: Turn): { from: string; item: Item }[] {
  if (!turn.book.variant?.recoversKit) return [];
  const { fielded } = sequenceOf(turn).battle;
  return turn.warband.departed
    .filter(({ id, status, mercenary }) => status === 'dead' && !mercenary && fielded.includes(id))
    .flatMap(({ id, kit }) => kit.filter(({ fixed }) => !fixed).map((item) => ({ from: id, item })));
}

export function recoverKit(turn: Turn): WarbandEvent[] {
  const warband = turn.warband.id;
  return kitOfFallen(turn).map(({ from, item }) => ({
    type: 'ItemMoved',
    warband,
    item: item.name,
    from,
    to: null,
    fixed: false,
  }));
}
