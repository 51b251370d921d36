import { Trash2 } from 'lucide-preact';
import { type ReactNode, useId } from 'preact/compat';
import type { KitOffer } from '../../commands/founding.ts';
import type { Fighter } from '../../roster/model.ts';
import { priceText } from '../../rules/currencies.ts';
import { capital, listed } from '../../text/words.ts';
import { grouped } from '../../validation/data.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Removable, TextField } from '../controls/fields.tsx';
import { Cautions } from '../controls/lines.tsx';

export interface Recruit {
  row: number;
  name: string;
  unit: string;
  kit: readonly string[];
}

/** A fighter with their kit, in each currency. */
export function costText(fighter: Fighter): string {
  const parts = [...grouped([fighter, ...fighter.kit], ({ currency }) => currency)];
  const prices = parts.map(([currency, all]) => ({ currency, cost: all.reduce((sum, { cost }) => sum + cost, 0) }));
  return listed(prices.filter(({ cost }, i) => i === 0 || cost > 0).map(priceText));
}

interface RecruitCardProps {
  recruit: Recruit;
  /** The same, as they would join. */
  fighter: Fighter;
  offers: readonly KitOffer[];
  faults: readonly string[];
  onChange(changes: Partial<Recruit>): void;
  onDismiss(): void;
}

export function RecruitCard({ recruit, fighter, offers, faults, onChange, onDismiss }: RecruitCardProps): ReactNode {
  const id = useId();
  const legalFirst = offers.toSorted((a, b) => Number(!!a.fault) - Number(!!b.fault));
  const shelves = grouped(legalFirst, ({ kind, fault }) => (fault ? 'Against the rules' : capital(kind)));
  return (
    <section className="card stack tight" aria-label={fighter.name}>
      <div className="joined">
        <TextField
          label={`${recruit.unit}'s name`}
          placeholder={fighter.name}
          maxLength={LIMITS.nameLength}
          value={recruit.name}
          onChange={(name) => onChange({ name })}
        />
        <button type="button" aria-label={`Dismiss ${fighter.name}`} onClick={onDismiss}>
          <Trash2 />
        </button>
      </div>
      <Removable
        value={recruit.kit}
        hint={(index) => (fighter.kit[index] ? priceText(fighter.kit[index]).replace(' ', '\u00a0') : '')}
        onChange={(kit) => onChange({ kit })}
      />
      <div className="field">
        <label htmlFor={id}>Kit and upgrades</label>
        <select
          id={id}
          value=""
          onChange={({ currentTarget }) => onChange({ kit: [...recruit.kit, currentTarget.value] })}
        >
          <option value="">Add…</option>
          {[...shelves].map(([shelf, stock]) => (
            <optgroup key={shelf} label={shelf}>
              {stock.map(({ item, fault }) => (
                <option key={item.name} value={item.name}>
                  {`${item.name} (${priceText(item)})${fault ? `: ${fault}` : ''}`}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      <Cautions lines={faults} />
      <small>
        {priceText(fighter)} bare. <strong>{costText(fighter)}</strong> in all.
      </small>
    </section>
  );
}
