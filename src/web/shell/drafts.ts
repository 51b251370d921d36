// What is typed into a form outlives Back, Esc and a reload, until it is saved or cleared.
import { use } from 'preact/compat';
import { recall, remember, useRecalled } from './remembered.ts';
import type { Snapshot } from './session.ts';
import { TableContext } from './table.ts';

interface Kept<T> {
  basis: string;
  value: T;
}

export interface Draft<T> {
  value: T;
  /** False while the form is as it began. */
  begun: boolean;
  set(value: T): void;
  /** Sets some fields, and leaves the others. */
  change(fields: Partial<T>): void;
  discard(): void;
}

const slotOf = (table: Snapshot | undefined, name: string): string =>
  `draft:${table?.listing.key ?? ''}:${table?.campaign.branch ?? ''}:${name}`;

/**
 * A form's contents, on this campaign's present line of play. Ids, never names, go in `name` and in the value, which
 * must be plain JSON. A draft that was begun on another `basis`, such as an earlier prompt, is not shown.
 */
export function useDraft<T>(name: string, blank: T, basis = ''): Draft<T> {
  const table = use(TableContext);
  useRecalled(slotOf(table, name));
  return draftOf(table, name, blank, basis);
}

/** The same draft, from outside its form. */
export function draftOf<T>(table: Snapshot | undefined, name: string, blank: T, basis = ''): Draft<T> {
  const slot = slotOf(table, name);
  const now = (): T => {
    const kept = recall<Kept<T>>(slot);
    return kept?.basis === basis ? kept.value : blank;
  };
  return {
    value: now(),
    begun: recall<Kept<T>>(slot)?.basis === basis,
    set: (value) => remember(slot, { basis, value }),
    change: (fields) => remember(slot, { basis, value: { ...now(), ...fields } }),
    discard: () => remember(slot, undefined),
  };
}
