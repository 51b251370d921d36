import { Download } from 'lucide-preact';
import { type ReactNode, useEffect, useState } from 'preact/compat';
import type { Ruleset } from '../../rules/schema.ts';
import { plural } from '../../text/words.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Form, TextField } from '../controls/fields.tsx';
import { FileDrop } from '../controls/file-drop.tsx';
import { useDraft } from '../shell/drafts.ts';
import { attempt } from '../shell/notices.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { OwnerPicker } from '../shell/owner.tsx';
import { forgetCampaign } from '../shell/remembered.ts';
import { go, useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { ThemePicker } from '../shell/theme.tsx';
import { RulesetPicker } from '../start/ruleset-picker.tsx';
import { backupText, downloadBackup } from '../storage/backup.ts';
import { askToPersist, relist, removeCampaign } from '../storage/library.ts';
import { SafariWarning } from '../storage/safari-warning.tsx';
import { arriving, readCopy, startFresh } from './copies.ts';

const MergeDialog = onDemand(async () => (await import('./merge-dialog.tsx')).MergeDialog, null);

function Backups(): ReactNode {
  const { listing, run } = useTable();
  const [copy, setCopy] = useState(arriving.get(listing.key));
  const merging = useDialog('merge');
  const [persistent, setPersistent] = useState(false);
  useEffect(() => {
    arriving.delete(listing.key);
    void askToPersist().then(setPersistent);
  }, [listing.key]);
  return (
    <section className="card stack">
      <h2>Backup and sharing</h2>
      <p>
        <strong>{backupText(listing)}.</strong>{' '}
        {persistent
          ? 'This browser has promised to keep the campaign until you clear its data.'
          : 'This browser has not promised to keep the campaign, and may clear it when short of room.'}
      </p>
      {!listing.seat && <SafariWarning />}
      <button type="button" className="primary" onClick={() => run(() => downloadBackup(listing.key))}>
        <Download /> Download the log
      </button>
      {!listing.seat && (
        <FileDrop
          label="Merge another copy"
          hint="From another phone or the command line. You see what changes first."
          onFile={async (file) => {
            setCopy(await readCopy(file));
            merging.open();
          }}
        />
      )}
      {copy && merging.isOpen && <MergeDialog copy={copy} onClose={merging.close} />}
    </section>
  );
}

function Rules(): ReactNode {
  const { campaign, organises, run } = useTable();
  const { name, about, sequence } = campaign.rules;
  const adopting = useDialog('rules');
  const draft = useDraft<string | Ruleset | null>('rules', null);
  const adopt = async (): Promise<void> => {
    const ruleset = draft.value;
    if (!ruleset || !(await run((open) => open.adopt(ruleset)))) return;
    draft.discard();
    adopting.close();
  };
  return (
    <section className="card stack">
      <h2>Rules</h2>
      <p className="named">
        <strong>{name}</strong>
        {about}
        <small>
          After each battle: {sequence.join(', ')}. Dice seed: {campaign.seed}
        </small>
      </p>
      {organises && (
        <button type="button" onClick={() => adopting.open()}>
          Change the rules
        </button>
      )}
      {adopting.isOpen && (
        <Dialog title="Change the rules" onClose={adopting.close}>
          <Form onSubmit={adopt}>
            <p className="muted">They apply from each warband's next battle. What has been played stays.</p>
            <label className="check boxed">
              <input type="radio" name="ruleset" checked={!draft.value} onChange={draft.discard} />
              <span className="named">
                <strong>Keep {name}</strong>
                <small>The rules in force. Any other choice takes their place whole, house rules and all.</small>
              </span>
            </label>
            <RulesetPicker value={draft.value} onChange={draft.set} />
            <div className="dock">
              <button type="submit" className="primary" disabled={!draft.value}>
                Adopt these rules
              </button>
            </div>
          </Form>
        </Dialog>
      )}
    </section>
  );
}

function Papers(): ReactNode {
  const { campaign, listing } = useTable();
  const papers = (): Promise<typeof import('./papers.ts')> => import('./papers.ts');
  return (
    <section className="card stack">
      <h2>Print and export</h2>
      <div className="pair">
        <button type="button" onClick={() => attempt(async () => (await papers()).printRoster(campaign))}>
          Print every roster
        </button>
        <button type="button" onClick={() => attempt(async () => (await papers()).printChronicle(campaign))}>
          Print the chronicle
        </button>
        {(['md', 'csv'] as const).map((format) => (
          <button
            type="button"
            key={format}
            onClick={() => attempt(async () => (await papers()).downloadRosters(campaign, listing.title, format))}
          >
            Rosters as {format === 'md' ? 'Markdown' : 'CSV'}
          </button>
        ))}
      </div>
    </section>
  );
}

function Device(): ReactNode {
  const { campaign, listing, club, run } = useTable();
  const { value: title, set: setTitle } = useDraft('title', listing.title, listing.title);
  const unsent = club ? club.phone.seat.outbox.length + club.phone.seat.refused.length : 0;
  const removing = useDialog('delete');
  const remove = async (): Promise<void> => {
    // As a command, so that other tabs hear of it.
    if (!(await run(() => removeCampaign(listing.key)))) return;
    forgetCampaign(listing.key);
    go('#/', { replace: true });
  };
  return (
    <section className="card stack">
      <h2>On this device</h2>
      <Form onSubmit={() => run(() => relist(listing.key, { title: title.trim() }))}>
        <div className="joined">
          <TextField label="Campaign name" maxLength={80} value={title} onChange={setTitle} />
          <button type="submit" disabled={!title.trim() || title.trim() === listing.title}>
            Rename
          </button>
        </div>
      </Form>
      {!club && <OwnerPicker />}
      <ThemePicker />
      <button type="button" onClick={() => run(() => startFresh(campaign, listing.title))}>
        Start a fresh log
      </button>
      <p className="muted">A smaller copy, without what was undone or amended. This one stays as it is.</p>
      <button type="button" className="quiet" onClick={() => removing.open()}>
        Delete from this device
      </button>
      {removing.isOpen && (
        <Dialog title={`Delete ${listing.title}?`} onClose={removing.close}>
          <p>This cannot be undone. {backupText(listing)}.</p>
          {unsent > 0 && <p className="caution">The server does not have {plural(unsent, 'thing')} that you played.</p>}
          <div className="pair">
            <button type="button" onClick={() => run(() => downloadBackup(listing.key))}>
              Download a backup first
            </button>
            <button type="button" className="primary" onClick={remove}>
              Delete for good
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function CampaignScreen(): ReactNode {
  return (
    <div className="stack">
      <h1>Campaign</h1>
      <div className="columns even">
        <Backups />
        <Rules />
        <Papers />
        <Device />
      </div>
    </div>
  );
}
