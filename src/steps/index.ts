import type { Step } from '../engine/contract/step.ts';
import type { StepName } from '../rules/schema.ts';
import { advance } from './advance/machine.ts';
import { claim } from './claim/machine.ts';
import { experience } from './experience/machine.ts';
import { explore } from './explore/machine.ts';
import { improve } from './improve/machine.ts';
import { injuries } from './injuries/machine.ts';
import { promote } from './promote/machine.ts';
import { quartermaster } from './quartermaster/machine.ts';
import { ransom } from './ransom/machine.ts';
import { scavenge } from './scavenge/machine.ts';

/** The machine for each step that a ruleset's `sequence` can name. */
export const SEQUENCE_STEPS: Readonly<Record<StepName, Step>> = {
  improve,
  scavenge,
  injuries,
  experience,
  promote,
  explore,
  quartermaster,
};

/** With the machines that run whenever something is owed. */
export const ALL_STEPS: readonly Step[] = [...Object.values(SEQUENCE_STEPS), advance, claim, ransom];
