import type { Step } from '../../engine/contract/step.ts';
import { isDeed } from '../../rules/conditions.ts';
import { machine } from './machine.ts';
import { type ExperienceSettings, experienceRules, rules } from './settings.ts';

/** It never waits: the advancements and choices that XP brings belong to the advance and claim machines. */
export const experience: Step = {
  name: 'experience',
  number: 9,
  ...machine,
  rules,
  report(book) {
    const { deeds, leaderDeeds, feats = {} } = experienceRules(book);
    const counted = Object.keys(feats);
    return { deeds: deeds + leaderDeeds > 0 || counted.some(isDeed), leaderDeeds: leaderDeeds > 0, feats: counted };
  },
};

declare module '../../rules/schema.ts' {
  interface Sections {
    experience: ExperienceSettings;
  }
}
