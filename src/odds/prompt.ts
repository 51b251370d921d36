// The few chances worth showing beside a roll or a choice.

import type { Hint } from '../engine/contract/hints.ts';
import { pendingFor } from '../engine/decide.ts';
import type { Position } from '../engine/position.ts';
import type { Prompt } from '../engine/prompt.ts';
import { LIMITS } from '../validation/limits.ts';
import { type Chance, likelihood } from './chance.ts';
import { foresight } from './walk.ts';

export { type Chance, chanceText } from './chance.ts';

export interface PromptOdds {
  outcomes: Chance[];
  /** By option id, only where a chance helps to choose. */
  options: Record<string, Chance[]>;
}

const written = (hints: readonly Hint[]): Chance[] => hints.map(([label, exact]) => ({ label, ...likelihood(exact) }));

/**
 * `picks` is the spread that the player is trying, finished or not, and defaults to the suggestion.
 * A prompt that is not waiting at this position has no odds.
 */
export function promptOdds(position: Position, prompt: Prompt, picks?: readonly string[]): PromptOdds {
  // Ids come from users' names, so a look-up such as "constructor" must find nothing.
  const odds: PromptOdds = { outcomes: [], options: Object.create(null) };
  const pending = pendingFor(position, prompt.warbandId);
  if (pending?.prompt.key !== prompt.key) return odds;
  const { turn, waiting } = pending;
  const { dice = 0, options = [], suggested, max = LIMITS.dice } = pending.prompt;
  if (dice > LIMITS.dice) return odds;
  const ids = options.map(({ id }) => id);
  const tried = picks ?? (Array.isArray(suggested) ? suggested.map(String) : []);
  const hints =
    waiting.step.hints?.[waiting.state]?.(turn, {
      waiting,
      foresight,
      dice,
      standing: (prompt.standing ?? []).slice(0, dice),
      ids,
      picks: tried.filter((id) => ids.includes(id)).slice(0, max),
    }) ?? {};
  for (const [id, own] of hints.options ?? []) if (own.length > 0) odds.options[id] = written(own);
  return { ...odds, outcomes: written(hints.outcomes ?? []) };
}
