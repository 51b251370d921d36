import { type ReactNode, useState } from 'preact/compat';
import type { FixtureView } from '../../views/round.ts';
import { OpenBattles } from '../battle/open-battles.tsx';
import { Outbox } from '../club/outbox.tsx';
import { OwnWarband, People } from '../club/people.tsx';
import { Requests, Review } from '../club/requests.tsx';
import { Publish, Unshare } from '../club/sharing.tsx';
import { Lines } from '../controls/lines.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { Standings } from '../rosters/standings.tsx';
import { attempt } from '../shell/notices.tsx';
import { useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { download } from '../storage/files.ts';
import { Fixtures } from './fixtures.tsx';
import { PairingDialog } from './pairing-dialog.tsx';
import { ReportLink } from './report-link.tsx';

function Rounds(): ReactNode {
  const { campaign, organises, mine } = useTable();
  const [asked, setAsked] = useState<string>();
  const [pairing, changing] = [useDialog('pair'), useDialog('change')];
  const latest = campaign.round();
  const round = latest.rounds.includes(Number(asked)) ? campaign.round({ round: Number(asked) }) : latest;
  const changed = latest.rounds.find((each) => String(each) === changing.about);
  const { warbands } = campaign.position().state;
  const report = (fixture: FixtureView): ReactNode => {
    const sides = warbands.filter(({ name }) => fixture.warbands.includes(name));
    const filer = sides.find(({ id }) => mine.includes(id)) ?? (organises ? sides[0] : undefined);
    return fixture.status === 'unplayed' && filer && <ReportLink {...{ fixture, filer }} />;
  };
  // The fixtures shown tell of their own games, and a dispute or half a report has a card of its own.
  const owed = latest.outstanding.filter(
    (each) => each.kind === 'sequence' || (each.kind === 'game' && each.round !== round.round),
  );
  return (
    <section className="card stack tight" aria-label="Round">
      {latest.rounds.length > 1 && (
        <Segmented
          strip
          label="Round"
          options={latest.rounds.map(String)}
          value={String(round.round)}
          show={(number) => `Round ${number}`}
          onChange={setAsked}
        />
      )}
      {round.round > 0 ? <Fixtures round={round} action={report} /> : <h2>No round is paired yet</h2>}
      {owed.length > 0 && <h3>Still owed</h3>}
      <Lines lines={owed.map(({ text }) => text)} />
      {organises && (
        <div className="row">
          <button
            type="button"
            className={latest.outstanding.length === 0 ? 'primary' : ''}
            onClick={() => pairing.open(String(latest.round + 1))}
          >
            Pair round {latest.round + 1}
          </button>
          {round.round > 0 && (
            <button type="button" onClick={() => changing.open(String(round.round))}>
              Change round {round.round}
            </button>
          )}
        </div>
      )}
      {pairing.about === String(latest.round + 1) && (
        <PairingDialog
          command="pairRound"
          shown={latest}
          onClose={() => {
            pairing.close();
            setAsked(undefined);
          }}
        />
      )}
      {changed !== undefined && (
        <PairingDialog command="changeRound" shown={campaign.round({ round: changed })} onClose={changing.close} />
      )}
    </section>
  );
}

function SaveStandings(): ReactNode {
  const { campaign, listing } = useTable();
  const save = async (format: 'md' | 'html' | 'csv'): Promise<void> => {
    const { exportStandings } = await import('../../exchange/export-standings.ts');
    download(`${listing.title} standings`, format, exportStandings(campaign, format));
  };
  return (
    <fieldset className="row">
      <legend>Save the standings</legend>
      {(['md', 'html', 'csv'] as const).map((format) => (
        <button type="button" key={format} onClick={() => attempt(() => save(format))}>
          {format === 'md' ? 'Markdown' : format.toUpperCase()}
        </button>
      ))}
    </fieldset>
  );
}

export default function LeagueScreen(): ReactNode {
  const { campaign, club, organises, mine } = useTable();
  const { warbands } = campaign.position().state;
  return (
    <div className="stack">
      <h1>League</h1>
      {club && <Outbox club={club} />}
      <div className="columns even">
        <div className="stack">
          {club && !organises && mine.length === 0 && <OwnWarband club={club} />}
          {club && <Requests club={club} />}
          <OpenBattles />
          {warbands.length > 1 ? (
            <Rounds />
          ) : (
            <p className="muted">Rounds can be paired once two warbands have joined.</p>
          )}
          {warbands.length > 0 && (
            <>
              <Standings table={campaign.leagueTable()} />
              <SaveStandings />
            </>
          )}
        </div>
        <div className="stack">
          {club ? <People club={club} /> : <Publish />}
          {club && organises && <Review club={club} />}
          {club && <Unshare club={club} />}
        </div>
      </div>
    </div>
  );
}
