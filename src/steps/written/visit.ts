import { holds } from '../../roster/conditions.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { owe } from '../../roster/gains.ts';
import type { Fighter } from '../../roster/model.ts';
import { fighterUp, nextFighter, sequenceOf, type Turn } from '../../roster/turn.ts';
import type { Gain } from '../../rules/effects.ts';
import { must } from '../../validation/refusal.ts';
import type { Table } from './odds.ts';
import { type Row, sourceOf, type WrittenStep } from './settings.ts';

/** A step as it deals with the warband, or with the fighter who is up. */
export class Visit {
  readonly step: WrittenStep;

  constructor(step: WrittenStep) {
    this.step = step;
  }

  fighter(turn: Turn): Fighter | null {
    return this.step.for === 'warband' ? null : fighterUp(turn);
  }

  about(turn: Turn): { warband: string; step: string; fighter: string | null } {
    return { warband: turn.warband.id, step: this.step.name, fighter: this.fighter(turn)?.id ?? null };
  }

  owe(turn: Turn, gains: readonly Gain[] | undefined, row?: Row): WarbandEvent[] {
    return owe(turn, sourceOf(this.step, row), this.fighter(turn)?.id ?? null, gains, this.step.name);
  }

  moveOn(turn: Turn): WarbandEvent[] {
    return this.step.for === 'warband' ? [] : [nextFighter(turn)];
  }

  openOptions(turn: Turn, { options = {} }: Row): string[] {
    return Object.keys(options).filter((name) => holds(turn, options[name]?.if, this.fighter(turn)));
  }
}

export function rowRolled(turn: Turn, { rows }: Table): Row {
  return must(
    rows.find(({ name }) => name === sequenceOf(turn).table.row),
    'a row',
  );
}
