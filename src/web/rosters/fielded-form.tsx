import type { ReactNode } from 'preact/compat';
import { fieldedState } from '../../exchange/fielded.ts';
import { worth } from '../../exchange/print/roster-words.ts';
import type { Warband } from '../../roster/state.ts';
import { plural } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import { rostersOf } from '../../views/roster.ts';
import { Check, Form } from '../controls/fields.tsx';
import { Cautions } from '../controls/lines.tsx';
import { useDraft } from '../shell/drafts.ts';
import { attempt } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';

/** Picks who plays the next game, and prints their sheet. It records nothing. */
export function FieldedForm({ warband: { id, name: warband, games, fighters } }: { warband: Warband }): ReactNode {
  const { campaign } = useTable();
  const draft = useDraft<string[] | null>(`fielded:${id}`, null, String(games));
  const picked = draft.value && fighters.flatMap((each) => (draft.value?.includes(each.id) ? each.name : []));
  const setPicked = (names: string[]): void =>
    draft.set(fighters.flatMap((each) => (names.includes(each.name) ? each.id : [])));
  const { state, warnings } = fieldedState(campaign.position(), { warband, fielded: picked ?? true });
  const force = must(rostersOf(state).warbands[0], 'a roster');
  const fielded = force.fighters.map(({ name }) => name);
  const print = async (): Promise<void> =>
    (await import('../campaign/papers.ts')).printRoster(campaign, warband, fielded);
  return (
    <Form long onSubmit={() => attempt(print)}>
      <p aria-live="polite">
        {plural(fielded.length, 'fighter')}, worth {worth(force)}.
        {force.next &&
          ` The next game allows ${force.next.fieldStrength} fighters and ${force.next.threshold} ${force.currency}.`}
      </p>
      {fighters.map(({ id, name, unit, absence }) => (
        <Check
          key={id}
          label={name}
          hint={absence ? `${unit}, ${absence}` : unit}
          value={fielded.includes(name)}
          onChange={(plays) => setPicked(plays ? [...fielded, name] : fielded.filter((other) => other !== name))}
        />
      ))}
      <Cautions lines={warnings} />
      <div className="dock">
        <button type="submit" className="primary">
          Print those fielded
        </button>
      </div>
    </Form>
  );
}
