import type { StepMaker } from '../../engine/contract/step.ts';
import { faults, unplayed } from './check.ts';
import { events, type Fields } from './events.ts';
import { machineFor } from './machine.ts';
import { metrics, type WrittenStepResult } from './metrics.ts';
import { hintsFor } from './odds.ts';
import { gainsOf, resourcesOf, settings, stepsIn, type WrittenSteps, writtenSteps } from './settings.ts';

/** The steps that a ruleset writes for itself, under `steps`. */
export const written: StepMaker = {
  name: 'steps',
  rules: {
    settings,
    lists: (rules) => ({
      currencies: stepsIn(rules)
        .flatMap(resourcesOf)
        .filter((resource) => resource in rules.campaign.start),
    }),
    gains: (rules) => stepsIn(rules).flatMap((step) => [...gainsOf(step)]),
    conditions: (rules) =>
      stepsIn(rules)
        .flatMap((step) => [step, ...(step.table?.rows ?? []).flatMap(({ options = {} }) => Object.values(options))])
        .flatMap((each) => each.if ?? []),
    faults,
    doubts: unplayed,
  },
  events,
  metrics,
  make: (book) =>
    writtenSteps(book).map((step) => ({
      name: step.name,
      title: step.title,
      ...machineFor(step),
      hints: hintsFor(step),
    })),
};

declare module '../../rules/schema.ts' {
  interface Sections {
    steps?: WrittenSteps;
  }
}

declare module '../../roster/events.ts' {
  interface EventFields extends Fields {}
}

declare module '../../roster/state.ts' {
  interface Tabletop {
    /** Whether the step's own gains have been given, and the row that stands. */
    applied?: boolean;
    row?: string;
  }
}

declare module '../../engine/contract/metrics.ts' {
  interface StepFindings {
    /** Given when the rules play steps of their own. */
    steps?: WrittenStepResult[];
  }
}
