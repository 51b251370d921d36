import { type ReactNode, useLayoutEffect, useRef } from 'preact/compat';
import type { Prompt } from '../../engine/prompt.ts';
import { capital } from '../../text/words.ts';

/** Buttons that stand on either side of the main one. */
export interface Flanks {
  before?: ReactNode;
  after?: ReactNode;
}

export interface MainButton {
  label: string;
  icon?: ReactNode;
  note?: string;
  /** Without it, the button is disabled. */
  act?(): unknown;
}

type PromptFrameProps = Flanks & { prompt: Prompt; main: MainButton; children: ReactNode };

/** A prompt's question and rule, over the dock with its main button. */
export function PromptFrame({ prompt, main, before, after, children }: PromptFrameProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const ready = main.act !== undefined;
  useLayoutEffect(() => {
    // Enter then carries on from prompt to prompt. A player who is typing, or moving between warbands, keeps their place.
    if (ready && !document.activeElement?.matches('input, .prompt button'))
      button.current?.focus({ preventScroll: true });
  }, [ready]);
  return (
    <section className="prompt" aria-label="Prompt" data-key={prompt.key}>
      <div className="card stack">
        <h2 id="question">{capital(prompt.text)}</h2>
        <p className="muted rule">{prompt.rule}</p>
        {children}
      </div>
      <div className="dock">
        {before}
        <button
          ref={button}
          type="button"
          className="primary"
          aria-describedby="question"
          disabled={!ready}
          onClick={() => main.act?.()}
        >
          {main.icon}
          <span className="named">
            <small>{main.note}</small>
            {main.label}
          </span>
        </button>
        {after}
      </div>
    </section>
  );
}
