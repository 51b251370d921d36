// From an input to its events: the one path that play, amendments and verification all take.

import { changeEvents } from '../roster/by-hand/apply.ts';
import type { CampaignEvent, WarbandEvent } from '../roster/events.ts';
import { owe } from '../roster/gains.ts';
import type { Engagement } from '../roster/model.ts';
import { tookPlace } from '../roster/model.ts';
import { byId, type CampaignState, currentRules, everyFighter, type Warband } from '../roster/state.ts';
import type { Turn } from '../roster/turn.ts';
import { LIMITS } from '../validation/limits.ts';
import { Refusal } from '../validation/refusal.ts';
import { answerFault } from './answers.ts';
import type { Waiting } from './contract/step.ts';
import { StatechartDriver } from './drivers/statechart.ts';
import type { Input, InputOf, Side } from './inputs.ts';
import type { Position } from './position.ts';
import { project } from './project.ts';
import { describePrompt, type Prompt, promptKey, soleAnswer } from './prompt.ts';
import { asRecruited } from './recruits.ts';
import { respond, resume } from './sequence.ts';
import { turnOf } from './turn.ts';

export interface Outcome {
  state: CampaignState;
  events: CampaignEvent[];
}

/** A choice with one legal answer is not asked. */
function skipForegone(driver: StatechartDriver, first: Waiting | undefined): Waiting | undefined {
  let waiting = first;
  for (;;) {
    const answer = waiting && soleAnswer(driver.turn, waiting.question);
    if (!waiting || answer === undefined) return waiting;
    waiting = respond(driver, waiting, answer);
  }
}

export interface Pending {
  prompt: Prompt;
  turn: Turn;
  waiting: Waiting;
  /** Events that today's rules add before they ask. There are none unless the rules' code has changed. */
  preamble: readonly WarbandEvent[];
}

const pendings = new WeakMap<Position, Map<string, Pending | undefined>>();

function findPending({ state, last }: Position, warband: string): Pending | undefined {
  const driver = new StatechartDriver(turnOf(state, warband));
  const waiting = skipForegone(driver, resume(driver));
  const { turn, events: preamble } = driver;
  return waiting && { prompt: describePrompt(turn, waiting, promptKey(turn, waiting, last)), turn, waiting, preamble };
}

/** What a warband is being asked. */
export function pendingFor(position: Position, warband: string): Pending | undefined {
  const known = pendings.get(position) ?? new Map<string, Pending | undefined>();
  pendings.set(position, known);
  if (!known.has(warband)) known.set(warband, byId(position.state.warbands, warband) && findPending(position, warband));
  return known.get(warband);
}

export function promptsAt(position: Position): Prompt[] {
  return position.state.warbands.flatMap(({ id }) => pendingFor(position, id)?.prompt ?? []);
}

/** Applies `events`, then lets the warband's machines run until they need a player. */
function runOn(state: CampaignState, warband: string, events: readonly CampaignEvent[]): Outcome {
  const driver = new StatechartDriver(turnOf(project(state, events), warband));
  skipForegone(driver, resume(driver));
  return { state: driver.turn.campaign, events: [...events, ...driver.events] };
}

function playing(state: CampaignState, id: string): Warband {
  const warband = byId(state.warbands, id);
  if (!warband) throw new Refusal('the warband is not in the campaign.');
  if (warband.withdrawn) throw new Refusal(`${warband.name} has withdrawn from the campaign.`);
  return warband;
}

/** One side's part in a battle. Fighters who are no longer on the roster are left out. */
export function battleFought(state: CampaignState, input: InputOf<'battle'>, side: Side): WarbandEvent {
  const warband = playing(state, side.warband);
  const { win, draw, loss, scenario } = currentRules(state).campaign.points;
  const { result, victoryPoints } = side;
  const forResult = result === 'win' || result === 'bye' ? win : result === 'draw' ? draw : loss;
  const opponents: Engagement['opponents'] = [];
  for (const other of input.sides) {
    const enemy =
      other === side || (other.result === 'win' && result === 'win') ? undefined : byId(state.warbands, other.warband);
    if (enemy) opponents.push({ warband: enemy.id, name: enemy.name, faction: enemy.faction || null });
  }
  for (const outsider of input.outsiders) opponents.push({ warband: null, ...outsider });
  const battle: Engagement = {
    id: input.id,
    date: input.date,
    scenario: input.scenario,
    result,
    opponents,
    game: warband.games + (tookPlace(result) ? 1 : 0),
    rules: state.rulesets.length - 1,
    fielded: side.fielded.filter((id, i) => warband.fighters[i]?.id === id || byId(warband.fighters, id)),
    fighters: side.fighters.filter(({ fighter }) => byId(warband.fighters, fighter)),
    deeds: side.deeds,
    leaderDeeds: side.leaderDeeds,
  };
  return {
    type: 'BattleFought',
    warband: warband.id,
    battle,
    points: scenario ? Math.max(forResult, victoryPoints ?? 0) : forResult,
  };
}

