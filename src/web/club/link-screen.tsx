// Where a host's link, an invite or a viewer's link leads.
import { type ReactNode, useState } from 'preact/compat';
import { type Invited, join } from '../../club/joining.ts';
import { Line } from '../../club/line.ts';
import { linkText, readLink } from '../../club/links.ts';
import type { Seat } from '../../club/seat.ts';
import { Form, TextField } from '../controls/fields.tsx';
import { useDraft } from '../shell/drafts.ts';
import { attempt, notify } from '../shell/notices.tsx';
import { go, linkTo } from '../shell/route.ts';
import { guarding } from '../shell/tap-guard.tsx';
import { keepCampaign, listCampaigns, relist } from '../storage/library.ts';
import { here, rememberHost, withToken } from './address.ts';
import { useReply } from './asking.ts';
import { ViewerScreen } from './viewer-screen.tsx';

interface PageProps {
  title: string;
  /** Whether going to the start screen is the next thing to do. */
  leadsHome?: boolean;
  children: ReactNode;
}

function Page({ title, leadsHome = false, children }: PageProps): ReactNode {
  return (
    <main className="home stack">
      <h1>{title}</h1>
      {children}
      <a className={leadsHome ? 'button large primary' : 'button quiet'} href="#/">
        {leadsHome ? 'Start or open a campaign' : 'The campaigns on this device'}
      </a>
    </main>
  );
}

function HostScreen({ secret }: { secret: string }): ReactNode {
  const { reply, fault } = useReply(async () => {
    const listed = await new Line({ base: here(), token: secret }).ask<{
      campaigns: { campaign: string; title: string; closed: boolean }[];
    }>('GET', '');
    rememberHost(secret);
    return listed.campaigns;
  });
  const organise = async (campaign: string, reopen: boolean): Promise<void> => {
    const line = new Line({ base: here(), campaign, token: secret });
    const invite = await line.ask<{ secret: string }>('POST', '/invites', { kind: 'organiser', reopen });
    go(linkText('', { kind: 'join', campaign, secret: invite.secret }));
  };
  return (
    <Page title="You host this server" leadsHome={reply !== undefined}>
      {fault && <p role="alert">{fault}</p>}
      {reply && <p>To share a campaign, start or open it on this device, and publish it from its League screen.</p>}
      {reply?.map(({ campaign, title, closed }) => (
        <div className="card line" key={campaign}>
          <strong>{title}</strong>
          <button type="button" onClick={() => guarding(attempt(() => organise(campaign, closed)))}>
            {closed ? 'Put it back on the server' : 'Join as an organiser'}
          </button>
        </div>
      ))}
    </Page>
  );
}

/** Only the server's own word counts, so a device that is merely offline is still signed in. */
function isSignedOut(seat: Seat): Promise<boolean> {
  return new Line(seat).ask('GET', '/club').then(
    () => false,
    ({ code }) => code === 'unknown',
  );
}

function JoinScreen({ campaign, secret }: { campaign: string; secret: string }): ReactNode {
  const base = here();
  const { value: name, set: setName, discard } = useDraft('join', '', campaign);
  const [busy, setBusy] = useState(false);
  const { reply, fault } = useReply(async () => {
    const invite = new Line({ base, campaign, token: secret });
    const own = (await listCampaigns()).find(({ seat }) => seat?.base === base && seat.campaign === campaign);
    // People open the link in the club's chat again to get back in. A device that was signed out needs it anew.
    if (own?.seat && !(await isSignedOut(own.seat))) {
      const { kind } = await invite.ask<Invited>('GET', '/invite').catch(() => ({ kind: undefined }));
      const promotes = kind === 'organiser' && own.seat.view.you.role === 'player';
      if (promotes) await invite.ask('POST', '/members', { token: own.seat.token });
      go(linkTo(own.key, 'play'), { replace: true });
      if (promotes) notify('news', ['You are now an organiser.']);
      return undefined;
    }
    return { own, ...(await invite.ask<Invited>('GET', '/invite')) };
  });
  const enter = async (): Promise<void> => {
    const key = await withToken(`join:${secret.slice(0, 8)}`, async (token) => {
      const { seat, log } = await join({ base, campaign, secret }, { name: name.trim() || undefined, token });
      const { own } = reply ?? {};
      const same = own?.seat?.view.you.id === seat.view.you.id;
      const kept = own?.key ?? (await keepCampaign(seat.view.title, new TextEncoder().encode(log)));
      // Play that never reached the server is not lost with the old token.
      const unsent = own?.seat?.outbox ?? [];
      const refused = [
        ...(own?.seat?.refused ?? []),
        ...(same ? [] : unsent.map((sent) => ({ ...sent, reason: 'this device was signed out.' }))),
      ];
      await relist(kept, { seat: { ...seat, outbox: same ? unsent : [], refused } });
      return kept;
    });
    discard();
    go(linkTo(key, 'league'), { replace: true });
  };
  const submit = async (): Promise<void> => {
    setBusy(true);
    await attempt(enter);
    setBusy(false);
  };
  const needsName = reply?.kind !== 'device';
  return (
    <Page title={reply ? `Join ${reply.title}` : 'Join a campaign'}>
      {fault && <p role="alert">{fault}</p>}
      {reply && (
        <Form onSubmit={submit}>
          {needsName ? (
            <TextField label="Your name" maxLength={60} value={name} onChange={setName} />
          ) : (
            <p>This device will play as {reply.name}.</p>
          )}
          <button type="submit" className="large primary" disabled={busy || (needsName && !name.trim())}>
            {reply.kind === 'organiser' ? 'Join as an organiser' : 'Join'}
          </button>
        </Form>
      )}
    </Page>
  );
}

export default function LinkScreen(): ReactNode {
  const link = readLink(location.hash);
  if (!link)
    return (
      <Page title="This link is not whole">
        <p>Part of it is missing. Copy it again, or scan its QR code.</p>
      </Page>
    );
  if (link.kind === 'host') return <HostScreen secret={link.secret} />;
  return link.kind === 'join' ? <JoinScreen {...link} /> : <ViewerScreen {...link} />;
}
