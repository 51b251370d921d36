/** The engine's one copy of a string. Two such compare by address, where others compare letter by letter. */
export function interned(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0] ?? text;
}
