import type { ReactNode } from 'preact/compat';
import type { Cell } from '../../../simulation/report/summary.ts';
import { keyed } from '../../shell/wording.ts';

export interface Figures {
  title: string;
  heading: readonly string[];
  rows: readonly (readonly (string | Cell)[])[];
}

const joined = (cell: string | Cell): string => [cell].flat().join('\n');

/** A table too wide for the screen scrolls in its card, with the names held in place. */
function FiguresTable({ title, heading, rows }: Figures): ReactNode {
  return (
    <div className={heading.length > 4 ? 'card stack tight wide' : 'card stack tight'}>
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="scroller" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {keyed(heading).map(({ key, value, index }) => (
                <th scope="col" key={key}>
                  {index === 0 ? <span className="unseen">{value}</span> : value}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {keyed(rows.map(([name = '']) => joined(name))).map(({ key, value: name, index }) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                {keyed(rows[index]?.slice(1).map(joined) ?? []).map((cell) => {
                  const [figure, ...notes] = cell.value.split('\n');
                  return (
                    <td key={cell.key}>
                      {figure}
                      <small className={notes.length === 1 && /\d/.test(notes.join()) ? 'moved' : ''}>
                        {notes.join('\n')}
                      </small>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

export function FiguresTables({ tables }: { tables: readonly Figures[] }): ReactNode {
  return (
    <div className="tables">
      {keyed(tables.map(({ title }) => title)).map(({ key, index }) => (
        <FiguresTable key={key} {...(tables[index] as Figures)} />
      ))}
    </div>
  );
}
