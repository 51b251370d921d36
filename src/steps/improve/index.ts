import type { Step } from '../../engine/contract/step.ts';
import { events, type Fields, type RewardsDue } from './events.ts';
import { machine } from './machine.ts';
import { metrics } from './metrics.ts';
import { hints } from './odds.ts';
import type { ImprovementResult } from './report.ts';
import { type ImproveSettings, requirementsOf, rules } from './settings.ts';

/** Feats earn dice, and dice alike earn abilities and characteristics. */
export const improve: Step = {
  name: 'improve',
  number: 6,
  ...machine,
  rules,
  events,
  hints,
  metrics,
  report: (book) => ({ feats: requirementsOf(book).map(({ name }) => name) }),
};

declare module '../../rules/schema.ts' {
  interface Sections {
    improve: ImproveSettings;
  }
}

declare module '../../roster/events.ts' {
  interface EventFields extends Fields {}
}

declare module '../../roster/state.ts' {
  interface Progress {
    /** A fighter's id for each single rolled in this battle's improvement. */
    singles?: string[];
  }
  interface Tabletop {
    rewards?: RewardsDue;
  }
}

declare module '../../engine/contract/metrics.ts' {
  interface StepMetricNames {
    abilities: true;
  }
  interface StepMeasureNames {
    largePools: true;
  }
  interface StepFindings {
    improvement: ImprovementResult;
  }
}
