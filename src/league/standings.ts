import type { CampaignState, Warband } from '../roster/state.ts';
import { rosterValue } from '../roster/value.ts';
import type { Currency } from '../rules/currencies.ts';

export interface Standing {
  /** Ties share a rank. */
  rank: number;
  warband: string;
  faction: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  points: number;
  value: number;
  withdrawn: boolean;
  /** How many of its games are in dispute, if any. They count as it filed them. */
  disputed?: number;
}

export function standingsOf({ warbands }: CampaignState, money: Currency): Standing[] {
  return warbands
    .toSorted((a, b) => b.points - a.points)
    .map(({ name, faction, games, wins, draws, losses, points, fighters, withdrawn }) => {
      const rank = 1 + warbands.filter((other) => other.points > points).length;
      return {
        rank,
        warband: name,
        faction,
        games,
        wins,
        draws,
        losses,
        points,
        value: rosterValue(fighters, money),
        withdrawn,
      };
    });
}

/** A warband's place among those still playing. Nobody is last while all are level. */
export function standingOf({ warbands }: CampaignState, { points }: Warband): { rank: number; last: boolean } {
  const rivals = warbands.filter(({ withdrawn }) => !withdrawn);
  const ahead = rivals.filter((other) => other.points > points).length;
  return { rank: 1 + ahead, last: ahead > 0 && rivals.every((other) => other.points >= points) };
}
