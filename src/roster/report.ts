// A battle report, as people write it and importers produce it.
import type { RESULTS } from './model.ts';

export interface FighterReport {
  deeds?: number;
  outOfAction?: boolean;
  died?: boolean;
  /** Kit used up. */
  used?: string[];
  /** The ruleset's counted requirements. Kills include enemies knocked unconscious. */
  [feat: string]: number | boolean | string[] | undefined;
}

export interface SideReport {
  /** A warband in the campaign. A side with only `opponent` is an outsider. */
  warband?: string;
  /** `value` is what the outsider fielded, for rules that help whoever is behind. */
  opponent?: { name: string; faction?: string; value?: number } | string;
  result?: (typeof RESULTS)[number];
  victoryPoints?: number;
  deeds?: number;
  leaderDeeds?: number;
  benched?: string[];
  /** Exactly who fought, in place of `benched`. */
  fielded?: string[];
  fighters?: Record<string, FighterReport | null>;
}

/** A warband that files its own side. Give its `result` for an ally, and its `value` for rules that help whoever is behind. */
export type RivalReport = string | { warband: string; result?: SideReport['result']; value?: number };

export interface BattleReport {
  id?: string;
  scenario?: string;
  /** YYYY-MM-DD */
  date?: string;
  opponent?: SideReport['opponent'];
  /** Makes this a half: these warbands fought too, and file for themselves. */
  against?: RivalReport | RivalReport[];
  /** Another game of warbands that have already met on this date. */
  rematch?: boolean;
  sides: SideReport[];
}
