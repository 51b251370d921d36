import type { Step } from '../../engine/contract/step.ts';
import { machine } from './machine.ts';
import { type ExperienceSettings, experienceRules, rules } from './settings.ts';

/** It never waits: the advancements and choices that XP brings belong to the advance and claim machines. */
export const experience: Step = {
  name: 'experience',
  number: 9,
  ...machine,
  rules,
  report: (book) => ({ deeds: true, leaderDeeds: experienceRules(book).leaderDeeds > 0 }),
};

declare module '../../rules/schema.ts' {
  interface Sections {
    experience: ExperienceSettings;
  }
}
