// Shorthand for the built-in rulesets' commonest gains. Each returns plain data.
import type { Amount } from '../../dice/formula.ts';
import type { Gain } from '../../rules/effects.ts';

export const ducats = (amount: Amount): Gain => ({ type: 'resource', resource: 'ducats', amount });
export const glory = (amount: Amount): Gain => ({ type: 'resource', resource: 'glory', amount });
export const items = (...names: string[]): Gain => ({ type: 'items', names });
export const itemsOrPrice = (...names: string[]): Gain => ({ type: 'items', names, atLimit: 'price' });
export const itemsWithinLimit = (...names: string[]): Gain => ({ type: 'items', names, atLimit: 'nothing' });
export const oneOf = (...names: string[]): Gain => ({ type: 'pickItems', names, count: 1 });
export const perk = (name: string): Gain => ({ type: 'perk', name });
export const recruit = (unit: string): Gain => ({ type: 'recruit', unit });
export const settle = (text: string): Gain => ({ type: 'settle', text });

export const ANTIOCH = 'New Antioch';
export const PILGRIMS = 'Trench Pilgrims';
export const SULTANATE = 'Iron Sultanate';
export const HERETICS = 'Heretic Legion';
export const GRAIL = 'Black Grail';
export const COURT = 'Court of the Seven-Headed Serpent';
