import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import { counted } from '../../text/words.ts';
import { face } from '../../validation/fields.ts';

const fields = {
  Scavenged: { fighter: id, faces: z.array(face), finds: z.array(z.string()) },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    Scavenged: { tell: ({ finds }, { fighter }) => `${fighter} finds ${counted(finds)}` },
  },
};
