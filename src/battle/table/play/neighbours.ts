import { gap, type Model, type Table } from './table.ts';

export const NEAREST = 3;

/** The gaps from one model to every enemy, and the nearest few in order. Measured again only when somebody moves. */
export class Neighbours {
  count = 0;
  private readonly nearest: Model[] = [];
  private readonly gaps: Float64Array;
  private model: Model | null = null;
  private shifts = -1;

  constructor(private readonly table: Table) {
    this.gaps = new Float64Array(table.models.length);
  }

  at(place: number): Model {
    return this.nearest[place] as Model;
  }

  gapTo(enemy: Model): number {
    return this.gaps[enemy.index] as number;
  }

  measure(model: Model): void {
    if (this.model === model && this.shifts === this.table.shifts) return;
    this.model = model;
    this.shifts = this.table.shifts;
    const { nearest, gaps } = this;
    let count = 0;
    let furthest = Infinity;
    for (const enemy of model.side.enemy.present) {
      const inches = gap(model, enemy);
      gaps[enemy.index] = inches;
      if (inches >= furthest) continue;
      let place = count < NEAREST ? count++ : NEAREST - 1;
      for (; place > 0 && this.gapTo(this.at(place - 1)) > inches; place--) nearest[place] = this.at(place - 1);
      nearest[place] = enemy;
      if (count === NEAREST) furthest = this.gapTo(this.at(NEAREST - 1));
    }
    this.count = count;
  }
}
