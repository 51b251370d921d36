// From an answer as it is given to the one that the log stores.

import { seededDice } from '../dice/seeded.ts';
import { answerFault, answerText, type GivenAnswer, readAnswer } from '../engine/answers.ts';
import type { Answer } from '../engine/contract/question.ts';
import { type Pending, pendingFor, promptsAt } from '../engine/decide.ts';
import type { InputOf } from '../engine/inputs.ts';
import type { Position } from '../engine/position.ts';
import type { Prompt } from '../engine/prompt.ts';
import { findWarband } from '../roster/state.ts';
import { listed } from '../text/words.ts';
import { at, must, Refusal } from '../validation/refusal.ts';

/** The prompt of the warband named, or of the only one that is waiting. */
export function findPending(position: Position, warband: string | undefined): Pending {
  if (warband !== undefined) {
    const { id, name } = findWarband(position.state, warband);
    const pending = pendingFor(position, id);
    if (!pending) throw new Refusal(`${name} has nothing to answer. Record a battle first.`);
    return pending;
  }
  const [first, ...others] = promptsAt(position);
  if (!first) throw new Refusal('nothing is waiting for an answer. Record a battle first.');
  if (others.length > 0)
    throw new Refusal(
      `${listed([first, ...others].map((prompt) => prompt.warband))} are waiting. Say which warband this answer is for.`,
    );
  return must(pendingFor(position, first.warbandId), 'a prompt');
}

export function answerInput(prompt: Prompt, value: Answer, source: InputOf<'answer'>['source']): InputOf<'answer'> {
  return {
    type: 'answer',
    warband: prompt.warbandId,
    key: prompt.key,
    value,
    ...(prompt.sides !== undefined && { sides: prompt.sides }),
    source,
    asked: prompt.text,
    said: answerText(prompt, value),
  };
}

/** With no answer given, rolls the seed's dice or takes the suggestion. `fresh` salts the dice. */
export function prepareAnswer(
  seed: string,
  { prompt, turn, waiting }: Pending,
  given: GivenAnswer | undefined,
  fresh?: string,
): InputOf<'answer'> {
  if (fresh !== undefined && (given !== undefined || prompt.kind !== 'roll'))
    throw new Refusal('fresh dice are for a roll with no faces given.');
  if (given === undefined) {
    if (prompt.kind === 'choice') return answerInput(prompt, must(prompt.suggested, 'a suggestion'), 'suggested');
    const faces = seededDice(
      prompt.dice ?? 0,
      prompt.sides ?? 6,
      seed,
      prompt.key,
      ...(fresh === undefined ? [] : [fresh]),
    );
    return answerInput(prompt, faces, fresh === undefined ? 'seeded' : 'fresh');
  }
  return at(`${prompt.warband}, ${prompt.step}${prompt.fighter ? `, ${prompt.fighter}` : ''}`, () => {
    const value = readAnswer(prompt, given);
    const fault = answerFault(turn, waiting.question, prompt, value);
    if (fault) throw new Refusal(fault);
    return answerInput(prompt, value, 'player');
  });
}
