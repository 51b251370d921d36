// Gains and effects in players' words, for prompts and for the manual.

import type { Amount } from '../dice/formula.ts';
import { sidesOf } from '../dice/roll.ts';
import { listed, plural, signed } from '../text/words.ts';
import { describeCondition } from './conditions.ts';
import { type Currency, GLORY, lacksCurrency } from './currencies.ts';
import type { Effects, ExplorationSkill, Gain, Trait } from './effects.ts';
import type { Rulebook } from './rulebook.ts';

export const SKILL_LABELS: Readonly<Record<ExplorationSkill, string>> = {
  extraDice: 'Extra Dice',
  reroll: 'Reroll',
  lucky: 'Lucky',
  setDice: 'Set Dice',
  split: 'Split',
  combine: 'Combine',
  duplicate: 'Duplicate',
  seek: 'Seek',
  circleBack: 'Circle Back',
};

function amountWords(amount: Amount): string {
  return typeof amount === 'number' ? signed(amount) : `${/^[+-]/.test(amount) ? '' : '+'}${amount}`;
}

function poolWords(amount: Amount, pool: string): string {
  return `${amountWords(amount)} ${pool} ${amount === 1 || amount === -1 ? 'die' : 'dice'}`;
}

function gainWords(gain: Gain, money: Currency): string {
  switch (gain.type) {
    case 'resource':
      return `${amountWords(gain.amount)} ${gain.resource}`;
    case 'xp':
      return `${amountWords(gain.amount)} XP`;
    case 'characteristic':
      return `${amountWords(gain.amount)} ${gain.characteristic}`;
    case 'promotionDice':
      return poolWords(gain.amount, 'promotion');
    case 'explorationDice':
      return poolWords(gain.amount, 'exploration');
    case 'shareXp': {
      const who = gain.leaders ? 'leaders' : 'ELITEs';
      if (gain.total === undefined) return `+${gain.each} XP to all other ${who}`;
      return `${gain.total} XP to share among ${who}${gain.each === undefined ? '' : `, at most ${gain.each} each`}`;
    }
    case 'items':
      return listed(gain.names);
    case 'pickItems': {
      const glory = gain.from === 'gloryItems';
      const kind = glory
        ? 'Glory Item'
        : `${gain.heavy ? 'HEAVY ' : ''}${gain.categories ? `${listed(gain.categories, 'or')} ` : ''}item`;
      const what = gain.names
        ? listed(gain.names, 'or')
        : gain.count === undefined
          ? `${kind}s`
          : plural(gain.count, kind);
      const budget = gain.budget === undefined ? '' : ` worth up to ${gain.budget} ${glory ? GLORY : money}`;
      return `${gain.paid ? 'may buy ' : ''}${what}${gain.from === 'otherFactions' ? " from other factions' lists" : ''}${budget}`;
    }
    case 'recruit':
      return `a free ${gain.unit}`;
    case 'perk':
      return `${gain.name}, for good`;
    case 'pickSkill':
      return `any ${gain.charts ? `${listed(gain.charts, 'or')} ` : ''}skill`;
    case 'loseKit':
      return `loses all ${gain.heavy ? 'HEAVY ' : ''}kit`;
    case 'missGame':
      return 'misses the next game';
    case 'blockXp':
      return 'gains no XP until promoted again';
    case 'demote':
      return 'loses ELITE until promoted again';
    case 'count':
      return `${listed(Object.entries(gain.each).map(([resource, amount]) => `${signed(amount)} ${resource}`))} each, for a number that the player gives`;
    case 'settle':
      return 'something to settle by hand';
  }
}

function termsOf(gain: Gain): string {
  const per = 'per' in gain && gain.per;
  return [
    per && (typeof per === 'string' ? ` per ${per}` : ` for each ${per.valueBehind} behind in value`),
    gain.on &&
      ` on a ${listed(gain.on.map(String), 'or')}${sidesOf(gain.die) === 6 ? '' : ` of a D${sidesOf(gain.die)}`}`,
    gain.if && ` (${describeCondition(gain.if)})`,
  ]
    .filter(Boolean)
    .join('');
}

export function describeGains(gains: readonly Gain[], money: Currency): string {
  return gains.map((gain) => gainWords(gain, money) + termsOf(gain)).join('; ');
}

const CURES = { scar: 'one scar', injury: 'one scar and its injury', everything: "all of a fighter's scars" };

type Meanings = { [K in keyof Required<Effects>]: (value: NonNullable<Effects[K]>, money: Currency) => string };

const MEANINGS: Meanings = {
  scarLimit: (n) => `scar limit +${n}`,
  injuryRerolls: (n) => `${plural(n, 'reroll')} of their injury roll`,
  survivalRerolls: (n) => `${plural(n, 'reroll')} of a troop's survival roll`,
  spares: (unit) => `${unit} always survive`,
  cancelsInjury: (which) => `one use: cancels ${which === 'any' ? 'an' : 'a fatal'} injury`,
  cures: (what) => `one use: cures ${CURES[what]}`,
  eliteCap: (n) => `ELITE limit +${n}`,
  outsideEliteCap: () => 'does not count towards the ELITE limit',
  promotionDice: (n) => `+${plural(n, 'promotion die', 'promotion dice')}`,
  exploration: (skills) =>
    `exploration: ${listed(Object.entries(skills).map(([skill, n]) => `${SKILL_LABELS[skill as ExplorationSkill]}${n > 1 ? ` ×${n}` : ''}`))}`,
  loot: (n, money) => `+${n} ${money} of loot`,
  discount: ({ categories, from, amount }, money) =>
    `${amount} ${money} off ${listed(categories)} kit priced ${from} or more`,
  kitLimit: (n) => `one item's limit +${n}`,
  oneUnitLimit: (n) => `one troop unit's limit +${n}`,
  everyUnitLimit: (n) => `every troop unit's limit +${n}`,
  gloryShop: (n) => `Glory Items on sale${n < 1000 ? ` up to ${n} glory` : ''}`,
  sells: (kit) => `${listed(Object.keys(kit))} on sale`,
  eachBattle: (each, money) =>
    `each battle${each.if ? ` if ${each.if === 'fielded' ? 'fielded' : 'still standing'}` : ''}: ${describeGains(each.gains, money)}`,
};

function effectWords<K extends keyof Effects>(effect: K, value: NonNullable<Effects[K]>, money: Currency): string {
  const words: Meanings[K] = MEANINGS[effect];
  return words(value, money);
}

/** What a skill, item or perk does to the campaign, or undefined if it acts only in battle. */
export function describeTrait(trait: Trait | undefined, book: Rulebook): string | undefined {
  const unpaid = (gains: readonly Gain[]): boolean =>
    gains.every((gain) => lacksCurrency(gain, book.rules.campaign.start));
  const marked = (words: string, idle: boolean): string => (idle ? `${words} (no effect here)` : words);
  const effects = Object.entries(trait?.effects ?? {}) as [keyof Effects, NonNullable<Effects[keyof Effects]>][];
  const parts = effects.map(([effect, value]) => {
    const each = effect === 'eachBattle' ? trait?.effects?.eachBattle : undefined;
    const skipped = each?.at !== undefined && each.at !== 'start' && each.at !== 'end' && !book.plays(each.at);
    return marked(
      effectWords(effect, value, book.money),
      book.idleEffects.has(effect) || skipped || (each !== undefined && unpaid(each.gains)),
    );
  });
  if (trait?.gains?.length) parts.push(marked(describeGains(trait.gains, book.money), unpaid(trait.gains)));
  return parts.length > 0 ? parts.join('; ') : undefined;
}
