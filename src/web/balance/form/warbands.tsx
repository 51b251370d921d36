// Who takes part in a study.
import { type ReactNode, use } from 'preact/compat';
import { goodsOf } from '../../../balance/worth/goods.ts';
import { rulebook } from '../../../engine/registry.ts';
import { warbandCalled } from '../../../simulation/fight/plan.ts';
import { Check, ListField, SelectField } from '../../controls/fields.tsx';
import { Segmented } from '../../controls/segmented.tsx';
import { TableContext } from '../../shell/table.ts';
import type { Choice } from './bench.ts';
import type { PartProps } from './part.ts';

const KINDS = ['units', 'weapons', 'armour', 'equipment', 'upgrades', 'skills'];

function Ticks({
  legend,
  choice,
  onChange,
}: {
  legend: string;
  choice: Choice;
  onChange(picked: string[]): void;
}): ReactNode {
  const { common, rare, picked } = choice;
  const ticks = (names: readonly string[]): ReactNode => (
    <div className="ticks">
      {names.map((name) => (
        <Check
          key={name}
          label={name}
          value={picked.includes(name)}
          onChange={(on) => onChange(on ? [...picked, name] : picked.filter((each) => each !== name))}
        />
      ))}
    </div>
  );
  const folded = rare.filter((name) => picked.includes(name)).length;
  return (
    <fieldset>
      <legend>{legend}</legend>
      {ticks(common)}
      {rare.length > 0 && (
        <details>
          <summary>Variants{folded > 0 && ` (${folded} ticked)`}</summary>
          {ticks(rare)}
        </details>
      )}
    </fieldset>
  );
}

function Priced({ setup: { bench, rules, campaign, lists, priced }, change }: PartProps): ReactNode {
  const goods = goodsOf(rulebook(rules).of(warbandCalled(campaign, priced) ?? { faction: priced }));
  return (
    <>
      <SelectField
        label="Whose list"
        options={lists}
        value={priced}
        onChange={(name) => change({ priced: name, of: [] })}
      />
      <ListField
        label="Price only these"
        known={[...KINDS, ...goods.map(({ name }) => name)]}
        value={bench.of}
        onChange={(of) => change({ of: [...of] })}
      />
      <small>Names, or kinds such as weapons. With none, the whole list is priced, which takes minutes.</small>
    </>
  );
}

export function Warbands(props: PartProps): ReactNode {
  const { setup, change } = props;
  const { bench, campaign, warbands, isSeasons } = setup;
  const isOpen = use(TableContext) !== undefined;
  return (
    <section className="card stack">
      <h2>Warbands</h2>
      {isOpen && bench.rules === null && bench.task !== 'factions' && (
        <Segmented
          label="Warbands"
          options={['campaign', 'starters']}
          value={bench.field}
          show={(field) => (field === 'campaign' ? "This campaign's" : isSeasons ? 'Starters' : 'Factions')}
          onChange={(field) => change({ field, against: null, of: [] })}
        />
      )}
      {bench.task === 'worth' && <Priced {...props} />}
      {bench.task === 'worth' && (
        <Ticks legend="Against" choice={warbands} onChange={(against) => change({ against })} />
      )}
      {bench.task === 'factions' && (
        <Ticks legend="Factions to rank" choice={warbands} onChange={(factions) => change({ factions })} />
      )}
      {isSeasons && !campaign && (
        <Ticks legend="Starter warbands" choice={warbands} onChange={(starters) => change({ starters })} />
      )}
      {isSeasons && campaign && <p className="muted">Each trial plays on from where the campaign stands now.</p>}
    </section>
  );
}
