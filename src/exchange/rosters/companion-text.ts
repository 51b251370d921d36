// Trench Companion's text export, Full or Compact. It holds no XP and no scar count.

import type { RosterFighter } from '../../commands/roster-form.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { cleanText, squash } from '../../text/names.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Refusal } from '../../validation/refusal.ts';
import { checkSize } from '../text.ts';
import { withRequiredVariant } from './builder-guess.ts';
import { isKit, outfitted, stashed } from './builder-kit.ts';
import { allegianceOf, plainName } from './builder-names.ts';
import { typeOf } from './builder-units.ts';
import { explored, findOfName, findsOfModifier, unusedItems } from './exploration.ts';
import { checkTotal, type Price, sumOf } from './prices.ts';
import { leastXp, numberNamesakes, type Reading } from './reading.ts';

/** What a section says about its fighters, by squashed title. */
const RANKS = new Map<string, RosterFighter>([
  ['elites', { elite: true }],
  ['troops', { elite: false }],
  ['mercenaries', { elite: false, mercenary: true }],
  ['reserves', { absence: 'reserve' }],
  ['lostcaptured', { absence: 'captive' }],
  ['dead', { status: 'dead' }],
]);
const OTHER_SECTIONS = ['stash', 'fireteams', 'modifiers', 'locations'];

type Field = 'upgrades' | 'kit' | 'skills' | 'injuries';
const LABELS = new Map<string, Field | 'cost' | 'xp'>([
  ['cost', 'cost'],
  ['upgradeschoices', 'upgrades'],
  ['upgrades', 'upgrades'],
  ['equipment', 'kit'],
  ['battlekit', 'kit'],
  ['skills', 'skills'],
  ['injuries', 'injuries'],
  ['experience', 'xp'],
]);

interface Line {
  n: number;
  text: string;
  bullet: boolean;
  /** Whether a blank line or a heading comes before it. */
  apart: boolean;
}

type Entry = { section: string; title: string; price?: Price; xp?: number } & Record<Field, string[]>;

