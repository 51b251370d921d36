// Preferences and half-filled forms, kept on this device.
import { useState, useSyncExternalStore } from 'preact/compat';
import { signal } from './signal.ts';

const PREFIX = 'warledger:';
const known = new Map<string, unknown>();
const { announce, subscribe } = signal();

// A report that one tab has recorded must not wait in another to be recorded again.
globalThis.addEventListener?.('storage', ({ key }) => {
  if (!key?.startsWith(`${PREFIX}draft:`)) return;
  known.delete(key.slice(PREFIX.length));
  announce();
});

function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

export function recall<T>(name: string): T | undefined {
  if (!known.has(name)) known.set(name, stored(name));
  return known.get(name) as T | undefined;
}

export function remember(name: string, value: unknown): void {
  known.set(name, value);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // With no room for it, the value still lasts as long as the page.
  }
  announce();
}

/** Forgets all that is remembered about a campaign. Such names are KIND:KEY, with anything after a further colon. */
export function forgetCampaign(key: string): void {
  for (const name of Object.keys(localStorage))
    if (name.startsWith(PREFIX) && name.split(':')[2] === key) remember(name.slice(PREFIX.length), undefined);
}

export function useRecalled<T>(name: string): T | undefined {
  return useSyncExternalStore(subscribe, () => recall<T>(name));
}

/** State that outlives a reload. */
export function useRemembered<T>(name: string, initial: () => T): [T, (value: T) => void] {
  const [first] = useState(initial);
  return [useRecalled<T>(name) ?? first, (next) => remember(name, next)];
}
