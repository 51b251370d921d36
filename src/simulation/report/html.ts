// A simulation's result as one page that needs nothing else: no script, font or outside request.
import { parseHTML } from 'linkedom';
import { plural } from '../../input/words.ts';
import {
  type Extremes,
  type Findings,
  METRICS,
  type MeasureName,
  type PairedDifference,
  type SimulationResult,
} from '../result.ts';
import { chartsOf, type ResultChart } from './charts.ts';
import { estimateText, type Scale, valueText, written } from './figures.ts';
import { liveMetrics } from './sketch.ts';
import { STYLE } from './style.ts';

type Child = Node | string;
/** Makes an element from a tag with an optional class, as in "p.lead". Text is added as text, never as markup. */
type Make = (tag: string, ...children: Child[]) => HTMLElement;

function table(h: Make, title: string, heading: readonly string[], rows: readonly (readonly Child[])[]): HTMLElement {
  const body = rows.map(([first = '', ...rest]) => h('tr', h('th', first), ...rest.map((cell) => h('td', cell))));
  const head = h('thead', h('tr', ...heading.map((cell) => h('th', cell))));
  const scroller = h('div.table', h('table', h('caption', title), head, h('tbody', ...body)));
  scroller.setAttribute('tabindex', '0');
  return scroller;
}

function measuresOf(...findings: Findings[]): { name: MeasureName; label: string; scale: Scale }[] {
  const all: Findings['balance'] = Object.assign({}, ...findings.map(({ balance }) => balance));
  return Object.entries(all).map(([name, { label, unit }]) => ({
    name: name as MeasureName,
    label,
    scale: unit === 'share' ? 'share' : 'number',
  }));
}

function summary(h: Make, result: SimulationResult): HTMLElement[] {
  const { variants } = result;
  const heading = variants.length > 0 ? ['Baseline', ...variants.map(({ label }) => label)] : ['Mean'];
  const cell = (value: string, difference: PairedDifference | undefined, scale: Scale): Child => {
    if (!difference) return value;
    const change = estimateText(difference, scale === 'share' ? 'points' : scale, true);
    const same = difference.ci95.every((end) => end === 0);
    return h(
      'span',
      value,
      h('small', same ? 'no change' : difference.withinNoise ? `${change}, within noise` : change),
    );
  };
  const metrics = liveMetrics(result, ...variants).map((name) => [
    METRICS[name],
    estimateText(result.metrics[name]),
    ...variants.map((variant) =>
      cell(estimateText(variant.metrics[name]), variant.differences.metrics[name], 'number'),
    ),
  ]);
  const measures = measuresOf(result, ...variants).map(({ name, label, scale }) => {
    const text = ({ balance }: Findings): string => (balance[name] ? estimateText(balance[name], scale) : '–');
    return [
      label,
      text(result),
      ...variants.map((variant) => cell(text(variant), variant.differences.balance[name], scale)),
    ];
  });
  const titles = result.warbands.map(({ name, titleChance }, index) => [
    `Title chance: ${name}`,
    estimateText(titleChance, 'share'),
    ...variants.map(({ warbands, differences }) => {
      const own = warbands[index];
      return own
        ? cell(estimateText(own.titleChance, 'share'), differences.warbands[index]?.titleChance, 'share')
        : '–';
    }),
  ]);
  const tables = [
    table(h, 'Per warband per campaign', ['Metric', ...heading], metrics),
    table(h, 'Balance', ['Measure', ...heading], [...measures, ...titles]),
  ];
  if (variants.length === 0) return [h('div.pair', ...tables)];
  return [
    h('p', 'Under each figure is its difference from the baseline, measured on the same trials.'),
    h(variants.length > 1 ? 'div' : 'div.pair', ...tables),
  ];
}

function assumptions(h: Make, { assumptions: { statements, fit }, variants }: SimulationResult): HTMLElement[] {
  const list = (lines: readonly string[]): HTMLElement => h('ul', ...lines.map((line) => h('li', line)));
  const rates = fit?.rates.map((rate) => [rate.setting, estimateText(rate), `${rate.count} in ${rate.outOf}`]) ?? [];
  const changes = variants.flatMap(({ label, swept, assumptions: own }) => {
    const differing = own.statements.filter((line) => !statements.includes(line));
    return differing.length > 0 && Object.keys(swept).length === 0 ? [h('h3', label), list(differing)] : [];
  });
  const fitted = fit
    ? [table(h, `Rates fitted to ${plural(fit.battles, 'battle')}`, ['Setting', 'Estimate', 'Seen'], rates)]
    : [];
  return [list(statements), ...fitted, ...changes];
}

