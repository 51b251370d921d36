import { starterRoster } from '../commands/starters.ts';
import { SAMPLE } from '../games/index.ts';
import { Campaign, type CreateOptions } from './campaign.ts';

/** A few warbands and battles. The last battle's sequences are left for the reader to play. */
export async function sampleCampaign(options: Omit<CreateOptions, 'ruleset' | 'seed'> = {}): Promise<Campaign> {
  const campaign = await Campaign.create({ ...options, ruleset: SAMPLE.ruleset, seed: 'sample' });
  await campaign.batch((draft) => {
    for (const faction of SAMPLE.factions) draft.add(starterRoster(campaign.rules, faction));
    for (const report of SAMPLE.battles) {
      draft.finish();
      draft.battle(report);
    }
  });
  return campaign;
}
