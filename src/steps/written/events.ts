import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import { underWay } from '../../roster/progress.ts';
import { count, face } from '../../validation/fields.ts';

const fighter = id.nullable();
const word = z.string();

const fields = {
  StepApplied: { step: word, fighter },
  TableRolled: { step: word, title: word, fighter, faces: z.array(face), total: count, row: word, again: z.boolean() },
  RowOptionPicked: { step: word, fighter, row: word, option: word },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    StepApplied: {
      apply(warband) {
        underWay(warband).table.applied = true;
      },
    },
    TableRolled: {
      apply(warband, { row, again }) {
        if (!again) underWay(warband).table.row = row;
      },
      tell: ({ title, fighter, total, row, again }, names) =>
        `${fighter === null ? names.warband : names.fighter} rolls ${total} on ${title}: ${row}${again ? ', so roll again' : ''}`,
      memorable: ({ again }) => !again,
    },
  },
};
