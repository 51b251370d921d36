// Estimates the battle model's rates from the battles that a campaign has recorded.

import { ratesSchema } from '../../battle/rates.ts';
import { battleForm } from '../../commands/battle-form.ts';
import { sum } from '../../dice/formula.ts';
import { battlesOn, sidesFiled } from '../../engine/halves.ts';
import type { Side } from '../../engine/inputs.ts';
import { lineTo, type Position } from '../../engine/position.ts';
import { tookPlace } from '../../roster/model.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { plural } from '../../text/words.ts';
import { Refusal } from '../../validation/refusal.ts';
import type { Fit } from '../result.ts';
import { rounded, wilson, Z95 } from '../statistics/intervals.ts';

type Rate = Fit['rates'][number];

/** Below this many battles, the chance of a draw is known to no better than about ten points either way. */
const FEW_BATTLES = 30;

function rate(setting: string, count: number, outOf: number, [low, high]: [number, number]): Rate[] {
  return outOf > 0
    ? [{ setting, mean: rounded(count / outOf), ci95: [rounded(low), rounded(high)], count, outOf }]
    : [];
}

function chance(setting: string, count: number, outOf: number): Rate[] {
  return rate(setting, count, outOf, wilson(count / outOf, outOf));
}

/** A Poisson mean with its score interval, held within what the model accepts. */
function mean(setting: string, count: number, outOf: number, most: number | null): Rate[] {
  const centre = count + Z95 ** 2 / 2;
  const reach = Z95 * Math.sqrt(count + Z95 ** 2 / 4);
  return rate(setting, count, outOf, [(centre - reach) / outOf, (centre + reach) / outOf]).map((found) => ({
    ...found,
    mean: Math.min(found.mean, most ?? found.mean),
  }));
}

export function fitRates({ last }: Position, rules: Ruleset): Fit {
  const fought = (side: Side): boolean => tookPlace(side.result);
  const battles = [...battlesOn(lineTo(last)).values()]
    .map((halves) => sidesFiled(halves).filter(fought))
    .filter((sides) => sides.length > 0);
  if (battles.length === 0) throw new Refusal('the campaign to fit has no battles yet. Record one first.');
  const sides = battles.flat();
  const fielded = sum(sides.map((side) => side.fielded.length));
  const told = sides.flatMap((side) => side.fighters);
  const casualties = told.filter(({ outOfAction, died }) => outOfAction || died);
  const draws = battles.filter((battle) => battle.every(({ result }) => result === 'draw')).length;
  const deeds = sum(sides.map((side) => side.deeds + side.leaderDeeds)) + sum(told.map((each) => each.deeds));
  const { deedsPerBattle, feats } = ratesSchema.shape;
  return {
    battles: battles.length,
    rates: [
      ...chance('drawChance', draws, battles.length),
      ...chance('outOfActionChance', casualties.length, fielded),
      ...chance('deathChance', casualties.filter(({ died }) => died).length, casualties.length),
      ...mean('deedsPerBattle', deeds, sides.length, deedsPerBattle.maxValue),
      // Nobody records a feat that the rules have no use for, and none recorded would read as none done.
      ...battleForm(rules).feats.flatMap(({ name }) =>
        mean(`feats.${name}`, sum(told.map((each) => each.feats[name] ?? 0)), fielded, feats.valueType.maxValue),
      ),
    ],
    caution:
      `The rates are fitted to ${plural(battles.length, 'recorded battle')}` +
      `${battles.length < FEW_BATTLES ? ', which is very little data' : ''}. ` +
      'The results treat them as exact, so the true uncertainty is wider than their intervals. ' +
      'strengthWeight, winnerEdge and strength are not fitted.',
  };
}
