import type { CSSProperties, ReactNode } from 'preact/compat';

export interface Chance {
  label: string;
  /** From 0 to 1. */
  share: number;
  text: ReactNode;
  /** The place of the side whose colour it takes. */
  side?: number;
}

export function Chances({ label, chances }: { label: string; chances: readonly Chance[] }): ReactNode {
  return (
    <ul className="chances" aria-label={label}>
      {chances.map(({ label: name, share, text, side }) => (
        <li key={name} className={side === undefined ? '' : `side${side}`}>
          <span>{name}</span> <strong>{text}</strong>
          <span className="share" style={{ '--share': `${100 * share}%` } as CSSProperties} />
        </li>
      ))}
    </ul>
  );
}
