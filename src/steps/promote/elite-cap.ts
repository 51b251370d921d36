import { greatest, warbandEffects } from '../../roster/effects.ts';
import type { Turn } from '../../roster/turn.ts';

export function eliteCap(turn: Turn): number {
  const most = turn.book.rules.promote?.maxElites ?? Number.POSITIVE_INFINITY;
  return most + greatest(warbandEffects(turn, 'eliteCap'));
}

export function elitesCounted(turn: Turn): number {
  let elites = 0;
  for (const fighter of turn.warband.fighters) if (fighter.elite) elites++;
  const outside = warbandEffects(turn, 'outsideEliteCap');
  return outside.length > 0
    ? elites - new Set(outside.flatMap(({ fighter }) => (fighter?.elite ? fighter : []))).size
    : elites;
}

export function atEliteCap(turn: Turn): boolean {
  let elites = 0;
  for (const fighter of turn.warband.fighters) if (fighter.elite) elites++;
  const { promote } = turn.book.rules;
  return !!promote && elites >= promote.maxElites && elitesCounted(turn) >= eliteCap(turn);
}
