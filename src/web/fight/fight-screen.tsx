import type { ReactNode } from 'preact/compat';
import { hasProfiles } from '../../games/battles.ts';
import { listed } from '../../text/words.ts';
import { ScenarioField, TacticField } from '../balance/form/table-fields.tsx';
import { SelectField } from '../controls/fields.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useOwner } from '../shell/owner.tsx';
import { useRemembered } from '../shell/remembered.ts';
import { useTable } from '../shell/table.ts';
import { Attack } from './attack.tsx';
import { GameOdds } from './game-odds.tsx';
import { entrantsOf, type Matchup, orderOf, usualSides } from './matchup.ts';
import { Replay } from './replay.tsx';

const VIEWS = ['odds', 'replay', 'attack'] as const;

function Game({ warband }: { warband: string }): ReactNode {
  const { campaign, listing } = useTable();
  const { playing } = useOwner();
  const [view, setView] = useRemembered<(typeof VIEWS)[number]>(`fight:${listing.key}`, () => 'odds');
  const entrants = entrantsOf(campaign);
  const usual = usualSides(campaign, entrants, warband || playing?.id);
  // Another warband or a new fixture starts afresh.
  const draft = useDraft<Matchup>('fight', { sides: usual, tactics: ['', ''], scenario: '' }, usual.join());
  const { tactics, scenario } = draft.value;
  const [first, second] = draft.value.sides.map(
    (id, i) => entrants.find((each) => each.id === id) ?? entrants.find((each) => each.id === usual[i]),
  );
  if (!first || !second) return <p>Add a warband first.</p>;
  const options = entrants.map(({ id, label }): [string, string] => [id, label]);
  const order = orderOf([first.name, second.name], draft.value);
  const busy = campaign.prompts().filter(({ warbandId }) => warbandId === first.id || warbandId === second.id);
  return (
    <>
      <div className="pair rivals">
        <SelectField
          label="Warband"
          options={options}
          value={first.id}
          onChange={(id) => draft.change({ sides: [id, second.id] })}
        />
        <SelectField
          label="Opponent"
          options={options}
          value={second.id}
          onChange={(id) => draft.change({ sides: [first.id, id] })}
        />
      </div>
      <Segmented label="What to see" options={VIEWS} value={view} onChange={setView} />
      {busy.length > 0 && (
        <p className="caution">
          Rolls or choices still wait for {listed(busy.map(({ warband: name }) => name))}. What they bring is not
          counted here.
        </p>
      )}
      {view === 'odds' && <GameOdds order={order} />}
      {view === 'replay' && <Replay order={order} />}
      {view === 'attack' && <Attack order={order} basis={`${first.id},${second.id}`} />}
      {view !== 'attack' && (
        <section className="card stack">
          <h2>How it is played</h2>
          <div className="pair">
            <ScenarioField
              rules={campaign.rules}
              value={scenario}
              onChange={(name) => draft.change({ scenario: name })}
            />
            <TacticField
              label="The warband's tactics"
              value={tactics[0]}
              onChange={(name) => draft.change({ tactics: [name, tactics[1]] })}
            />
            <TacticField
              label="The opponent's tactics"
              value={tactics[1]}
              onChange={(name) => draft.change({ tactics: [tactics[0], name] })}
            />
          </div>
        </section>
      )}
    </>
  );
}

export function FightScreen({ warband }: { warband: string }): ReactNode {
  const { rules } = useTable().campaign;
  return (
    <div className="stack">
      <h1>Before a game</h1>
      {hasProfiles(rules) ? (
        <Game warband={warband} />
      ) : (
        <p>{rules.name} has no unit profiles, so its battles cannot be played out.</p>
      )}
    </div>
  );
}
