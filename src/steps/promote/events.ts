import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import { fighterOf, type Warband } from '../../roster/state.ts';
import { diceCount, plural } from '../../text/words.ts';
import { count, face } from '../../validation/fields.ts';
import { must } from '../../validation/refusal.ts';

const fighter = id;

export interface Promotion {
  pool: number;
  /** A fighter's id for each die not yet rolled. */
  spread: string[] | null;
  rolling: string | null;
  promoted: number;
}

const promotion = ({ progress }: Warband): Promotion => must(progress.promotion, 'a promotion pool');

function dropCandidate(pool: Promotion, fighter: string): void {
  pool.spread &&= pool.spread.filter((id) => id !== fighter);
  if (pool.rolling === fighter) pool.rolling = null;
}

const fields = {
  PromotionPoolGathered: { dice: count },
  PromotionDiceSpread: { fighters: z.array(fighter) },
  CandidatePicked: { fighter },
  PromotionRolled: { fighter, face, success: z.boolean(), sure: z.boolean(), failed: count, keepsTurn: z.boolean() },
  FighterPromoted: { fighter, xp: count },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    PromotionPoolGathered: {
      apply({ progress }, { dice }) {
        progress.promotion = { pool: dice, spread: null, rolling: null, promoted: 0 };
      },
      tell: ({ dice }, { warband }) => `${warband} has ${diceCount(dice)} for promotion`,
    },
    PromotionDiceSpread: {
      apply(warband, { fighters }) {
        promotion(warband).spread = fighters.slice();
      },
      concerns: ({ fighters }) => fighters,
    },
    CandidatePicked: {
      apply(warband, { fighter }) {
        promotion(warband).rolling = fighter;
      },
    },
    PromotionRolled: {
      apply(warband, { fighter, failed, keepsTurn }) {
        const pool = promotion(warband);
        warband.failedPromotions = failed;
        pool.spread?.splice(pool.spread.indexOf(fighter), 1);
        if (!keepsTurn) pool.rolling = null;
      },
      tell({ success, sure, failed }, { fighter }) {
        if (success) return sure ? `${fighter}'s die succeeds whatever it shows` : undefined;
        return `${fighter} is not promoted (${plural(failed, 'failure')} in a row)`;
      },
    },
    FighterPromoted: {
      apply(warband, { fighter: id, xp }) {
        const fighter = fighterOf(warband, id);
        fighter.promoted ||= !fighter.elite;
        fighter.elite = true;
        fighter.xpBlocked = false;
        if (fighter.xp !== xp) fighter.peakXp = xp;
        fighter.xp = xp;
        promotion(warband).promoted++;
        dropCandidate(promotion(warband), id);
      },
      changes: 'traits',
      tell: (_event, { fighter }) => `${fighter} is promoted to ELITE`,
      memorable: true,
    },
    FighterLeft: {
      apply({ progress }, { fighter }) {
        if (progress.promotion) dropCandidate(progress.promotion, fighter);
      },
    },
  },
};
