import { createContext, use, useEffect, useRef, useState } from 'react';
import type { Campaign, Recorded } from '../../history/campaign.ts';
import { must } from '../../validation/refusal.ts';
import { attempt, faultText, notify } from './notices.tsx';
import { linkTo, type Screen } from './route.ts';
import { Session, type Snapshot } from './session.ts';
import { guarding } from './tap-guard.tsx';

/** The open campaign, as every screen sees it. */
export interface Table extends Snapshot {
  /** Stores a command and shows its warnings or its refusal. Resolves to whether it was stored. */
  run(command: (campaign: Campaign) => Promise<Recorded | undefined> | Promise<void>): Promise<boolean>;
  link(screen: Screen, warband?: string): string;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  return must(use(TableContext), 'an open campaign');
}

export function useOpenCampaign(key: string): { table?: Table; fault?: string } {
  const [opened, setOpened] = useState<{ table?: Table; fault?: string }>({});
  const busy = useRef(false);
  useEffect(() => {
    const run: Table['run'] = async (command) => {
      // A second tap while the first is being stored would record the same thing twice.
      if (busy.current) return false;
      busy.current = true;
      const stored = await attempt(async () => {
        const recorded = await guarding(session.run<unknown>(command));
        if (recorded) notify('warning', (recorded as Recorded).warnings);
      });
      busy.current = false;
      return stored;
    };
    const link: Table['link'] = (screen, warband) => linkTo(key, screen, warband);
    const session = new Session(
      key,
      (snapshot) => setOpened({ table: { ...snapshot, run, link } }),
      (error) => setOpened({ fault: faultText(error) }),
    );
    return () => session.close();
  }, [key]);
  return opened;
}
