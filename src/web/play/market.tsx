import { type ReactNode, useState } from 'react';
import { fold } from '../../input/names.ts';
import type { Prompt } from '../../play/prompt.ts';
import type { Barred, Option } from '../../steps/step.ts';
import { Segmented } from '../controls/segmented.tsx';
import { Options } from './options.tsx';

const SUGGESTED = 'Suggested';

// Each deal is a new prompt. A player who is buying three things stays at that counter.
const counters = new Map<string, string>();

interface MarketProps {
  prompt: Prompt;
  basket?: ReactNode;
  onPick(id: string): void;
}

/** The quartermaster: a counter for each kind of deal, and a search across them all. */
export function Market({ prompt, basket, onPick }: MarketProps): ReactNode {
  const { options = [], barred = [], suggested } = prompt;
  const visit = prompt.key.replace(/\d+$/, '');
  const groups = [
    ...new Set([...(basket ? [SUGGESTED] : []), ...[...options, ...barred].flatMap((o) => o.group ?? [])]),
  ];
  // The everyday counters have one-word names, and go first.
  groups.sort((a, b) => Number(a.includes(' ')) - Number(b.includes(' ')));
  const [picked, setPicked] = useState(counters.get(visit));
  const [search, setSearch] = useState('');
  const counter = groups.find((group) => group === picked) ?? groups[0];
  const shown = (deal: Option | Barred): boolean =>
    search.trim()
      ? fold(`${deal.label} ${'detail' in deal ? (deal.detail ?? '') : ''}`).includes(fold(search))
      : deal.group === counter;
  const [open, closed] = [options.filter(shown), barred.filter(shown)];
  return (
    <div className="stack">
      <Segmented
        chips
        label="Kind of deal"
        options={groups}
        value={search.trim() ? undefined : counter}
        onChange={(group) => {
          counters.set(visit, group);
          setPicked(group);
          setSearch('');
        }}
      />
      <div className="joined">
        <input
          type="search"
          aria-label="Search the deals"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {options
          .filter(({ group }) => group === undefined)
          .map(({ id, label, detail }) => (
            <button type="button" key={id} onClick={() => onPick(id)}>
              <span className="named">
                {label}
                <small>{detail}</small>
              </span>
            </button>
          ))}
      </div>
      {counter === SUGGESTED && !search.trim() ? (
        basket
      ) : (
        <>
          {open.length === 0 && <p className="muted">Nothing here is on offer just now.</p>}
          <Options options={open} barred={closed} suggested={suggested} onPick={onPick} />
        </>
      )}
    </div>
  );
}
