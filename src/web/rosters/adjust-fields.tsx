import type { ReactNode } from 'preact/compat';
import type { Adjustment } from '../../commands/adjust.ts';
import { rulebook } from '../../engine/registry.ts';
import { turnOf } from '../../engine/turn.ts';
import { FIGHTER_FIELDS, WARBAND_FIELDS } from '../../roster/by-hand/parse.ts';
import { ABSENCES, type Item, STATUSES } from '../../roster/model.ts';
import { byId, type CampaignState, currentRules, everyFighter, warbandOf } from '../../roster/state.ts';
import { hasLimitedPotential } from '../../roster/units.ts';
import { cleanText } from '../../text/names.ts';
import { plural } from '../../text/words.ts';
import { LIMITS } from '../../validation/limits.ts';
import { ClearButton } from '../controls/clear-button.tsx';
import { Check, Form, ListField, SelectField, TextField } from '../controls/fields.tsx';
import { Count } from '../controls/stepper.tsx';
import { useDraft } from '../shell/drafts.ts';
import { labelOf } from '../shell/wording.ts';
import { changesBetween, type Edits, edited, type Value, type Values } from './changes.ts';

const CHOICES: Record<string, readonly string[]> = { status: STATUSES, absence: ['none', ...ABSENCES] };

function fieldValues(fields: Record<string, string>, owner: object): Values {
  return Object.fromEntries(
    Object.entries(fields).map(([field, kind]) => {
      const value: unknown = Reflect.get(owner, field);
      if (kind === 'kit') return [field, (value as Item[]).map(({ name }) => name)];
      return [field, (value ?? (kind === 'absence' ? 'none' : '')) as Value];
    }),
  );
}

const prefixed = (family: string, numbers: Record<string, number>): Values =>
  Object.fromEntries(Object.entries(numbers).map(([name, number]) => [`${family}.${name}`, number]));

/** A fighter's fields, or without one the warband's own. */
export function valuesOf(state: CampaignState, warbandId: string, fighterId: string | undefined): Values {
  const book = rulebook(currentRules(state));
  const warband = warbandOf(state, warbandId);
  const fighter = byId(everyFighter(warband), fighterId);
  if (!fighter) return { ...prefixed('resources', warband.resources), ...fieldValues(WARBAND_FIELDS, warband) };
  const improvable = book.plays('improve') ? book.characteristics : [];
  const characteristics = Object.fromEntries(improvable.map((characteristic) => [characteristic, 0]));
  const limitedPotential = hasLimitedPotential(turnOf(state, warband.id), fighter);
  const promotable = fighter.promotable ?? book.of(warband).ownUnit(fighter.unit)?.promotable ?? true;
  return {
    ...fieldValues(FIGHTER_FIELDS, { ...fighter, limitedPotential, promotable }),
    ...prefixed('characteristics', { ...characteristics, ...fighter.characteristics }),
  };
}

interface AdjustFieldsProps {
  /** The name of the draft. */
  name: string;
  state: CampaignState;
  /** Ids. Without a fighter, the form holds the warband's own fields. */
  warband: string;
  fighter: string | undefined;
  /** What the form opens with, when it corrects an earlier adjustment. */
  start?: { values: Values; reason: string };
  action: string;
  onDone(adjustment: Adjustment): unknown;
}

/** Every field that an adjustment can change. What differs from `state` becomes one entry. */
export function AdjustFields({
  name,
  state,
  warband: id,
  fighter,
  start,
  action,
  onDone,
}: AdjustFieldsProps): ReactNode {
  const warband = warbandOf(state, id);
  const before = valuesOf(state, id, fighter);
  const first = start?.values ?? before;
  const draft = useDraft(name, { edits: {} as Edits, reason: start?.reason ?? '' });
  const { edits, reason } = draft.value;
  const values = edited(first, edits);
  const changes = changesBetween(before, values);
  const { skills, abilities, injuries, perks, kit, units, factions, variants, patrons, locations } = rulebook(
    currentRules(state),
  );
  const catalogs = { skills, abilities, injuries, perks, kit, stash: kit, finds: locations };
  const known = new Map(
    Object.entries({ ...catalogs, unit: units, faction: factions, variant: variants, patron: patrons }),
  );

  const control = ([field, value]: [string, Value]): ReactNode => {
    const shared = {
      label: labelOf(field.replace(/^\w+\./, '')),
      onChange: (now: Value) => draft.change({ edits: { ...edits, [field]: { was: first[field], now } } }),
    };
    const [choices, names] = [CHOICES[field], known.get(field)?.names];
    const min = field === 'points' || field.startsWith('characteristics.') ? -LIMITS.number : 0;
    if (typeof value === 'number') return <Count key={field} {...shared} value={value} min={min} />;
    if (typeof value === 'boolean') return <Check key={field} {...shared} value={value} />;
    if (typeof value !== 'string') return <ListField key={field} {...shared} value={value} known={names} />;
    if (choices) return <SelectField key={field} {...shared} value={value} options={choices} />;
    return <TextField key={field} {...shared} value={value} known={names} />;
  };
  const controls = (type: string): ReactNode[] =>
    Object.entries(values).flatMap((pair) => (typeof pair[1] === type ? control(pair) : []));
  const who = byId(everyFighter(warband), fighter)?.name;

  return (
    <Form
      long
      onSubmit={() => onDone({ warband: warband.name, fighter: who, changes, reason: cleanText(reason) || 'by hand' })}
    >
      <div className="pair close">{controls('string')}</div>
      <div className="stack tight">{controls('number')}</div>
      {controls('object')}
      {fighter && <div className="pair close flags">{controls('boolean')}</div>}
      <TextField
        label="Reason, for the log"
        placeholder="by hand"
        value={reason}
        onChange={(reason) => draft.change({ reason })}
      />
      <div className="dialog-foot">
        <output>{changes.length > 0 ? plural(changes.length, 'change') : 'No change'}</output>
        <ClearButton draft={draft} />
        <button type="submit" className="primary" disabled={changes.length === 0}>
          {action}
        </button>
      </div>
    </Form>
  );
}
