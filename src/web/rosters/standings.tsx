import type { ReactNode } from 'preact/compat';
import type { Tally } from '../../league/standings.ts';
import { plural } from '../../text/words.ts';
import {
  byPlace,
  fought,
  groupsWorthShowing,
  type LeagueTable,
  standingsNotes,
  tieBreakText,
} from '../../views/standings.ts';

interface Row extends Tally {
  place: number;
  name: string;
  about: (string | false | null | undefined)[];
}

function Grid({ heading, rows }: { heading: string; rows: readonly Row[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">
            <abbr title="Won, drawn, lost">W–D–L</abbr>
          </th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row">
              <span className="named">
                {row.place}. {row.name}
                <small>
                  {[
                    ...row.about,
                    row.byes > 0 && plural(row.byes, 'bye'),
                    row.forfeits > 0 && plural(row.forfeits, 'forfeit'),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </span>
            </th>
            <td>{fought(row).join('–')}</td>
            <td>
              <strong>{row.points}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ table }: { table: LeagueTable }): ReactNode {
  const warbands = byPlace(table.standings).map((row) => ({
    ...row,
    name: row.warband,
    about: [
      row.player,
      row.withdrawn ? 'Withdrawn' : row.faction,
      `value ${row.value}`,
      !!row.disputed && `${row.disputed} disputed`,
      row.tieBreak && `tie: ${tieBreakText(row)}`,
    ],
  }));
  return (
    <section className="card stack tight" aria-label="Standings">
      <h2>Standings</h2>
      <Grid heading="Warband" rows={warbands} />
      {groupsWorthShowing(table).map(({ kind, rows }) => (
        <Grid key={kind} heading={kind} rows={rows.map((row) => ({ ...row, about: row.warbands }))} />
      ))}
      <small className="muted">{standingsNotes(table).join(' ')}</small>
    </section>
  );
}
