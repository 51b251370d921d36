import { capital } from '../../text/words.ts';

/** "failedPromotions" as "Failed promotions". */
export function labelOf(field: string): string {
  const words = field.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return capital(words.replace(/\bxp\b/g, 'XP'));
}

/** Gives repeated values distinct keys, for lists such as two of one item or three sixes. */
export function keyed<T extends string | number>(values: readonly T[]): { key: string; value: T; index: number }[] {
  return values.map((value, index) => ({ key: `${index}:${value}`, value, index }));
}
