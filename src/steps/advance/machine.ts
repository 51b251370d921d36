import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { learnSkill } from '../../roster/gains.ts';
import type { Turn } from '../../roster/turn.ts';
import { must } from '../../validation/refusal.ts';
import { chartRoll, PATRON_SKILL } from '../experience/settings.ts';
import {
  chartToRoll,
  learner,
  namingSkill,
  pickingCharts,
  pickingSkill,
  progressOf,
  rolling,
  skillsOffered,
} from './questions.ts';
import { offerFor, openCharts } from './rules.ts';

function learn(turn: Turn, name: string): WarbandEvent[] {
  const fighter = learner(turn);
  return [
    ...learnSkill(turn, fighter, turn.book.skills.get(name)?.name ?? name, 'advancement'),
    { type: 'AdvancementSettled', warband: turn.warband.id, fighter: fighter.id, lapsed: false },
  ];
}

export const machine: Machine = defineMachine({
  guards: {
    nobodyOwed: (turn) => turn.warband.advancing.length === 0,
    chartsArePicked: (turn) => turn.warband.progress.advancement !== undefined,
    hasOpenChart: (turn) => openCharts(turn, learner(turn)).length > 0,
    hasChartToRoll: (turn) => chartToRoll(turn) !== undefined,
    needsName: (turn) => progressOf(turn).naming,
    hasOffer: (turn) => skillsOffered(turn).length > 0,
    picksUnlistedPatron: (_turn, name: string) => name === PATRON_SKILL,
  },
  actions: {
    pickCharts: (turn, charts: string[]) => [
      { type: 'ChartsPicked', warband: turn.warband.id, fighter: learner(turn).id, charts },
    ],
    roll(turn, faces: number[]) {
      const fighter = learner(turn);
      const chart = must(chartToRoll(turn), 'a chart');
      const offer = offerFor(turn, fighter, chart, chartRoll(turn.book).read(faces)) ?? 'nothing new';
      return [{ type: 'SkillRolled', warband: turn.warband.id, fighter: fighter.id, chart: chart.name, faces, offer }];
    },
    askName: (turn) => [{ type: 'PatronSkillPicked', warband: turn.warband.id, fighter: learner(turn).id }],
    learn,
    lapse: (turn) => [
      { type: 'AdvancementSettled', warband: turn.warband.id, fighter: learner(turn).id, lapsed: true },
    ],
  },
  chart: {
    initial: 'checking',
    states: {
      checking: {
        always: [
          { guard: 'nobodyOwed', target: 'done' },
          { guard: 'chartsArePicked', target: 'advancing' },
          { guard: 'hasOpenChart', target: 'pickingCharts' },
          { target: 'checking', actions: 'lapse' },
        ],
      },
      advancing: {
        always: [
          { guard: 'hasChartToRoll', target: 'rolling' },
          { guard: 'needsName', target: 'namingSkill' },
          { guard: 'hasOffer', target: 'pickingSkill' },
          { target: 'checking', actions: 'lapse' },
        ],
      },
      pickingCharts: { on: { answer: { target: 'advancing', actions: 'pickCharts' } } },
      rolling: { on: { answer: { target: 'advancing', actions: 'roll' } } },
      pickingSkill: {
        on: {
          answer: [
            { guard: 'picksUnlistedPatron', target: 'namingSkill', actions: 'askName' },
            { target: 'checking', actions: 'learn' },
          ],
        },
      },
      namingSkill: { on: { answer: { target: 'checking', actions: 'learn' } } },
      done: { type: 'final' },
    },
  },
  questions: { pickingCharts, rolling, pickingSkill, namingSkill },
});
