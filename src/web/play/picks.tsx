// The controls for prompts that take several picks. Each starts from the suggestion.

import { Minus, Plus } from 'lucide-preact';
import { type ReactNode, useState } from 'preact/compat';
import type { Option } from '../../engine/contract/question.ts';
import type { Prompt } from '../../engine/prompt.ts';
import type { PromptOdds } from '../../odds/prompt.ts';
import { tally } from '../../text/words.ts';
import { Die } from '../controls/die.tsx';
import { useShowing } from '../controls/showing.ts';
import { Count } from '../controls/stepper.tsx';
import { keyed } from '../shell/wording.ts';
import { Grouped, optionHint, Unavailable } from './options.tsx';

interface PicksProps {
  prompt: Prompt;
  odds: PromptOdds;
  picks: string[];
  onChange(picks: string[]): void;
}

function withCount(picks: readonly string[], id: string, count: number): string[] {
  return [...picks.filter((pick) => pick !== id), ...Array<string>(count).fill(id)];
}

const suggestionOf = ({ suggested }: Prompt): string[] => (Array.isArray(suggested) ? suggested.map(String) : []);

function Progress({ prompt, picks, onChange }: Omit<PicksProps, 'odds'>): ReactNode {
  const { min = 0, max = 0 } = prompt;
  const suggestion = suggestionOf(prompt);
  const same = JSON.stringify(picks.toSorted()) === JSON.stringify(suggestion.toSorted());
  const over = picks.length > max ? `: take back ${picks.length - max}` : '';
  const under = picks.length < min ? `: ${min - picks.length} to go` : '';
  return (
    <div className="line">
      <output className="named">
        <strong>
          {picks.length} {min === max ? `of ${max}` : 'picked'}
          {over || under}
        </strong>
      </output>
      {same ? (
        <span className="badge gold">Suggested</span>
      ) : (
        <button type="button" className="quiet" onClick={() => onChange(suggestion)}>
          Reset
        </button>
      )}
      <button type="button" className="quiet" disabled={picks.length === 0} onClick={() => onChange([])}>
        Clear
      </button>
    </div>
  );
}

/** Every die on the table, to be tapped in or out. */
export function KeepDice({ prompt, picks, onChange }: PicksProps): ReactNode {
  const dice = (prompt.options ?? []).flatMap(({ id, max = 1 }) => Array<string>(max).fill(id));
  // Picks count faces. Which die of a face is the one left out follows the player's finger.
  const [order, setOrder] = useState(() => dice.map((_, i) => i));
  const kept = new Set(
    [...tally(picks)].flatMap(([face, count]) => order.filter((i) => dice[i] === face).slice(0, count)),
  );
  const toggle = (index: number, face: string): void => {
    const rest = order.filter((i) => i !== index);
    setOrder(kept.has(index) ? [...rest, index] : [index, ...rest]);
    onChange(kept.has(index) ? picks.toSpliced(picks.indexOf(face), 1) : [...picks, face]);
  };
  return (
    <div className="stack tight">
      <Progress {...{ prompt, picks, onChange }} />
      <div className="dice-pad keeping">
        {keyed(dice).map(({ key, value, index }) => (
          <button
            type="button"
            key={key}
            aria-label={`Keep a ${value}`}
            aria-pressed={kept.has(index)}
            onClick={() => toggle(index, value)}
          >
            <Die face={Number(value)} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** Hands dice or XP out among fighters. */
export function Spread({ prompt, odds, picks, onChange }: PicksProps): ReactNode {
  const counts = tally(picks);
  return (
    <div className="stack tight">
      <Progress {...{ prompt, picks, onChange }} />
      <ul className="ruled">
        {prompt.options?.map((option) => {
          const { id, label, max = 1 } = option;
          const count = counts.get(id) ?? 0;
          const step = (by: number): void => onChange(withCount(picks, id, count + by));
          return (
            <li className="line" key={id}>
              <span className="named">
                <strong>{label}</strong>
                <small>{optionHint(option, odds)}</small>
              </span>
              <span className="stepper">
                <button
                  type="button"
                  data-again
                  aria-label={`${label}: fewer`}
                  disabled={count === 0}
                  onClick={() => step(-1)}
                >
                  <Minus />
                </button>
                <span className="shares" role="img" aria-label={`${count} of at most ${max}`}>
                  {keyed(Array<number>(max).fill(0)).map(({ key, index }) => (
                    <i key={key} className={index < count ? 'held' : ''} />
                  ))}
                </span>
                <button
                  type="button"
                  data-again
                  aria-label={`${label}: more`}
                  disabled={count >= max}
                  onClick={() => step(1)}
                >
                  <Plus />
                </button>
              </span>
            </li>
          );
        })}
      </ul>
      <Unavailable barred={prompt.barred} />
    </div>
  );
}

export function PickSeveral({ prompt, odds, picks, onChange }: PicksProps): ReactNode {
  const counts = tally(picks);
  const showing = useShowing();
  const control = (option: Option): ReactNode => {
    const { id, label, max = 1 } = option;
    const [value, hint] = [counts.get(id) ?? 0, [optionHint(option, odds), option.profile].filter(Boolean).join(' · ')];
    const set = (count: number): void => onChange(withCount(picks, id, count));
    if (max > 1) return <Count key={id} {...{ label, hint, value, max }} onChange={set} />;
    return (
      <label className="check boxed" key={id}>
        <input type="checkbox" checked={value > 0} onChange={showing(() => set(1 - value))} />
        <span className="named">
          <strong>{label}</strong>
          <small>{hint}</small>
        </span>
      </label>
    );
  };
  return (
    <div className="stack tight">
      <Progress {...{ prompt, picks, onChange }} />
      <Grouped options={prompt.options ?? []} each={control} />
      <Unavailable barred={prompt.barred} />
    </div>
  );
}
