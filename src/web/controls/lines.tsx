import type { ReactNode } from 'preact/compat';
import { capital } from '../../text/words.ts';
import { keyed, screenWords } from '../shell/wording.ts';

/** Sentences as a list, or nothing when there are none. */
export function Lines({ lines, className = 'lines' }: { lines: readonly string[]; className?: string }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className={className}>
      {keyed(lines).map(({ key, value }) => (
        <li key={key}>{capital(value)}</li>
      ))}
    </ul>
  );
}

/** Warnings from the core, in the screen's words. */
export function Cautions({ lines }: { lines: readonly string[] }): ReactNode {
  return <Lines className="lines caution" lines={lines.map(screenWords)} />;
}

/** A list that is shown once it is asked for. */
export function Folded({ title, lines = [] }: { title: string; lines: readonly string[] | undefined }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>
        {title} ({lines.length})
      </summary>
      <Lines lines={lines} />
    </details>
  );
}
