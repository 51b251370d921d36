import type { ReactNode } from 'react';
import type { Standing } from '../../league/standings.ts';

export function Standings({ standings }: { standings: readonly Standing[] }): ReactNode {
  return (
    <section className="card stack tight">
      <h2>Standings</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Warband</th>
            <th scope="col">
              <abbr title="Won, drawn, lost">W–D–L</abbr>
            </th>
            <th scope="col">Value</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ rank, warband, faction, wins, draws, losses, value, points, withdrawn, disputed }) => (
            <tr key={warband}>
              <th scope="row">
                <span className="named">
                  {rank}. {warband}
                  <small>
                    {withdrawn ? 'Withdrawn' : faction}
                    {disputed && ` · ${disputed} disputed`}
                  </small>
                </span>
              </th>
              <td>{[wins, draws, losses].join('–')}</td>
              <td>{value}</td>
              <td>
                <strong>{points}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
