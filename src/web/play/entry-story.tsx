import type { ReactNode } from 'preact/compat';
import { capital } from '../../text/words.ts';
import type { LogEntry } from '../../views/log.ts';
import { Dice } from '../controls/die.tsx';
import { Lines } from '../controls/lines.tsx';

/** In characters: about three lines on a phone. */
const BRIEF = 90;

/** What was entered, and what came of it. A `brief` story folds away all but the first consequence. */
export function EntryStory({ entry, brief = false }: { entry: LogEntry; brief?: boolean }): ReactNode {
  const shown = brief && entry.changes.join().length > BRIEF ? 1 : entry.changes.length;
  const rest = entry.changes.slice(shown);
  return (
    <div className="story">
      {entry.dice && <Dice faces={entry.dice} sides={entry.sides} />}
      <div>
        <p>{capital(entry.summary)}</p>
        <Lines lines={entry.changes.slice(0, shown)} />
      </div>
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          <Lines lines={rest} />
        </details>
      )}
    </div>
  );
}
