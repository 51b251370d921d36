import type { ReactNode } from 'react';
import { capital } from '../../text/words.ts';
import { keyed } from '../shell/wording.ts';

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
