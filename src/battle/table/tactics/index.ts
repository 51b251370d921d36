import { hint } from '../../../text/names.ts';
import { Refusal } from '../../../validation/refusal.ts';
import type { Model } from '../play/table.ts';
import { Scorer } from './scorer.ts';
import type { Temper } from './survey.ts';
import type { Tactic } from './tactic.ts';

const scoring = (name: string, temper: Temper): Tactic => ({
  name,
  play: (table, side) => new Scorer(table, side, temper),
});

/** Any legal action, or none, with equal chance. */
const random: Tactic = {
  name: 'random',
  play: ({ dice }) => ({
    pick: (ready) => ready[dice.below(ready.length)] as Model,
    act: (_model, options) => {
      const all = options.all();
      return all[dice.below(all.length + 1)];
    },
    spend: (_use, _model, most) => dice.below(most + 1),
  }),
};

export const TACTICS: Readonly<Record<'balanced' | 'aggressive' | 'cautious' | 'random', Tactic>> = {
  balanced: scoring('balanced', { caution: 0.5, eagerness: 0.3, ground: 1.3, spoiling: 1 }),
  aggressive: scoring('aggressive', { caution: 0.2, eagerness: 0.6, ground: 1, spoiling: 0 }),
  cautious: scoring('cautious', { caution: 1.2, eagerness: 0.2, ground: 1.3, spoiling: 2 }),
  random,
};

export function tacticNamed(name: string): Tactic {
  const found = Object.values(TACTICS).find((tactic) => tactic.name === name.trim().toLowerCase());
  if (!found) throw new Refusal(`there is no tactic called "${name}". ${hint(name, Object.keys(TACTICS))}`);
  return found;
}
