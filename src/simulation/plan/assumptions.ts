// A scenario's assumptions in words, so that no result travels without them.
import { rateStatements } from '../../battle/rate-model.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { listed, plural } from '../../text/words.ts';
import type { Assumptions } from '../result.ts';
import { POLICIES } from '../run/policies.ts';
import { settingText } from './settings.ts';

type Facts = Omit<Assumptions, 'statements'>;

/** `behind` holds the battles that each warband has already played. */
export function withStatements(
  facts: Facts,
  rules: Ruleset,
  behind: readonly number[],
  forecast: boolean,
): Assumptions {
  const { ruleset, sequence, battles, policy, battleModel, settings, fit } = facts;
  const [least, most] = [Math.min(...behind), Math.max(...behind)];
  const changes = Object.entries(settings).map(([path, value]) => settingText(path, value));
  const uneven = least < most || (behind.length * (battles - least)) % 2 === 1 || behind.length === 1;
  const about = Object.hasOwn(POLICIES, policy) ? POLICIES[policy]?.about : undefined;
  const statements = [
    `Rules: ${ruleset} (${sequence.join(', ') || 'no steps'})${changes.length > 0 ? `, with ${listed(changes)}` : ''}.`,
    `League: ${plural(behind.length, 'warband')}, ${plural(battles, 'battle')} each, in a round robin drawn afresh for each trial.` +
      (uneven ? ' Whoever is left without an opponent plays an outsider as strong as a rival.' : ''),
    ...(forecast || most > 0
      ? [
          `Already played: ${least === most ? most : `${least} to ${most}`} each. Wins and points include those battles; gains and losses count from here on.`,
        ]
      : []),
    `Policy: ${policy}${about ? `, where ${about}` : ''}.`,
    ...('custom' in battleModel ? [`Battle model: ${battleModel.custom}.`] : rateStatements(battleModel, rules)),
    ...(fit ? [fit.caution] : []),
  ];
  return { ...facts, statements };
}
