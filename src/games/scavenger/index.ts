import type { HouseRules } from '../../rules/schema.ts';
import { improve, scavenge } from './tables.ts';

const head = {
  name: 'scavenger',
  edition: 'scavenger',
  about: 'Fighter improvement and scavenging alone.',
  sequence: ['improve', 'scavenge'],
};

export const scavenger: HouseRules = {
  ...head,
  campaign: { start: { scrap: 0 }, points: { win: 3, draw: 1, loss: 0, scenario: false } },
  improve,
  scavenge,
};

/** For house rules on scavenger that play or change a step that it lacks. */
export const scavengerWithEveryStep: HouseRules = { extends: 'skirmish', ...head, campaign: { latecomerXpPerGame: 0 } };
