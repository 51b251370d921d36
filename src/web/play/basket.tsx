import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { pendingFor } from '../../play/decide.ts';
import type { Draft } from '../../play/draft.ts';
import type { Prompt } from '../../play/prompt.ts';
import { Lines } from '../controls/lines.tsx';
import { useTable } from '../shell/table.ts';

/** Takes suggestions until the step is over, and tells what they were. */
function shop(draft: Draft, { warbandId, step, key }: Prompt): string[] {
  const order: string[] = [];
  const battle = key.slice(0, key.indexOf('/') + 1);
  for (;;) {
    const prompt = pendingFor(draft.position, warbandId)?.prompt;
    if (prompt?.step !== step || !prompt.key.startsWith(battle)) return order;
    draft.answer(undefined, { warband: prompt.warband });
    const option = prompt.options?.find(({ id }) => id === prompt.suggested);
    if (prompt.purpose !== 'deal') order.push(`${order.pop() ?? prompt.text} → ${option?.label}`);
    else if (option?.group) order.push(option.detail ? `${option.label} (${option.detail})` : option.label);
  }
}

/** The whole of the suggested shopping, to be taken in one tap. */
export function Basket({ prompt }: { prompt: Prompt }): ReactNode {
  const { campaign, run } = useTable();
  // Trying out a dozen deals must not hold up the tap that led here.
  const settled = useDeferredValue<Prompt | null>(prompt, null);
  const order = useMemo(() => settled && shop(campaign.draft(), settled), [campaign, settled]);
  if (!order) return <p className="muted">Working out an order…</p>;
  if (order.length === 0) return <p className="muted">Nothing more is suggested. Look round, or tap Done.</p>;
  return (
    <div className="basket stack tight">
      <button type="button" onClick={() => run((open) => open.batch((draft) => shop(draft, prompt)))}>
        Take this whole order
      </button>
      <Lines lines={order} />
    </div>
  );
}
