import type { BattleReport } from '../commands/roster-form.ts';
import { starterRoster } from '../commands/starters.ts';
import { Campaign, type CreateOptions } from './campaign.ts';

const [RIFLES, HERETICS, WATCH] = ['Gatehouse Rifles', 'Tallow Congregation', 'Cistern Watch'];
const out = { outOfAction: true };

const BATTLES: readonly BattleReport[] = [
  {
    scenario: 'Relic Hunt',
    date: '2026-03-07',
    sides: [
      {
        warband: RIFLES,
        result: 'win',
        fighters: { Aldric: { deeds: 1 }, Corvin: out, Dorte: { deeds: 1 }, Ivo: out },
      },
      { warband: HERETICS, result: 'loss', fighters: { Blight: { deeds: 1 }, Cantor: out, Ember: out, Itch: out } },
    ],
  },
  {
    scenario: 'Supply Raid',
    date: '2026-03-14',
    sides: [
      { warband: WATCH, result: 'win', fighters: { Cemile: { deeds: 2 }, Davut: { deeds: 1 }, Halil: out } },
      { warband: HERETICS, result: 'loss', fighters: { Abiram: { deeds: 1, ...out }, Dross: out, Hob: out } },
    ],
  },
  {
    scenario: 'The High Ground',
    date: '2026-03-21',
    sides: [
      {
        warband: RIFLES,
        result: 'win',
        fighters: { Aldric: { deeds: 1 }, Benedek: out, Emeric: { deeds: 1 }, Gregor: out },
      },
      { warband: WATCH, result: 'loss', fighters: { Arslan: { deeds: 1 }, Burhan: out, Kadir: out } },
    ],
  },
];

/** Three warbands and three battles of Trench Crusade 1.0.2. The last battle's sequences are left for the reader to play. */
export async function sampleCampaign(options: Omit<CreateOptions, 'ruleset' | 'seed'> = {}): Promise<Campaign> {
  const campaign = await Campaign.create({ ...options, ruleset: 'trench-crusade-1.0.2', seed: 'sample' });
  await campaign.batch((draft) => {
    for (const faction of ['New Antioch', 'Heretic Legion', 'Iron Sultanate'])
      draft.add(starterRoster(campaign.rules, faction));
    for (const report of BATTLES) {
      draft.finish();
      draft.battle(report);
    }
  });
  return campaign;
}
