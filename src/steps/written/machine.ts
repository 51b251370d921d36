// Builds the machine of a step that is written as data. It has only the states that the step needs.

import type { Machine, Transition } from '../../engine/contract/machine.ts';
import { holds } from '../../roster/conditions.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import type { Fighter } from '../../roster/model.ts';
import { survivors, wasTakenOut } from '../../roster/performance.ts';
import { fighterOf } from '../../roster/state.ts';
import { nobodyLeft, sequenceOf, type Turn } from '../../roster/turn.ts';
import { must } from '../../validation/refusal.ts';
import type { Table } from './odds.ts';
import { picking, rolling } from './questions.ts';
import type { Row, WrittenStep } from './settings.ts';
import { rowRolled, Visit } from './visit.ts';

function whoTakesIt(turn: Turn, step: WrittenStep): Fighter[] {
  const { battle } = sequenceOf(turn);
  const { fighters } = turn.warband;
  switch (step.for) {
    case 'warband':
      return [];
    case 'fielded':
      return battle.fielded.map((id) => fighterOf(turn.warband, id));
    case 'survivors':
      return survivors(turn);
    case 'casualties':
      return fighters.filter(({ id }) => wasTakenOut(battle, id));
    case 'elites':
      return fighters.filter(({ elite }) => elite);
  }
}

function addRolling(machine: Machine, visit: Visit, table: Table, next: string): void {
  const {
    guards,
    actions,
    questions,
    chart: { states },
  } = machine;
  const rowFor = (faces: number[]): Row => must(table.byRoll.get(table.roll.read(faces)), 'a row');
  const rolled = (turn: Turn, faces: number[]): WarbandEvent[] => {
    const row = rowFor(faces);
    const [total, again] = [table.roll.read(faces), row.again ?? false];
    return [
      { type: 'TableRolled', ...visit.about(turn), title: visit.step.title, faces, total, row: row.name, again },
      ...visit.owe(turn, row.gains, row),
    ];
  };
  const answers: Transition[] = [{ target: next, actions: 'takeRow' }];
  actions.takeRow = (turn, faces: number[]) => [...rolled(turn, faces), ...visit.moveOn(turn)];
  if (table.rows.some((row) => row.options)) {
    guards.offersOptions = (turn, faces: number[]) => visit.openOptions(turn, rowFor(faces)).length > 0;
    actions.offer = rolled;
    answers.unshift({ guard: 'offersOptions', target: 'picking', actions: 'offer' });
  }
  if (table.rows.some((row) => row.again)) {
    guards.saysAgain = (_turn, faces: number[]) => rowFor(faces).again === true;
    actions.rollAgain = rolled;
    answers.unshift({ guard: 'saysAgain', target: 'rolling', actions: 'rollAgain' });
  }
  states.rolling = { on: { answer: answers } };
  questions.rolling = rolling(visit, table);
}

/** Returns the ways back to the choice, for a machine that is started afresh. */
function addPicking(machine: Machine, visit: Visit, table: Table, next: string): Transition[] {
  const {
    guards,
    actions,
    questions,
    chart: { states },
  } = machine;
  guards.rowIsRolled = (turn) => sequenceOf(turn).table.row !== undefined;
  guards.hasOpenOption = (turn) =>
    sequenceOf(turn).table.row !== undefined && visit.openOptions(turn, rowRolled(turn, table)).length > 0;
  actions.takeOption = (turn, option: string) => {
    const row = rowRolled(turn, table);
    return [
      { type: 'RowOptionPicked', ...visit.about(turn), row: row.name, option },
      ...visit.owe(turn, row.options?.[option]?.gains, row),
      ...visit.moveOn(turn),
    ];
  };
  // A change by hand can close the last option.
  actions.walkAway = (turn) => visit.moveOn(turn);
  states.picking = { on: { answer: { target: next, actions: 'takeOption' } } };
  questions.picking = picking(visit, table);
  return [
    { guard: 'hasOpenOption', target: 'picking' },
    { guard: 'rowIsRolled', target: next, actions: 'walkAway' },
  ];
}

export function machineFor(step: WrittenStep): Machine {
  const { table } = step;
  const visit = new Visit(step);
  const next = step.for === 'warband' ? 'done' : 'checking';
  const checking: Transition[] = [];
  const machine: Machine = {
    fighters: (turn) =>
      whoTakesIt(turn, step).flatMap((fighter) => (holds(turn, step.if, fighter) ? [fighter.id] : [])),
    guards: {},
    actions: {
      apply: (turn) => [
        { type: 'StepApplied', ...visit.about(turn) },
        ...visit.owe(turn, step.gains),
        ...(table ? [] : visit.moveOn(turn)),
      ],
    },
    chart: { initial: 'checking', states: { checking: { always: checking } } },
    questions: {},
  };
  if (step.for !== 'warband') {
    machine.guards.nobodyLeft = nobodyLeft;
    checking.push({ guard: 'nobodyLeft', target: 'done' });
  } else if (step.if) {
    machine.guards.conditionFails = (turn) => !holds(turn, step.if, null);
    checking.push({ guard: 'conditionFails', target: 'done' });
  }
  if (table) {
    addRolling(machine, visit, table, next);
    if (table.rows.some((row) => row.options)) checking.push(...addPicking(machine, visit, table, next));
    machine.guards.isApplied = (turn) => sequenceOf(turn).table.applied === true;
    checking.push({ guard: 'isApplied', target: 'rolling' });
  }
  checking.push({ target: table ? 'rolling' : next, actions: 'apply' });
  machine.chart.states.done = { type: 'final' };
  return machine;
}
