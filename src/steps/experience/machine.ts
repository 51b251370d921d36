import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import { eachBattleGains } from '../../roster/each-battle.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { owe } from '../../roster/gains.ts';
import { didDeed } from '../../roster/performance.ts';
import { sequenceOf, type Turn } from '../../roster/turn.ts';
import { gainXp } from '../../roster/xp.ts';
import { experienceRules } from './settings.ts';

function rewardSurvivors(turn: Turn): WarbandEvent[] {
  const { battle } = sequenceOf(turn);
  const { survived, deeds } = experienceRules(turn.book);
  const events: WarbandEvent[] = [];
  for (const fighter of turn.warband.fighters) {
    if (!fighter.elite || !battle.fielded.includes(fighter.id)) continue;
    const glorious = didDeed(battle, fighter.id);
    const reason = glorious ? 'survived, with a Glorious Deed' : 'survived';
    events.push(...gainXp(turn, fighter, survived + (glorious ? deeds : 0), reason));
  }
  return events;
}

function shareBonuses(turn: Turn): WarbandEvent[] {
  const { battle } = sequenceOf(turn);
  const total = battle.leaderDeeds * experienceRules(turn.book).leaderDeeds;
  const events = eachBattleGains(turn, battle, 'experience');
  return total > 0
    ? [...owe(turn, 'Warband deeds', null, [{ type: 'shareXp', total, leaders: true }]), ...events]
    : events;
}

export const machine: Machine = defineMachine({
  guards: {},
  actions: { rewardSurvivors, shareBonuses },
  chart: {
    initial: 'rewarding',
    states: {
      rewarding: { always: [{ target: 'sharing', actions: 'rewardSurvivors' }] },
      sharing: { always: [{ target: 'done', actions: 'shareBonuses' }] },
      done: { type: 'final' },
    },
  },
  questions: {},
});
