import { Refusal } from '../input/refusal.ts';

const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];

function iso(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

function readings(typed: string): (string | undefined)[] {
  const text = typed
    .toLowerCase()
    .replace(/[t ]\d{1,2}:\d\d.*$/, '')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, '');
  const parts = (/^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.split(/[\s,./-]+/)).filter(
    (part) => part && part !== 'of',
  );
  const numbers = parts.filter((part) => /^\d+$/.test(part));
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const word = parts.find((part) => /^[a-z]{3,}$/.test(part));
  const month = word ? MONTHS.findIndex((name) => name.startsWith(word)) + 1 : 0;
  if (parts.length !== 3) return [];
  const yearFirst = numbers[0]?.length === 4;
  const yearLast = numbers.at(-1)?.length === 4;
  if (month && numbers.length === 2) return yearFirst ? [iso(a, month, b)] : [iso(yearLast ? b : 2000 + b, month, a)];
  if (numbers.length !== 3) return [];
  if (yearFirst) return [iso(a, b, c)];
  // Dotted dates put the day first everywhere; slashes and dashes do not.
  return yearLast ? [iso(c, b, a), /^\d+\.\s?\d+\./.test(text) ? undefined : iso(c, a, b)] : [];
}

/** A date as YYYY-MM-DD, from any form that can be read only one way. */
export function readDate(typed: string): string {
  const [date, other] = new Set(readings(typed).filter((each) => each !== undefined));
  if (date === undefined) throw new Refusal(`"${typed}" is not a date. Write it as YYYY-MM-DD, such as 2026-03-14.`);
  if (other !== undefined) throw new Refusal(`"${typed}" could be ${date} or ${other}. Write it as YYYY-MM-DD.`);
  return date;
}
