import type { WarbandEvent } from '../roster/events.ts';
import type { Fighter } from '../roster/model.ts';
import { everyFighter, type Warband } from '../roster/state.ts';

type Known = Pick<Fighter, 'id' | 'name' | 'unit'>;

/**
 * Gives an answer's recruits the ids and names that they had when it was first entered. Recruits are numbered as they
 * join, so without this, voiding the first of two hires would hand the first one's later history to the second.
 */
export function asRecruited(before: Warband, events: readonly WarbandEvent[], known: readonly Known[]): WarbandEvent[] {
  const joining = events.flatMap((event) => (event.type === 'FighterJoined' ? [event.recruit] : []));
  const taken = [...everyFighter(before), ...joining];
  const ids = new Map<unknown, string>();
  const named = events.map((event) => {
    if (event.type !== 'FighterJoined') return event;
    const { recruit } = event;
    const was = known[joining.indexOf(recruit)];
    if (was?.unit !== recruit.unit) return event;
    if (!taken.some(({ id }) => id === was.id)) ids.set(recruit.id, was.id);
    return taken.some(({ name }) => name === was.name) ? event : { ...event, recruit: { ...recruit, name: was.name } };
  });
  return JSON.parse(JSON.stringify(named), (_key, value) => ids.get(value) ?? value);
}
