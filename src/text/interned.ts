const KEPT = 4096;
const known = new Map<string, string>();

/** The JavaScript engine's one copy of a string. Two such compare by address, where others compare letter by letter. */
export function interned(text: string): string {
  let copy = known.get(text);
  if (copy === undefined) {
    const holder: Record<string, true> = Object.create(null);
    holder[text] = true;
    copy = Object.keys(holder)[0] ?? text;
    if (known.size === KEPT) known.clear();
    known.set(copy, copy);
  }
  return copy;
}
