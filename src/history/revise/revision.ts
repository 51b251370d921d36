import { answerInput, prepareAnswer } from '../../commands/answer.ts';
import { type GivenAnswer, readAnswer } from '../../engine/answers.ts';
import type { InputOf } from '../../engine/inputs.ts';
import type { Position } from '../../engine/position.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { diceCount } from '../../text/words.ts';
import { Refusal } from '../../validation/refusal.ts';
import { type Difference, differencesOf } from '../../views/difference.ts';
import { inputText, Names } from '../../views/narrate.ts';
import type { Operation } from '../log/format.ts';
import { idsInRun } from '../log/runs.ts';
import { type Dropped, type Owed, type Plan, Rebuild } from './rebuild.ts';

/** One thing that two copies of a campaign recorded differently. */
export interface Conflict {
  id: string;
  warband?: string;
  ours: string;
  theirs: string;
}

export interface RevisionReport {
  note: string;
  /** For an amendment, the entry as it was and as it is now (null when voided). */
  change?: { was: string; now: string | null };
  /** False when there is nothing to write, as when a copy has been merged before. */
  changes: boolean;
  /** How many later entries were carried over. */
  kept: number;
  /** `n` is the entry's number on the line of play that it came from. */
  setAside: { n: number | null; text: string; reason: string }[];
  /** The newly owed prompts answered so far. */
  owed: { warband: string; text: string; answer: string }[];
  differences: Difference[];
  conflicts: Conflict[];
  warnings: string[];
}

export interface Proposal {
  note: string;
  plan: Plan;
  /** The position and the log's checksum that it was made from. */
  before: Position;
  after: string;
  /** Other positions that can name the fighters and warbands in what is set aside. */
  others?: Position[];
  conflicts?: Conflict[];
  /** Entries of ours that the plan already leaves out. */
  undone?: Dropped[];
  change?: RevisionReport['change'];
  warnings?: string[];
  operation(rebuild: Rebuild): Operation | undefined;
}

/** An amendment or merge that is being worked out. Nothing is written until the campaign commits it. */
export class Revision {
  readonly #proposal: Proposal;
  readonly #rebuild: Rebuild;
  readonly #run: ReturnType<Rebuild['run']>;
  #owed: Owed | undefined;

  /** @internal */
  constructor(proposal: Proposal, newId: () => string) {
    this.#proposal = proposal;
    this.#rebuild = new Rebuild(proposal.plan, idsInRun(newId));
    this.#run = this.#rebuild.run();
    this.#owed = this.#run.next().value ?? undefined;
  }

  /** Conflicts that still need a pick. Until then the revision shows our side of each. */
  get conflicts(): Conflict[] {
    return this.#proposal.conflicts ?? [];
  }

  /** The newly owed prompt that must be answered next, if any. */
  get prompt(): Prompt | undefined {
    if (!this.#owed) return undefined;
    const {
      pending: { prompt },
      standing,
    } = this.#owed;
    if (standing.length === 0) return prompt;
    const dice = (prompt.dice ?? 0) - standing.length;
    return {
      ...prompt,
      dice,
      standing,
      text: `${prompt.text}. ${standing.join(' ')} stands; roll ${diceCount(dice)} more`,
    };
  }

  /** @internal The campaign as far as it has been rebuilt. */
  get position(): Position {
    return this.#rebuild.draft.position;
  }

  /** Throws a Refusal if `value` is not a legal answer to the prompt. */
  check(value: GivenAnswer): void {
    this.#inputFor(value);
  }

  /** With no value, rolls the dice or takes the suggestion. */
  answer(value?: GivenAnswer): void {
    this.#owed = this.#run.next(this.#inputFor(value)).value ?? undefined;
  }

  #inputFor(value: GivenAnswer | undefined): InputOf<'answer'> {
    const { prompt } = this;
    if (!this.#owed || !prompt) throw new Refusal('nothing more is owed, so there is no use for this answer.');
    const { pending, standing } = this.#owed;
    const whole = prepareAnswer(this.position.seed, pending, standing.length > 0 ? undefined : value);
    if (standing.length === 0) return whole;
    const extra =
      value === undefined ? [whole.value].flat().slice(standing.length) : [readAnswer(prompt, value)].flat();
    return answerInput(pending.prompt, [...standing, ...extra.map(Number)], value === undefined ? 'seeded' : 'player');
  }

  /** Rolls and takes suggestions for everything still owed. */
  finish(): this {
    while (this.#owed) this.answer();
    return this;
  }

  /** Complete once nothing is owed. */
  report(): RevisionReport {
    const { note, before, change, others = [], undone = [], warnings = [] } = this.#proposal;
    const { kept, dropped, answered } = this.#rebuild;
    const names = new Names(...[before, this.position, ...others].map(({ state }) => state));
    const describe = ({ item: { input, source }, reason, part }: Dropped): RevisionReport['setAside'][number] => {
      const whose =
        part &&
        input.type === 'battle' &&
        (part.fighter ? names.fighter(part.warband, part.fighter) : names.warband(part.warband));
      return {
        n: source?.n ?? null,
        text: `${whose ? `${whose}'s part in ` : ''}${inputText(input, names)}`,
        reason: reason.replace(/\.$/, ''),
      };
    };
    return {
      note,
      ...(change && { change }),
      changes:
        this.#owed !== undefined || this.conflicts.length > 0 || this.#proposal.operation(this.#rebuild) !== undefined,
      kept: kept.filter((item) => item.source).length,
      setAside: [...undone, ...dropped].map(describe),
      owed: answered.flatMap(({ input }) =>
        input.type === 'answer'
          ? [{ warband: names.warband(input.warband), text: input.asked, answer: input.said }]
          : [],
      ),
      differences: differencesOf(before.state, this.position.state),
      conflicts: this.conflicts,
      warnings,
    };
  }

  /** @internal What to write, and the checksum that it must follow. */
  toWrite(): { operation: Operation | undefined; after: string } {
    if (this.conflicts.length > 0) throw new Refusal('the copies conflict. Pick a side for each conflict first.');
    if (this.#owed) throw new Refusal(`a newly owed prompt must be answered first: ${this.prompt?.text}`);
    return { operation: this.#proposal.operation(this.#rebuild), after: this.#proposal.after };
  }
}
