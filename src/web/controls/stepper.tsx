import { Minus, Plus } from 'lucide-preact';
import { type ReactNode, useState } from 'preact/compat';
import { LIMITS } from '../../validation/limits.ts';
import { useShowing } from './showing.ts';

interface CountProps {
  label: string;
  title?: string;
  hint?: ReactNode;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number): void;
}

/** A number on a line with its name. It shows what will be saved, and says why when that is not what was typed. */
export function Count({ label, title, hint, value, min = 0, max = LIMITS.number, onChange }: CountProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; gave: number }>();
  const showing = useShowing();
  const text = typed?.gave === value ? typed.text : String(value);
  const [over, under] = [Number(text) > max, text !== '' && Number(text) < min];
  const set = (number: number, written?: string): void => {
    const gave = Math.min(max, Math.max(min, number));
    setTyped(written === undefined ? undefined : { text: written, gave });
    onChange(gave);
  };
  return (
    <div className="line count">
      <span className="named">
        {title ?? label}
        {hint && <small>{hint}</small>}
        {(over || under) && (
          <small className="fault" role="status">
            {over ? `The most is ${max}` : `The least is ${min}, so that counts`}
          </small>
        )}
      </span>
      <span className="stepper">
        <button
          type="button"
          data-again
          aria-label={`${label}: fewer`}
          disabled={value <= min}
          onClick={() => set(value - 1)}
        >
          <Minus />
        </button>
        <input
          aria-label={label}
          inputMode={min < 0 ? 'text' : 'numeric'}
          // Too few digits may be the start of a number. Too many cannot be.
          value={over ? value : text}
          placeholder={String(value)}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={() => over || setTyped(undefined)}
          onChange={showing((box) => /^-?\d*$/.test(box.value) && set(Number(box.value) || 0, box.value))}
        />
        <button
          type="button"
          data-again
          aria-label={`${label}: more`}
          disabled={value >= max}
          onClick={() => set(value + 1)}
        >
          <Plus />
        </button>
      </span>
    </div>
  );
}
