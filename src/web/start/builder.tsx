import type { ReactNode } from 'preact/compat';
import { enlist } from '../../commands/enlist.ts';
import { type Founding, founding } from '../../commands/founding.ts';
import type { Roster } from '../../commands/roster-form.ts';
import { rulebook } from '../../engine/registry.ts';
import { patronFault } from '../../roster/legality/patrons.ts';
import type { CampaignState } from '../../roster/state.ts';
import { priceText } from '../../rules/currencies.ts';
import { cleanText } from '../../text/names.ts';
import { plural } from '../../text/words.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Refusal } from '../../validation/refusal.ts';
import { ClearButton } from '../controls/clear-button.tsx';
import { Form, SelectField, TextField } from '../controls/fields.tsx';
import { Cautions } from '../controls/lines.tsx';
import type { Draft } from '../shell/drafts.ts';
import { useTable } from '../shell/table.ts';
import { Enlistment } from './enlistment.tsx';
import { freeName } from './free-name.ts';
import { costText, type Recruit, RecruitCard } from './recruit-card.tsx';

interface Muster {
  variant: string;
  patron: string;
  recruits: Recruit[];
}

export interface Building {
  name: string;
  faction?: string;
  /** By faction, so that a look at another neither keeps the wrong fighters nor loses the right ones. */
  musters: Record<string, Muster>;
}

/** While a name is taken or given twice, the roster is still priced, under stand-in names. */
function judged(state: CampaignState, roster: Roster, latecomer: boolean): Founding & { fault?: string } {
  try {
    return founding(state, roster, latecomer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const fighters = roster.fighters.map(({ unit, kit }) => ({ unit, kit }));
    return {
      ...founding(state, { ...roster, name: freeName('My warband', state), fighters }, latecomer),
      fault: error.message,
    };
  }
}

function Purse({ left }: Pick<Founding, 'left'>): ReactNode {
  return (
    <strong className="purse">
      {left.map(([currency, amount]) => (
        <span key={currency} className={amount < 0 ? 'fault' : ''}>
          {Math.abs(amount)} {currency} {amount < 0 ? 'over' : 'left'}{' '}
        </span>
      ))}
    </strong>
  );
}

interface BuilderProps {
  draft: Draft<Building>;
  latecomer: boolean;
  onDone(roster: Roster): void;
}

export function Builder({ draft, latecomer, onDone }: BuilderProps): ReactNode {
  const { campaign } = useTable();
  const { state } = campaign.position();
  const common = rulebook(campaign.rules);
  const { name, faction = common.factions.names[0] ?? '', musters } = draft.value;
  const muster = musters[faction] ?? { variant: '', patron: '', recruits: [] };
  const { variant, recruits } = muster;
  const change = (changes: Partial<Muster>): void =>
    draft.change({ musters: { ...musters, [faction]: { ...muster, ...changes } } });
  const book = common.of({ faction, variant: variant || null });
  const variants = book.variants.all.filter((each) => common.faction(each.faction) === common.faction(faction));
  const patrons = book.patrons.all.filter((each) => !patronFault(book, each));
  const patron = muster.patron || (book.variant?.patron ?? '');
  const usualName = freeName('My warband', state);
  const roster: Roster = {
    name: cleanText(name) || usualName,
    faction: faction || undefined,
    variant: variant || undefined,
    patron: patron || undefined,
    fighters: recruits.map(({ name: own, unit, kit }) => ({ name: cleanText(own) || undefined, unit, kit: [...kit] })),
  };
  const { fighters, left, warnings, units, offers, fault } = judged(state, roster, latecomer);
  const isAbout = (warning: string, who: string): boolean =>
    ['may ', 'must ', 'is '].some((verb) => warning.startsWith(`${who} ${verb}`)) || warning.startsWith(`${who}: `);
  const general = warnings.filter((warning) => !fighters.some((fighter) => isAbout(warning, fighter.name)));
  const hire = (unit: string, kit: string[]): void =>
    change({ recruits: [...recruits, { row: (recruits.at(-1)?.row ?? 0) + 1, name: '', unit, kit }] });
  const faulty = recruits.length > 0 && warnings.length > 0;

  return (
    <Form long onSubmit={() => onDone(roster)}>
      <div className="joined">
        <TextField
          label="Warband name"
          placeholder={usualName}
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={(name) => draft.change({ name })}
        />
        <ClearButton draft={draft} />
      </div>
      <div className="pair">
        <SelectField
          label="Faction"
          options={book.factions.names}
          value={faction}
          onChange={(faction) => draft.change({ faction })}
        />
        {variants.length > 0 && (
          <SelectField
            label="Variant"
            options={[['', 'None'], ...variants.map((each) => each.name)]}
            value={variant}
            onChange={(variant) => change({ variant, patron: '' })}
          />
        )}
        {patrons.length > 0 && (
          <SelectField
            label="Patron"
            options={[
              ...(book.variant?.patron ? [] : [['', 'None'] as [string, string]]),
              ...patrons.map((each) => each.name),
            ]}
            value={patron}
            onChange={(patron) => change({ patron })}
          />
        )}
      </div>
      <h3>Tap a unit to hire one</h3>
      <div className="options small">
        {units.map(({ name: unit, price, elite, loadout, atLimit }) => {
          const hired = recruits.filter((recruit) => recruit.unit === unit).length;
          const [armed] = enlist(book, faction, [{ unit, kit: loadout }], fighters).fighters;
          const whole = armed && costText(armed);
          return (
            <button
              type="button"
              data-again
              className="option"
              key={unit}
              disabled={recruits.length >= LIMITS.fighters}
              onClick={() => hire(unit, loadout)}
            >
              <span className="named">
                <strong>{unit}</strong>
                <small>{[priceText(price), elite && 'ELITE'].filter(Boolean).join(', ')}</small>
                {whole !== priceText(price) && <small>{whole} with kit</small>}
              </span>
              {hired > 0 && (
                <span className={atLimit ? 'badge hired red' : 'badge hired gold'}>
                  {hired}
                  {atLimit && ' (at its limit)'}
                </span>
              )}
            </button>
          );
        })}
      </div>
      {recruits.length > 0 && <Cautions lines={general} />}
      {recruits.map((recruit, i) => {
        const fighter = fighters[i];
        return (
          fighter && (
            <RecruitCard
              key={recruit.row}
              {...{ recruit, fighter }}
              offers={offers(fighter)}
              faults={warnings.filter((warning) => isAbout(warning, fighter.name))}
              onChange={(changes) => change({ recruits: recruits.with(i, { ...recruit, ...changes }) })}
              onDismiss={() => change({ recruits: recruits.toSpliced(i, 1) })}
            />
          )
        );
      })}
      <Enlistment fault={fault} empty={recruits.length === 0} action={faulty ? 'Add anyway' : 'Add warband'}>
        <Purse left={left} />
        <span>
          {plural(recruits.length, 'fighter')}
          {faulty && `, ${plural(warnings.length, 'broken rule')}`}
        </span>
      </Enlistment>
    </Form>
  );
}
