import type { StepMetrics } from '../../engine/contract/metrics.ts';

export const metrics: StepMetrics = {
  reported: { scars: { label: 'Scars', place: 11 } },
  watch(_book, { adder }) {
    const scars = adder('scars');
    return { InjurySuffered: ({ scar }) => scars(Number(scar)) };
  },
};
