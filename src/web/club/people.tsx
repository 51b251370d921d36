import { type ReactNode, useState } from 'preact/compat';
import type { Invitation } from '../../club/members.ts';
import { byId } from '../../roster/state.ts';
import { listed } from '../../text/words.ts';
import { Names } from '../../views/narrate.ts';
import { Confirm } from '../controls/confirm.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { SelectField } from '../controls/fields.tsx';
import { useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { when } from '../storage/backup.ts';
import { useAsking } from './asking.ts';
import { InviteDialog, type MadeInvite } from './invite-dialog.tsx';
import type { Club } from './shared-session.ts';

const LINK_WORDS: Readonly<Record<Invitation['kind'], string>> = {
  player: 'For players',
  viewer: 'For viewers',
  organiser: 'For an organiser',
  device: 'For a device',
};

export function OwnWarband({ club }: { club: Club }): ReactNode {
  const { campaign, link } = useTable();
  const ask = useAsking(club);
  const { members, you } = club.phone.seat.view;
  const free = campaign
    .position()
    .state.warbands.filter(
      ({ id, withdrawn }) => !withdrawn && !members.some(({ warbands, revoked }) => !revoked && warbands.includes(id)),
    );
  return (
    <section className="card stack tight">
      <h2>{free.length > 0 ? 'Which warband is yours?' : 'You have no warband yet'}</h2>
      {free.map(({ id, name }) => (
        <button
          type="button"
          className="option"
          key={id}
          onClick={() => ask('POST', '/claims', { warband: id, member: you.id })}
        >
          Claim {name}
        </button>
      ))}
      <a className="button primary" href={link('add')}>
        Add my warband
      </a>
    </section>
  );
}

export function People({ club }: { club: Club }): ReactNode {
  const { campaign, organises, run } = useTable();
  const { seat } = club.phone;
  const { you, invites } = seat.view;
  const members = seat.view.members.filter(({ revoked }) => !revoked);
  const { state } = campaign.position();
  const names = new Names(state);
  const ask = useAsking(club);
  const [made, setMade] = useState<MadeInvite>();
  const [inviting, managing, signingOut] = [useDialog('invite'), useDialog('member'), useDialog('sign-out')];
  const managed = byId(members, managing.about);
  const invite = (invitation: Invitation): Promise<boolean> =>
    run(async () => {
      setMade(await club.sync.ask<MadeInvite>('POST', '/invites', invitation));
      // The address says only that it is open, since a link's secret must stay out of the history.
      inviting.open();
    });
  return (
    <section className="card stack tight" aria-label="People">
      <h2>People</h2>
      <ul className="ruled">
        {members.map((member) => (
          <li className="line" key={member.id}>
            <span className="named">
              {member.name}
              {member.id === you.id && ' (you)'}
              <small>
                {[member.role === 'organiser' && 'Organiser', listed(member.warbands.map((id) => names.warband(id)))]
                  .filter(Boolean)
                  .join(' · ') || 'No warband yet'}
              </small>
            </span>
            {organises && member.id !== you.id && (
              <button type="button" aria-label={`Manage ${member.name}`} onClick={() => managing.open(member.id)}>
                Manage
              </button>
            )}
          </li>
        ))}
      </ul>
      <div className="pair close">
        {organises && (
          <>
            <button type="button" className="primary" onClick={() => invite({ kind: 'player' })}>
              Invite players
            </button>
            <button type="button" onClick={() => invite({ kind: 'viewer' })}>
              Link for viewers
            </button>
            <button type="button" onClick={() => invite({ kind: 'organiser' })}>
              Invite an organiser
            </button>
          </>
        )}
        <button type="button" onClick={() => invite({ kind: 'device' })}>
          Add my other device
        </button>
        {(byId(members, you.id)?.devices ?? 0) > 1 && (
          <button type="button" onClick={() => signingOut.open()}>
            Sign out my other devices
          </button>
        )}
      </div>
      {organises && state.warbands.length > 0 && (
        <details>
          <summary>Who plays each warband</summary>
          {state.warbands.map(({ id, name }) => (
            <SelectField
              key={id}
              label={name}
              options={[['', 'Nobody'], ...members.map((member): [string, string] => [member.id, member.name])]}
              value={members.find(({ warbands }) => warbands.includes(id))?.id ?? ''}
              onChange={(member) => ask('POST', '/claims', { warband: id, member: member || null })}
            />
          ))}
        </details>
      )}
      {invites.length > 0 && (
        <details>
          <summary>Open links ({invites.length})</summary>
          {invites.map(({ id, kind, expires }) => (
            <div className="line" key={id}>
              <span className="named">
                {LINK_WORDS[kind]}
                {expires && <small>Until {when(Date.parse(expires))}</small>}
              </span>
              <button type="button" onClick={() => ask('DELETE', `/invites/${id}`)}>
                Withdraw
              </button>
            </div>
          ))}
        </details>
      )}
      {made && inviting.isOpen && <InviteDialog seat={seat} made={made} onClose={inviting.close} />}
      <Confirm
        dialog={signingOut}
        title="Sign out your other devices?"
        action="Sign them out"
        onConfirm={() => invite({ kind: 'device', lost: true })}
      >
        <p>They can send no more play. You get a link to sign one in again.</p>
      </Confirm>
      {managed && (
        <Dialog title={managed.name} onClose={managing.close}>
          <button
            type="button"
            className="option"
            onClick={() => invite({ kind: 'device', member: managed.id, lost: true })}
          >
            <span className="named">
              Replace a lost device
              <small>Signs out all their devices, and makes a link for the new one.</small>
            </span>
          </button>
          <button
            type="button"
            className="option"
            onClick={async () => (await ask('DELETE', `/members/${managed.id}`)) && managing.close()}
          >
            <span className="named">
              Remove from the campaign
              <small>Their warbands and entries stay. The link that they joined by stops working.</small>
            </span>
          </button>
        </Dialog>
      )}
    </section>
  );
}
