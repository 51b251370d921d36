import { type ReactNode, useEffect, useState } from 'preact/compat';
import { Line } from '../../club/line.ts';
import { ClubRefusal, type ViewerPage } from '../../club/protocol.ts';
import { Segmented } from '../controls/segmented.tsx';
import { Fixtures } from '../league/fixtures.tsx';
import { Standings } from '../rosters/standings.tsx';
import { faultText } from '../shell/notices.tsx';
import { here } from './address.ts';

/** A page costs the server a reading of the whole log, so viewers follow play at this pace. */
const PACE_MS = 5000;
const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume, PACE_MS));

function usePage(campaign: string, token: string): { page?: ViewerPage; fault?: string } {
  const [shown, setShown] = useState<{ page?: ViewerPage; fault?: string }>({});
  useEffect(() => {
    const leaving = new AbortController();
    const line = new Line({ base: here(), campaign, token });
    let [heard, fetched, fetching] = ['', '', false];
    const fail = (error: unknown): void => setShown(({ page }) => ({ page, fault: faultText(error) }));
    const catchUp = async (): Promise<void> => {
      for (fetching = true; fetched !== heard && !leaving.signal.aborted; await pause()) {
        const wanted = heard;
        await line.ask<ViewerPage>('GET', '/page').then((page) => {
          fetched = wanted;
          setShown({ page });
        }, fail);
      }
      fetching = false;
    };
    const listen = async (): Promise<void> => {
      for (; !leaving.signal.aborted; await pause()) {
        try {
          for await (const { sum } of line.news(leaving.signal)) {
            heard = sum;
            if (!fetching) void catchUp();
          }
        } catch (error) {
          if (leaving.signal.aborted) return;
          [heard, fetched] = ['', ''];
          fail(error);
          if (error instanceof ClubRefusal && ['unknown', 'gone'].includes(error.code)) return;
        }
      }
    };
    void listen();
    return () => leaving.abort();
  }, [campaign, token]);
  return shown;
}

export function ViewerScreen({ campaign, secret }: { campaign: string; secret: string }): ReactNode {
  const { page, fault } = usePage(campaign, secret);
  const [part, setPart] = useState<'standings' | 'rosters' | 'chronicle'>('standings');
  return (
    <main className="viewing stack">
      <h1>{page?.title ?? 'Warledger'}</h1>
      {fault && (
        <p role="alert" className="caution">
          {fault}
        </p>
      )}
      {page && (
        <Segmented label="Show" options={['standings', 'rosters', 'chronicle']} value={part} onChange={setPart} />
      )}
      {page && part === 'standings' && (
        <>
          <Standings table={page.table} />
          {page.round.round > 0 && (
            <section className="card stack tight">
              <Fixtures round={page.round} />
            </section>
          )}
        </>
      )}
      {page && part !== 'standings' && <iframe title={part} sandbox="" srcDoc={page[part]} />}
    </main>
  );
}
