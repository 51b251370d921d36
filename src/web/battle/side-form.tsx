import { ChevronDown, Minus, Skull, Star } from 'lucide-preact';
import { type ReactNode, useState } from 'preact/compat';
import type { BattleFields } from '../../commands/battle-form.ts';
import { type Fighter, RESULTS, tookPlace } from '../../roster/model.ts';
import type { FighterReport, SideReport } from '../../roster/report.ts';
import type { Warband } from '../../roster/state.ts';
import { tally } from '../../text/words.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Check } from '../controls/fields.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { Count } from '../controls/stepper.tsx';
import { labelOf } from '../shell/wording.ts';
import { fought } from './draft-report.ts';

interface FighterRowProps {
  form: BattleFields;
  fighter: Fighter;
  fielded: boolean;
  did: FighterReport;
  onField(fielded: boolean): void;
  onChange(did: FighterReport): void;
}

function FighterRow({ form, fighter, fielded, did, onField, onChange }: FighterRowProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { name, unit, absence } = fighter;
  const { deeds = 0, outOfAction = false, died = false, used = [] } = did;
  const { feats } = form;
  const set = (changes: FighterReport): void => onChange({ ...did, ...changes });
  const told = [
    ...feats.flatMap((feat) => (did[feat.name] ? [`${labelOf(feat.name)} ${did[feat.name]}`] : [])),
    ...(died ? ['Died'] : []),
    ...used.map((item) => `Used ${item}`),
  ];
  const about = [told.join(', ') || unit, fighter.painted && 'Painted', fighter.kitbashed && 'Kitbashed'];
  const hint = fielded ? about.filter(Boolean).join(' · ') : `Benched${absence ? `: ${absence}` : ''}`;
  return (
    <li>
      <div className="fighter-row">
        <Check label={name} hint={hint} value={fielded} onChange={onField} />
        {fielded && (
          <span className="fighter-keys">
            {deeds > 0 && (
              <button
                type="button"
                data-again
                className="icon"
                aria-label={`${name}: one deed fewer`}
                onClick={() => set({ deeds: deeds - 1 })}
              >
                <Minus />
              </button>
            )}
            {form.deeds && (
              <button
                type="button"
                data-again
                className={deeds > 0 ? 'tick gold' : 'tick'}
                aria-label={`${name}: add a deed (${deeds} so far)`}
                onClick={() => set({ deeds: deeds + 1 })}
              >
                <Star />
                {deeds > 0 ? `× ${deeds}` : 'Deed'}
              </button>
            )}
            <button
              type="button"
              className="tick"
              aria-label={`${name}: out of action`}
              aria-pressed={outOfAction}
              onClick={() => set({ outOfAction: !outOfAction })}
            >
              <Skull />
              Out
            </button>
            <button
              type="button"
              className="tick"
              aria-label={`${name}: ${feats.length > 0 ? 'feats' : 'more'}`}
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            >
              <ChevronDown />
              {feats.length > 0 ? 'Feats' : 'More'}
            </button>
          </span>
        )}
      </div>
      {fielded && open && (
        <div className="inset">
          {feats.map((feat) => (
            <Count
              key={feat.name}
              title={feat.about}
              label={`${name}: ${labelOf(feat.name)}`}
              max={LIMITS.dice}
              value={Number(did[feat.name] ?? 0)}
              onChange={(count) => set({ [feat.name]: count })}
            />
          ))}
          <Check label="Died on the field" hint="No injury roll" value={died} onChange={(on) => set({ died: on })} />
          {[...tally(fighter.kit.map((item) => item.name))].map(([item, carried]) => {
            const others = used.filter((each) => each !== item);
            const use = (count: number): void => set({ used: [...others, ...Array<string>(count).fill(item)] });
            const [label, value] = [`Used up ${item}`, used.length - others.length];
            return carried > 1 ? (
              <Count key={item} label={label} max={carried} value={value} onChange={use} />
            ) : (
              <Check key={item} label={label} value={value > 0} onChange={(on) => use(Number(on))} />
            );
          })}
        </div>
      )}
    </li>
  );
}

interface SideFormProps {
  form: BattleFields;
  warband: Warband;
  side: SideReport;
  onChange(side: SideReport): void;
  /** Shown under the result. */
  children?: ReactNode;
}

export function SideForm({ form, warband, side, onChange, children }: SideFormProps): ReactNode {
  const set = (changes: SideReport): void => onChange({ ...side, ...changes });
  const told = new Map(Object.entries(side.fighters ?? {}));
  const field = (fighter: Fighter, on: boolean): void => {
    const fielded = warband.fighters.filter((each) => (each === fighter ? on : fought(side, warband, each)));
    set({ fielded: fielded.map(({ name }) => name) });
  };
  const count = (key: 'victoryPoints' | 'deeds' | 'leaderDeeds', title: string, hint?: string): ReactNode => (
    <Count
      title={title}
      hint={hint}
      label={`${warband.name}: ${title}`}
      value={side[key] ?? 0}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <section className="card stack tight" aria-label={warband.name}>
      <h2>{warband.name}</h2>
      <Segmented
        label={`${warband.name}: result`}
        options={RESULTS}
        value={side.result}
        onChange={(result) => set({ result })}
      />
      {children}
      {form.victoryPoints && count('victoryPoints', 'Victory points')}
      {tookPlace(side.result) && (
        <>
          <ul className="ruled">
            {warband.fighters.map((fighter) => (
              <FighterRow
                key={fighter.id}
                form={form}
                fighter={fighter}
                fielded={fought(side, warband, fighter)}
                did={told.get(fighter.name) ?? {}}
                onField={(on) => field(fighter, on)}
                onChange={(did) => set({ fighters: { ...side.fighters, [fighter.name]: did } })}
              />
            ))}
          </ul>
          {form.deeds && count('deeds', 'Warband deeds', 'Not by any one fighter')}
          {form.leaderDeeds && count('leaderDeeds', 'Leader deeds', 'Warband deeds that earn a leader XP')}
        </>
      )}
    </section>
  );
}
