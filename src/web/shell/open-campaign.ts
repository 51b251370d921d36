import { useEffect, useReducer, useRef, useState } from 'preact/compat';
import type { Recorded } from '../../history/campaign.ts';
import { listingOf } from '../storage/library.ts';
import { attempt, faultText, notify } from './notices.tsx';
import { linkTo } from './route.ts';
import { type OpenCampaign, Session, type Snapshot, type Watcher } from './session.ts';
import type { Table } from './table.ts';
import { guarding } from './tap-guard.tsx';

async function open(key: string, watcher: Watcher): Promise<OpenCampaign> {
  if (!(await listingOf(key))?.seat) return new Session(key, watcher);
  return (await import('../club/shared-session.ts')).openShared(key, watcher);
}

interface Opened {
  table?: Table;
  fault?: string;
  /** Beside a fault: there is nothing on this device to rescue. */
  isGone?: boolean;
}

export function useOpenCampaign(key: string): Opened {
  const [opened, setOpened] = useState<Opened>({});
  const [opening, reopen] = useReducer((count: number) => count + 1, 0);
  const busy = useRef(false);
  useEffect(() => {
    let closed = false;
    const run: Table['run'] = async (command) => {
      // A second tap while the first is being stored would record the same thing twice.
      if (busy.current) return false;
      busy.current = true;
      const stored = await attempt(async () => {
        const recorded = await guarding(session.then((each) => each.run<unknown>(command)));
        const { warnings = [] } = (recorded ?? {}) as Partial<Recorded>;
        if (warnings.length > 0) notify('warning', warnings);
      });
      busy.current = false;
      return stored;
    };
    const link: Table['link'] = (screen, warband) => linkTo(key, screen, warband);
    const fail = async (error: unknown): Promise<void> => {
      const isGone = await listingOf(key).then(
        (listing) => !listing,
        () => false,
      );
      if (!closed) setOpened({ fault: faultText(error), isGone });
    };
    const show = (snapshot: Snapshot): void => {
      const { phone } = snapshot.club ?? {};
      const [organises, mine] = [phone?.seat.view.you.role !== 'player', phone?.warbands ?? []];
      if (!closed) setOpened({ table: { ...snapshot, run, link, organises, mine } });
    };
    const session = open(key, { show, fail, reopen: () => closed || reopen(undefined) });
    session.catch(fail);
    return () => {
      closed = true;
      session.then((each) => each.close(), fail);
    };
  }, [key, opening]);
  return opened;
}
