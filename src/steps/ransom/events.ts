import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import { count } from '../../validation/fields.ts';

const ransomSchema = z.strictObject({
  battle: id,
  payer: id,
  captor: id.nullable(),
  fighter: id,
  name: z.string(),
  amount: count,
});

export type Ransom = z.infer<typeof ransomSchema>;

const fields = {
  RansomPaid: { ransom: ransomSchema },
  RansomCollected: { ransom: ransomSchema, waived: z.boolean() },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    RansomPaid: {
      apply(_warband, { ransom }, campaign) {
        if (ransom.captor !== null && ransom.amount > 0) campaign.ransoms = [...(campaign.ransoms ?? []), ransom];
      },
      tell: ({ ransom }, { warband, money }) => `${warband} pays ${ransom.amount} ${money} for ${ransom.name}`,
      memorable: true,
      concerns: ({ ransom }) => [ransom.fighter],
      reaches: ({ ransom }) => ransom.captor,
    },
    RansomCollected: {
      apply(_warband, { ransom: { battle, payer, fighter } }, campaign) {
        campaign.ransoms = campaign.ransoms?.filter(
          (due) => due.battle !== battle || due.payer !== payer || due.fighter !== fighter,
        );
      },
      tell: ({ ransom, waived }, { warband }) =>
        `${warband} ${waived ? 'waives' : 'collects'} the ransom for ${ransom.name}`,
    },
  },
};
