import { Dices } from 'lucide-preact';
import type { ReactNode } from 'preact/compat';
import { answerText, type GivenAnswer } from '../../engine/answers.ts';
import type { Answer } from '../../engine/contract/question.ts';
import type { Position } from '../../engine/position.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { promptOdds } from '../../odds/prompt.ts';
import { counted, diceCount, plural } from '../../text/words.ts';
import { Form, TextField } from '../controls/fields.tsx';
import { Count } from '../controls/stepper.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useProfiledPrompt } from '../shell/profiles.ts';
import { DicePad } from './dice-pad.tsx';
import { isTrading, Market, useCounters } from './market.tsx';
import { Odds } from './odds.tsx';
import { Options } from './options.tsx';
import { KeepDice, PickSeveral, Spread } from './picks.tsx';
import { type Flanks, type MainButton, PromptFrame } from './prompt-frame.tsx';

interface PromptCardProps extends Flanks {
  position: Position;
  prompt: Prompt;
  /** Keeps the half-given answer apart from one to the same prompt elsewhere. */
  scope: string;
  /** With no value, the app rolls or takes the suggestion. */
  onAnswer(value?: GivenAnswer): void;
}

/** One prompt with its rule, its odds and a control that fits it. Give it the prompt's key as its own. */
export function PromptCard({ position, prompt: asked, scope, onAnswer, ...flanks }: PromptCardProps): ReactNode {
  const prompt = useProfiledPrompt(position, asked);
  const { key, kind, choice, purpose, options = [], dice = 0, sides, suggested = '', min = 0, max = 0 } = prompt;
  const basis = JSON.stringify([key, dice, min, max, choice === 'one' ? [] : options.map(({ id, max }) => [id, max])]);
  const draft = useDraft<Answer>(`answer:${scope}:${prompt.warbandId}`, kind === 'roll' ? [] : suggested, basis);
  const answer = draft.value;
  const faces = kind === 'roll' ? [answer].flat().map(Number) : [];
  const picks = kind !== 'roll' && Array.isArray(answer) ? answer.map(String) : undefined;
  const odds = promptOdds(position, prompt, picks);
  const counters = useCounters(prompt, false);
  const confirm = (): void => {
    if (!draft.begun) onAnswer();
    // As counts, so that an id is never read as typed text.
    else onAnswer(picks ? Object.fromEntries(picks.map((id) => [id, picks.filter((p) => p === id).length])) : answer);
  };

  const main = (): MainButton => {
    // Rolling now would throw away the faces that are in.
    if (faces.length > 0) return { label: `${plural(dice - faces.length, 'more die', 'more dice')} to tap` };
    if (kind === 'roll') return { label: `Roll ${diceCount(dice, sides)}`, icon: <Dices />, act: () => onAnswer() };
    if (choice === 'one') return { note: 'Suggested', label: answerText(prompt, answer), act: confirm };
    const ready = !picks || (picks.length >= min && picks.length <= max);
    // On a small screen the picks themselves may be out of view.
    const labels = picks?.map((pick) => options.find(({ id }) => id === pick)?.label ?? pick);
    const note = labels && (purpose === 'keep' ? picks?.toSorted().join(' ') : counted(labels));
    return { note, label: purpose === 'keep' ? 'Keep these' : 'Confirm', act: ready ? confirm : undefined };
  };
  const control = (): ReactNode => {
    if (kind === 'roll')
      return <DicePad {...{ dice, faces }} sides={sides ?? 6} onChange={draft.set} onRolled={onAnswer} />;
    if (picks) {
      const Picker = choice === 'allocation' ? Spread : purpose === 'keep' ? KeepDice : PickSeveral;
      return <Picker prompt={prompt} odds={odds} picks={picks} onChange={draft.set} />;
    }
    if (choice === 'number')
      return <Count label="Amount" hint={`${min} to ${max}`} {...{ min, max }} value={+answer} onChange={draft.set} />;
    if (choice === 'text')
      return (
        <Form onSubmit={confirm}>
          <TextField label="Your answer" value={String(answer)} onChange={draft.set} />
        </Form>
      );
    if (isTrading(prompt)) return <Market {...{ prompt, counters }} onPick={onAnswer} />;
    return <Options {...prompt} odds={odds} onPick={onAnswer} />;
  };

  return (
    <PromptFrame prompt={prompt} main={main()} {...flanks}>
      {control()}
      <Odds outcomes={odds.outcomes} />
    </PromptFrame>
  );
}
