import { z } from 'zod';
import type { StepEvents } from '../../engine/contract/events.ts';
import { id } from '../../roster/model.ts';
import { underWay } from '../../roster/progress.ts';
import { fighterOf, type Warband } from '../../roster/state.ts';
import { face } from '../../validation/fields.ts';
import { TROOP_DIES, TROOP_SURVIVES } from './rules.ts';

const fighter = id;

/** Where the fighter who is up has got to. */
export interface Casualty {
  result: string | null;
  rerolls: number;
  ransom: { captor: string | null } | null;
}

function casualty(warband: Warband): Casualty {
  const { table } = underWay(warband);
  table.injury ??= { result: null, rerolls: 0, ransom: null };
  return table.injury;
}

const fields = {
  InjuryRolled: { fighter, faces: z.array(face), result: z.string(), repeat: z.boolean() },
  InjuryRerolled: { fighter, by: z.string(), shared: z.boolean() },
  InjurySuffered: {
    fighter,
    injury: z.string(),
    scar: z.boolean(),
    lasting: z.boolean(),
    rule: z.string().nullable(),
    ruleset: z.string(),
  },
  RansomAgreed: { fighter, captor: id.nullable() },
};
export type Fields = typeof fields;

export const events: StepEvents = {
  fields,
  meanings: {
    InjuryRolled: {
      apply(warband, { result, repeat }) {
        casualty(warband).result = repeat ? null : result;
      },
      tell({ faces, result, repeat }, { fighter }) {
        if (faces.length === 1 && (result === TROOP_SURVIVES || result === TROOP_DIES))
          return `${fighter} ${result === TROOP_SURVIVES ? 'survives' : 'fails to survive'}`;
        return `${fighter} rolls ${result}${repeat ? ', which they have already, so roll again' : ''}`;
      },
    },
    InjuryRerolled: {
      apply(warband, { shared }) {
        casualty(warband).result = null;
        casualty(warband).rerolls++;
        if (shared) warband.progress.sharedRerolls = (warband.progress.sharedRerolls ?? 0) + 1;
      },
      tell: ({ by }, { fighter }) => `${fighter} rerolls with ${by}`,
    },
    InjurySuffered: {
      apply(warband, { fighter, injury, lasting, scar }) {
        if (lasting) fighterOf(warband, fighter).injuries.push(injury);
        if (scar) fighterOf(warband, fighter).scars++;
      },
      changes: 'traits',
      tell: ({ injury, lasting, scar, rule, ruleset }, { fighter }) =>
        `${fighter} ${lasting ? 'now has' : 'takes the result'} ${injury}${scar ? ' and a scar' : ''}${rule ? `: under ${ruleset}, ${rule}` : ''}`,
      memorable: true,
    },
    RansomAgreed: {
      apply(warband, { captor }) {
        casualty(warband).ransom = { captor };
      },
    },
  },
};
