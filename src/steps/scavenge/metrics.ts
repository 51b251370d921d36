import { sum } from '../../dice/formula.ts';
import type { StepMetrics } from '../../engine/contract/metrics.ts';
import { findsByFace, searchRoll } from './settings.ts';

export const metrics: StepMetrics = {
  reported: { scavenged: { label: 'Goods scavenged', place: 7 } },
  watch(book, { adder }) {
    const scavenged = adder('scavenged');
    const goods = searchRoll(book).results.map((face) => {
      const { resources = {}, items = [] } = findsByFace(book).get(face) ?? {};
      return sum(Object.values(resources)) + items.length;
    });
    return {
      Scavenged({ faces }) {
        for (const face of faces) scavenged(goods[face - 1] ?? 0);
      },
    };
  },
};
