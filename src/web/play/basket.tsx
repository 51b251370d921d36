import { type ReactNode, useMemo } from 'preact/compat';
import type { Draft } from '../../commands/draft.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { warbandOf } from '../../roster/state.ts';
import { LIMITS } from '../../validation/limits.ts';
import { TextField } from '../controls/fields.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useSettled } from '../shell/drawing.ts';
import { useTable } from '../shell/table.ts';
import { keyed } from '../shell/wording.ts';
import { shop } from './order.ts';

export interface Basket {
  list: ReactNode;
  /** Undefined until the order is on the screen. */
  take?(draft: Draft): void;
  /** What the warband would have afterwards, of all that the order changes. */
  left: string;
}

/** The whole of the suggested shopping, with a box for each recruit's name. */
export function useBasket(prompt: Prompt, wanted: boolean): Basket {
  const { campaign } = useTable();
  const names = useDraft<Record<string, string>>(`recruits:${prompt.warbandId}`, {}, prompt.key.split('/')[0]);
  // Trying out a dozen deals must not hold up the tap that led here.
  const settled = useSettled(wanted, false) && wanted;
  const position = campaign.position();
  const order = useMemo(() => {
    if (!settled) return undefined;
    const draft = campaign.draft();
    const deals = shop(draft, prompt);
    const before = warbandOf(position.state, prompt.warbandId).resources;
    const after = Object.entries(warbandOf(draft.state, prompt.warbandId).resources);
    return {
      deals,
      left: after.flatMap(([name, held]) => (held === before[name] ? [] : `${held} ${name}`)).join(', '),
    };
  }, [settled, position, prompt.key]);
  if (!order) return { list: <p className="muted">Working out an order…</p>, left: '' };
  const list =
    order.deals.length === 0 ? (
      <p className="muted">Nothing more is suggested. Look round, or leave the shop.</p>
    ) : (
      <ul className="lines caution order" aria-label="Suggested order">
        {keyed(order.deals.map(({ text }) => text)).map(({ key, value, index }) => {
          const { recruit } = order.deals[index] ?? {};
          return (
            <li key={key}>
              {value}
              {recruit && (
                <TextField
                  label={`Name for ${recruit.name}`}
                  placeholder="Optional"
                  maxLength={LIMITS.nameLength}
                  value={names.value[recruit.id] ?? ''}
                  onChange={(name) => names.change({ [recruit.id]: name })}
                />
              )}
            </li>
          );
        })}
      </ul>
    );
  return { list, left: order.left, take: (draft) => shop(draft, prompt, names.value) };
}
