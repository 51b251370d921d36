// What every screen of a shared campaign shows: whether play is sent, waiting or refused, and what needs a look.
import type { ReactNode } from 'preact/compat';
import { capital } from '../../text/words.ts';
import { useTable } from '../shell/table.ts';
import { screenWords } from '../shell/wording.ts';
import type { Club } from './shared-session.ts';

/** The states of contact that waiting will mend. */
const PASSING = ['connecting', 'offline', 'busy'];

export function sendingText({ phone, sync }: Club): string {
  const { outbox, refused } = phone.seat;
  const { state } = sync.contact;
  const parts = [
    state !== 'live' && (state === 'connecting' ? 'Connecting' : PASSING.includes(state) ? 'Offline' : 'Cut off'),
    outbox.length > 0 && `${outbox.length} waiting`,
    refused.length > 0 && `${refused.length} refused`,
    outbox.length + refused.length === 0 && 'all sent',
  ];
  return capital(parts.filter(Boolean).join(' · '));
}

/** Why the server is out of reach, when waiting will not mend it. */
export function cutOffText({ sync: { contact } }: Club): string | undefined {
  if (contact.state === 'live' || PASSING.includes(contact.state)) return undefined;
  const update = contact.state === 'outdated' ? ' Close every tab of the app and open it again.' : '';
  return `${screenWords(contact.message ?? '')}${update} What you play is kept on this device.`;
}

/** Whether an answer was refused only because its prompt was not being asked. */
export const wasEarly = ({ reason }: { reason: string }): boolean => reason.includes('that prompt has already');

/** A banner over any screen: an earlier answer that fits again, or the way to what has gone wrong. */
export function ClubTrouble(): ReactNode {
  const { campaign, club, link, run } = useTable();
  const due = club?.phone.seat.refused
    .filter(wasEarly)
    .find(({ order }) => campaign.prompts().some(({ key }) => key === order.command.key));
  if (club && due)
    return (
      <button type="button" className="caution trouble" onClick={() => run(() => club.phone.tryAgain([due.order.id]))}>
        You have answered this before: {due.text}. <u>Use that</u>
      </button>
    );
  const refused = club?.phone.seat.refused.length ?? 0;
  const text = refused > 0 ? `The server refused ${refused} of your entries.` : club && cutOffText(club);
  return (
    text && (
      <a className="caution trouble" href={link('league')}>
        {text} <u>See what to do</u>
      </a>
    )
  );
}

/** For the League tab: how many requests and disputes wait for this organiser. */
export function RulingsDue(): ReactNode {
  const { campaign, club, organises } = useTable();
  if (!club || !organises) return null;
  const requests = club.phone.seat.view.corrections.filter(({ status }) => status === 'open');
  const due = requests.length + campaign.openBattles().filter(({ dispute }) => dispute).length;
  return (
    due > 0 && (
      <i className="count" aria-hidden>
        {due}
      </i>
    )
  );
}
