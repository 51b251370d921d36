import type { HouseRules } from '../../rules/schema.ts';

export const scavenger: HouseRules = {
  extends: 'skirmish',
  name: 'scavenger',
  edition: 'scavenger',
  about: 'Fighter improvement and scavenging alone.',
  sequence: ['improve', 'scavenge'],
  campaign: { latecomerXpPerGame: 0 },
};