function sectionsOf(text: string): Map<string, Line[]> {
  let lines: Line[] = [];
  const sections = new Map([['', lines]]);
  let apart = true;
  for (const [i, written] of text.split('\n', 20_001).entries()) {
    if (i === 20_000 || written.length > LIMITS.textLength * 4)
      throw new Refusal(`line ${i + 1}: the text is longer than a warband's can be.`);
    const plain = cleanText(written.replace(/\*\*|```/g, ''));
    if (/^(-{3,}$|(--- )?view online)/i.test(plain)) break;
    const bullet = /^([•·]|[*-] )/.test(plain);
    const title = squash(plain);
    const isHeading =
      !bullet && (sections.get('')?.length ?? 0) > 0 && (RANKS.has(title) || OTHER_SECTIONS.includes(title));
    if (isHeading && sections.has(title))
      throw new Refusal(`line ${i + 1}: "${plain}" comes twice. Keep one warband in the file.`);
    if (isHeading) {
      lines = [];
      sections.set(title, lines);
    } else if (plain) lines.push({ n: i + 1, text: bullet ? plain.slice(1).trim() : plain, bullet, apart });
    apart = isHeading || plain === '';
  }
  return sections;
}

function labelOf(text: string): { label: string; value: string } {
  const [, label = '', value = text] = /^([^:]{1,30}):\s*(.*)$/.exec(text) ?? [];
  return { label: squash(label), value };
}

function priceIn(text: string): Price | undefined {
  const [whole, ducats = '0', glory = '0'] =
    /^(?:(\d+) ?(?:ducats?|d))?[ |+,]*(?:(\d+) ?(?:glory|g))?$/i.exec(text) ?? [];
  return whole ? { ducats: Number(ducats), glory: Number(glory) } : undefined;
}

/** Commas part the values, unless the rules know a name that holds one. */
function valuesIn(book: Rulebook, text: string): string[] {
  const values: string[] = [];
  for (const part of text
    .split(/,(?![^()]*\))/)
    .map(plainName)
    .filter(Boolean)) {
    const together = `${values.at(-1)}, ${part}`;
    if (isKit(book, together) || book.own.upgrades.get(together) || book.skills.get(together))
      values.splice(-1, 1, together);
    else values.push(part);
  }
  return values;
}

/** Either half may be the type, and a name may itself hold " - ", so each split is looked up. */
function identify(book: Rulebook, title: string): { name?: string; type: string; known: boolean } {
  const parts = title.replace(/ [–—] /g, ' - ').split(' - ', 20);
  const splits = parts.slice(1).map((_, i) => [parts.slice(0, i + 1).join(' - '), parts.slice(i + 1).join(' - ')]);
  const bracketed = /^(.+?) \((.+)\)$/.exec(title)?.slice(1);
  const usual = [...splits.toReversed(), ...(bracketed ? [bracketed] : [])];
  for (const [name = '', type = ''] of [['', title], ...usual, ...splits.map((split) => split.toReversed())]) {
    if (typeOf(book, [type])) return { name: name === '' || name === type ? undefined : name, type, known: true };
  }
  const [name, type = title] = usual[0] ?? [];
  return { name: name === type ? undefined : name, type, known: false };
}

function entriesIn(book: Rulebook, section: string, lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  let awaited: Field | undefined;
  for (const { n, text, bullet, apart } of lines) {
    const { label, value } = labelOf(text);
    const field = LABELS.get(label);
    const entry = entries.at(-1);
    const price = priceIn(field === 'cost' ? value : text);
    const [, title = text, suffix = ''] = /^(.+) [-–—] (\d.*)$/.exec(text) ?? [];
    const titled = priceIn(suffix) ? title : text;
    // Under Dead, the cost's label comes before the name and its value after.
    if (field === 'cost' && value === '') continue;
    if (
      !field &&
      !price &&
      !bullet &&
      (apart || !entry || (!awaited && (section === 'dead' || identify(book, titled).known)))
    ) {
      if (
        entries.push({
          section,
          title: titled,
          price: priceIn(suffix),
          upgrades: [],
          kit: [],
          skills: [],
          injuries: [],
        }) > LIMITS.fighters
      )
        throw new Refusal(`line ${n}: a warband holds at most ${LIMITS.fighters} fighters.`);
    } else if (!entry) throw new Refusal(`line ${n}: "${text}" comes before any fighter's name.`);
    else if (price && entry.price)
      throw new Refusal(`line ${n}: this is a second cost for "${entry.title}". Put a blank line before each fighter.`);
    else if (price) entry.price = price;
    else if (field === 'xp' && /^\d+$/.test(value)) entry.xp = Number(value);
    else if (field === 'cost' || field === 'xp' || (!field && label && !awaited))
      throw new Refusal(
        `line ${n}: "${text}" cannot be read. Expected a cost, or a list of equipment, upgrades, skills or injuries.`,
      );
    else {
      for (const name of valuesIn(book, field ? value : text)) {
        const looked = isKit(book, name)
          ? 'kit'
          : book.skills.get(name)
            ? 'skills'
            : book.injuries.get(name)
              ? 'injuries'
              : 'kit';
        entry[field ?? awaited ?? looked].push(name);
      }
    }
    // Under Elites, the upgrades come on the line after their label.
    awaited = field !== 'cost' && field !== 'xp' && value === '' ? field : undefined;
  }
  return entries;
}

function readEntry(book: Rulebook, entry: Entry): RosterFighter {
  const { name, type: written } = identify(book, entry.title);
  const type = typeOf(book, [written], entry.price) ?? { unit: written };
  const bought = [
    ...entry.kit.map((item) => ({ name: item })),
    ...entry.upgrades.map((item) => ({ name: item, fixed: true })),
  ];
  const { skills, injuries, xp = leastXp(book, skills.length) } = entry;
  const elite = skills.length + injuries.length > 0 || undefined;
  return {
    name,
    elite,
    ...RANKS.get(entry.section),
    xp,
    skills,
    injuries,
    ...outfitted(book, { type, bought, price: entry.price }),
  };
}

export function readCompanionText(common: Rulebook, text: string, fallbackName: string): Reading {
  checkSize(text.length, 2 ** 20, ' for a text export');
  const sections = sectionsOf(text);
  const linesOf = (section: string): Line[] => sections.get(section) ?? [];
  const stated = new Map(
    [...linesOf(''), ...linesOf('stash')].map((line) => labelOf(line.text)).map(({ label, value }) => [label, value]),
  );
  const written = allegianceOf(common, stated.get('faction') ?? '');

  // An ELITE mercenary is printed under both headings.
  const all = [...RANKS.keys()].flatMap((section) => entriesIn(common.of(written), section, linesOf(section)));
  const hired = new Set<Entry>();
  const entries = all.filter((entry) => {
    const isTwin = (other: Entry): boolean =>
      other.section === 'elites' &&
      !hired.has(other) &&
      JSON.stringify({ ...other, section: entry.section }) === JSON.stringify(entry);
    const twin = entry.section === 'mercenaries' && all.find(isTwin);
    if (twin) hired.add(twin);
    return !twin;
  });
  if (entries.length === 0) throw new Refusal('the text lists no fighters. Copy the whole export.');
  const warnings = entries.some(({ xp }) => xp !== undefined)
    ? []
    : ["Trench Companion's text holds no XP. Any that is not supplied is the least that earns the fighter's skills."];
  const allegiance = withRequiredVariant(
    common,
    written,
    (own) => entries.map((entry) => readEntry(own, entry)),
    warnings,
  );
  const book = common.of(allegiance);
  const read = entries.map((entry) => ({
    ...readEntry(book, entry),
    ...(hired.has(entry) && { mercenary: true }),
  }));
  const fighters = numberNamesakes(read, warnings);
  const rating = priceIn(stated.get('rating') ?? '');
  const prices = entries.filter(({ section }) => RANKS.get(section)?.elite !== undefined).map(({ price }) => price);
  if (rating && prices.every((price) => price !== undefined)) warnings.push(...checkTotal(rating, sumOf(prices)));

  const headings = (section: string): string[] =>
    linesOf(section).flatMap((line) => (line.bullet ? [] : [plainName(line.text)]));
  const money = Object.entries({ ducats: stated.get('stashedducats'), glory: stated.get('unspentglory') });
  const stored = linesOf('stash').flatMap((line) => {
    const { label, value } = labelOf(line.text);
    return label === 'stashedducats' || label === 'unspentglory' ? [] : valuesIn(book, value);
  });
  const modifiers = headings('modifiers');
  const finds = [
    ...headings('locations').map((name) => findOfName(book, name)),
    ...modifiers.flatMap((name) => findsOfModifier(book, name)),
  ];
  const stash = [
    ...stashed(
      book,
      stored.map((name) => ({ name })),
    ),
    ...unusedItems(book, finds),
  ];
  const [first] = linesOf('');
  const name = first && !/^(faction|rating|patron):/i.test(first.text) ? first.text.replace(/^#+ ?| ?#+$/g, '') : '';
  const patron = stated.get('patron');
  const roster = {
    name: name || fallbackName,
    ...allegiance,
    patron: patron && !/^none$/i.test(patron) ? patron : undefined,
    resources: Object.fromEntries(
      money.flatMap(([currency, amount = '']) => (/^\d+$/.test(amount) ? [[currency, Number(amount)]] : [])),
    ),
    stash,
    ...explored(
      book,
      finds,
      modifiers.filter((name) => findsOfModifier(book, name).length === 0),
      { fighters, stash },
    ),
    fighters,
  };
  const unsureOf = entries.map(({ section, xp, injuries }, i) => [
    ...(RANKS.get(section)?.elite === undefined && !book.ownUnit(fighters[i]?.unit ?? '')?.elite
      ? ['elite' as const]
      : []),
    ...(xp === undefined ? ['xp' as const] : []),
    ...(injuries.length > 0 ? ['scars' as const] : []),
  ]);
  return { format: 'Trench Companion text', roster, warnings, unsure: name ? [] : ['name'], unsureOf };
}
