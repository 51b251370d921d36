import { BookOpen, Pencil, Plus, Printer, RefreshCw, Store, Swords } from 'lucide-preact';
import type { ReactNode } from 'preact/compat';
import { turnOf } from '../../engine/turn.ts';
import { byId, everyFighter } from '../../roster/state.ts';
import { must } from '../../validation/refusal.ts';
import { OpenBattles } from '../battle/open-battles.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { FightLink } from '../fight/fight-link.tsx';
import { attempt } from '../shell/notices.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { useOwner } from '../shell/owner.tsx';
import { useProfiles } from '../shell/profiles.ts';
import { go, useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { Sheet } from './sheet.tsx';
import { Standings } from './standings.tsx';

const RosterDialog = onDemand(async () => (await import('./roster-dialog.tsx')).RosterDialog, null);

export function RostersScreen({ warband: asked }: { warband: string }): ReactNode {
  const { campaign, link, run, organises, mine } = useTable();
  const { playing } = useOwner();
  const { warbands } = campaign.position().state;
  const warband = byId(warbands, asked) ?? playing ?? must(warbands[0], 'a warband');
  const which = { warband: warband.name };
  const [view] = (useProfiles()?.profiledRosters(campaign, which) ?? campaign.roster(which)).warbands;
  const dialog = useDialog('roster');
  // The address names the warband too, so that a form can never save to another.
  const show = (form: string, fighter = ''): void => dialog.open([form, warband.id, fighter].join('/'));
  const [form = '', ofWarband, ofFighter] = dialog.about?.split('/') ?? [];
  const fighter = byId(everyFighter(warband), ofFighter);
  const opened = ofWarband === warband.id && (fighter || !ofFighter);
  const editable = organises || mine.includes(warband.id);
  const print = async (): Promise<void> => (await import('../campaign/papers.ts')).printRoster(campaign, warband.name);
  const shops = !warband.withdrawn && turnOf(campaign.position().state, warband.id).book.plays('quartermaster');
  const shop = async (): Promise<void> => {
    if (warband.visits?.length || (await run((open) => open.shop(warband.name)))) go(link('play', warband.id));
  };

  const actions = (
    <div className="row">
      {editable && (
        <>
          <button type="button" onClick={() => show('adjust')}>
            <Pencil /> Adjust
          </button>
          <button type="button" onClick={() => show('recruit')}>
            <Plus /> Recruit
          </button>
        </>
      )}
      <button type="button" onClick={() => attempt(print)}>
        <Printer /> Print
      </button>
      {!warband.withdrawn && (
        <button type="button" onClick={() => show('fielded')}>
          <Swords /> Game sheet
        </button>
      )}
      {!warband.withdrawn && <FightLink warband={warband.id} />}
      {editable && shops && (
        <button type="button" onClick={shop}>
          <Store /> Shop
        </button>
      )}
      {editable && !warband.withdrawn && (
        <button type="button" onClick={() => show('refresh')}>
          <RefreshCw /> Refresh
        </button>
      )}
    </div>
  );
  return (
    <div className="stack">
      <div className="line">
        <h1>Rosters</h1>
        <a className="button quiet" href={link('add')}>
          <Plus /> Add a warband
        </a>
      </div>
      <Segmented
        strip
        label="Warband"
        options={warbands.map(({ id }) => id)}
        value={warband.id}
        show={(id) => byId(warbands, id)?.name}
        onChange={(id) => go(link('rosters', id), { replace: true })}
      />
      <Sheet
        warband={must(view, 'a roster')}
        actions={actions}
        fighterActions={({ id, name }) => (
          <span className="tools">
            <button type="button" className="tick" aria-label={`${name}'s career`} onClick={() => show('career', id)}>
              <BookOpen />
              Career
            </button>
            {editable && (
              <button type="button" className="tick" aria-label={`Adjust ${name}`} onClick={() => show('adjust', id)}>
                <Pencil />
                Adjust
              </button>
            )}
          </span>
        )}
      />
      <Standings table={campaign.leagueTable()} />
      <OpenBattles />
      {editable && !warband.withdrawn && (
        <details>
          <summary>Leaving the campaign?</summary>
          <div className="stack tight">
            <p className="muted">A withdrawn warband keeps its results and holds nobody up. Undo brings it back.</p>
            <button type="button" onClick={() => run((open) => open.withdraw(warband.name))}>
              Withdraw {warband.name}
            </button>
          </div>
        </details>
      )}
      {opened && <RosterDialog {...{ form, warband, fighter }} onClose={dialog.close} />}
    </div>
  );
}
