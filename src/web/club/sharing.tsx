// Putting a campaign on the server that this app came from, and taking it off.
import type { ReactNode } from 'preact/compat';
import { publish } from '../../club/joining.ts';
import { plural } from '../../text/words.ts';
import { Confirm } from '../controls/confirm.tsx';
import { Form, TextField } from '../controls/fields.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { relist } from '../storage/library.ts';
import { here, hostSecret, withToken } from './address.ts';
import type { Club } from './shared-session.ts';

export function Publish(): ReactNode {
  const { listing, run } = useTable();
  const { value: name, set: setName } = useDraft('organiser', '');
  const secret = hostSecret();
  const share = (): Promise<boolean> =>
    run((open) =>
      withToken(`publish:${listing.key}`, async (token) => {
        const log = new TextDecoder().decode(await open.store.read());
        const { seat } = await publish(
          { base: here(), secret: secret ?? '' },
          { title: listing.title, name, token, log },
        );
        await relist(listing.key, { seat });
      }),
    );
  return (
    <section className="card stack tight">
      <h2>Share with your club</h2>
      {secret ? (
        <Form long onSubmit={share}>
          <p className="muted">
            Everybody plays on their own phone, and sees the others' results arrive. You will be its organiser.
          </p>
          <TextField label="Your name" maxLength={60} value={name} onChange={setName} />
          <button type="submit" className="primary" disabled={!name.trim()}>
            Publish this campaign
          </button>
        </Form>
      ) : (
        <p className="muted">
          Run <code>warledger serve DIR</code> with <code>--host</code> on any computer, and open the host link that it
          prints. At that address, open this campaign's file and publish it here.
        </p>
      )}
    </section>
  );
}

export function Unshare({ club: { phone, sync } }: { club: Club }): ReactNode {
  const { listing, organises, run } = useTable();
  const asking = useDialog('unshare');
  const { outbox, refused } = phone.seat;
  const isCutOff = ['gone', 'unknown'].includes(sync.contact.state);
  if (!organises && !isCutOff) return null;
  const leave = (): Promise<boolean> =>
    run(async () => {
      if (!isCutOff) {
        await sync.send();
        await sync.pull();
        await sync.line.ask('DELETE', '');
      }
      await phone.keepUnsent();
      await relist(listing.key, { seat: undefined });
    });
  const action = isCutOff ? 'Keep it on this device alone' : 'Take it off the server';
  return (
    <>
      <button type="button" className="quiet" onClick={() => asking.open()}>
        {action}
      </button>
      <Confirm dialog={asking} title={`${action}?`} action={action} onConfirm={leave}>
        <p>Every member keeps their own copy, which then goes its own way. Copies can be merged as files.</p>
        {outbox.length > 0 && <p>What is waiting to be sent stays in yours, as far as it still fits the campaign.</p>}
        {refused.length > 0 && (
          <p className="caution">The list of {plural(refused.length, 'refused thing')} is discarded.</p>
        )}
      </Confirm>
    </>
  );
}