/** A side whose warband an amendment or merge has taken out stays in the input, and counts again if it returns. */
export function sidesPlaying(state: CampaignState, input: InputOf<'battle'>): Side[] {
  const sides = input.sides.filter((side) => byId(state.warbands, side.warband)?.withdrawn === false);
  if (sides.length === 0) throw new Refusal('none of its warbands is in the campaign.');
  return sides;
}

export function decideSide(state: CampaignState, input: InputOf<'battle'>, side: Side): Outcome {
  return runOn(state, side.warband, [battleFought(state, input, side)]);
}

function decideAdd(state: CampaignState, { warband, ledger, fighters, latecomer }: InputOf<'add'>): Outcome {
  if (byId(state.warbands, warband)) throw new Refusal(`${ledger.name} is already in the campaign.`);
  if (state.warbands.length >= LIMITS.warbands)
    throw new Refusal(`a campaign holds at most ${LIMITS.warbands} warbands.`);
  const joined: CampaignEvent = { type: 'WarbandJoined', warband, ledger, fighters, rules: state.rulesets.length - 1 };
  const total = latecomer ? ledger.games * currentRules(state).campaign.latecomerXpPerGame : 0;
  const catchUp =
    total > 0 ? owe(turnOf(project(state, [joined]), warband), 'Latecomer', null, [{ type: 'shareXp', total }]) : [];
  return runOn(state, warband, [joined, ...catchUp]);
}

function decideAdjust(state: CampaignState, { warband: id, reason, recruit, changes }: InputOf<'adjust'>): Outcome {
  const warband = playing(state, id);
  if (recruit && byId(everyFighter(warband), recruit.id))
    throw new Refusal(`${recruit.name} is already in ${warband.name}.`);
  if (recruit && warband.fighters.length >= LIMITS.fighters)
    throw new Refusal(`a warband holds at most ${LIMITS.fighters} fighters.`);
  const joined: CampaignEvent[] = recruit ? [{ type: 'FighterJoined', warband: id, recruit, reason }] : [];
  return runOn(state, id, [...joined, ...changeEvents(turnOf(project(state, joined), id), changes, reason)]);
}

function decideAnswer(position: Position, input: InputOf<'answer'>): Outcome {
  const pending = pendingFor(position, input.warband);
  if (pending?.prompt.key !== input.key) throw new Refusal('that prompt is not the one waiting for an answer.');
  const { prompt, turn, waiting, preamble } = pending;
  const fault = answerFault(turn, waiting.question, prompt, input.value);
  if (fault) throw new Refusal(fault);
  const driver = new StatechartDriver(turn);
  skipForegone(driver, respond(driver, waiting, input.value));
  const events = [...preamble, ...driver.events];
  if (!input.recruits) return { state: driver.turn.campaign, events };
  const kept = asRecruited(turn.warband, events, input.recruits);
  return { state: project(position.state, kept), events: kept };
}

/** Throws a Refusal when the input is not legal at this position. */
export function decide(position: Position, input: Input): Outcome {
  const { state } = position;
  switch (input.type) {
    case 'answer':
      return decideAnswer(position, input);
    case 'add':
      return decideAdd(state, input);
    case 'adjust':
      return decideAdjust(state, input);
    case 'withdraw':
      return runOn(state, input.warband, [{ type: 'WarbandWithdrew', warband: playing(state, input.warband).id }]);
    case 'adopt': {
      const events: CampaignEvent[] = [{ type: 'RulesAdopted', ruleset: input.ruleset }];
      return { state: project(state, events), events };
    }
    case 'battle':
      return sidesPlaying(state, input).reduce<Outcome>(
        (so, side) => {
          const outcome = decideSide(so.state, input, side);
          return { state: outcome.state, events: [...so.events, ...outcome.events] };
        },
        { state, events: [] },
      );
  }
}
