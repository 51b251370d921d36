import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Roster } from '../../commands/roster-form.ts';
import { rulebook } from '../../engine/registry.ts';
import { priceText } from '../../rules/currencies.ts';
import { Form, Removable, SelectField, TextField } from '../controls/fields.tsx';
import { useTable } from '../shell/table.ts';
import { Enlistment } from './enlistment.tsx';

interface Recruit {
  row: number;
  name: string;
  unit: string;
  kit: readonly string[];
}

export function Builder({ latecomer, onDone }: { latecomer: boolean; onDone(roster: Roster): void }): ReactNode {
  const book = rulebook(useTable().campaign.rules);
  const [name, setName] = useState('');
  const [faction, setFaction] = useState(book.factions.names[0] ?? '');
  const [patron, setPatron] = useState('');
  const [recruits, setRecruits] = useState<Recruit[]>([]);
  const list = book.factions.get(faction);
  const patrons = book.patrons.all.filter(({ factions }) =>
    factions.some((each) => book.keyOf(each) === book.keyOf(faction)),
  );
  const roster: Roster = {
    name: name.trim() || 'My warband',
    faction: faction || undefined,
    patron: patron || undefined,
    fighters: recruits.map(({ name: own, unit, kit }) => ({ name: own.trim() || undefined, unit, kit: [...kit] })),
  };
  const hire = (unit: string): void => {
    const row = (recruits.at(-1)?.row ?? 0) + 1;
    setRecruits([...recruits, { row, name: '', unit, kit: list?.units.get(unit)?.loadout ?? [] }]);
  };

  return (
    <Form long onSubmit={() => onDone(roster)}>
      <TextField label="Warband name" placeholder="My warband" value={name} onChange={setName} />
      <div className="pair">
        <SelectField
          label="Faction"
          options={book.factions.names}
          value={faction}
          onChange={(picked) => {
            setFaction(picked);
            setPatron('');
          }}
        />
        <SelectField
          label="Patron"
          options={[['', 'None'], ...patrons.map((each) => each.name)]}
          value={patron}
          onChange={setPatron}
        />
      </div>
      <h3>Tap a unit to hire one</h3>
      <div className="options small">
        {list?.units.all.map((unit) => {
          const hired = recruits.filter((recruit) => recruit.unit === unit.name).length;
          return (
            <button type="button" className="option" key={unit.name} onClick={() => hire(unit.name)}>
              <span className="named">
                <strong>{unit.name}</strong>
                <small>
                  {priceText(unit)}
                  {unit.elite && ', ELITE'}
                  {unit.max !== undefined && `, max\u00a0${unit.max}`}
                </small>
              </span>
              {hired > 0 && <span className="badge gold">{hired}</span>}
            </button>
          );
        })}
      </div>
      {recruits.map((recruit, i) => {
        const change = (changes: Partial<Recruit>): void => setRecruits(recruits.with(i, { ...recruit, ...changes }));
        return (
          <div className="card stack tight" key={recruit.row}>
            <div className="joined">
              <TextField
                label={`${recruit.unit}'s name`}
                placeholder={recruit.unit}
                value={recruit.name}
                onChange={(typed) => change({ name: typed })}
              />
              <button
                type="button"
                aria-label={`Dismiss ${recruit.name || recruit.unit}`}
                onClick={() => setRecruits(recruits.toSpliced(i, 1))}
              >
                <Trash2 />
              </button>
            </div>
            <SelectField
              label="Kit"
              value=""
              options={[
                ['', 'Add…'],
                ...(list?.kit.all ?? []).map((item): [string, string] => [
                  item.name,
                  `${item.name} (${priceText(item)})`,
                ]),
              ]}
              onChange={(item) => change({ kit: [...recruit.kit, item] })}
            />
            <Removable value={recruit.kit} onChange={(kit) => change({ kit })} />
          </div>
        );
      })}
      {recruits.length > 0 && <Enlistment roster={roster} latecomer={latecomer} />}
    </Form>
  );
}
