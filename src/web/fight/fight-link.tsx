import type { ReactNode } from 'preact/compat';
import { hasProfiles } from '../../games/battles.ts';
import { useTable } from '../shell/table.ts';

/** Nothing under rules whose battles cannot be played out. */
export function FightLink({ warband }: { warband?: string }): ReactNode {
  const { campaign, link } = useTable();
  return (
    hasProfiles(campaign.rules) && (
      <a className="button" href={link('fight', warband)}>
        Odds for a game
      </a>
    )
  );
}
