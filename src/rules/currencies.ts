import type { Gain } from './effects.ts';

export type Currency = string;

/** What prices and values are in, unless the rules name another currency. */
export const DUCATS = 'ducats';
/** What deeds earn, and Glory Items cost. */
export const GLORY = 'glory';

/** Every simulation reports these two, whatever the game. */
export const STANDARD_CURRENCIES = [DUCATS, GLORY] as const;

export function priceText({ cost, currency }: { cost: number; currency: Currency }): string {
  return `${cost} ${cost === 1 && currency === DUCATS ? 'ducat' : currency}`;
}

/** A gain in ducats or glory does nothing in a campaign that does not use them. */
export function lacksCurrency(gain: Gain, start: Readonly<Record<string, number>>): boolean {
  const lacks = (resource: string): boolean =>
    (resource === DUCATS || resource === GLORY) && start[resource] === undefined;
  return gain.type === 'resource' ? lacks(gain.resource) : gain.type === 'count' && Object.keys(gain.each).some(lacks);
}
