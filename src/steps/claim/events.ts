import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import { face } from '../../validation/fields.ts';

const fields = {
  ClaimRolled: { source: z.string(), faces: z.array(face), success: z.boolean() },
  ClaimantPicked: { fighter: id },
  ClaimSettled: { source: z.string(), lapsed: z.boolean() },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    ClaimRolled: {
      apply({ progress }, { success }) {
        progress.claimPassed = success;
      },
      tell: ({ source, success }) => (success ? undefined : `Nothing comes of ${source}`),
    },
    ClaimantPicked: {
      apply({ progress }, { fighter }) {
        progress.claimant = fighter;
      },
    },
    ClaimSettled: {
      apply({ claims, progress }) {
        claims.shift();
        progress.claimPassed = false;
        progress.claimant = undefined;
      },
      tell: ({ source, lapsed }) => (lapsed ? `A gain from ${source} lapses: nobody can use it` : undefined),
      memorable: ({ lapsed }) => lapsed,
    },
    FighterLeft: {
      apply({ progress }, { fighter }) {
        if (progress.claimant === fighter) progress.claimant = undefined;
      },
    },
  },
};
