import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import type { Warband } from '../../roster/state.ts';
import { face } from '../../validation/fields.ts';
import { must } from '../../validation/refusal.ts';

const fighter = id;

/** Progress with the first advancement owed. */
export interface Advancement {
  charts: string[];
  offers: string[];
  naming: boolean;
}

const advancement = ({ progress }: Warband): Advancement => must(progress.advancement, 'charts');

const fields = {
  ChartsPicked: { fighter, charts: z.array(z.string()) },
  SkillRolled: { fighter, chart: z.string(), faces: z.array(face), offer: z.string() },
  PatronSkillPicked: { fighter },
  AdvancementSettled: { fighter, lapsed: z.boolean() },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    ChartsPicked: {
      apply({ progress }, { charts }) {
        progress.advancement = { charts, offers: [], naming: false };
      },
    },
    SkillRolled: {
      apply: (warband, { offer }) => advancement(warband).offers.push(offer),
      tell: ({ chart, offer }) => `On ${chart}, the offer is ${offer}`,
    },
    PatronSkillPicked: {
      apply(warband) {
        advancement(warband).naming = true;
      },
    },
    AdvancementSettled: {
      apply({ advancing, progress }) {
        advancing.shift();
        progress.advancement = undefined;
      },
      tell: ({ lapsed }, { fighter }) =>
        lapsed ? `${fighter}'s advancement lapses: nothing is left to learn` : undefined,
      memorable: ({ lapsed }) => lapsed,
    },
    FighterLeft: {
      apply({ advancing, progress }, { fighter }) {
        if (advancing[0] === fighter) progress.advancement = undefined;
      },
    },
  },
};
