import type { ReactNode } from 'react';
import { prepareAdd } from '../../commands/enlist.ts';
import type { Roster } from '../../commands/roster-form.ts';
import { rulebook } from '../../engine/registry.ts';
import { currentRules } from '../../roster/state.ts';
import { rosterValue } from '../../roster/value.ts';
import { capital, plural } from '../../text/words.ts';
import { Refusal } from '../../validation/refusal.ts';
import { Lines } from '../controls/lines.tsx';
import { useTable } from '../shell/table.ts';

/** What the rules make of a roster that has not been added yet, and the button that adds it. */
export function Enlistment({ roster, latecomer }: { roster: Roster; latecomer: boolean }): ReactNode {
  const { state } = useTable().campaign.position();
  let summary = '';
  let notes: string[] = [];
  let fault = '';
  try {
    const { input, warnings } = prepareAdd(state, roster, latecomer);
    const left = Object.entries(input.ledger.resources).map(([resource, amount]) => `${amount} ${resource}`);
    const { money } = rulebook(currentRules(state));
    summary = `${plural(input.fighters.length, 'fighter')} worth ${rosterValue(input.fighters, money)} ${money}. In hand: ${left.join(', ') || 'nothing'}.`;
    notes = warnings;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fault = capital(error.message);
  }
  return (
    <>
      <Lines className="lines caution" lines={notes} />
      <div className="dialog-foot">
        <output>{fault || summary}</output>
        <button type="submit" className="primary" disabled={!summary}>
          Add warband
        </button>
      </div>
    </>
  );
}
