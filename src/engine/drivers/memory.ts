// A simulation asks the same things of one roster many times over, and would spend most of its time on them.

import type { EventType } from '../../roster/events.ts';
import type { Fighter, Item } from '../../roster/model.ts';
import type { FighterReading, Reading, Turn } from '../../roster/turn.ts';
import { REGISTERED } from '../registry.ts';

export type Change = Reading<unknown>['of'] | 'everything';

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
    FighterJoined: 'both',
    FighterLeft: 'both',
    FighterReturned: 'both',
    FighterChanged: 'everything',
    WarbandChanged: 'everything',
  } as const satisfies Partial<Record<EventType, Change>>),
]);

interface Slot {
  reading: Reading<unknown>;
  value: unknown;
  holds: boolean;
}

interface FighterSlot {
  fighter: Fighter;
  kit: readonly Item[];
  traits: number;
}

/** Play only adds to these. Whatever takes one away outdates everything. */
function traitsOf({ skills, abilities, injuries, elite }: Fighter): number {
  return skills.length + abilities.length + injuries.length + (elite ? 1 : 0);
}

function stillHolds(slot: FighterSlot | undefined, fighter: Fighter): boolean {
  if (slot?.fighter !== fighter || slot.kit.length !== fighter.kit.length || slot.traits !== traitsOf(fighter))
    return false;
  for (let i = 0; i < slot.kit.length; i++) if (slot.kit[i] !== fighter.kit[i]) return false;
  return true;
}

/** Keeps the readings of one warband until an event outdates them. */
export class Memory {
  readonly #kept: Slot[] = [];
  readonly #byFighter = new Map<FighterReading<unknown>, { slots: FighterSlot[]; values: unknown[] }>();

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
    const kept = this.#byFighter.get(reading) ?? { slots: [], values: [] };
    this.#byFighter.set(reading, kept);
    const { slots, values } = kept;
    slots.length = values.length = Math.min(slots.length, fighters.length);
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i] as Fighter;
      if (stillHolds(slots[i], fighter)) continue;
      slots[i] = { fighter, kit: fighter.kit.slice(), traits: traitsOf(fighter) };
      values[i] = reading(turn, fighter);
    }
    return values as T[];
  }

  /** For a driver that changes the warband in place. */
  forget(change: Change): void {
    if (change === 'everything') this.#byFighter.clear();
    for (const slot of this.#kept)
      if (change === 'both' || change === 'everything' || change === slot.reading.of || slot.reading.of === 'both')
        slot.holds = false;
  }

  #slotOf(reading: Reading<unknown>): Slot {
    for (const slot of this.#kept) if (slot.reading === reading) return slot;
    const slot = { reading, value: undefined, holds: false };
    this.#kept.push(slot);
    return slot;
  }
}
