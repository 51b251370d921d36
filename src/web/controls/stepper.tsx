import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../validation/limits.ts';

interface StepperProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number): void;
}

function Stepper({ label, value, min = 0, max = LIMITS.number, onChange }: StepperProps): ReactNode {
  // While the player types, the box may hold nothing or a lone minus sign.
  const [typed, setTyped] = useState<string>();
  const set = (next: number): void => onChange(Math.min(max, Math.max(min, next)));
  return (
    <span className="stepper">
      <button type="button" aria-label={`${label}: fewer`} disabled={value <= min} onClick={() => set(value - 1)}>
        <Minus />
      </button>
      <input
        aria-label={label}
        inputMode={min < 0 ? 'text' : 'numeric'}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          if (!/^-?\d*$/.test(target.value)) return;
          setTyped(target.value);
          if (/\d/.test(target.value)) set(Number(target.value));
        }}
      />
      <button type="button" aria-label={`${label}: more`} disabled={value >= max} onClick={() => set(value + 1)}>
        <Plus />
      </button>
    </span>
  );
}

/** A stepper on a line with its name. */
export function Count({ title, hint, ...stepper }: StepperProps & { title?: string; hint?: ReactNode }): ReactNode {
  return (
    <div className="line">
      <span className="named">
        {title ?? stepper.label}
        {hint && <small>{hint}</small>}
      </span>
      <Stepper {...stepper} />
    </div>
  );
}
