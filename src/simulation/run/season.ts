// Plays one scenario's trials, in either arena.

import { type Combatant, type Fought, sideOf } from '../../battle/fight.ts';
import { bestForce, inTurn, type Muster, muster } from '../../battle/muster.ts';
import { type BattleModel, hookedFight } from '../../battle/own-model.ts';
import { ratedFight } from '../../battle/rate-model.ts';
import { type Strength, strengthIn } from '../../battle/ratings.ts';
import type { Battle } from '../../battle/table/battle.ts';
import { Omissions } from '../../battle/table/not-modelled.ts';
import type { Tactic } from '../../battle/table/tactics/tactic.ts';
import { type TableFight, tableFight } from '../../battle/table-model.ts';
import { adviserCalled } from '../../buyer/adviser.ts';
import { type Key, PURPOSE, Stream, Streams } from '../../dice/streams.ts';
import type { Answer } from '../../engine/contract/question.ts';
import type { Waiting } from '../../engine/contract/step.ts';
import type { EventTable } from '../../engine/drivers/compiled.ts';
import type { InputOf } from '../../engine/inputs.ts';
import { rulebook } from '../../engine/registry.ts';
import { fixtures, OUTSIDER, seating } from '../../league/round-robin.ts';
import type { Adviser } from '../../roster/advice.ts';
import { currentRules, type Warband } from '../../roster/state.ts';
import type { Turn } from '../../roster/turn.ts';
import { fieldedValue } from '../../roster/value.ts';
import { battleReads } from '../../rules/gain-lists.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { must, Refusal } from '../../validation/refusal.ts';
import { battlesBehind, leagueOf, type Scenario } from '../plan/job.ts';
import { tacticMeant } from '../plan/table-settings.ts';
import { Observer } from '../statistics/observer.ts';
import { closeRow } from '../statistics/standings.ts';
import type { TrialRow } from '../statistics/trial-row.ts';
import { type Chooser, hookedChooser, POLICIES, type Policy } from './policies.ts';
import type { Arena, Player } from './trial-drivers.ts';

/** A caller's own code. It cannot be sent to a worker. */
export interface Hooks {
  policy?: Policy;
  battleModel?: BattleModel;
  tactics?: readonly Tactic[];
}

export function hasHooks({ policy, battleModel, tactics = [] }: Hooks): boolean {
  return policy !== undefined || battleModel !== undefined || tactics.length > 0;
}

/** Far more than any sequence asks, so that a policy which never says "done" is stopped. */
const MOST_CHOICES = 5000;
/** The streams of an outsider, beyond any place in a league. */
const OUTSIDERS_PLACE = 255;

/** One warband's place in the league. It is reused from trial to trial. */
class Seat implements Player, Combatant {
  readonly id: string;
  readonly streams: Streams;
  readonly observer: Observer;
  readonly behind: number;
  readonly book: Rulebook;
  readonly strengthOf: Strength;
  readonly adviser: Adviser;
  readonly #choose: Chooser;
  warband: Warband;
  muster: Muster = { fielded: [], fieldedStrength: 0, strength: 0, value: 0, elites: 0 };
  battle = 0;
  #choices = 0;

  constructor(
    { state, rates, prices, assumptions }: Scenario,
    warband: Warband,
    place: number,
    observer: Observer,
    choose: Chooser,
  ) {
    this.id = warband.id;
    this.streams = new Streams(place);
    this.observer = observer;
    this.book = rulebook(currentRules(state)).of(warband);
    this.strengthOf = strengthIn(warband, this.book, rates, prices);
    this.adviser = adviserCalled(assumptions.buyers[place]);
    this.behind = battlesBehind(warband);
    this.#choose = choose;
    this.warband = warband;
  }

  turnTo(trial: Key, battle: number): void {
    this.battle = battle;
    this.#choices = 0;
    this.streams.turnTo(trial, battle);
  }

  answer(turn: Turn, waiting: Waiting): Answer {
    const { question, step } = waiting;
    if (question.kind === 'roll') {
      const source = question.stream?.(turn) ?? step.number ?? step.name;
      const stream = typeof source === 'number' ? this.streams.of(source) : this.streams.called(source);
      return stream.dice(question.dice(turn), question.sides?.(turn));
    }
    if (++this.#choices > MOST_CHOICES)
      throw new Refusal(
        `${turn.warband.name} made ${MOST_CHOICES} choices after one battle and is still in the ${step.name} step. Check that the policy and the rules let it end.`,
      );
    return this.#choose(turn, waiting, this.streams) ?? question.suggest(turn);
  }

  get events(): EventTable {
    return this.observer.events;
  }
}

/** What is told of the battles that are played on a table. */
export interface Onlookers {
  omissions?: Omissions;
  watch?: Battle['watch'];
}

export class Season {
  readonly seats: readonly Seat[];
  readonly #scenario: Scenario;
  readonly #layout: TrialRow;
  readonly #row: Float64Array;
  readonly #ready: TableFight;
  readonly #owed: number[];
  readonly #battleIds: string[] = [];
  readonly #draw = new Stream();
  readonly #outsider = new Streams(OUTSIDERS_PLACE);

