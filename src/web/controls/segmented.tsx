import { type ReactNode, useId, useLayoutEffect, useRef } from 'preact/compat';
import { capital } from '../../text/words.ts';
import { useShowing } from './showing.ts';

interface SegmentedProps<T> {
  label: string;
  options: readonly T[];
  value: T | undefined;
  onChange(value: NoInfer<T>): void;
  /** What to show for an option, when that is not its own name. */
  show?(value: T): ReactNode;
  /** Loose chips that wrap, for names or long lists. */
  chips?: boolean;
  /** Chips in one row that scrolls, where height is scarce. */
  strip?: boolean;
}

/** Radio buttons that look like a row of keys. */
export function Segmented<T extends string>(props: SegmentedProps<T>): ReactNode {
  const { label, options, value, onChange, show = capital, chips, strip } = props;
  const name = useId();
  const showing = useShowing();
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picked = strip && row.current?.querySelector(':checked')?.parentElement;
    if (picked) row.current?.scrollTo({ left: picked.offsetLeft - (row.current.clientWidth - picked.offsetWidth) / 2 });
  }, [strip, value]);
  return (
    <div
      ref={row}
      className={strip ? 'chips strip' : chips ? 'chips' : 'segmented'}
      role="radiogroup"
      aria-label={label}
    >
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={showing(() => onChange(option))} />
          {show(option)}
        </label>
      ))}
    </div>
  );
}
