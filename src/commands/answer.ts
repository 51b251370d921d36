// Prepares the inputs for answers and adjustments. Additions and battles have files of their own.
import { z } from 'zod';
import { seededDice } from '../dice/seeded.ts';
import { answerFault, answerText, type GivenAnswer, readAnswer } from '../engine/answers.ts';
import { type Answer, turnOf } from '../engine/contract/step.ts';
import { type Pending, pendingFor, promptsAt } from '../engine/decide.ts';
import type { InputOf } from '../engine/inputs.ts';
import type { Position } from '../engine/position.ts';
import { project } from '../engine/project.ts';
import type { Prompt } from '../engine/prompt.ts';
import { parseChange } from '../roster/by-hand/parse.ts';
import type { Fighter } from '../roster/model.ts';
import { type CampaignState, everyFighter, type Warband } from '../roster/state.ts';
import { findNamed } from '../text/names.ts';
import { listed } from '../text/words.ts';
import { name, text } from '../validation/fields.ts';
import { at, must, Refusal } from '../validation/refusal.ts';
import { parseTyped } from '../validation/validate.ts';
import { enlist, type Prepared } from './enlist.ts';
import { rosterFighterSchema } from './roster-form.ts';

export function findWarband(state: CampaignState, warband: string): Warband {
  return findNamed(state.warbands, warband, 'warband');
}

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
    const faces = seededDice(prompt.dice ?? 0, seed, prompt.key, ...(fresh === undefined ? [] : [fresh]));
    return answerInput(prompt, faces, fresh === undefined ? 'seeded' : 'fresh');
  }
  return at(`${prompt.warband}, ${prompt.step}${prompt.fighter ? `, ${prompt.fighter}` : ''}`, () => {
    const value = readAnswer(prompt, given);
    const fault = answerFault(turn, waiting.question, prompt, value);
    if (fault) throw new Refusal(fault);
    return answerInput(prompt, value, 'player');
  });
}

const adjustmentSchema = z.strictObject({
  /** May be left out when the campaign has one warband, or only one has this fighter. */
  warband: name.optional(),
  /** Whom the changes are about, unless one starts with "Name:". */
  fighter: name.optional(),
  /** Such as "xp+=1", "ducats-=20", "kit+=Shovel" or "status=dead". */
  changes: z.array(text).optional(),
  /** Joins at no cost, before the changes. */
  recruit: rosterFighterSchema.optional(),
  reason: text,
});
export type Adjustment = z.infer<typeof adjustmentSchema>;

function warbandMeant(state: CampaignState, { warband, fighter }: Adjustment): Warband {
  if (warband !== undefined) return findWarband(state, warband);
  let fitting = state.warbands;
  if (fighter !== undefined && fitting.length > 1) {
    const { name: found } = findNamed(fitting.flatMap(everyFighter), fighter, 'fighter');
    fitting = fitting.filter((each) => everyFighter(each).some((other) => other.name === found));
  }
  if (fitting.length === 1 && fitting[0]) return fitting[0];
  throw new Refusal(
    fitting.length === 0
      ? 'the campaign has no warband yet.'
      : `say which warband: ${listed(
          fitting.map((each) => each.name),
          'or',
        )}.`,
  );
}

/** `earlier` is the recruit of an adjustment that is being corrected. They stay, or at least their id does. */
export function prepareAdjust(
  state: CampaignState,
  written: unknown,
  earlier: Fighter | null = null,
): Prepared<InputOf<'adjust'>> {
  const adjustment = parseTyped(adjustmentSchema, written);
  const { reason, changes = [] } = adjustment;
  const warband = warbandMeant(state, adjustment);
  if (changes.length === 0 && !adjustment.recruit && !earlier)
    throw new Refusal('there is nothing to change. Give a change such as xp+=1, or a recruit.');
  const forms = adjustment.recruit ? [{ ...adjustment.recruit, count: 1, status: 'active' as const }] : [];
  const { fighters, warnings } = enlist(turnOf(state, warband.id).book, warband.faction, forms, everyFighter(warband));
  const recruit = fighters[0] ? { ...fighters[0], id: earlier?.id ?? fighters[0].id } : earlier;
  const turn = turnOf(
    recruit ? project(state, [{ type: 'FighterJoined', warband: warband.id, recruit, reason }]) : state,
    warband.id,
  );
  const about =
    adjustment.fighter === undefined
      ? recruit
      : findNamed(everyFighter(turn.warband), adjustment.fighter, `fighter in ${warband.name}`);
  const parsed = changes.map((change) => parseChange(turn, change, about?.id ?? null));
  return { input: { type: 'adjust', warband: warband.id, reason, recruit, changes: parsed }, warnings };
}
