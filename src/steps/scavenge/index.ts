import type { Step } from '../../engine/contract/step.ts';
import { events, type Fields } from './events.ts';
import { machine } from './machine.ts';
import { metrics } from './metrics.ts';
import { hints } from './odds.ts';
import { rules, type ScavengeSettings } from './settings.ts';

/** Each survivor searches the field, with a die more for each single that improvement left them. */
export const scavenge: Step = {
  name: 'scavenge',
  number: 7,
  ...machine,
  rules,
  events,
  hints,
  metrics,
};

declare module '../../rules/schema.ts' {
  interface Sections {
    scavenge: ScavengeSettings;
  }
}

declare module '../../roster/events.ts' {
  interface EventFields extends Fields {}
}

declare module '../../engine/contract/metrics.ts' {
  interface StepMetricNames {
    scavenged: true;
  }
}
