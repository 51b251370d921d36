// Exact odds of each step, and of an attack, for a stated situation, under any ruleset.

import { skillOdds } from '../steps/advance/odds-query.ts';
import { exploreOdds } from '../steps/explore/odds-query.ts';
import { improveOdds } from '../steps/improve/odds-query.ts';
import { injuryOdds } from '../steps/injuries/odds-query.ts';
import { promoteOdds } from '../steps/promote/odds-query.ts';
import { stepOdds } from '../steps/written/odds-query.ts';
import { attackAnswer } from './attack.ts';

/** Exact odds, as fractions. Each takes a `ruleset`: a built-in name, house rules or a campaign's `rules`. */
export const odds = {
  improve: improveOdds,
  promote: promoteOdds,
  skill: skillOdds,
  injury: injuryOdds,
  explore: exploreOdds,
  step: stepOdds,
  attack: attackAnswer,
} as const;
