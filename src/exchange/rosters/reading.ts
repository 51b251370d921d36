// What each format's reader returns, and the gaps that follow from what it lacks.

import { prepareAdd } from '../../commands/enlist.ts';
import { type Roster, type RosterFighter, rosterSchema } from '../../commands/roster-form.ts';
import { initialState } from '../../roster/state.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { fold } from '../../text/names.ts';
import { parseTyped } from '../../validation/validate.ts';
import type { Gap } from '../gaps.ts';

export interface ImportedRoster {
  format: string;
  /** Ready to add as it is: each gap's default already holds. */
  roster: Roster;
  warnings: string[];
  gaps: Gap[];
}

export interface Reading {
  format: string;
  roster: Roster;
  warnings: string[];
  /** What the roster holds as a guess. Whatever it leaves out is asked about anyway. */
  unsure?: readonly ('name' | 'faction' | 'games' | 'ducats' | 'glory')[];
  /** By place in the list of fighters. */
  unsureOf?: readonly (readonly ('elite' | 'xp' | 'scars')[])[];
}

/** A list builder allows namesakes and a campaign does not, so the later ones get a number. */
export function numberNamesakes(fighters: readonly RosterFighter[], warnings: string[]): RosterFighter[] {
  const written = new Set(fighters.map(({ name }) => fold(name ?? '')));
  const seen = new Set<string>();
  return fighters.map((fighter) => {
    const { name } = fighter;
    if (name === undefined) return fighter;
    let free = name;
    for (let n = 2; seen.has(fold(free)) || (free !== name && written.has(fold(free))); n++) free = `${name} ${n}`;
    seen.add(fold(free));
    if (free !== name) warnings.push(`two fighters are called "${name}", so the later one becomes "${free}".`);
    return { ...fighter, name: free };
  });
}

/** The least XP that earns this many skills: a guess, for formats that hold skills and no XP. */
export function leastXp(book: Rulebook, skills: number): number {
  return book.xpTrack?.marks.slice(0, skills).at(-1) ?? 0;
}

/** Checks a reading, and asks only about what these rules use. */
export function withGaps(
  book: Rulebook,
  { format, warnings, unsure = [], unsureOf = [], ...read }: Reading,
): ImportedRoster {
  const roster = parseTyped(rosterSchema, read.roster);
  const { ledger, fighters } = prepareAdd(initialState(book.rules), roster).input;
  const { sequence } = book.rules;
  const gaps: Gap[] = [];
  const text = (
    field: 'name' | 'faction' | 'patron',
    label: string,
    question: string,
    options: string[] = [],
  ): void => {
    gaps.push({
      id: field,
      field,
      label,
      question,
      kind: 'text',
      default: roster[field] ?? '',
      ...(options.length > 0 && { options }),
    });
  };
  const number = (field: 'games' | 'failedPromotions', label: string, question: string): void => {
    gaps.push({ id: field, field, label, question, kind: 'number', default: ledger[field] });
  };
  if (unsure.includes('name')) text('name', 'name', 'What is the warband called?');
  if (roster.faction === undefined || unsure.includes('faction'))
    text('faction', 'faction', 'Which faction is it?', book.factions.names);
  if (roster.patron === undefined && sequence.includes('experience')) {
    const fitting = book.patrons.all.filter(({ factions }) => factions.includes(ledger.faction));
    text(
      'patron',
      'patron',
      'Who is its patron?',
      (fitting.length > 0 ? fitting : book.patrons.all).map(({ name }) => name),
    );
  }
  if (roster.games === undefined || unsure.includes('games'))
    number('games', 'games played', 'How many games has it played?');
  if (roster.failedPromotions === undefined && sequence.includes('promote'))
    number('failedPromotions', 'failed promotions', 'How many promotion dice has it failed in a row?');
  for (const resource of Object.keys(ledger.resources)) {
    if (roster.resources?.[resource] !== undefined && !unsure.some((each) => each === resource)) continue;
    const about = { label: `${resource} to spend`, question: `What ${resource} does it have to spend?` };
    gaps.push({
      id: resource,
      field: 'resources',
      resource,
      ...about,
      kind: 'number',
      default: ledger.resources[resource] ?? 0,
    });
  }
  let next = 0;
  for (const [fighter, { count = 1 }] of roster.fighters.entries()) {
    const { name, elite = false, xp = 0, scars = 0, status } = fighters[next] ?? {};
    next += count;
    const open = status === 'active' ? (unsureOf[fighter] ?? []) : [];
    const ask = (field: (typeof open)[number], label: string, question: string, value: number | boolean): void => {
      const kind = typeof value === 'number' ? 'number' : 'flag';
      if (open.includes(field))
        gaps.push({ id: `${field}.${fighter}`, field, fighter, label, question, kind, default: value });
    };
    ask('elite', `whether ${name} is ELITE`, `Is ${name} ELITE?`, elite);
    if (sequence.includes('experience') && (elite || open.includes('elite')))
      ask('xp', `${name}'s XP`, `How much XP does ${name} have?`, xp);
    if (sequence.includes('injuries')) ask('scars', `${name}'s scars`, `How many scars does ${name} have?`, scars);
  }
  return { format, roster, warnings, gaps };
}
