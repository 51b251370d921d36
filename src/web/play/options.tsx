import type { ReactNode } from 'preact/compat';
import type { Option } from '../../engine/contract/question.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { chanceText, type PromptOdds } from '../../odds/prompt.ts';
import { capital } from '../../text/words.ts';
import { Lines } from '../controls/lines.tsx';
import { screenWords } from '../shell/wording.ts';

export function optionHint({ id, detail }: Option, odds?: PromptOdds): string {
  return [detail, ...(odds?.options[id] ?? []).map(chanceText)].filter(Boolean).join(' · ');
}

export function Unavailable({ barred = [] }: Pick<Prompt, 'barred'>): ReactNode {
  if (barred.length === 0) return null;
  return (
    <details>
      <summary>{barred.length} not available, and why</summary>
      <Lines lines={barred.map(({ reason }) => screenWords(reason))} />
    </details>
  );
}

/** Options under their headings. */
export function Grouped({ options, each }: { options: readonly Option[]; each(option: Option): ReactNode }): ReactNode {
  const groups = [...new Set(options.map(({ group }) => group))];
  return groups.map((group) => (
    <div className="stack tight" key={group ?? ''}>
      {group && groups.length > 1 && <h3>{capital(group)}</h3>}
      <div className="options">{options.filter((option) => option.group === group).map(each)}</div>
    </div>
  ));
}

type OptionsProps = Pick<Prompt, 'options' | 'barred' | 'suggested'> & { odds?: PromptOdds; onPick(id: string): void };

/** One tap picks one. */
export function Options({ options = [], barred, suggested, odds, onPick }: OptionsProps): ReactNode {
  const button = (option: Option): ReactNode => (
    <button
      type="button"
      key={option.id}
      className={option.id === suggested ? 'option suggested' : 'option'}
      onClick={() => onPick(option.id)}
    >
      <span className="named">
        <strong>{option.label}</strong>
        <small>{optionHint(option, odds)}</small>
        {option.profile && <small className="profile">{option.profile}</small>}
      </span>
      {option.id === suggested && <span className="badge gold">Suggested</span>}
    </button>
  );
  return (
    <>
      <Grouped options={options} each={button} />
      <Unavailable barred={barred} />
    </>
  );
}
