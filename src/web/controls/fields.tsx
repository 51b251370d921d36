import { Plus, X } from 'lucide-preact';
import { type ComponentProps, type ReactNode, useId, useState } from 'preact/compat';
import { cleanText } from '../../text/names.ts';
import { keyed } from '../shell/wording.ts';
import { useShowing } from './showing.ts';

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

type Passed = 'placeholder' | 'maxLength' | 'disabled' | 'inputMode' | 'autoCapitalize' | 'onKeyDown';
type TextProps = Field<string> & { known?: readonly string[]; type?: 'date' } & Pick<ComponentProps<'input'>, Passed>;

/** `known` values are offered, and any other is taken too. */
export function TextField({ label, onChange, known, ...input }: TextProps): ReactNode {
  const list = useId();
  const showing = useShowing();
  return (
    <div className="field">
      <label htmlFor={`${list}-input`}>{label}</label>
      <input
        {...input}
        id={`${list}-input`}
        list={known && list}
        autoComplete="off"
        onChange={showing((box) => onChange(box.value))}
      />
      {known && (
        <datalist id={list}>
          {[...new Set(known)].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </div>
  );
}

/** An option is a value, or a value and its label. */
export function SelectField(props: Field<string> & { options: readonly (string | [string, string])[] }): ReactNode {
  const id = useId();
  const showing = useShowing();
  const options = props.options.map((option): [string, string] =>
    typeof option === 'string' ? [option, option] : option,
  );
  // A browser would show the first option in place of a value that is not among them.
  if (!options.some(([value]) => value === props.value)) options.unshift([props.value, props.value]);
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={showing((box) => props.onChange(box.value))}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({ label, value, onChange, hint }: Field<boolean> & { hint?: ReactNode }): ReactNode {
  const showing = useShowing();
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={showing((box) => onChange(box.checked))} />
      <span className="named">
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

type RemovableProps = Omit<Field<readonly string[]>, 'label'> & { hint?(index: number): string };

export function Removable({ value, onChange, hint }: RemovableProps): ReactNode {
  if (value.length === 0) return null;
  return (
    <div className="row">
      {keyed(value).map(({ key, value: name, index }) => (
        <button
          type="button"
          className="token"
          key={key}
          aria-label={`Remove ${name}`}
          onClick={() => onChange(value.toSpliced(index, 1))}
        >
          <span>
            {name} <small>{hint?.(index)}</small>
          </span>
          <X />
        </button>
      ))}
    </div>
  );
}

/** What is typed in the box is in the list already, so it is saved whether or not Add is tapped. */
export function ListField({ known, ...field }: Field<readonly string[]> & { known?: readonly string[] }): ReactNode {
  const [text, setTyped] = useState('');
  const typed = cleanText(text) === '' || cleanText(text) === field.value.at(-1) ? text : '';
  const listed = cleanText(typed) ? field.value.slice(0, -1) : field.value;
  const set = (items: readonly string[], next: string): void => {
    setTyped(next);
    field.onChange(cleanText(next) ? [...items, cleanText(next)] : items);
  };
  const add = (): void => setTyped('');
  return (
    <div className="stack tight">
      <div className="joined">
        <TextField
          label={field.label}
          value={typed}
          known={known}
          placeholder="Add…"
          onChange={(next) => set(listed, next)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <button type="button" aria-label={`Add to ${field.label}`} onClick={add}>
          <Plus />
        </button>
      </div>
      <Removable value={listed} onChange={(items) => set(items, typed)} />
    </div>
  );
}

interface FormProps {
  onSubmit(): unknown;
  /** Enter in a box does not send a long form, since on a phone that key is how the keyboard is put away. */
  long?: boolean;
  children: ReactNode;
}

export function Form({ onSubmit, long = false, children }: FormProps): ReactNode {
  return (
    <form
      className="stack"
      onKeyDown={(event) => {
        if (!long || event.key !== 'Enter' || event.defaultPrevented || !(event.target instanceof HTMLInputElement))
          return;
        event.preventDefault();
        event.target.blur();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
