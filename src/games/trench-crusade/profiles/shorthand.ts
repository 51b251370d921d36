// Shorthand for the commonest battle rules. Each returns plain data.
import type { Action, Effect, Modifier, Rule, Trigger } from '../../../rules/profiles/effects.ts';
import type { Roll, Verb } from '../../../rules/profiles/vocabulary.ts';

export type Rules = Record<string, Rule>;

export const dice = (on: Roll, count: number, more?: Partial<Modifier>): Modifier => ({ on, dice: count, ...more });
export const injuryDice = (on: Roll, count: number, more?: Partial<Modifier>): Modifier => ({
  on,
  injuryDice: count,
  ...more,
});
export const effect = (verb: Verb, amount?: Effect['amount'], more?: Partial<Effect>): Effect => ({
  do: verb,
  ...(amount === undefined ? {} : { amount }),
  ...more,
});
export const own = (verb: Verb, amount?: Effect['amount']): Effect => effect(verb, amount, { self: true });

export const modifies = (about: string, ...modifiers: Modifier[]): Rule => ({ about, modifiers });
export const gains = (...keywords: string[]): Rule => ({ about: keywords.join(', '), gains: keywords });
export const trait = (about: string, traits: Rule['traits']): Rule => ({ about, traits });
export const armed = (about: string, ...kit: string[]): Rule => ({ about, kit });
export const acts = (about: string, action: Action): Rule => ({ about, action });
export const reacts = (about: string, ...triggers: Trigger[]): Rule => ({ about, triggers });
export const partly = (rule: Rule, leftOut: string): Rule => ({ ...rule, leftOut });
export const campaign = (about: string): Rule => ({ about, noEffect: 'campaign only' });
export const climbing = (about: string): Rule => ({ about, noEffect: 'needs climbing or falling' });
export const unmodelled = (about: string): Rule => ({ about, noEffect: 'not modelled' });

export const UNHOLY: string[] = ['BLACK GRAIL', 'DEMONIC'];
export const DAMNED: string[] = [...UNHOLY, 'HERETIC'];
export const STANDFAST: Rule['converts'] = [{ from: 'down', to: 'minorHit' }];
export const QUICK: Rule = modifies('+1 die to Dash', dice('dash', 1));
export const ELUSIVE: Rule = modifies('-1 die to shots at it', dice('shotAt', -1));
export const BLURRED: Rule = modifies('-1 die to attacks on it', dice('attacked', -1));
export const HARDY: Rule = modifies('-1 injury die on rolls against it', injuryDice('injured', -1));
export const COUNTER_CHARGE: Modifier = dice('melee', 1, { if: ['chargedFirst'] });
export const GUNSLINGER: Rule = {
  about: 'fires two pistols, which gain ASSAULT and have no off-hand penalty',
  traits: { bothPistols: true },
  weapons: [{ with: ['PISTOL'], gains: ['ASSAULT', 'IGNORE OFF-HAND WEAPON'] }],
};
export const PIERCING_CRITICAL: Modifier = { on: 'attack', if: ['critical'], keywords: ['IGNORE ARMOUR'] };
