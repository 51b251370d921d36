import { defineStep, type Step, sequenceOf, type Turn } from '../../engine/contract/step.ts';
import { eachBattleGains } from '../../roster/each-battle.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { gainXp, owe } from '../../roster/gains.ts';
import { didDeed } from '../../roster/performance.ts';

function rewardSurvivors(turn: Turn): WarbandEvent[] {
  const { battle } = sequenceOf(turn);
  const { survived, deeds } = turn.book.rules.experience;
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
  const total = battle.leaderDeeds * turn.book.rules.experience.leaderDeeds;
  const events = eachBattleGains(turn, battle, 'experience');
  return total > 0
    ? [...owe(turn, 'Warband deeds', null, [{ type: 'shareXp', total, leaders: true }]), ...events]
    : events;
}

/** It never waits: the advancements and choices that XP brings belong to the advance and claim machines. */
export const experience: Step = defineStep({
  name: 'experience',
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
