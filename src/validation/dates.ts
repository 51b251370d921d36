import { fold } from '../text/names.ts';
import { Refusal } from './refusal.ts';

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

export type DateOrder = 'day first' | 'month first';

interface Reading {
  date: string;
  /** Left out where the form itself settles the order. */
  order?: DateOrder;
}

function reading(year: number, month: number, day: number, order?: DateOrder): Reading[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? [{ date: date.toISOString().slice(0, 10), order }] : [];
}

function readings(typed: string): Reading[] {
  const text = fold(typed.slice(0, 200))
    .replace(/(t|,? (at )?)\d{1,2}:\d\d.*$/, '')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /, '');
  const parts = (/^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.split(/[\s,./年月日-]+/)).filter(
    (part) => part && part !== 'of',
  );
  const numbers = parts.filter((part) => /^(\d\d?|\d{4})$/.test(part));
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const word = parts.find((part) => /^[a-z]{3,}$/.test(part));
  const month = word ? MONTHS.findIndex((name) => name.startsWith(word)) + 1 : 0;
  if (parts.length !== 3) return [];
  const yearFirst = numbers[0]?.length === 4;
  const digits = numbers.at(-1)?.length;
  const year = Number(numbers.at(-1)) + (digits === 2 ? 2000 : 0);
  if (month && numbers.length === 2) return yearFirst ? reading(a, month, b) : reading(year, month, a);
  if (numbers.length !== 3) return [];
  if (yearFirst) return reading(a, b, c);
  // Dotted dates put the day first everywhere; slashes and dashes do not.
  if (/^\d+\.\s?\d+\./.test(text)) return reading(year, b, a);
  const shortIso = digits === 2 && text.includes('-') ? reading(2000 + a, b, c) : [];
  return [...reading(year, b, a, 'day first'), ...reading(year, a, b, 'month first'), ...shortIso];
}

/** The order that a date such as 14/03/2026 proves, or "either" for one such as 03/04/2026. */
export function dateOrderOf(typed: string): DateOrder | 'either' | undefined {
  const all = readings(typed);
  if (new Set(all.map(({ date }) => date)).size > 1) return 'either';
  return all.length === 1 ? all[0]?.order : undefined;
}

/** A date as YYYY-MM-DD, from any form that can be read only one way, or whose `order` is known. */
export function readDate(typed: string, order?: DateOrder): string {
  const all = readings(typed);
  const fitting = all.filter((each) => order !== undefined && each.order === order);
  const [date, other] = new Set((fitting.length > 0 ? fitting : all).map((each) => each.date));
  if (date === undefined) throw new Refusal(`"${typed}" is not a date. Write it as YYYY-MM-DD, such as 2026-03-14.`);
  if (other !== undefined) throw new Refusal(`"${typed}" could be ${date} or ${other}. Write it as YYYY-MM-DD.`);
  return date;
}

/** Between two dates as the log stores them. */
export function daysApart(one: string, other: string): number {
  return Math.abs(Date.parse(one) - Date.parse(other)) / 86_400_000;
}
