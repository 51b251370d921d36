import type { Step } from '../engine/contract/step.ts';

/** A step's statechart as a Mermaid diagram. */
export function mermaid({ name, chart }: Step): string {
  const arrows = Object.entries(chart.states).flatMap(([state, { always = [], on, type }]) => {
    const ways = [
      ...always.map((way) => ({ ...way, when: way.guard ? `[${way.guard}]` : '' })),
      ...[on?.answer ?? []].flat().map((way) => ({ ...way, when: way.guard ? `answer [${way.guard}]` : 'answer' })),
    ];
    const label = ({ when, actions }: (typeof ways)[number]): string => [when, actions].filter(Boolean).join(' / ');
    return type === 'final'
      ? [`${state} --> [*]`]
      : ways.map((way) => `${state} --> ${way.target}${label(way) && `: ${label(way)}`}`);
  });
  return [
    `---\ntitle: ${/^\w+$/.test(name) ? name : JSON.stringify(name)}\n---\nstateDiagram-v2`,
    `[*] --> ${chart.initial}`,
    ...arrows,
  ].join('\n  ');
}
