import type { ReactNode } from 'preact/compat';
import { grouped } from '../../validation/data.ts';
import type { Difference } from '../../views/difference.ts';
import { Lines } from '../controls/lines.tsx';
import { labelOf } from '../shell/wording.ts';

/** What players ask about first. The warband's own figures, such as its money, come next. */
const GRAVE = ['status', 'present', 'points', 'elite', 'injuries', 'skills', 'abilities', 'scars'];
const LEADING = 6;

function rank({ field, fighter }: Difference): number {
  if (GRAVE.includes(field)) return GRAVE.indexOf(field);
  return GRAVE.length + Number(fighter !== undefined || field === 'value');
}

function line({ field, text }: Difference): string {
  return text.startsWith(`${field}:`) ? labelOf(field) + text.slice(field.length) : text;
}

function ByWarband({ differences }: { differences: readonly Difference[] }): ReactNode {
  return [...grouped(differences, ({ warband }) => warband)].map(([warband, own]) => (
    <section className="card stack tight" key={warband}>
      <h4>{warband}</h4>
      <dl className="differences">
        {[...grouped(own, ({ fighterId = '' }) => fighterId)].map(([id, changes]) => (
          <div key={id}>
            <dt>{changes[0]?.fighter ?? 'Warband'}</dt>
            <dd>
              <Lines lines={changes.map(line)} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  ));
}

/** What matters most, with the rest folded. A death is never folded. */
export function Differences({ differences }: { differences: readonly Difference[] }): ReactNode {
  if (differences.length === 0) return <p className="muted">The rosters come out the same.</p>;
  const ranked = differences.toSorted((a, b) => rank(a) - rank(b));
  const leading = ranked.filter((each, i) => i < LEADING || each.field === 'status');
  const rest = differences.filter((each) => !leading.includes(each));
  return (
    <section className="stack tight" aria-label="What changes">
      <h3>{rest.length > 0 ? 'What changes most' : 'What changes'}</h3>
      <ByWarband differences={leading} />
      {rest.length > 0 && (
        <details>
          <summary>Other changes ({rest.length})</summary>
          <div className="stack tight">
            <ByWarband differences={rest} />
          </div>
        </details>
      )}
    </section>
  );
}
