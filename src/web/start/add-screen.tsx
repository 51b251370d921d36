import { Hammer, Plus } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Roster } from '../../commands/roster-form.ts';
import { starterFactions, starterNames, starterRoster } from '../../commands/starters.ts';
import { plural } from '../../text/words.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Check, SelectField } from '../controls/fields.tsx';
import { FileDrop } from '../controls/file-drop.tsx';
import { notify } from '../shell/notices.tsx';
import { go } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { Builder } from './builder.tsx';

const ImportPreview = lazy(() => import('./import-preview.tsx'));

/** A second player may take the same starter. */
function underFreeName(roster: Roster, taken: readonly string[]): Roster {
  let name = roster.name;
  for (let n = 2; taken.includes(name); n++) name = `${roster.name} ${n}`;
  return { ...roster, name };
}

export function AddScreen(): ReactNode {
  const { campaign, run, link } = useTable();
  const { warbands } = campaign.position().state;
  const { rules } = campaign;
  const [latecomer, setLatecomer] = useState(false);
  const [adding, setAdding] = useState<File | 'built'>();
  const names = warbands.map(({ name }) => name);
  const starters = starterFactions(rules);
  const variants = starterNames(rules).slice(starters.length);

  const add = async (roster: Roster): Promise<void> => {
    // An empty campaign shows this screen under any address. Stay on it for the next warband.
    go(link('add'), { replace: true });
    const stored = await run(async (open) => {
      const { warnings } = await open.add(roster, { latecomer });
      notify(warnings.length > 0 && !adding ? 'warning' : 'news', [
        `${roster.name} joins the campaign.`,
        ...(adding ? [] : warnings),
      ]);
    });
    if (stored) setAdding(undefined);
  };

  return (
    <div className="stack narrow">
      <h1>Add a warband</h1>
      {warbands.length > 0 && (
        <section className="card stack tight">
          <h2>In the campaign</h2>
          <div className="row">
            {warbands.map(({ id, name }) => (
              <a key={id} className="button token" href={link('rosters', id)}>
                {name}
              </a>
            ))}
          </div>
          <a className="button primary" href={link('battle')}>
            Record a battle
          </a>
        </section>
      )}
      {warbands.some(({ games }) => games > 0) && (
        <Check label="Latecomer" hint="Grants the rules' catch-up" value={latecomer} onChange={setLatecomer} />
      )}
      <FileDrop
        label="Drop in a roster"
        hint="New Recruit, BattleScribe, Trench Companion, a spreadsheet, YAML or JSON"
        onFile={async (file) => setAdding(file)}
      />
      <button type="button" className="option" onClick={() => setAdding('built')}>
        <span className="named">
          <strong>Build from the unit list</strong>
          <small>Pick a faction, then its fighters and their kit</small>
        </span>
        <Hammer />
      </button>
      {starters.length > 0 && <h2>Or take a starter warband</h2>}
      <div className="options">
        {starters.map((faction) => {
          const roster = starterRoster(rules, faction);
          return (
            <button type="button" className="option" key={faction} onClick={() => add(underFreeName(roster, names))}>
              <span className="named">
                <strong>{roster.name}</strong>
                <small>
                  {faction}, {plural(roster.fighters.length, 'fighter')}
                </small>
              </span>
              <Plus />
            </button>
          );
        })}
      </div>
      {variants.length > 0 && (
        <SelectField
          label="Or the starter of a variant"
          options={[['', 'Add…'], ...variants]}
          value=""
          onChange={(variant) => add(underFreeName(starterRoster(rules, variant), names))}
        />
      )}
      {adding && (
        <Dialog
          title={adding === 'built' ? 'Build a warband' : 'Check the roster'}
          onClose={() => setAdding(undefined)}
        >
          <Suspense fallback={<p className="loading">Reading…</p>}>
            {adding === 'built' ? (
              <Builder latecomer={latecomer} onDone={add} />
            ) : (
              <ImportPreview file={adding} latecomer={latecomer} onDone={add} />
            )}
          </Suspense>
        </Dialog>
      )}
    </div>
  );
}
