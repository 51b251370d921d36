// A scenario's assumptions in words, so that no result travels without them.
import { listed, plural } from '../../text/words.ts';
import type { Assumptions } from '../result.ts';
import { POLICIES } from '../run/policies.ts';
import { settingText } from './settings.ts';
import type { BattleRates } from './spec.ts';

type Facts = Omit<Assumptions, 'statements'>;

const figure = (value: number): number => Number(value.toPrecision(3));
const percent = (share: number): string => `${figure(share * 100)}%`;

function rateStatements(rates: BattleRates, sequence: readonly string[]): string[] {
  const { strengthWeight, drawChance, outOfActionChance, winnerEdge, deathChance, deedsPerBattle, strength } = rates;
  const winning =
    strengthWeight === 0
      ? 'either side is as likely to win'
      : `the odds of winning are the ratio of the fielded strengths to the power ${strengthWeight}`;
  const feats = Object.entries(rates.feats).map(([feat, mean]) => `${figure(mean)} ${feat}`);
  return [
    `${percent(drawChance)} of battles are drawn (drawChance). Otherwise ${winning} (strengthWeight).`,
    `${percent(outOfActionChance)} of fighters go out of action (outOfActionChance), and ${percent(deathChance)} of those die on the field (deathChance).`,
    `A warband does ${figure(deedsPerBattle)} deeds a battle (deedsPerBattle). Winning shifts its deeds and casualties by ${percent(winnerEdge)} (winnerEdge).`,
    ...(sequence.includes('improve') && feats.length > 0
      ? [`A fighter averages ${listed(feats)} a battle (feats).`]
      : []),
    `Strength is cost in ducats (at least ${strength.leastCost}, and ${strength.glory} a glory), plus ${strength.skill} a skill, ${strength.ability} an ability and ${strength.characteristic} a characteristic point, less ${strength.injury} an injury (strength).`,
  ];
}

/** `behind` holds the battles that each warband has already played. */
export function withStatements(facts: Facts, behind: readonly number[], forecast: boolean): Assumptions {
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
    ...('custom' in battleModel ? [`Battle model: ${battleModel.custom}.`] : rateStatements(battleModel, sequence)),
    ...(fit ? [fit.caution] : []),
  ];
  return { ...facts, statements };
}
