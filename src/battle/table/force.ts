import type { Fighter } from '../../roster/model.ts';

/** One side of a battle. */
export interface Force {
  name: string;
  faction: string;
  variant?: string | null | undefined;
  /** A patron acts only through the skills that it taught. */
  patron?: string | null | undefined;
  perks?: readonly string[] | undefined;
  /** Those fielded. */
  fighters: readonly Readonly<Fighter>[];
}

export interface FighterOutcome {
  /** The fighter's id. */
  fighter: string;
  deeds: number;
  outOfAction: boolean;
  meleeKills: number;
  shootingKills: number;
  /** Actions that healed or stood up another fighter. */
  firstAid: number;
  /** Kit used up, as the roster names it. */
  used: string[];
}

export interface SideOutcome {
  result: 'win' | 'draw' | 'loss';
  victoryPoints: number;
  /** Deeds that belong to no one fighter. */
  deeds: number;
  /** Everybody fielded, in the order given. */
  fighters: FighterOutcome[];
}

export type Ending = 'points' | 'fled' | 'wipedOut';

export interface BattleOutcome {
  sides: [SideOutcome, SideOutcome];
  ending: Ending;
  turns: number;
}