  /** Each trial's observations go into `row`, as `layout` says. */
  constructor(
    scenario: Scenario,
    layout: TrialRow,
    row: Float64Array,
    { policy, battleModel, tactics }: Hooks,
    { omissions = new Omissions(), watch }: Onlookers = {},
  ) {
    const { state, rates, table, assumptions } = scenario;
    const rules = currentRules(state);
    const choose = policy ? hookedChooser(policy) : must(POLICIES[assumptions.policy], 'a known policy').choose;
    this.seats = leagueOf(state).map(
      (warband, place) => new Seat(scenario, warband, place, new Observer(layout, row, place, warband), choose),
    );
    this.#scenario = scenario;
    this.#layout = layout;
    this.#row = row;
    if (table) {
      const playing = new Map(table.tactics.map((name, place) => [this.seats[place]?.id, tacticMeant(name, tactics)]));
      this.#ready = tableFight(rules, table, (id) => must(playing.get(id), 'a tactic'), omissions, watch);
    } else {
      const fight = battleModel ? hookedFight(battleModel, rules) : ratedFight(rates, rules);
      this.#ready = (first, second) => () => fight(first, second);
    }
    this.#owed = this.seats.map((seat) => Math.max(0, assumptions.battles - seat.behind));
  }

  play(arena: Arena, trial: Key): void {
    for (const _pause of this.inStages(arena, trial));
  }

  /** Pauses before the fighters' figures are worked out, and before and after each battle. */
  *inStages(arena: Arena, trial: Key): Generator<void> {
    const { seats } = this;
    for (const seat of seats) {
      seat.observer.reset();
      seat.turnTo(trial, seat.behind);
    }
    // A forecast may start in the middle of somebody's sequence.
    this.#settle(arena, seats);
    const draw = this.#draw.open(trial, 0, 0, PURPOSE.seating);
    let number = 0;
    for (const [a, b] of fixtures(seating(seats.length, draw), this.#owed)) {
      const first = seats[a] as Seat;
      const playing = b === OUTSIDER ? [first] : [first, seats[b] as Seat];
      for (const seat of playing) seat.turnTo(trial, seat.battle + 1);
      const second = playing[1] ?? this.#standIn(trial, a);
      yield;
      const fight = this.#readied(first, second);
      yield;
      const { sides, scenario = null } = fight();
      yield;
      const outsiders: InputOf<'battle'>['outsiders'] = [];
      if (b === OUTSIDER) {
        sides.pop();
        const { book } = this.#layout;
        const value = battleReads(book).valueBehind && {
          value: fieldedValue(second.warband, second.muster.fielded, book.money),
        };
        outsiders.push({ name: 'An outsider', faction: second.warband.faction || null, ...value });
      }
      this.#battleIds[number] ??= `${this.#scenario.battleStem}${number + 1}`;
      const id = this.#battleIds[number++] as string;
      arena.battle({ type: 'battle', id, date: null, scenario, sides, outsiders });
      this.#settle(arena, playing);
    }
    closeRow(this.#row, this.#layout);
  }

  #readied(first: Combatant, second: Combatant): () => Fought {
    const firstFields = first.muster.fielded.length > 0;
    const secondFields = second.muster.fielded.length > 0;
    if (firstFields && secondFields) return this.#ready(first, second);
    return () => ({
      sides: [sideOf(first, firstFields ? 'bye' : 'forfeit'), sideOf(second, secondFields ? 'bye' : 'forfeit')],
    });
  }

  /** An outsider is a copy of a rival picked at random, or of the warband itself when it has none. */
  #standIn(trial: Key, place: number): Combatant {
    const { seats } = this;
    const { warband, muster: force } = seats[(place + 1 + this.#draw.below(seats.length - 1)) % seats.length] as Seat;
    this.#outsider.turnTo(trial, (seats[place] as Seat).battle);
    return { warband, muster: force, streams: this.#outsider };
  }

  #settle(arena: Arena, seats: readonly Seat[]): void {
    // One warband's answer can give another something to do, so go round until all but the last to answer have passed.
    for (let i = 0, passed = 0; passed < seats.length; i++)
      passed = arena.settle(seats[i % seats.length] as Seat) ? 1 : passed + 1;
    for (const seat of seats) {
      const turn = arena.turnOf(seat);
      const { warband } = turn;
      const { book, strengthOf } = seat;
      seat.warband = warband;
      seat.muster = muster(
        warband,
        book,
        strengthOf,
        this.#scenario.table ? bestForce : inTurn,
        book.limits(warband.games + 1),
      );
      seat.observer.record(turn, seat.muster, seat.battle);
    }
  }
}
