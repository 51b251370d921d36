// When a component is drawn.
import { useEffect, useReducer, useState } from 'preact/compat';

export function useRedraw(): () => void {
  const [, count] = useReducer((times: number) => times + 1, 0);
  return () => count(undefined);
}

/** A value as it was when the screen was last painted, so that slow work on it does not hold up a tap or a key. */
export function useSettled<T>(value: T, first: T): T {
  const [settled, setSettled] = useState(() => first);
  useEffect(() => setSettled(() => value), [value]);
  return settled;
}
