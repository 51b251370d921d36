import { createContext, use } from 'preact/compat';
import type { Campaign, Recorded } from '../../history/campaign.ts';
import { must } from '../../validation/refusal.ts';
import type { Screen } from './route.ts';
import type { Snapshot } from './session.ts';

/** The open campaign, as every screen sees it. */
export interface Table extends Snapshot {
  /** Stores a command and shows its warnings or its refusal. Resolves to whether it was stored. */
  run(command: (campaign: Campaign) => Promise<Recorded | undefined> | Promise<void>): Promise<boolean>;
  link(screen: Screen, warband?: string): string;
  /** False for a player in a shared campaign. */
  organises: boolean;
  /** The ids of the warbands that are this member's. Empty in a campaign that is not shared. */
  mine: readonly string[];
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  return must(use(TableContext), 'an open campaign');
}