function extremes(h: Make, result: SimulationResult): HTMLElement[] {
  const row = (label: string, { lowest, highest }: Extremes, scale: Scale = 'number'): Child[] => [
    label,
    ...[lowest, highest].map((trials) =>
      h(
        'span.trials',
        ...trials.map(({ trial, value }) => h('span', `${valueText(value, scale)} `, h('small', `trial ${trial}`))),
      ),
    ),
  ];
  const rows = [
    ...liveMetrics(result).map((name) => row(METRICS[name], result.metrics[name].extremes)),
    ...measuresOf(result).flatMap(({ name, label, scale }) => {
      const found = result.balance[name]?.extremes;
      if (!found) return [];
      return [
        name === 'earlyLeaderWins' ? row("Early leader's final margin in points", found) : row(label, found, scale),
      ];
    }),
  ];
  return [
    h('p', 'To open trial K as an ordinary campaign, add ', h('code', '--trial K --log FILE'), ' to the command.'),
    table(
      h,
      result.variants.length > 0 ? 'In the baseline' : 'The three at each end',
      ['Measure', 'Lowest', 'Highest'],
      rows,
    ),
  ];
}

function chartSections(h: Make, charts: readonly ResultChart[]): [title: string, content: HTMLElement[]][] {
  return [...new Set(charts.map(({ section }) => section))].map((title) => {
    const figures = charts
      .filter(({ section }) => section === title)
      .map((chart) => h('figure', h('h3', chart.title), chart.element, h('figcaption', chart.caption)));
    return [title, [h('div.charts', ...figures)]];
  });
}

function lead({
  trials,
  seed,
  stopped,
  precision,
  warbands,
  variants,
  assumptions: { battles },
}: SimulationResult): string {
  const ending = {
    complete:
      precision && !precision.reached
        ? ` The run ended before ${precision.metric} reached the precision asked for.`
        : '',
    precise: ` The run stopped once ${precision?.metric} was precise enough.`,
    interrupted: ' The run was interrupted, so these are the results so far.',
  }[stopped];
  return (
    `${written(trials, 0)} simulated ${trials === 1 ? 'campaign' : 'campaigns'} of ${plural(warbands.length, 'warband')} and ${plural(battles, 'battle')} each, ` +
    `with seed ${seed}${variants.length > 0 ? `, played again for ${plural(variants.length, 'variant')}` : ''}.${ending} ` +
    'Every ±, whisker and band is a 95% interval. It covers the luck of the dice, and not any error in the assumptions.'
  );
}

/** `command` is the command line that reproduces the result. */
export function reportHtml(result: SimulationResult, { command }: { command: string }): string {
  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  const h: Make = (tag, ...children) => {
    const [name = '', className] = tag.split('.');
    const element = document.createElement(name);
    if (className) element.className = className;
    element.append(...children.map((child) => (typeof child === 'string' ? document.createTextNode(child) : child)));
    return element;
  };
  const title = `Simulation of ${result.assumptions.ruleset}`;
  const sections: [string, HTMLElement[]][] = [
    ['Summary', summary(h, result)],
    ['Assumptions', assumptions(h, result)],
    ...chartSections(h, chartsOf(result, { document })),
    ['Extreme trials', extremes(h, result)],
  ];
  const links = sections.map(([heading], index) => {
    const link = h('a', heading);
    link.setAttribute('href', `#section-${index + 1}`);
    return link;
  });
  const main = h(
    'main',
    h('h1', title),
    h('p', lead(result)),
    ...result.warnings.map((warning) => h('p.warning', warning)),
    h('p', 'To reproduce it:'),
    h('pre', h('code', command)),
    h('nav', ...links),
    ...sections.map(([heading, content], index) => {
      const section = h('section', h('h2', heading), ...content);
      section.id = `section-${index + 1}`;
      return section;
    }),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${h('span', title).innerHTML}</title>
<style>${STYLE}</style>
</head>
<body>${main.outerHTML}</body>
</html>
`;
}
