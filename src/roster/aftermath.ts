import { GLORY } from '../rules/currencies.ts';
import { eachBattleGains } from './each-battle.ts';
import type { WarbandEvent } from './events.ts';
import { changeResource, die } from './gains.ts';
import type { Engagement } from './model.ts';
import { byId } from './state.ts';
import type { Turn } from './turn.ts';
import { unitOf } from './units.ts';

/** What follows from the report alone, before the first step. */
export function aftermath(turn: Turn, battle: Engagement, deeds: number): WarbandEvent[] {
  const warband = turn.warband.id;
  const { gloryPerDeed } = turn.book.rules.campaign;
  let glory = deeds * gloryPerDeed;
  for (const performance of battle.fighters) {
    const fighter = performance.deeds > 0 && byId(turn.warband.fighters, performance.fighter);
    if (fighter) glory += performance.deeds * ((unitOf(turn, fighter)?.gloryPerDeed ?? gloryPerDeed) - gloryPerDeed);
  }
  const events = changeResource(turn, GLORY, glory, 'Glorious Deeds');
  for (const { id, absence } of turn.warband.fighters) {
    if (absence === 'recovering' || (absence === 'captive' && battle.fielded.includes(id))) {
      events.push({
        type: 'FighterChanged',
        warband,
        fighter: id,
        changes: { absence: null, captor: null },
        reason: 'back on duty',
      });
    }
  }
  events.push(...eachBattleGains(turn, battle, 'start'));
  for (const { fighter: id, used, died } of battle.fighters) {
    const fighter = used.length > 0 || died ? byId(turn.warband.fighters, id) : undefined;
    if (!fighter) continue;
    const carried = fighter.kit.map((item) => item.name);
    for (const item of used) {
      if (!carried.includes(item)) continue;
      carried.splice(carried.indexOf(item), 1);
      events.push({ type: 'ItemLost', warband, fighter: id, item, reason: 'used up' });
    }
    if (died) events.push(...die(turn, fighter, 'in battle'));
  }
  return events;
}
