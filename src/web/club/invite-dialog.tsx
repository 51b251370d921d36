import { type ReactNode, useRef } from 'preact/compat';
import { encode } from 'uqr';
import { linkText } from '../../club/links.ts';
import type { Invitation } from '../../club/members.ts';
import type { Seat } from '../../club/seat.ts';
import { Refusal } from '../../validation/refusal.ts';
import { Dialog } from '../controls/dialog.tsx';
import { attempt, notify } from '../shell/notices.tsx';

const ABOUT = {
  player: ['Invite players', 'Anybody with this link can join as a player for two weeks. Post it in the club chat.'],
  organiser: ['Invite an organiser', 'This link works once, within a week. Send it to that person alone.'],
  device: ['Add a device', 'Open this link on the other device within two days. It works once.'],
  viewer: ['A link for viewers', 'It shows the standings, rosters and chronicle until you withdraw it.'],
} as const;

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

export interface MadeInvite {
  kind: Invitation['kind'];
  secret: string;
}

export function InviteDialog({ seat, made, onClose }: { seat: Seat; made: MadeInvite; onClose(): void }): ReactNode {
  const { kind, secret } = made;
  const link = linkText(seat.base, { kind: kind === 'viewer' ? 'view' : 'join', campaign: seat.campaign, secret });
  const [title, about] = ABOUT[kind];
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    field.current?.select();
    // A page served over plain HTTP, as on a club's own network, has no `navigator.clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand('copy')) throw new Refusal('this browser would not copy it. Copy it from its box.');
    notify('news', ['Copied.']);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{about} It is shown only now.</p>
      {/^(127\.|localhost$|\[::1\]$)/.test(new URL(link).hostname) && (
        <p className="caution">
          This address works only on this computer. Serve with <code>--host</code>, and open the app at the address that
          it prints.
        </p>
      )}
      <QrCode text={link} />
      <div className="dialog-foot">
        <input
          ref={field}
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" className="primary" onClick={() => attempt(copy)}>
          Copy the link
        </button>
      </div>
    </Dialog>
  );
}
