// The rules begin after a battle, so a simulated battle is drawn from this small, stated model.

import { featsOf } from '../commands/roster-form.ts';
import { PURPOSE, type Streams } from '../dice/streams.ts';
import type { Side } from '../engine/inputs.ts';
import type { Performance, Result } from '../roster/model.ts';
import type { Warband } from '../roster/state.ts';
import type { Ruleset } from '../rules/schema.ts';
import type { BattleRates, SimulationSpec } from '../simulation/plan/spec.ts';
import { hint, squash } from '../text/names.ts';
import { Refusal } from '../validation/refusal.ts';
import type { Muster } from './muster.ts';

/** Assumptions, not findings: no public data fixes them. */
const DEFAULT_RATES: BattleRates = {
  strengthWeight: 2,
  drawChance: 0.1,
  outOfActionChance: 0.33,
  winnerEdge: 0.15,
  deathChance: 0,
  deedsPerBattle: 1.5,
  feats: { meleeKills: 0.15, shootingKills: 0.18, firstAid: 0.05, commands: 0.1, battleShockPassed: 0.2 },
  strength: { leastCost: 20, glory: 20, skill: 10, ability: 10, characteristic: 5, injury: 10 },
};

/** For a feat that a house rule adds. */
const OTHER_FEAT = 0.1;

/** Refuses a rate for a feat that none of the rulesets counts. */
export function checkFeats(written: SimulationSpec['battleModel'], rulesets: readonly Ruleset[]): void {
  const known = [...new Set(rulesets.flatMap(featsOf).map(({ name }) => name))];
  const stray = Object.keys(written?.feats ?? {}).find((feat) => !known.some((name) => squash(name) === squash(feat)));
  if (stray !== undefined)
    throw new Refusal(`battleModel.feats: the rules count no feat called "${stray}". ${hint(stray, known)}`);
}

/** Every rate, with a mean for each feat that the rules count. */
export function ratesFor(rules: Ruleset, written: SimulationSpec['battleModel'] = {}): BattleRates {
  const means = new Map(
    Object.entries({ ...DEFAULT_RATES.feats, ...written.feats }).map(([feat, mean]) => [squash(feat), mean]),
  );
  return {
    ...DEFAULT_RATES,
    ...written,
    feats: Object.fromEntries(featsOf(rules).map(({ name }) => [name, means.get(squash(name)) ?? OTHER_FEAT])),
    strength: { ...DEFAULT_RATES.strength, ...written.strength },
  };
}

export interface Combatant {
  warband: Warband;
  muster: Muster;
  streams: Streams;
}

/** Decides a battle between two warbands that each field somebody. */
export type Fight = (first: Combatant, second: Combatant) => [Side, Side];

export function sideOf({ warband, muster }: Combatant, result: Result, fighters: Performance[] = []): Side {
  const fielded = result === 'bye' || result === 'forfeit' ? [] : muster.fielded;
  return { warband: warband.id, result, victoryPoints: null, deeds: 0, leaderDeeds: 0, fielded, fighters };
}

export function ratedFight(rates: BattleRates, rules: Ruleset): Fight {
  const { strengthWeight, drawChance, outOfActionChance, winnerEdge, deathChance, deedsPerBattle } = rates;
  const feats = Object.entries(rules.sequence.includes('improve') ? rates.feats : {}).map(([name, mean]) => ({
    name,
    mean,
    none: Math.exp(-mean),
  }));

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
    if (stream.next() < drawChance) return [perform(first, 'draw'), perform(second, 'draw')];
    const against = (second.muster.fieldedStrength / first.muster.fieldedStrength) ** strengthWeight;
    const won = stream.next() * (1 + against) < 1;
    return [perform(first, won ? 'win' : 'loss'), perform(second, won ? 'loss' : 'win')];
  };
}
