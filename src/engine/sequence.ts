// Composes the machines into a warband's post-battle sequence. Both drivers run this.

import { eachBattleGains } from '../roster/each-battle.ts';
import type { WarbandEvent } from '../roster/events.ts';
import { changeResource, die } from '../roster/gains.ts';
import type { Engagement } from '../roster/model.ts';
import { byId } from '../roster/state.ts';
import type { StepName } from '../rules/schema.ts';
import { advance } from '../steps/advance/machine.ts';
import { claim } from '../steps/claim/machine.ts';
import { SEQUENCE_STEPS } from '../steps/index.ts';
import { ransom } from '../steps/ransom/machine.ts';
import { ransomDue } from '../steps/ransom/rules.ts';
import type { Answer, Question, Step, Turn } from './contract/step.ts';

/** A machine that has stopped for a player. */
export interface Waiting {
  step: Step;
  state: string;
  question: Question;
}

/** What a driver provides. `turn` always reflects every event emitted so far. */
export interface Driver {
  readonly turn: Turn;
  emit(events: WarbandEvent[]): void;
  /** Runs a machine from its initial state until it waits, or to its end (undefined). */
  start(step: Step): Waiting | undefined;
  send(waiting: Waiting, answer: Answer): Waiting | undefined;
}

function beginSequence({ campaign, warband }: Turn, battle: Engagement): WarbandEvent[] {
  let deeds = battle.deeds + battle.leaderDeeds;
  // Somebody who left while this battle waited in the queue cannot have done anything in it.
  for (const performance of battle.fighters)
    if (byId(warband.fighters, performance.fighter)) deeds += performance.deeds;
  const steps = campaign.rulesets[battle.rules]?.sequence ?? [];
  return [{ type: 'SequenceBegun', warband: warband.id, battle: battle.id, steps, deeds }];
}

/** What follows from the report alone, before the first step. */
function aftermath(turn: Turn, battle: Engagement, deeds: number): WarbandEvent[] {
  const warband = turn.warband.id;
  const events = changeResource(turn, 'glory', deeds * turn.book.rules.campaign.gloryPerDeed, 'Glorious Deeds');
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

function interruption({ warband }: Turn): Step | undefined {
  if (warband.claims.length > 0) return claim;
  return warband.advancing.length > 0 ? advance : undefined;
}

/** The machine to run now, after beginning or finishing whatever is due. */
function nextStep(driver: Driver): Step | undefined {
  for (;;) {
    const { turn } = driver;
    const { id: warband, sequence, queued, withdrawn } = turn.warband;
    if (withdrawn) return undefined;
    const urgent = interruption(turn);
    if (urgent) return urgent;
    if (sequence) {
      const name = sequence.steps[0];
      if (name === undefined) {
        driver.emit([
          ...eachBattleGains(turn, sequence.battle, 'end'),
          { type: 'SequenceFinished', warband, battle: sequence.battle.id },
        ]);
        continue;
      }
      const step = SEQUENCE_STEPS[name];
      if (!sequence.begun)
        driver.emit([{ type: 'StepBegun', warband, step: name, fighters: step.fighters?.(turn) ?? [] }]);
      return step;
    }
    const battle = queued[0];
    if (!battle) return ransomDue(turn) && ransom;
    driver.emit(beginSequence(turn, battle));
    driver.emit(aftermath(driver.turn, battle, driver.turn.warband.sequence?.deeds ?? 0));
  }
}

/** Goes on from where `step` stopped. Returns the question that is due, if any. */
function carryOn(driver: Driver, stepRun: Step | undefined, stoppedAt: Waiting | undefined): Waiting | undefined {
  let [step, waiting] = [stepRun, stoppedAt];
  for (;;) {
    if (waiting) {
      const urgent = interruption(driver.turn);
      if (!urgent || urgent === step) return waiting;
    } else if (step && step !== claim && step !== advance && step !== ransom) {
      driver.emit([{ type: 'StepFinished', warband: driver.turn.warband.id, step: step.name as StepName }]);
    }
    step = nextStep(driver);
    if (!step) return undefined;
    waiting = driver.start(step);
  }
}

/** Runs the warband's machines until one waits or nothing is left to do. */
export function resume(driver: Driver): Waiting | undefined {
  return carryOn(driver, undefined, undefined);
}

export function respond(driver: Driver, waiting: Waiting, answer: Answer): Waiting | undefined {
  return carryOn(driver, waiting.step, driver.send(waiting, answer));
}
