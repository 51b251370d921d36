import { Plus, X } from 'lucide-preact';
import type { ReactNode } from 'preact/compat';
import { SelectField, TextField } from '../../controls/fields.tsx';
import type { Pair } from './bench.ts';

interface PairRowsProps {
  title: string;
  hint: string;
  /** Of a row's two fields. */
  labels: [name: string, text: string];
  /** The names on offer, with their labels. */
  known: [name: string, label: string][];
  /** What any other name is called, as in "path". */
  other: string;
  value: readonly Pair[];
  onChange(value: Pair[]): void;
}

/** Not a name yet, and not nothing: the player has asked to type one. */
const TYPED = ' ';

export function PairRows({ title, hint, labels, known, other, value, onChange }: PairRowsProps): ReactNode {
  const numbered = (label: string, i: number): string => (i > 0 ? `${label} ${i + 1}` : label);
  return (
    <section className="card stack">
      <h2>{title}</h2>
      {value.map((pair, i) => {
        const set = (fields: Partial<Pair>): void => onChange(value.with(i, { ...pair, ...fields }));
        const isTyped = pair.name !== '' && !known.some(([name]) => name === pair.name);
        const label = numbered(labels[0], i);
        return (
          <div className="joined" key={label}>
            <div className="pair">
              <SelectField
                label={label}
                options={[['', 'Pick one…'], ...known, [TYPED, `Another, by its ${other}…`]]}
                value={isTyped ? TYPED : pair.name}
                onChange={(name) => set({ name })}
              />
              {isTyped && (
                <TextField
                  label={numbered(`Its ${other}`, i)}
                  autoCapitalize="none"
                  value={pair.name.trimStart()}
                  onChange={(name) => set({ name: TYPED + name })}
                />
              )}
              <TextField
                label={numbered(labels[1], i)}
                autoCapitalize="none"
                value={pair.text}
                onChange={(text) => set({ text })}
              />
            </div>
            {value.length > 1 && (
              <button
                type="button"
                className="icon"
                aria-label={`Remove ${labels[0].toLowerCase()} ${i + 1}`}
                onClick={() => onChange(value.toSpliced(i, 1))}
              >
                <X />
              </button>
            )}
          </div>
        );
      })}
      <small>{hint}</small>
      <button type="button" className="start" onClick={() => onChange([...value, { name: '', text: '' }])}>
        <Plus /> Another {labels[0].toLowerCase()}
      </button>
    </section>
  );
}
