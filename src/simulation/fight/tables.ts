// A fight's figures as rows of text, for the terminal and the page.

import type { Estimate } from '../../engine/contract/metrics.ts';
import { estimateText } from '../report/figures.ts';
import type { FightResult } from './result.ts';

export interface TextTable {
  title: string;
  heading: string[];
  rows: string[][];
}

const share = (found: Estimate): string => estimateText(found, 'share');

export function fightTables({ sides, draws, scenarios }: FightResult): TextTable[] {
  const names = sides.map(({ name }) => name);
  const byScenario = {
    title: 'Wins by scenario',
    heading: ['Scenario', ...names, 'Draws'],
    rows: scenarios.map((each) => [each.name, ...each.wins.map(share), share(each.draws)]),
  };
  return [
    {
      title: 'The result',
      heading: ['Warband', 'Wins', 'Out of action', 'Deeds', 'Victory points'],
      rows: [
        ...sides.map((side) => [
          side.name,
          share(side.wins),
          share(side.outOfAction),
          estimateText(side.deeds),
          estimateText(side.victoryPoints),
        ]),
        ['Draws', share(draws), '', '', ''],
      ],
    },
    ...(scenarios.length > 1 ? [byScenario] : []),
    ...sides.map(({ name, fighters }) => ({
      title: name,
      heading: [name, 'Unit', 'Out of action', 'Kills', 'Deeds'],
      rows: fighters.map((each) => [
        each.name,
        each.unit,
        share(each.outOfAction),
        estimateText(each.kills),
        estimateText(each.deeds),
      ]),
    })),
  ];
}
