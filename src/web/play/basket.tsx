import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { Prompt } from '../../engine/prompt.ts';
import { Lines } from '../controls/lines.tsx';
import { useTable } from '../shell/table.ts';
import { shop } from './order.ts';

/** The whole of the suggested shopping. */
export function Basket({ prompt }: { prompt: Prompt }): ReactNode {
  const { campaign } = useTable();
  // Trying out a dozen deals must not hold up the tap that led here.
  const settled = useDeferredValue<Prompt | null>(prompt, null);
  const order = useMemo(() => settled && shop(campaign.draft(), settled), [campaign, settled]);
  if (!order) return <p className="muted">Working out an order…</p>;
  if (order.length === 0) return <p className="muted">Nothing more is suggested. Look round, or tap Done.</p>;
  return <Lines className="lines caution" lines={order} />;
}
