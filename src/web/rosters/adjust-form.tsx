import { type ReactNode, useState } from 'react';
import { rulebook } from '../../engine/registry.ts';
import { turnOf } from '../../engine/turn.ts';
import { FIGHTER_FIELDS, WARBAND_FIELDS } from '../../roster/by-hand/parse.ts';
import { ABSENCES, type Fighter, type Item, STATUSES } from '../../roster/model.ts';
import type { Warband } from '../../roster/state.ts';
import { hasLimitedPotential } from '../../roster/units.ts';
import { plural } from '../../text/words.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Check, Form, ListField, SelectField, TextField } from '../controls/fields.tsx';
import { Count } from '../controls/stepper.tsx';
import { useTable } from '../shell/table.ts';
import { labelOf } from '../shell/wording.ts';
import { changesBetween, type Value, type Values } from './changes.ts';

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

interface AdjustFormProps {
  warband: Warband;
  /** Without one, the form holds the warband's own fields. */
  fighter?: Fighter;
  onDone(): void;
}

/** Every field that an adjustment can change. What differs when it is saved becomes one entry. */
export function AdjustForm({ warband, fighter, onDone }: AdjustFormProps): ReactNode {
  const { campaign, run } = useTable();
  const book = rulebook(campaign.rules);
  const [before] = useState((): Values => {
    if (!fighter) return { ...prefixed('resources', warband.resources), ...fieldValues(WARBAND_FIELDS, warband) };
    const improvable = book.plays('improve') ? book.characteristics : [];
    const characteristics = Object.fromEntries(improvable.map((characteristic) => [characteristic, 0]));
    const limitedPotential = hasLimitedPotential(turnOf(campaign.position().state, warband.id), fighter);
    const promotable = fighter.promotable ?? book.of(warband).ownUnit(fighter.unit)?.promotable ?? true;
    return {
      ...fieldValues(FIGHTER_FIELDS, { ...fighter, limitedPotential, promotable }),
      ...prefixed('characteristics', { ...characteristics, ...fighter.characteristics }),
    };
  });
  const [values, setValues] = useState(before);
  const [reason, setReason] = useState('');
  const changes = changesBetween(before, values);
  const { skills, abilities, injuries, perks, kit, units, factions, patrons, locations } = book;
  const catalogs = { skills, abilities, injuries, perks, kit, stash: kit, finds: locations };
  const known = new Map(Object.entries({ ...catalogs, unit: units, faction: factions, patron: patrons }));

  const control = ([field, value]: [string, Value]): ReactNode => {
    const shared = {
      label: labelOf(field.replace(/^\w+\./, '')),
      onChange: (changed: Value) => setValues((now) => ({ ...now, [field]: changed })),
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
  const save = async (): Promise<void> => {
    const adjustment = { warband: warband.name, fighter: fighter?.name, changes, reason: reason.trim() || 'by hand' };
    if (await run((open) => open.adjust(adjustment))) onDone();
  };

  return (
    <Form onSubmit={save}>
      <div className="stack tight">{controls('number')}</div>
      {controls('object')}
      <div className="pair always">{controls('string')}</div>
      {fighter && <div className="pair always flags">{controls('boolean')}</div>}
      <TextField label="Reason, for the log" placeholder="by hand" value={reason} onChange={setReason} />
      <div className="dialog-foot">
        <output>{changes.length > 0 ? plural(changes.length, 'change') : 'Nothing changed yet'}</output>
        <button type="submit" className="primary" disabled={changes.length === 0}>
          Save changes
        </button>
      </div>
    </Form>
  );
}

export function RecruitForm({ warband, onDone }: AdjustFormProps): ReactNode {
  const { campaign, run } = useTable();
  const book = rulebook(campaign.rules);
  const [name, setName] = useState('');
  const [unit, setUnit] = useState('');
  const [reason, setReason] = useState('');
  const save = async (): Promise<void> => {
    const recruit = { name: name.trim() || undefined, unit: unit.trim() || undefined };
    const adjustment = { warband: warband.name, recruit, reason: reason.trim() || 'by hand' };
    if (await run((open) => open.adjust(adjustment))) onDone();
  };
  return (
    <Form onSubmit={save}>
      <p className="muted">This fighter joins at no cost. Paid hires go through the quartermaster.</p>
      <TextField label="Name" value={name} onChange={setName} />
      <TextField
        label="Unit"
        value={unit}
        known={(book.of(warband).faction(warband.faction) ?? book).units.names}
        onChange={setUnit}
      />
      <TextField label="Reason, for the log" placeholder="by hand" value={reason} onChange={setReason} />
      <button type="submit" className="primary" disabled={!name.trim() && !unit.trim()}>
        Add fighter
      </button>
    </Form>
  );
}
