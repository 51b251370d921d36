import { type ReactNode, useEffect, useState } from 'react';
import type { Roster } from '../../commands/roster-form.ts';
import { fillGap, type Gap, type GapValue, type ImportedRoster, importRosters } from '../../exchange/import-roster.ts';
import { type CampaignState, currentRules } from '../../roster/state.ts';
import { counted } from '../../text/words.ts';
import { LIMITS } from '../../validation/limits.ts';
import { must, Refusal } from '../../validation/refusal.ts';
import { Check, Form, SelectField, TextField } from '../controls/fields.tsx';
import { Lines } from '../controls/lines.tsx';
import { Count } from '../controls/stepper.tsx';
import { faultText } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { bytesOf } from '../storage/files.ts';
import { Enlistment } from './enlistment.tsx';

async function readRosters(file: File, state: CampaignState): Promise<ImportedRoster[]> {
  const bytes = await bytesOf(file, LIMITS.fileBytes);
  try {
    return await importRosters(bytes, { fileName: file.name, rules: currentRules(state) });
  } catch (error) {
    const unplaced = error instanceof Refusal && !error.message.startsWith(file.name);
    throw unplaced ? new Refusal(`${file.name}: ${error.message}`) : error;
  }
}

/** The warband called `name` in a file, or else its first. */
export async function readRoster(file: File, state: CampaignState, name: string): Promise<Roster> {
  const rosters = (await readRosters(file, state)).map(({ roster }) => roster);
  return rosters.find((roster) => roster.name === name) ?? must(rosters[0], 'a roster');
}

function GapField({ gap, value, onChange }: { gap: Gap; value: GapValue; onChange(value: GapValue): void }): ReactNode {
  const field = { label: gap.question, onChange };
  if (gap.kind === 'flag') return <Check {...field} value={value === true} />;
  if (gap.kind === 'number') return <Count {...field} value={Number(value)} />;
  return <TextField {...field} value={String(value)} known={gap.options} maxLength={LIMITS.nameLength} />;
}

interface Adding {
  latecomer: boolean;
  onDone(roster: Roster): void;
}

function Review({ imported, latecomer, onDone }: Adding & { imported: ImportedRoster }): ReactNode {
  const { format, warnings } = imported;
  const [name, setName] = useState(imported.roster.name);
  const [answers, setAnswers] = useState(new Map<Gap, GapValue>());
  const gaps = imported.gaps.filter(({ field }) => field !== 'name');
  const named = { ...imported.roster, name: name.trim() || imported.roster.name };
  const roster = [...answers].reduce<Roster>((so, [gap, value]) => fillGap(so, gap, value), named);
  const fighters = roster.fighters.flatMap((each) => Array<string>(each.count ?? 1).fill(each.name ?? each.unit ?? ''));
  return (
    <Form long onSubmit={() => onDone(roster)}>
      <TextField label="Warband name" value={name} onChange={setName} />
      <p className="named inset">
        <small>{[format, roster.faction].filter(Boolean).join(' · ')}</small>
        {counted(fighters)}
      </p>
      {gaps.length > 0 && <h3>The file does not say</h3>}
      {gaps.map((gap) => (
        <GapField
          key={gap.id}
          gap={gap}
          value={answers.get(gap) ?? gap.default}
          onChange={(value) => setAnswers(new Map(answers).set(gap, value))}
        />
      ))}
      <Lines className="lines caution" lines={warnings} />
      <Enlistment roster={roster} latecomer={latecomer} />
    </Form>
  );
}

export default function ImportPreview({ file, ...adding }: Adding & { file: File }): ReactNode {
  const { campaign } = useTable();
  const [read, setRead] = useState<{ rosters?: ImportedRoster[]; fault?: string }>({});
  const [picked, setPicked] = useState('0');
  useEffect(() => {
    readRosters(file, campaign.position().state).then(
      (rosters) => setRead({ rosters }),
      (error) => setRead({ fault: faultText(error) }),
    );
  }, [file, campaign]);
  const { rosters = [], fault } = read;
  const imported = rosters[Number(picked)];
  if (fault !== undefined)
    return (
      <p className="caution" role="alert">
        {fault}
      </p>
    );
  if (!imported) return <p className="loading">Reading…</p>;
  return (
    <>
      {rosters.length > 1 && (
        <SelectField
          label="The file holds several warbands"
          options={rosters.map(({ roster }, i) => [String(i), roster.name])}
          value={picked}
          onChange={setPicked}
        />
      )}
      <Review key={picked} imported={imported} {...adding} />
    </>
  );
}
