// The rules begin after a battle, so a simulated battle is drawn from this small, stated model.

import { battleForm } from '../commands/battle-form.ts';
import { PURPOSE } from '../dice/streams.ts';
import type { Side } from '../engine/inputs.ts';
import { rulebook } from '../engine/registry.ts';
import type { Performance, Result } from '../roster/model.ts';
import { GLORY } from '../rules/currencies.ts';
import type { Ruleset } from '../rules/schema.ts';
import { listed } from '../text/words.ts';
import { type Combatant, type Fight, sideOf } from './fight.ts';
import type { BattleRates } from './rates.ts';

export function ratedFight(rates: BattleRates, rules: Ruleset): Fight {
  const { strengthWeight, drawChance, outOfActionChance, winnerEdge, deathChance, deedsPerBattle } = rates;
  const feats = ratesPlayed(rates, rules).map(([name, mean]) => ({ name, mean, none: Math.exp(-mean) }));

  function perform(side: Combatant, result: Result): Side {
    const { fielded } = side.muster;
    const edge = result === 'win' ? winnerEdge : result === 'loss' ? -winnerEdge : 0;
    const told: (Performance | undefined)[] = new Array(fielded.length);
    const of = (i: number): Performance => {
      told[i] ??= { fighter: fielded[i] as string, deeds: 0, outOfAction: false, died: false, feats: {}, used: [] };
      return told[i];
    };
    if (outOfActionChance > 0) {
      const stream = side.streams.of(PURPOSE.casualties);
      // The edge shrinks towards certainty, so that the two sides still average the stated chance.
      const chance = outOfActionChance - edge * Math.min(outOfActionChance, 1 - outOfActionChance);
      for (let i = 0; i < fielded.length; i++) {
        const draw = stream.next();
        if (draw < chance * deathChance) of(i).died = true;
        else if (draw < chance) of(i).outOfAction = true;
      }
    }
    if (deedsPerBattle > 0) {
      const stream = side.streams.of(PURPOSE.deeds);
      for (let deeds = stream.poisson(deedsPerBattle * (1 + edge)); deeds > 0; deeds--)
        of(stream.below(fielded.length)).deeds++;
    }
    if (feats.length > 0) {
      const stream = side.streams.of(PURPOSE.feats);
      for (let i = 0; i < fielded.length; i++) {
        for (const { name, mean, none } of feats) {
          const count = stream.poisson(mean, none);
          if (count > 0) of(i).feats[name] = count;
        }
      }
    }
    const fighters: Performance[] = [];
    for (let i = 0; i < told.length; i++) if (told[i]) fighters.push(told[i] as Performance);
    return sideOf(side, result, fighters);
  }

  return (first, second) => {
    const stream = first.streams.of(PURPOSE.result);
    if (stream.next() < drawChance) return { sides: [perform(first, 'draw'), perform(second, 'draw')] };
    const against = (second.muster.fieldedStrength / first.muster.fieldedStrength) ** strengthWeight;
    const won = stream.next() * (1 + against) < 1;
    return { sides: [perform(first, won ? 'win' : 'loss'), perform(second, won ? 'loss' : 'win')] };
  };
}

/** The mean of each feat that the rules have a use for. */
function ratesPlayed(rates: BattleRates, rules: Ruleset): [feat: string, mean: number][] {
  return battleForm(rules).feats.map(({ name }) => [name, rates.feats[name] ?? 0]);
}

const figure = (value: number): number => Number(value.toPrecision(3));

const percent = (share: number): string => `${figure(share * 100)}%`;

/** The model in words. */
export function rateStatements(rates: BattleRates, rules: Ruleset): string[] {
  const { strengthWeight, drawChance, outOfActionChance, winnerEdge, deathChance, deedsPerBattle, strength } = rates;
  const { money, currencies, factions } = rulebook(rules);
  // A game with no lists may be played with rosters that cost glory.
  const others = factions.all.length > 0 ? currencies.filter((each) => each !== money) : [GLORY];
  const winning =
    strengthWeight === 0
      ? 'either side is as likely to win'
      : `the odds of winning are the ratio of the fielded strengths to the power ${strengthWeight}`;
  const feats = ratesPlayed(rates, rules).map(([feat, mean]) => `${figure(mean)} ${feat}`);
  return [
    `${percent(drawChance)} of battles are drawn (drawChance). Otherwise ${winning} (strengthWeight).`,
    `${percent(outOfActionChance)} of fighters go out of action (outOfActionChance), and ${percent(deathChance)} of those die on the field (deathChance).`,
    `A warband does ${figure(deedsPerBattle)} deeds a battle (deedsPerBattle). Winning shifts its deeds and casualties by ${percent(winnerEdge)} (winnerEdge).`,
    ...(feats.length > 0 ? [`A fighter averages ${listed(feats)} a battle (feats).`] : []),
    `Strength is the list price in ${money} before any house rule or setting changes it, or the rating that is set (ratings; at least ${strength.leastCost}${others.length > 0 ? `, and ${strength.glory} a ${listed(others, 'or')}` : ''}), plus ${strength.skill} a skill, ${strength.ability} an ability and ${strength.characteristic} a characteristic point, less ${strength.injury} an injury (strength).`,
  ];
}
