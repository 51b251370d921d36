import type { ReactNode } from 'preact/compat';
import type { Seat } from '../../club/seat.ts';
import type { BattleReport } from '../../roster/report.ts';
import { capital, listed, plural } from '../../text/words.ts';
import { BattleForm } from '../battle/battle-form.tsx';
import { missingFrom } from '../battle/draft-report.ts';
import { byIds } from '../battle/report-ids.ts';
import { Confirm } from '../controls/confirm.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Lines } from '../controls/lines.tsx';
import { useDraft } from '../shell/drafts.ts';
import { notify } from '../shell/notices.tsx';
import { useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { screenWords } from '../shell/wording.ts';
import { cutOffText, wasEarly } from './sending.tsx';
import type { Club } from './shared-session.ts';

type Refused = Seat['refused'][number];

/** A refused report, back in its form. Once it is in, the rolls that followed it are played again. */
function MendDialog({
  club: { phone },
  refused,
  onClose,
}: {
  club: Club;
  refused: Refused;
  onClose(): void;
}): ReactNode {
  const { campaign, organises, mine, run } = useTable();
  const { state } = campaign.position();
  const { id, command } = refused.order;
  const report = command.report as BattleReport;
  const draft = useDraft(`mend:${id}`, byIds(state, report));
  const missing = missingFrom(state, report);
  const orders = phone.seat.refused.map(({ order }) => order);
  const after = orders.slice(orders.findIndex((order) => order.id === id) + 1);
  const next = after.findIndex((order) => order.command.type === 'battle');
  // A later report is mended in its turn, so that none is recorded unseen.
  const following = (next < 0 ? after : after.slice(0, next)).flatMap((order) =>
    ['answer', 'batch', 'finish'].includes(order.command.type) ? order.id : [],
  );
  const send = async (mended: BattleReport): Promise<void> => {
    const sent = await run(async (open) => {
      const { warnings } = await open.battle(mended);
      await phone.discard([id]);
      await phone.tryAgain(following);
      notify(warnings.length > 0 ? 'warning' : 'news', [
        'The report is in, with the rolls that still fit.',
        ...warnings,
      ]);
    });
    if (!sent) return;
    draft.discard();
    onClose();
  };
  return (
    <Dialog title="Mend the report" onClose={onClose}>
      <p className="caution">
        {missing.length > 0
          ? `${listed(missing)} ${missing.length > 1 ? 'are' : 'is'} no longer on the roster, and so left out. The rest is as you filed it.`
          : `${screenWords(refused.reason)} If somebody has filed this game for you, discard it instead.`}
      </p>
      <BattleForm
        {...{ state, draft }}
        own={organises ? undefined : state.warbands.flatMap((each) => (mine.includes(each.id) ? each.name : []))}
        action="Send it again"
        onDone={send}
      />
    </Dialog>
  );
}

function RefusedList({ club }: { club: Club }): ReactNode {
  const { campaign, organises, mine, link, run } = useTable();
  const { phone } = club;
  const { refused } = phone.seat;
  const [mending, discarding] = [useDialog('mend'), useDialog('discard')];
  const battles = refused.filter(({ order }) => order.command.type === 'battle');
  const mended = battles.find(({ order }) => order.id === mending.about);
  const [battle] = battles;
  const waiting = campaign
    .prompts()
    .find(({ warbandId }) => mine.includes(warbandId) || (organises && mine.length === 0));
  const advice = (): string => {
    if (battle) return 'Mend the report, and the rolls that followed it are played again.';
    if (waiting)
      return `${waiting.warband} has something new to answer. Once one of these is asked again, you are offered your answer to it.`;
    return 'Nothing is waiting for an answer, so any that is refused again can be discarded.';
  };
  const again = (): Promise<boolean> =>
    run(async () => {
      await phone.tryAgain();
      notify('news', [`${refused.length - phone.seat.refused.length} of ${refused.length} went through.`]);
    });
  return (
    <section className="card stack tight" aria-label="Refused">
      <h2>Refused, and kept here</h2>
      <p>
        The campaign changed before {refused.length > 1 ? 'these' : 'this'} reached the server. {advice()}
      </p>
      {battle ? (
        <button type="button" className="primary" onClick={() => mending.open(battle.order.id)}>
          Mend the report
        </button>
      ) : (
        waiting && (
          <a className="button primary" href={link('play', waiting.warbandId)}>
            Answer what is waiting
          </a>
        )
      )}
      <ol className="ruled">
        {refused.map(({ order, text, reason }) => (
          <li key={order.id} className="named">
            {capital(text)}
            <small>{wasEarly({ reason }) ? 'This is not being asked just now.' : screenWords(reason)}</small>
          </li>
        ))}
      </ol>
      <div className="pair close">
        <button type="button" onClick={again}>
          Try again
        </button>
        <button type="button" onClick={() => discarding.open()}>
          Discard {refused.length > 1 ? 'them' : 'it'}
        </button>
      </div>
      {mended && <MendDialog club={club} refused={mended} onClose={mending.close} />}
      <Confirm
        dialog={discarding}
        title={`Discard ${plural(refused.length, 'thing')} that you played?`}
        action="Discard for good"
        onConfirm={() => run(() => phone.discard(refused.map(({ order }) => order.id)))}
      >
        <Lines lines={refused.map(({ text }) => text)} />
      </Confirm>
    </section>
  );
}

/** What the server has yet to take, and what it would not. */
export function Outbox({ club }: { club: Club }): ReactNode {
  const { outbox, refused } = club.phone.seat;
  const cutOff = cutOffText(club);
  return (
    <>
      {cutOff && <p className="caution">{cutOff}</p>}
      {refused.length > 0 && <RefusedList club={club} />}
      {outbox.length > 0 && club.sync.contact.state !== 'live' && (
        <details className="card">
          <summary>{outbox.length} waiting to be sent</summary>
          <Lines lines={outbox.map(({ text }) => text)} />
        </details>
      )}
    </>
  );
}
