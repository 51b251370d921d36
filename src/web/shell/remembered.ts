import { useState } from 'react';

export function recall<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`warledger:${name}`) ?? '') as T;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`warledger:${name}`);
    else localStorage.setItem(`warledger:${name}`, JSON.stringify(value));
  } catch {
    // Only preferences and half-filled forms are kept here, and the page works without them.
  }
}

/** State that outlives a reload. */
export function useRemembered<T>(name: string, initial: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall<T>(name) ?? initial());
  return [
    value,
    (next) => {
      setValue(next);
      remember(name, next);
    },
  ];
}
