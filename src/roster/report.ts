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

export interface BattleReport {
  id?: string;
  scenario?: string;
  /** YYYY-MM-DD */
  date?: string;
  opponent?: SideReport['opponent'];
  sides: SideReport[];
}
