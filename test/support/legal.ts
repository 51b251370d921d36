import { rosterFaults } from '../../src/commands/roster-faults.ts';
import { warbandOf } from '../../src/roster/state.ts';

/** A death or a robbery can leave a gap that the quartermaster cannot fill yet: for want of money, at the ELITE cap, or while reinforcing. */
export function faultsAfterShopping(state, id) {
  const { breaches, shortfalls } = rosterFaults(state, id);
  const { resources, fighters, progress } = warbandOf(state, id);
  const atCap = fighters.filter(({ elite }) => elite).length >= 6;
  const excused = (gap) =>
    gap.includes('must include') ? atCap || resources.ducats < 135 : progress.reinforcing || resources.ducats < 15;
  return [...breaches, ...shortfalls.filter((gap) => !excused(gap))];
}
