import { type ReactNode, useState } from 'preact/compat';
import type { Barred, Option } from '../../engine/contract/question.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { DONE } from '../../steps/quartermaster/deals.ts';
import { fold } from '../../text/names.ts';
import { Segmented } from '../controls/segmented.tsx';
import { useDraft } from '../shell/drafts.ts';
import { Options } from './options.tsx';

export const SUGGESTED = 'Suggested';

export const isTrading = ({ step, purpose }: Prompt): boolean =>
  (step === 'quartermaster' || step === 'shopping') && purpose === 'deal';

export interface Counters {
  names: string[];
  /** Undefined during a search. */
  current: string | undefined;
  search: string;
  pick(name: string): void;
  find(text: string): void;
}

/** A counter for each kind of deal, and one for the suggested order where there is one. */
export function useCounters({ key, warbandId, options = [], barred = [] }: Prompt, withOrder: boolean): Counters {
  // Each deal is a new prompt. A player who is buying three things stays at that counter.
  const picked = useDraft(`counter:${warbandId}`, '', key.replace(/\d+$/, ''));
  const [search, find] = useState('');
  const groups = new Set([...options, ...barred].flatMap(({ group }) => group ?? []));
  // The everyday counters have one-word names, and go first.
  const sorted = [...groups].sort((a, b) => Number(a.includes(' ')) - Number(b.includes(' ')));
  const names = withOrder ? [SUGGESTED, ...sorted] : sorted;
  return {
    names,
    current: search.trim() ? undefined : (names.find((name) => name === picked.value) ?? names[0]),
    search,
    find,
    pick(name) {
      picked.set(name);
      find('');
    },
  };
}

interface MarketProps {
  prompt: Prompt;
  counters: Counters;
  /** What the counter of suggestions shows. */
  order?: ReactNode;
  /** The id of an answer that the main button gives, and that is not to be offered twice. */
  docked?: string;
  onPick(id: string): void;
}

/** The quartermaster: the deals at one counter, or a search across them all. */
export function Market({ prompt, counters, order, docked, onPick }: MarketProps): ReactNode {
  const { options = [], barred = [], suggested } = prompt;
  const { current, search } = counters;
  const shown = (deal: Option | Barred): boolean =>
    current === undefined
      ? deal.group !== undefined &&
        fold([deal.label, ...('reason' in deal ? [] : [deal.detail, deal.profile])].join(' ')).includes(fold(search))
      : deal.group === current;
  const [open, closed] = [options.filter(shown), barred.filter(shown)];
  const loose = options.filter(({ id, group }) => group === undefined && id !== docked);
  return (
    <div className="stack tight">
      <Segmented strip label="Kind of deal" options={counters.names} value={current} onChange={counters.pick} />
      {current === SUGGESTED ? (
        order
      ) : (
        <>
          <input
            type="search"
            aria-label="Search the deals"
            placeholder="Search every counter"
            value={search}
            onChange={({ currentTarget }) => counters.find(currentTarget.value)}
          />
          {open.length === 0 && <p className="muted">Nothing here is on offer just now.</p>}
          <Options options={open} barred={closed} suggested={suggested} onPick={onPick} />
        </>
      )}
      {!search.trim() &&
        loose.map(({ id, label, detail }) => (
          <button type="button" key={id} onClick={() => onPick(id)}>
            <span className="named">
              {id === DONE ? 'Leave the shop, and buy nothing more' : label}
              <small>{detail}</small>
            </span>
          </button>
        ))}
    </div>
  );
}
