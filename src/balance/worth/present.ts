import type { TextTable } from '../../simulation/fight/tables.ts';
import { estimateText } from '../../simulation/report/figures.ts';
import { capital, listed, plural } from '../../text/words.ts';
import { type Presentation, runText } from '../report/presentation.ts';
import type { WorthResult, WorthRow } from './result.ts';

/** Up to this many rows are all shown. Past it, the ends of the ranking are. */
const FEW = 24;
const END = 8;

const withVerdict = (rows: readonly WorthRow[], wanted: WorthRow['verdict']): WorthRow[] =>
  rows.filter(({ verdict }) => verdict === wanted);

/** The best and the worst buys. */
export function endsOf({ rows }: WorthResult): Record<'best' | 'worst', WorthRow[]> {
  return {
    best: withVerdict(rows, 'bargain').slice(0, END),
    worst: withVerdict(rows, 'overpriced').reverse().slice(0, END),
  };
}

function tableOf(title: string, rows: readonly WorthRow[], money: string): TextTable[] {
  const cells = rows.map(({ name, kind, price, currency, worth, gain, insteadOf, verdict, over }) => [
    name,
    kind,
    price === null ? '' : currency === money ? String(price) : `${price} ${currency}`,
    verdict === 'not modelled' ? '?' : estimateText(worth) + (over === 'battle' ? '' : ' *'),
    gain && verdict !== 'no effect' ? estimateText(gain, 'number', true) + (insteadOf ? ` over ${insteadOf}` : '') : '',
    verdict === 'unpriced' ? '' : verdict,
  ]);
  return rows.length > 0 ? [{ title, heading: [title, 'Kind', 'Price', 'Worth', 'Gain', 'Verdict'], rows: cells }] : [];
}

function findingsOf(result: WorthResult): string[] {
  const { rows, currency, name, score, trials } = result;
  const told = ({ name: own, price, worth, gain, insteadOf }: WorthRow): string =>
    `${own} costs ${price} and is worth ${estimateText(worth)}${gain && insteadOf ? `, a gain of ${estimateText(gain, 'number', true)} over ${insteadOf}` : ''}.`;
  const { best, worst } = endsOf(result);
  const [bargains, unclear, dear] = (['bargain', 'unclear', 'overpriced'] as const).map(
    (verdict) => withVerdict(rows, verdict).length,
  ) as [number, number, number];
  const priced = bargains + unclear + dear;
  const idle = withVerdict(rows, 'no effect').map((row) => row.name);
  return [
    ...best.slice(0, 1).map((row) => `The surest bargain: ${told(row)}`),
    ...worst.slice(0, 1).map((row) => `The worst buy: ${told(row)}`),
    ...(priced === 1 ? withVerdict(rows, 'unclear').map((row) => `Too close to call: ${told(row)}`) : []),
    ...(priced > 1
      ? [
          `Of ${priced} things priced in ${currency}, ${plural(bargains, 'is a bargain', 'are bargains')} and ${dear} ${dear === 1 ? 'is' : 'are'} overpriced, allowing for how many were compared.${unclear > 0 ? ` The other ${unclear === 1 ? 'one' : unclear} may be fairly priced.` : ''}`,
        ]
      : []),
    ...(idle.length > 0
      ? [
          `These changed no result in ${plural(trials, 'trial')}, though other opponents or scenarios may give them a use: ${listed(idle)}.`,
        ]
      : []),
    `${name} scores ${estimateText(score, 'share')} against the field.`,
  ];
}

export function presentWorth(result: WorthResult): Presentation {
  const { trials, name, rows, currency, skipped, assumptions, warnings } = result;
  const { best, worst } = endsOf(result);
  const skills = withVerdict(rows, 'unpriced').filter(({ kind }) => kind === 'skill');
  const ends = [
    ...tableOf('Best buys', best, currency),
    ...tableOf('Worst buys', worst, currency),
    ...tableOf('Best skills', skills.slice(0, END), currency),
  ];
  const byKind = [...new Set(rows.map(({ kind }) => kind))].sort().flatMap((kind) =>
    tableOf(
      kind === 'armour' || kind === 'equipment' ? capital(kind) : `${capital(kind)}s`,
      rows.filter((row) => row.kind === kind),
      currency,
    ),
  );
  const isShort = rows.length <= FEW;
  return {
    title: `What ${name} can buy, in ${currency}`,
    run: `${runText(result, 'trial')}. Gain is worth less price, or what a weapon gains over the usual one${rows.some(({ over }) => over !== 'battle') ? '. * is valued over a season' : ''}`,
    findings: findingsOf(result),
    tables: isShort ? tableOf('Name', rows, currency).map((each) => ({ ...each, title: 'Worth beside price' })) : ends,
    details: isShort ? [] : byKind,
    statements: assumptions.statements,
    notModelled: [
      ...rows.flatMap((row) => (row.note ? `${row.name}: ${row.note}.` : [])),
      ...skipped.map((each) => `${each.name} is left out: ${each.reason}.`),
    ],
    warnings,
    figures: rows.map(({ name: own, kind, price, currency: paidIn, worth, gain, verdict }) => ({
      table: kind,
      name: own,
      item: verdict,
      trials,
      estimates: {
        [paidIn === currency ? 'price' : `price in ${paidIn}`]: price,
        worth: verdict === 'not modelled' ? null : worth,
        gain,
      },
    })),
  };
}
