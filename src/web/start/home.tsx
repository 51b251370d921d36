import { ChevronRight } from 'lucide-preact';
import { type ReactNode, useEffect, useState } from 'preact/compat';
import type { Campaign } from '../../history/campaign.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Dice } from '../controls/die.tsx';
import { FileDrop } from '../controls/file-drop.tsx';
import { faultText, notify } from '../shell/notices.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { ownerOf } from '../shell/owner.tsx';
import { linkTo, useDialog } from '../shell/route.ts';
import { backupText, when } from '../storage/backup.ts';
import type { Listing } from '../storage/database.ts';
import { listCampaigns } from '../storage/library.ts';
import { SafariWarning } from '../storage/safari-warning.tsx';
import { useStart } from './use-start.ts';

const NewCampaign = onDemand(async () => (await import('./new-campaign.tsx')).NewCampaign);
const sampleCampaign = async (): Promise<Campaign> => (await import('../../history/sample.ts')).sampleCampaign();
const openLog = async (file: File): Promise<void> => (await import('../campaign/copies.ts')).openLog(file);

export function Home(): ReactNode {
  const [listings, setListings] = useState<Listing[]>();
  const creating = useDialog('new');
  const { busy, start } = useStart();
  useEffect(() => {
    document.title = 'Warledger';
    const list = (): unknown =>
      listCampaigns().then(setListings, (error) => {
        setListings([]);
        notify('error', [faultText(error)]);
      });
    list();
    // Another tab may have started or deleted one meanwhile.
    addEventListener('focus', list);
    return () => removeEventListener('focus', list);
  }, []);
  if (!listings) return null;
  const first = listings.length === 0;
  return (
    <main className="home stack">
      <header className="hero">
        <Dice faces={[6, 6, 6, 4, 4, 1]} />
        <h1>Warledger</h1>
        <p>Your skirmish campaign, kept at the table. Tap in the dice, and the bookkeeping is done.</p>
      </header>
      <SafariWarning />
      {!first && (
        <section className="stack tight">
          <h2>Your campaigns</h2>
          {listings.map((listing) => (
            <a key={listing.key} className="button option" href={linkTo(listing.key, 'play', ownerOf(listing.key))}>
              <span className="named">
                <strong>{listing.title}</strong>
                <small>Last played {when(listing.changedAt)}</small>
                <small>{backupText(listing)}</small>
              </span>
              <ChevronRight />
            </a>
          ))}
        </section>
      )}
      <div className="pair">
        <button
          type="button"
          className={first ? 'large primary' : 'large'}
          disabled={busy}
          onClick={() => start('Sample campaign', sampleCampaign)}
        >
          Open the sample campaign
        </button>
        <button type="button" className="large" onClick={() => creating.open()}>
          New campaign
        </button>
      </div>
      <FileDrop
        label="Open a campaign file"
        hint="A backup, or a log from the command line. A copy of a campaign that is already here is merged."
        onFile={openLog}
      />
      <a className="button quiet" href={linkTo('workbench', 'balance')}>
        Open the balance workbench
      </a>
      <p className="muted centred">
        A campaign stays on this device unless you share it with your club. No account, no tracking.
      </p>
      {creating.isOpen && (
        <Dialog title="New campaign" onClose={creating.close}>
          <NewCampaign />
        </Dialog>
      )}
    </main>
  );
}
