import type { ReactNode } from 'preact/compat';
import { listed } from '../../text/words.ts';
import { type FixtureView, type RoundView, SYSTEM_WORDS } from '../../views/round.ts';

/** A round's games with how each stands. `action` may give each a button. */
export function Fixtures({ round, action }: { round: RoundView; action?(fixture: FixtureView): ReactNode }): ReactNode {
  const { fixtures, bye, sittingOut, unpaired } = round;
  return (
    <>
      <div className="line">
        <h2>Round {round.round}</h2>
        <small>{SYSTEM_WORDS[round.system]}</small>
      </div>
      <ul className="ruled">
        {fixtures.map((fixture) => (
          <li className="line" key={fixture.warbands[0]}>
            <span className="named">
              <strong>{fixture.warbands.join(' v ')}</strong>
              <small>{fixture.text}</small>
            </span>
            {action?.(fixture)}
          </li>
        ))}
      </ul>
      {bye !== null && <p>{bye} has the bye.</p>}
      {sittingOut.length > 0 && <p>Sitting out: {listed(sittingOut)}.</p>}
      {unpaired.length > 0 && <p className="caution">No opponent: {listed(unpaired)}.</p>}
    </>
  );
}
