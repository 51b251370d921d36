import type { ReactNode } from 'preact/compat';
import { type Chance, percentText } from '../../odds/chance.ts';
import { capital } from '../../text/words.ts';

export function Odds({ outcomes }: { outcomes: readonly Chance[] }): ReactNode {
  if (outcomes.length === 0) return null;
  return (
    <ul className="odds" aria-label="Odds">
      {outcomes.map((outcome) => (
        <li key={outcome.label} style={{ backgroundSize: `${outcome.chance * 100}% 100%` }}>
          <strong>{percentText(outcome)}</strong> {capital(outcome.label)}
        </li>
      ))}
    </ul>
  );
}
