// When a step or a gain applies, and how many times over.

import { z } from 'zod';
import { squash } from '../text/names.ts';
import { listed } from '../text/words.ts';
import { isRecord } from '../validation/data.ts';
import { amount, count, keyName, name } from '../validation/fields.ts';
import { numbers } from './dice-fields.ts';

const oneOrMore = <T extends z.ZodType>(one: T) => z.union([one, z.array(one).min(1)]);

/** Every key must hold. Within a list, any one will do. */
export const conditionSchema = z
  .strictObject({
    result: oneOrMore(z.enum(['win', 'draw', 'loss'])),
    /** The strongest opponent's fielded value less ours, at least. */
    valueBehind: amount,
    /** In the standings, before the battle. */
    rank: z.union([numbers, z.literal('last')]),
    game: numbers,
    unit: oneOrMore(name),
    keyword: oneOrMore(name),
    /** Done at least once, or at least so many times. */
    feat: z.union([oneOrMore(name), z.record(keyName, count.min(1))]),
  })
  .partial();
export type Condition = z.infer<typeof conditionSchema>;

/** A feat, a deed, or each so much of value behind. */
export const perSchema = z.union([name, z.strictObject({ valueBehind: count.min(1) })]);
export type Per = z.infer<typeof perSchema>;

export const FIGHTER_CONDITIONS = ['unit', 'keyword', 'feat'] as const;

/** The keywords that every roster records, beside those that a unit lists. */
export const STANDING_KEYWORDS = ['elite', 'leader', 'mercenary', 'large'] as const;

/** A deed can stand wherever a feat can. */
export function isDeed(feat: string): boolean {
  return /^(glorious)?deeds?$/.test(squash(feat));
}

export function featsAsked({ feat = [] }: Condition): string[] {
  return isRecord(feat) ? Object.keys(feat) : [feat].flat();
}

/** What some conditions read from a battle, and so what its report must tell and its entry must store. */
export interface Reads {
  feats: string[];
  valueBehind: boolean;
  rank: boolean;
}

export function readsOf(uses: Iterable<{ if?: Condition; per?: Per }>): Reads {
  const reads: Reads = { feats: [], valueBehind: false, rank: false };
  for (const { if: condition = {}, per } of uses) {
    reads.feats.push(...featsAsked(condition), ...(typeof per === 'string' ? [per] : []));
    reads.valueBehind ||= condition.valueBehind !== undefined || typeof per === 'object';
    reads.rank ||= condition.rank !== undefined;
  }
  return reads;
}

const RESULT_WORDS = { win: 'a win', draw: 'a draw', loss: 'a loss' };

export function describeCondition(condition: Condition): string {
  const { result, valueBehind, rank, game, unit, keyword, feat } = condition;
  const any = (values: number | string | readonly (number | string)[]): string =>
    listed([values].flat().map(String), 'or');
  const feats = isRecord(feat)
    ? listed(Object.entries(feat).map(([each, least]) => `${least} or more ${each}`))
    : feat && any(feat);
  return [
    result && `after ${any([result].flat().map((each) => RESULT_WORDS[each]))}`,
    valueBehind !== undefined && `when ${valueBehind} or more behind in value`,
    rank !== undefined && `when ranked ${any(rank)}`,
    game !== undefined && `in game ${any(game)}`,
    unit && `for a ${any(unit)}`,
    keyword && `for ${any(keyword)}`,
    feats && `with ${feats}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** `keyword` is squashed. */
export function unitHas({ large, keywords }: { large?: boolean; keywords?: string[] }, keyword: string): boolean {
  return (keyword === 'large' && large === true) || (keywords?.some((each) => squash(each) === keyword) ?? false);
}
