/** A field's name as a column heading: "outOfAction" gives "Out of action". */
export function headingOf(field: string): string {
  if (field === 'xp') return 'XP';
  const words = field.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1).replace(/\bxp\b/, 'XP');
}
