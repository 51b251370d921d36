import type { ReactNode } from 'react';
import type { Difference } from '../../views/difference.ts';
import { Lines } from '../controls/lines.tsx';
import { labelOf } from '../shell/wording.ts';

function line({ fighter, field, text }: Difference): string {
  const change = text.startsWith(`${field}:`) ? labelOf(field) + text.slice(field.length) : text;
  return fighter === undefined ? change : `${fighter} · ${change}`;
}

export function Differences({ differences }: { differences: readonly Difference[] }): ReactNode {
  if (differences.length === 0) return <p className="muted">The rosters come out the same.</p>;
  return [...new Set(differences.map(({ warband }) => warband))].map((warband) => (
    <div className="inset" key={warband}>
      <strong>{warband}</strong>
      <Lines lines={differences.filter((each) => each.warband === warband).map(line)} />
    </div>
  ));
}
