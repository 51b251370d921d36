import { STARTER_FACTIONS } from '../../../src/commands/starters.ts';
import type { Campaign } from '../../../src/history/campaign.ts';
import { trialCampaign } from '../../../src/simulation/trial-campaign.ts';

/** Starter warbands, each twelve games into Trench Crusade 1.0.2, as the simulator plays them. */
export function season(warbands: number): Promise<Campaign> {
  const spec = {
    ruleset: 'trench-crusade-1.0.2',
    battles: 12,
    warbands: STARTER_FACTIONS.slice(0, warbands),
    seed: 'season',
  };
  return trialCampaign(spec, { trial: 1 });
}
