import type { Step } from '../../engine/contract/step.ts';
import { type Exploration, events, type Fields } from './events.ts';
import { machine } from './machine.ts';
import { hints } from './odds.ts';
import { type ExploreSettings, rules } from './settings.ts';

/** The warband rolls for loot and a location, or calls for reinforcements. */
export const explore: Step = {
  name: 'explore',
  number: 11,
  ...machine,
  rules,
  events,
  hints,
};

declare module '../../rules/schema.ts' {
  interface Sections {
    explore: ExploreSettings;
  }
}

declare module '../../roster/events.ts' {
  interface EventFields extends Fields {}
}

declare module '../../roster/state.ts' {
  interface Warband {
    /** The game after which it last called reinforcements, where the rules care. */
    reinforcedAfter?: number;
  }

  interface Progress {
    exploration?: Exploration;
    reinforcing?: boolean;
  }
}
