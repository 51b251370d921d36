import type { Result } from '../roster/model.ts';

export interface GameSide {
  warband: string;
  /** Null while its half is not in. */
  result: Result | null;
  victoryPoints: number;
}

/** A battle, a bye or a forfeit as the league sees it, however many entries report it. */
export interface Game {
  id: string;
  /** Its first entry. */
  n: number;
  sides: GameSide[];
  /** Somebody from outside the campaign fought too. */
  hasOutsider?: boolean;
}

/** A shared win shows that there were two teams: the winners and the rest. Two wins in a duel are a dispute. */
export function enemiesIn({ sides, hasOutsider }: Game, warband: string): string[] {
  const own = sides.find((side) => side.warband === warband);
  const inTeams = (sides.length > 2 || hasOutsider) && sides.filter(({ result }) => result === 'win').length > 1;
  const isAlly = ({ result }: GameSide): boolean => !!inTeams && (result === 'win') === (own?.result === 'win');
  return own ? sides.flatMap((side) => (side === own || isAlly(side) ? [] : side.warband)) : [];
}

/** Each warband's games, in order. */
export function gamesByWarband(games: readonly Game[]): Map<string, Game[]> {
  const all = new Map<string, Game[]>();
  for (const game of games) {
    for (const { warband } of game.sides) {
      if (!all.get(warband)?.push(game)) all.set(warband, [game]);
    }
  }
  return all;
}
