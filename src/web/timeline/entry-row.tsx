import type { ReactNode } from 'preact/compat';
import type { Entry } from '../../engine/position.ts';
import { capital, listed } from '../../text/words.ts';
import type { LogEntry } from '../../views/log.ts';
import { Lines } from '../controls/lines.tsx';
import { openDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { compare } from './branches.tsx';

interface EntryRowProps {
  entry: Entry;
  told: LogEntry;
  /** The warband's game that it follows. */
  game?: number;
  selected: boolean;
  onSelect(): void;
}

export function EntryRow({ entry, told, game, selected, onSelect }: EntryRowProps): ReactNode {
  const { campaign, organises } = useTable();
  const about = [
    game !== undefined && game > 0 && `Game ${game}`,
    told.step,
    told.amended && 'amended',
    told.author && `${told.diceFrom === 'fresh' ? 'rolled afresh' : (told.diceFrom ?? 'entered')} by ${told.author}`,
    told.dispute && `Disputed: ${told.dispute}`,
    told.awaiting && `Waits for ${listed(told.awaiting)}`,
  ];
  const opener = (dialog: string, label: string): ReactNode => (
    <button
      type="button"
      className={dialog === 'amend' ? 'primary' : ''}
      onClick={() => openDialog(dialog, entry.origin)}
    >
      {label}
    </button>
  );
  return (
    <li className={selected ? 'selected' : ''}>
      <button type="button" className="entry" aria-expanded={selected} onClick={onSelect}>
        <b>{told.n}</b>
        <span className="named">
          {capital(selected ? told.summary : told.text)}
          <small>{about.filter(Boolean).join(' · ')}</small>
        </span>
      </button>
      {selected && (
        <div className="stack tight">
          <Lines lines={told.changes} />
          <div className="row">
            {opener('amend', 'Amend')}
            {organises && opener('branch', 'Branch from here')}
            {told.type === 'battle' && opener('late', 'Add a battle before')}
            {told.n < campaign.length && (
              <button type="button" onClick={() => compare(campaign.branch, told.n)}>
                Compare with now
              </button>
            )}
          </div>
        </div>
      )}
    </li>
  );
}
