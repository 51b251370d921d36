import { type ReactNode, useMemo, useState } from 'preact/compat';
import { drawn } from '../../../simulation/report/charts.ts';
import type { Sketch } from '../../../simulation/report/sketch.ts';

function Chart({ sketch }: { sketch: Sketch }): ReactNode {
  const elements = useMemo(() => drawn([sketch]).map(({ element }) => element), [sketch]);
  return (
    <figure className="card chart stack tight">
      <h3>{sketch.title}</h3>
      <div ref={(place) => place?.replaceChildren(...elements)} />
      <figcaption>
        <small>{sketch.caption}</small>
      </figcaption>
    </figure>
  );
}

/** A season has dozens of charts, so a section's are drawn when it is opened. */
function Section({ title, sketches, isFirst }: { title: string; sketches: Sketch[]; isFirst: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(isFirst);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      <div className="charts">{isOpen && sketches.map((sketch) => <Chart key={sketch.id} sketch={sketch} />)}</div>
    </details>
  );
}

export function Charts({ sketches }: { sketches: readonly Sketch[] }): ReactNode {
  const sections = [...new Set(sketches.map(({ section }) => section))];
  if (sections.length === 0) return null;
  return (
    <section>
      <h2>Charts</h2>
      {sections.map((title, i) => (
        <Section
          key={title}
          title={title === 'Charts' ? 'All charts' : title}
          sketches={sketches.filter(({ section }) => section === title)}
          isFirst={i === 0}
        />
      ))}
    </section>
  );
}
