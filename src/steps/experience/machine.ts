import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import { timesOver } from '../../roster/conditions.ts';
import { eachBattleGains } from '../../roster/each-battle.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { owe } from '../../roster/gains.ts';
import type { Fighter } from '../../roster/model.ts';
import { didDeed } from '../../roster/performance.ts';
import { sequenceOf, type Turn } from '../../roster/turn.ts';
import { earnsXp, gainXp } from '../../roster/xp.ts';
import { experienceRules } from './settings.ts';

function featXp(turn: Turn, fighter: Fighter, feats: Record<string, number>): { xp: number; words: string }[] {
  return Object.entries(feats).flatMap(([feat, each]) => {
    const times = timesOver(turn, feat, fighter);
    return times * each > 0
      ? [{ xp: times * each, words: `${times * each} for ${turn.book.feat(feat)?.label ?? feat}` }]
      : [];
  });
}

function rewardSurvivors(turn: Turn): WarbandEvent[] {
  const { battle } = sequenceOf(turn);
  const { survived, deeds, feats } = experienceRules(turn.book);
  const events: WarbandEvent[] = [];
  for (const fighter of turn.warband.fighters) {
    if (!earnsXp(turn, fighter) || !battle.fielded.includes(fighter.id)) continue;
    const glorious = didDeed(battle, fighter.id);
    let xp = survived + (glorious ? deeds : 0);
    let reason = glorious ? 'survived, with a Glorious Deed' : 'survived';
    for (const earned of feats ? featXp(turn, fighter, feats) : []) {
      xp += earned.xp;
      reason += `; ${earned.words}`;
    }
    events.push(...gainXp(turn, fighter, xp, reason));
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
