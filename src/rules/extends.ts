import { squash } from '../text/names.ts';
import { isRecord } from '../validation/data.ts';

/** Tables merge key by key; lists and plain values replace; null removes; `$replace: true` starts a table afresh. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (!isRecord(changes)) return changes;
  const { $replace, ...rest } = changes;
  const merged: Record<string, unknown> = isRecord(base) && !$replace ? { ...base } : {};
  for (const [written, value] of Object.entries(rest)) {
    const key = Object.hasOwn(merged, written)
      ? written
      : (Object.keys(merged).find((k) => squash(k) === squash(written)) ?? written);
    if (value === null) delete merged[key];
    else merged[key] = overlay(Object.hasOwn(merged, key) ? merged[key] : undefined, value);
  }
  return merged;
}
