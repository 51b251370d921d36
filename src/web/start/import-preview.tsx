import type { ReactNode } from 'preact/compat';
import type { Roster } from '../../commands/roster-form.ts';
import type { Gap, GapValue } from '../../exchange/gaps.ts';
import { counted } from '../../text/words.ts';
import { LIMITS } from '../../validation/limits.ts';
import { must } from '../../validation/refusal.ts';
import { Check, Form, SelectField, TextField } from '../controls/fields.tsx';
import { Cautions } from '../controls/lines.tsx';
import { Count } from '../controls/stepper.tsx';
import type { Draft } from '../shell/drafts.ts';
import { useTable } from '../shell/table.ts';
import { Enlistment } from './enlistment.tsx';
import { type Importing, judgeImport } from './importing.ts';

interface GapFieldProps {
  gap: Gap;
  typed: GapValue | undefined;
  /** What would be saved. */
  saved: GapValue;
  onChange(value: GapValue): void;
}

function GapField({ gap, typed, saved, onChange }: GapFieldProps): ReactNode {
  const field = { label: gap.question, onChange };
  if (gap.kind === 'flag') return <Check {...field} value={saved === true} />;
  if (gap.kind === 'number') return <Count {...field} value={Number(saved)} />;
  return (
    <TextField
      {...field}
      value={String(typed ?? saved)}
      placeholder={String(saved) || 'None'}
      known={gap.options}
      maxLength={LIMITS.nameLength}
    />
  );
}

interface ImportPreviewProps {
  draft: Draft<Importing | null>;
  latecomer: boolean;
  onDone(roster: Roster): void;
}

export function ImportPreview({ draft, latecomer, onDone }: ImportPreviewProps): ReactNode {
  const { state } = useTable().campaign.position();
  if (!draft.value) return null;
  const { rosters, picked, answers } = draft.value;
  const imported = must(rosters[picked], 'a roster');
  const own = answers[picked] ?? {};
  const answer = (id: string, value: GapValue): void =>
    draft.change({ answers: { ...answers, [picked]: { ...own, [id]: value } } });
  const { roster, saved, summary, warnings, fault } = judgeImport(state, imported, own, latecomer);
  // A latecomer's games are set by the campaign.
  const gaps = imported.gaps.filter(({ field }) => field !== 'name' && !(latecomer && field === 'games'));
  const fighters = roster.fighters.flatMap((each) => Array<string>(each.count ?? 1).fill(each.name ?? each.unit ?? ''));
  return (
    <Form long onSubmit={() => onDone(roster)}>
      {rosters.length > 1 && (
        <SelectField
          label="The file holds several warbands"
          options={rosters.map((each, i) => [String(i), each.roster.name])}
          value={String(picked)}
          onChange={(index) => draft.change({ picked: Number(index) })}
        />
      )}
      <TextField
        label="Warband name"
        placeholder={imported.roster.name}
        maxLength={LIMITS.nameLength}
        value={String(own.name ?? imported.roster.name)}
        onChange={(name) => answer('name', name)}
      />
      <p className="named inset">
        <small>{[imported.format, roster.faction].filter(Boolean).join(' · ')}</small>
        {counted(fighters)}
      </p>
      {gaps.length > 0 && <h3>The file does not say</h3>}
      {gaps.map((gap) => (
        <GapField
          key={`${picked} ${gap.id}`}
          gap={gap}
          typed={own[gap.id]}
          saved={saved(gap)}
          onChange={(value) => answer(gap.id, value)}
        />
      ))}
      <Cautions lines={[...imported.warnings, ...warnings]} />
      <Enlistment fault={fault}>{summary}</Enlistment>
    </Form>
  );
}
