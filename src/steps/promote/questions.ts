import { sidesOf } from '../../dice/roll.ts';
import type { ManyQuestion, OneQuestion, RollQuestion } from '../../engine/contract/question.ts';
import { warbandEffects } from '../../roster/effects.ts';
import type { Fighter } from '../../roster/model.ts';
import { fighterOf } from '../../roster/state.ts';
import { diceGranted, sequenceOf, type Turn } from '../../roster/turn.ts';
import { diceCount, plural, tally } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import type { Promotion } from './events.ts';
import { type Bar, barTo, candidates, capOf, isCandidate, isSure, spreadFault, suggestSpread } from './rules.ts';
import { promoteRules } from './settings.ts';

export const promotionOf = (turn: Turn): Promotion => must(turn.warband.progress.promotion, 'a promotion pool');
export const roller = (turn: Turn): Fighter => fighterOf(turn.warband, promotionOf(turn).rolling);

/** An adjustment can bar a fighter who already holds dice. */
export const mayRoll = (turn: Turn, id: string): boolean => isCandidate(turn, fighterOf(turn.warband, id));

function barWords({ book }: Turn, fighter: Fighter, bar: Bar): string {
  return {
    elite: 'is already ELITE',
    roster: 'is marked as not promotable on the roster',
    unit: `is a ${fighter.unit}, which cannot be promoted under ${book.title}`,
    mercenary: `is a mercenary, and mercenaries cannot be promoted under ${book.title}`,
    benched: `did not fight, and so takes no promotion dice under ${book.title}`,
  }[bar];
}

function poolWords(turn: Turn): string {
  const { baseDice, winDice, deedDice } = promoteRules(turn.book);
  const { battle, deeds } = sequenceOf(turn);
  const parts = [`${baseDice} base`];
  if (battle.result === 'win' && winDice > 0) parts.push(`${winDice} for the win`);
  if (deeds * deedDice > 0) parts.push(`${deeds * deedDice} for ${deeds === 1 ? 'a deed' : 'deeds'}`);
  for (const { source, value } of warbandEffects(turn, 'promotionDice')) parts.push(`${value} for ${source}`);
  for (const { reason, amount } of diceGranted(turn, 'promotionDice')) parts.push(`${amount} for ${reason}`);
  return parts.join(', ');
}

export const spreading: ManyQuestion = {
  kind: 'allocation',
  purpose: 'spread',
  text: (turn) => `Spread the promotion pool. ${diceCount(promotionOf(turn).pool)}: ${poolWords(turn)}`,
  rule(turn) {
    const { cap, capWithDeed } = promoteRules(turn.book);
    const deed = capWithDeed > cap ? `, or ${capWithDeed} after a Glorious Deed` : '';
    return `Up to ${cap} each${deed}. Once everybody holds ${cap}, the rest are spread evenly.`;
  },
  options(turn) {
    const { pool } = promotionOf(turn);
    const { cap, gap } = promoteRules(turn.book);
    const all = candidates(turn);
    const level = pool > cap * all.length ? Math.floor(pool / all.length) + gap : 0;
    return all.map((fighter) => ({
      id: fighter.id,
      label: fighter.name,
      detail: fighter.elite ? `${fighter.unit}, to gain XP again` : fighter.unit,
      max: Math.min(pool, Math.max(capOf(turn, fighter), level)),
    }));
  },
  barred: (turn) =>
    turn.warband.fighters.flatMap((fighter) => {
      const bar = barTo(turn, fighter);
      return bar
        ? [{ id: fighter.id, label: fighter.name, reason: `${fighter.name} ${barWords(turn, fighter, bar)}.` }]
        : [];
    }),
  total: (turn) => ({ min: promotionOf(turn).pool, max: promotionOf(turn).pool }),
  fault: spreadFault,
  suggest: (turn) => suggestSpread(turn, promotionOf(turn).pool),
};

export const pickingCandidate: OneQuestion = {
  kind: 'one',
  purpose: 'order',
  text: () => 'Who rolls for promotion next?',
  rule: (turn) =>
    promoteRules(turn.book).perBattle === 1
      ? 'You choose the order, and the first promotion ends the rolling.'
      : 'You choose the order. A promoted fighter discards their other dice, and the rolling goes on.',
  options: (turn) =>
    [...tally(promotionOf(turn).spread ?? [])]
      .filter(([id]) => mayRoll(turn, id))
      .map(([id, dice]) => ({ id, label: fighterOf(turn.warband, id).name, detail: `${diceCount(dice)} left` })),
  suggest: (turn) =>
    must(
      promotionOf(turn).spread?.find((id) => mayRoll(turn, id)),
      'a candidate',
    ),
};

export const rolling: RollQuestion = {
  kind: 'roll',
  purpose: 'die',
  fighter: (turn) => roller(turn).id,
  dice: () => 1,
  sides: ({ book }) => sidesOf(promoteRules(book).roll),
  text: (turn) => `${roller(turn).name} rolls a promotion die`,
  rule({ book, warband: { failedPromotions } }) {
    const rules = promoteRules(book);
    if (isSure(failedPromotions, rules))
      return `After ${plural(failedPromotions, 'failure')} in a row, this die promotes whatever it shows.`;
    const tallied =
      rules.sureAfter === 'never'
        ? ''
        : ` Failures in a row: ${failedPromotions}; after ${rules.sureAfter} the next die is sure.`;
    return `A ${rules.target}${rules.target < sidesOf(rules.roll) ? ' or more' : ''} promotes.${tallied}`;
  },
};
