// A simulation asks the same things of one roster many times over, and would spend most of its time on them.

import type { EventType } from '../../roster/events.ts';
import type { Fighter } from '../../roster/model.ts';
import type { FighterReading, Reading, Turn } from '../../roster/turn.ts';
import { REGISTERED } from '../registry.ts';

export type Change = Reading<unknown>['of'] | 'recruit';

/** What each event can outdate. */
export const CHANGES: ReadonlyMap<string, Change | undefined> = new Map<string, Change | undefined>([
  ...REGISTERED.flatMap(({ events }) =>
    Object.entries(events?.meanings ?? {}).map(([type, { changes }]) => [type, changes] as const),
  ),
  ...Object.entries({
    ItemGained: 'kit',
    ItemLost: 'kit',
    ItemMoved: 'kit',
    SkillLearned: 'traits',
    PerkGained: 'traits',
    FighterJoined: 'recruit',
    FighterLeft: 'both',
    FighterReturned: 'both',
    FighterChanged: 'both',
    WarbandChanged: 'both',
  } as const satisfies Partial<Record<EventType, Change>>),
]);

interface Slot {
  reading: Reading<unknown>;
  value: unknown;
  holds: boolean;
}

/** What a fighter's readings rest on. Play adds to their lists in place, and a change by hand replaces them. */
interface FighterSlot {
  fighter: Fighter;
  unit: string;
  cost: number;
  kit: Fighter['kit'];
  skills: readonly string[];
  abilities: readonly string[];
  injuries: readonly string[];
  traits: number;
}

function traitsOf({ skills, abilities, injuries, elite, leader, mercenary }: Fighter): number {
  return (
    (skills.length + abilities.length + injuries.length) * 8 + (elite ? 1 : 0) + (leader ? 2 : 0) + (mercenary ? 4 : 0)
  );
}

function slotFor(fighter: Fighter): FighterSlot {
  const { unit, cost, kit, skills, abilities, injuries } = fighter;
  return { fighter, unit, cost, kit: kit.slice(), skills, abilities, injuries, traits: traitsOf(fighter) };
}

function stillHolds(slot: FighterSlot | undefined, fighter: Fighter, mayBeRewritten: boolean): boolean {
  if (slot?.fighter !== fighter || slot.kit.length !== fighter.kit.length) return false;
  for (let i = 0; i < slot.kit.length; i++) if (slot.kit[i] !== fighter.kit[i]) return false;
  if (!mayBeRewritten) return true;
  const sameLists =
    slot.skills === fighter.skills && slot.abilities === fighter.abilities && slot.injuries === fighter.injuries;
  return sameLists && slot.unit === fighter.unit && slot.cost === fighter.cost && slot.traits === traitsOf(fighter);
}

/** Keeps the readings of one warband until an event outdates them. */
export class Memory {
  readonly #kept: Slot[] = [];
  readonly #byFighter = new Map<FighterReading<unknown>, { slots: FighterSlot[]; values: unknown[]; asOf: number }>();
  /** How often something other than kit may have changed. */
  #rewrites = 0;

  recall<T>(reading: Reading<T>, turn: Turn): T {
    const slot = this.#slotOf(reading);
    if (!slot.holds) {
      slot.value = reading.read(turn);
      slot.holds = true;
    }
    return slot.value as T;
  }

  /** A deal changes one fighter's kit, and the others' readings stand. */
  recallEach<T>(reading: FighterReading<T>, turn: Turn): readonly T[] {
    const { fighters } = turn.warband;
    let kept = this.#byFighter.get(reading);
    if (!kept) {
      kept = { slots: [], values: [], asOf: this.#rewrites };
      this.#byFighter.set(reading, kept);
    }
    const { slots, values } = kept;
    const mayBeRewritten = kept.asOf !== this.#rewrites;
    kept.asOf = this.#rewrites;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i] as Fighter;
      // Those behind a fighter who has left move up.
      while (i < slots.length && slots[i]?.fighter.status !== 'active') {
        slots.splice(i, 1);
        values.splice(i, 1);
      }
      if (stillHolds(slots[i], fighter, mayBeRewritten)) continue;
      slots[i] = slotFor(fighter);
      values[i] = reading(turn, fighter);
    }
    if (slots.length > fighters.length) slots.length = values.length = fighters.length;
    return values as T[];
  }

  /** For a driver that changes the warband in place. */
  forget(change: Change): void {
    if (change !== 'kit' && change !== 'recruit') this.#rewrites++;
    for (const slot of this.#kept) {
      const { of, ignoresRecruits } = slot.reading;
      if (change === 'recruit' ? !ignoresRecruits : change === 'both' || of === 'both' || change === of)
        slot.holds = false;
    }
  }

  #slotOf(reading: Reading<unknown>): Slot {
    for (const slot of this.#kept) if (slot.reading === reading) return slot;
    const slot = { reading, value: undefined, holds: false };
    this.#kept.push(slot);
    return slot;
  }
}
