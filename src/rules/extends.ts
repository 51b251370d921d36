import { squash } from '../text/names.ts';
import { isRecord, sameData } from '../validation/data.ts';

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

/** The least changes that `overlay` turns `base` into `whole` with. Undefined if there are none. */
export function difference(base: unknown, whole: unknown): unknown {
  if (sameData(base, whole)) return undefined;
  if (!isRecord(base) || !isRecord(whole)) return whole ?? null;
  const changes = Object.keys({ ...base, ...whole }).map((key) => [key, difference(base[key], whole[key])]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}
