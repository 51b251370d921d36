import type { ReactNode } from 'preact/compat';
import type { Adjustment } from '../../commands/adjust.ts';
import { rulebook } from '../../engine/registry.ts';
import type { Fighter } from '../../roster/model.ts';
import type { Warband } from '../../roster/state.ts';
import { cleanText } from '../../text/names.ts';
import { Form, TextField } from '../controls/fields.tsx';
import { draftOf, useDraft } from '../shell/drafts.ts';
import { useTable } from '../shell/table.ts';
import { AdjustFields } from './adjust-fields.tsx';

interface AdjustFormProps {
  warband: Warband;
  /** Without one, the form holds the warband's own fields. */
  fighter?: Fighter;
  onDone(): void;
}

export function AdjustForm({ warband, fighter, onDone }: AdjustFormProps): ReactNode {
  const table = useTable();
  const name = `adjust:${warband.id}:${fighter?.id ?? ''}`;
  const save = async (adjustment: Adjustment): Promise<void> => {
    if (!(await table.run((open) => open.adjust(adjustment)))) return;
    draftOf(table, name, null).discard();
    onDone();
  };
  const { state } = table.campaign.position();
  return (
    <AdjustFields {...{ name, state }} warband={warband.id} fighter={fighter?.id} action="Save changes" onDone={save} />
  );
}

export function RecruitForm({ warband, onDone }: AdjustFormProps): ReactNode {
  const { campaign, run } = useTable();
  const book = rulebook(campaign.rules);
  const draft = useDraft(`recruit:${warband.id}`, { name: '', unit: '', reason: '' });
  const { name, unit, reason } = draft.value;
  const recruit = { name: cleanText(name) || undefined, unit: cleanText(unit) || undefined };
  const save = async (): Promise<void> => {
    const adjustment = { warband: warband.name, recruit, reason: cleanText(reason) || 'by hand' };
    if (!(await run((open) => open.adjust(adjustment)))) return;
    draft.discard();
    onDone();
  };
  return (
    <Form long onSubmit={save}>
      <p className="muted">This fighter joins at no cost. Paid hires go through the quartermaster.</p>
      <TextField label="Name" value={name} onChange={(name) => draft.change({ name })} />
      <TextField
        label="Unit"
        value={unit}
        known={(book.of(warband).faction(warband.faction) ?? book).units.names}
        onChange={(unit) => draft.change({ unit })}
      />
      <TextField
        label="Reason, for the log"
        placeholder="by hand"
        value={reason}
        onChange={(reason) => draft.change({ reason })}
      />
      <button type="submit" className="primary" disabled={!recruit.name && !recruit.unit}>
        Add fighter
      </button>
    </Form>
  );
}
