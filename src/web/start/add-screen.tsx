import { ChevronRight, Hammer, Plus } from 'lucide-preact';
import { type ReactNode, useState } from 'preact/compat';
import type { Roster } from '../../commands/roster-form.ts';
import { starterFactions, starterNames, starterRoster } from '../../commands/starters.ts';
import { plural } from '../../text/words.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Check } from '../controls/fields.tsx';
import { FileDrop } from '../controls/file-drop.tsx';
import { useDraft } from '../shell/drafts.ts';
import { notify } from '../shell/notices.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { go, useDialog, useRoute } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import type { Building } from './builder.tsx';
import { freeName } from './free-name.ts';
import type { Importing } from './importing.ts';

const Builder = onDemand(async () => (await import('./builder.tsx')).Builder);
const ImportPreview = onDemand(async () => (await import('./import-preview.tsx')).ImportPreview);

export function AddScreen(): ReactNode {
  const { campaign, run, link } = useTable();
  const { state } = campaign.position();
  const { warbands } = state;
  const { rules } = campaign;
  const { screen } = useRoute();
  const late = useDraft('latecomer', false);
  const built = useDraft<Building>('builder', { name: '', musters: {} });
  const imported = useDraft<Importing | null>('import', null);
  const [building, importing] = [useDialog('build'), useDialog('import')];
  const [unfolded, setUnfolded] = useState(false);
  const underWay = warbands.some(({ games }) => games > 0);
  const latecomer = underWay && late.value;
  const starters = starterFactions(rules);
  const variants = starterNames(rules).slice(starters.length);
  // An empty campaign shows this screen under any address. Stay on it for the next warband.
  const stay = (): unknown => screen === 'add' || go(link('add'), { replace: true });

  /** A roster from a `form` has had its warnings shown already. */
  const add = async (roster: Roster, form?: { discard(): void; close(): void }): Promise<void> => {
    stay();
    const stored = await run(async (open) => {
      const { warnings } = await open.add(roster, { latecomer });
      const behind = underWay && !roster.games ? ' with no catch-up. For that, undo and tick Latecomer' : '';
      const how = latecomer ? ' as a latecomer' : behind;
      const unseen = form ? [] : warnings;
      notify(unseen.length > 0 ? 'warning' : 'news', [`${roster.name} joins the campaign${how}.`, ...unseen]);
    });
    if (!stored) return;
    late.discard();
    form?.close();
    form?.discard();
  };
  const read = async (file: File): Promise<void> => {
    const { readRosters } = await import('./read-rosters.ts');
    imported.set({ rosters: await readRosters(file, state), picked: 0, answers: {} });
    stay();
    importing.open();
  };
  const starter = (kind: string): ReactNode => {
    const roster = starterRoster(rules, kind);
    return (
      <button
        type="button"
        className="option"
        key={kind}
        onClick={() => add({ ...roster, name: freeName(roster.name, state) })}
      >
        <span className="named">
          <strong>{roster.name}</strong>
          <small>
            {kind}, {plural(roster.fighters.length, 'fighter')}
          </small>
        </span>
        <Plus />
      </button>
    );
  };

  return (
    <div className="stack narrow">
      <h1>Add a warband</h1>
      {underWay && <Check label="Latecomer" hint="Grants the rules' catch-up" value={latecomer} onChange={late.set} />}
      <FileDrop
        label="Drop in a roster"
        hint="New Recruit, BattleScribe, Trench Companion, a spreadsheet, YAML or JSON"
        onFile={read}
      />
      {imported.value && (
        <button type="button" className="option suggested" onClick={() => importing.open()}>
          <span className="named">
            <strong>Carry on with {imported.value.rosters[imported.value.picked]?.roster.name}</strong>
            <small>It has been read, and is not added yet</small>
          </span>
          <ChevronRight />
        </button>
      )}
      <button
        type="button"
        className={built.begun ? 'option suggested' : 'option'}
        onClick={() => {
          stay();
          building.open();
        }}
      >
        <span className="named">
          <strong>Build from the unit list</strong>
          <small>
            {built.begun
              ? 'Carry on with the warband that you began'
              : 'Pick a faction, then its fighters and their kit'}
          </small>
        </span>
        <Hammer />
      </button>
      {starters.length > 0 && <h2>Or take a starter warband</h2>}
      <div className="options">{starters.map(starter)}</div>
      {variants.length > 0 && (
        <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
          <summary>Starters of the variants ({variants.length})</summary>
          {unfolded && <div className="options">{variants.map(starter)}</div>}
        </details>
      )}
      {warbands.length > 0 && (
        <>
          <section className="card stack tight">
            <h2>In the campaign</h2>
            <div className="row">
              {warbands.map(({ id, name }) => (
                <a key={id} className="button token" href={link('rosters', id)}>
                  {name}
                </a>
              ))}
            </div>
          </section>
          <div className="dock">
            <a className="button primary" href={link('battle')}>
              Record a battle
            </a>
          </div>
        </>
      )}

      {building.isOpen && (
        <Dialog title="Build a warband" onClose={building.close}>
          <Builder draft={built} latecomer={latecomer} onDone={(roster) => add(roster, { ...built, ...building })} />
        </Dialog>
      )}
      {importing.isOpen && imported.value && (
        <Dialog title="Check the roster" onClose={importing.close}>
          <ImportPreview
            draft={imported}
            latecomer={latecomer}
            onDone={(roster) => add(roster, { ...imported, ...importing })}
          />
        </Dialog>
      )}
    </div>
  );
}
