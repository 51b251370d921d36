import type { ReactNode } from 'preact/compat';
import type { RefreshOptions, RefreshPreview } from '../../commands/refresh/index.ts';
import type { WhoIs } from '../../commands/refresh/match.ts';
import type { ImportedRoster } from '../../exchange/import-roster.ts';
import type { Warband } from '../../roster/state.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Check, Form } from '../controls/fields.tsx';
import { FileDrop } from '../controls/file-drop.tsx';
import { Cautions, Lines } from '../controls/lines.tsx';
import { Options } from '../play/options.tsx';
import { useDraft } from '../shell/drafts.ts';
import { faultText, notify } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { bytesOf } from '../storage/files.ts';

interface RefreshProps {
  warband: Warband;
  onDone(): void;
}

function Question({ who, onPick }: { who: WhoIs; onPick(name: string | null): void }): ReactNode {
  const options = who.candidates.map(({ name, about }) => ({ id: name, label: name, detail: about }));
  return (
    <>
      <header className="named">
        <h3>Who is the list's {who.fighter}?</h3>
        <small>{who.about}</small>
      </header>
      <Options options={[...options, { id: '', label: 'Somebody new' }]} onPick={(id) => onPick(id || null)} />
    </>
  );
}

interface Refreshing {
  list: ImportedRoster;
  choices: RefreshOptions;
}

function Review({
  list,
  choices,
  setChoices,
  warband: { name: warband },
  onDone,
}: RefreshProps & Refreshing & { setChoices(choices: RefreshOptions): void }): ReactNode {
  const { campaign, run } = useTable();
  const { same = {}, keep = [], free = false } = choices;
  const choose = (more: RefreshOptions): void => setChoices({ ...choices, ...more });
  const options = { ...choices, warband };
  let preview: RefreshPreview;
  try {
    preview = campaign.previewRefresh(list.roster, options);
  } catch (error) {
    return (
      <p className="caution" role="alert">
        {faultText(error)}
      </p>
    );
  }
  const { questions, changes, leaving, warnings } = preview;
  const [who] = questions;
  const again = Object.keys(same).length > 0 && (
    <button type="button" className="quiet" onClick={() => setChoices({ free })}>
      Answer who is who again
    </button>
  );
  if (who)
    return (
      <>
        <Question who={who} onPick={(name) => choose({ same: { ...same, [who.fighter]: name } })} />
        {again}
      </>
    );
  const save = async (): Promise<void> => {
    const stored = await run(async (open) => {
      await open.refresh(list.roster, options);
      notify('news', [`${warband} is refreshed. Undo takes it back.`]);
    });
    if (stored) onDone();
  };
  return (
    <Form long onSubmit={save}>
      <h3>{changes.length > 0 ? 'What changes' : `${warband} already matches the list`}</h3>
      <Lines lines={changes} />
      <Cautions lines={[...list.warnings, ...warnings]} />
      {[...keep, ...leaving].sort().map((name) => (
        <Check
          key={name}
          label={`Keep ${name}`}
          hint="The list lacks them"
          value={keep.includes(name)}
          onChange={(kept) => choose({ keep: kept ? [...keep, name] : keep.filter((each) => each !== name) })}
        />
      ))}
      {changes.length > 0 && (
        <Check label="Leave the money as it is" value={free} onChange={(on) => choose({ free: on })} />
      )}
      {again}
      <button type="submit" className="primary" disabled={changes.length === 0}>
        Refresh the warband
      </button>
    </Form>
  );
}

export function RefreshForm({ warband, onDone }: RefreshProps): ReactNode {
  const { campaign } = useTable();
  // The choices name fighters, and a list that is older than a game would undo that game's shopping.
  const basis = JSON.stringify([warband.games, warband.fighters.map(({ name }) => name)]);
  const draft = useDraft<Refreshing | null>(`refresh:${warband.id}`, null, basis);
  const done = (): void => {
    draft.discard();
    onDone();
  };
  if (draft.value)
    return (
      <>
        <Review {...draft.value} warband={warband} setChoices={(choices) => draft.change({ choices })} onDone={done} />
        <button type="button" className="quiet" onClick={draft.discard}>
          Use another file
        </button>
      </>
    );
  const read = async (file: File): Promise<void> => {
    const { importNewerList } = await import('../../exchange/import-roster.ts');
    const options = { fileName: file.name, rules: campaign.rules, warband: warband.name };
    draft.set({ list: await importNewerList(await bytesOf(file, LIMITS.fileBytes), options), choices: {} });
  };
  return (
    <FileDrop
      label="Drop in the newer list"
      hint="Fighters keep their XP, skills and injuries. You see what changes first."
      onFile={read}
    />
  );
}
