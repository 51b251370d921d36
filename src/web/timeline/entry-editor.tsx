// The form that corrects each kind of entry.
import type { ReactNode } from 'preact/compat';
import { prepareAnswer } from '../../commands/answer.ts';
import { reportOf } from '../../commands/report.ts';
import { pendingFor } from '../../engine/decide.ts';
import type { Input, InputOf } from '../../engine/inputs.ts';
import type { Position } from '../../engine/position.ts';
import { project } from '../../engine/project.ts';
import type { Amendment } from '../../history/revise/amend.ts';
import type { CampaignEvent } from '../../roster/events.ts';
import type { BattleReport } from '../../roster/report.ts';
import { Names } from '../../views/narrate.ts';
import { BattleForm } from '../battle/battle-form.tsx';
import { byIds } from '../battle/report-ids.ts';
import { Form, ListField, TextField } from '../controls/fields.tsx';
import { FileDrop } from '../controls/file-drop.tsx';
import { PromptCard } from '../play/prompt-card.tsx';
import { AdjustFields, valuesOf } from '../rosters/adjust-fields.tsx';
import { useDraft } from '../shell/drafts.ts';
import { readRules } from '../start/ruleset-picker.tsx';

interface EditorProps<T = Input> {
  /** The name of the form's draft. */
  name: string;
  /** The campaign just before the entry. */
  before: Position;
  input: T;
  events: readonly CampaignEvent[];
  propose(amendment: Amendment): void;
}

function AnswerEditor({ before, input, propose }: EditorProps<InputOf<'answer'>>): ReactNode {
  const pending = pendingFor(before, input.warband);
  if (!pending) return <p>Today's rules do not ask this question, so the entry can only be voided.</p>;
  return (
    <PromptCard
      scope="amend"
      position={before}
      prompt={pending.prompt}
      onAnswer={(value) => propose({ answer: value ?? prepareAnswer(before.seed, pending, undefined).value })}
    />
  );
}

/** For what only the command line can enter: changes to several fighters at once, or kit at a typed price. */
function TypedEditor({ name, before, input, propose }: EditorProps<InputOf<'adjust'>>): ReactNode {
  const names = new Names(before.state);
  const draft = useDraft(name, {
    reason: input.reason,
    changes: input.changes.map(
      ({ fighter, field, op, value }) =>
        `${fighter === null ? '' : `${names.fighter(input.warband, fighter)}: `}${field}${op}${value}`,
    ),
  });
  const { reason, changes } = draft.value;
  return (
    <Form long onSubmit={() => propose({ adjustment: { reason, changes } })}>
      <ListField
        label="Changes, such as Voss: xp+=1"
        value={changes}
        onChange={(all) => draft.change({ changes: [...all] })}
      />
      <TextField label="Reason" value={reason} onChange={(reason) => draft.change({ reason })} />
      <button type="submit" className="primary">
        Preview
      </button>
    </Form>
  );
}

function AdjustmentEditor(props: EditorProps<InputOf<'adjust'>>): ReactNode {
  const { name, before, input, events, propose } = props;
  if (input.recruit) return <p>To correct a recruit, adjust the fighter on the roster, or void this entry.</p>;
  const id = input.changes[0]?.fighter ?? undefined;
  if (input.changes.some(({ fighter, value }) => (fighter ?? undefined) !== id || value.includes('@')))
    return <TypedEditor {...props} />;
  return (
    <AdjustFields
      name={name}
      state={before.state}
      warband={input.warband}
      fighter={id}
      start={{ values: valuesOf(project(before.state, events), input.warband, id), reason: input.reason }}
      action="Preview"
      onDone={(adjustment) => propose({ adjustment })}
    />
  );
}

interface ReportEditorProps {
  name: string;
  before: Position;
  /** By ids. */
  first: BattleReport;
  onDone(report: BattleReport): void;
}

export function ReportEditor({ name, before, first, onDone }: ReportEditorProps): ReactNode {
  return <BattleForm state={before.state} draft={useDraft(name, first)} action="Preview" onDone={onDone} />;
}

export function EntryEditor({ input, ...props }: EditorProps): ReactNode {
  const { name, before, propose } = props;
  switch (input.type) {
    case 'answer':
      return <AnswerEditor input={input} {...props} />;
    case 'adjust':
      return <AdjustmentEditor input={input} {...props} />;
    case 'battle': {
      const first = byIds(before.state, reportOf(before, input));
      return <ReportEditor {...{ name, before, first }} onDone={(report) => propose({ report })} />;
    }
    case 'add': {
      const read = async (file: File): Promise<void> => {
        const { readRoster } = await import('../start/read-rosters.ts');
        propose({ roster: await readRoster(file, before.state, input.ledger.name) });
      };
      return <FileDrop label="Drop in the corrected roster" hint="It takes the place of this one" onFile={read} />;
    }
    case 'adopt': {
      const read = async (file: File): Promise<void> => propose({ ruleset: await readRules(file) });
      return <FileDrop label="Drop in the corrected house rules" hint="YAML or JSON" onFile={read} />;
    }
    case 'round':
      return <p className="muted">To pair it another way, change the round on the League screen.</p>;
    default:
      return <p className="muted">This kind of entry can only be voided.</p>;
  }
}
