// `odds improve`: the rewards of a pool.

import { z } from 'zod';
import { mapped } from '../../dice/distribution.ts';
import { type Likelihood, likelihood } from '../../odds/chance.ts';
import { type Answered, answered, exactMean, type Mean, type Query } from '../../odds/query.ts';
import { bookFor } from '../../odds/situation.ts';
import { diceNumber } from '../../validation/fields.ts';
import { parseTyped } from '../../validation/validate.ts';
import { dicePerSingle } from '../scavenge/settings.ts';
import { rewardOdds } from './odds.ts';
import { diceKept } from './rules.ts';
import { improveRules } from './settings.ts';

const improveForm = z.strictObject({ dice: diceNumber });

export interface ImproveOdds extends Answered {
  dice: number;
  /** Fewest abilities first, then fewest characteristics. */
  outcomes: ({ abilities: number; characteristics: number; scavengeDice: number } & Likelihood)[];
  means: Record<'abilities' | 'characteristics' | 'scavengeDice', Mean>;
}

export function improveOdds({ ruleset, ...query }: Query<typeof improveForm>): ImproveOdds {
  const { dice } = parseTyped(improveForm, query);
  const book = bookFor('improve', ruleset);
  const rules = improveRules(book);
  const rewards = mapped(rewardOdds(rules, dice), ({ triples, doubles, singles }) => ({
    abilities: triples,
    characteristics: doubles,
    scavengeDice: singles * dicePerSingle(book),
  }));
  const kept = diceKept(dice, rules);
  return {
    ...answered(book, 'improve', [
      kept < dice && `The best ${kept} are kept: for abilities first, then characteristics.`,
      kept > 3 && rules.split === 'choose' && 'Four or more of a kind are split into as many triples as they allow.',
      'The fighter has an ability left to gain and a characteristic left to raise.',
    ]),
    dice,
    outcomes: rewards.map(([outcome, chance]) => ({ ...outcome, ...likelihood(chance) })),
    means: {
      abilities: exactMean(rewards, (outcome) => outcome.abilities),
      characteristics: exactMean(rewards, (outcome) => outcome.characteristics),
      scavengeDice: exactMean(rewards, (outcome) => outcome.scavengeDice),
    },
  };
}
