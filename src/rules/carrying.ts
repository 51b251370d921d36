// What fighters may carry. Rules with no `carrying` section check none of it.

import { z } from 'zod';
import { amount, count } from '../validation/fields.ts';
import { CATEGORIES } from './effects.ts';
import { names, table } from './fields.ts';

/** How a unit, or whoever has some skill, injury, item or upgrade, differs from the usual. */
export const carrySchema = z
  .strictObject({
    /** So many more or fewer. */
    hands: amount,
    oneHanded: z.boolean(),
    /** Guns and melee weapons share the hands. `eased` HEAVY two-handers take one each, and `alike` may be the same. */
    arsenal: z.strictObject({ eased: count, alike: count }),
    /** No limit on HEAVY kit, and one two-handed melee weapon takes one hand. */
    strong: z.boolean(),
    /** The most HEAVY items, strong or not. */
    heavy: count,
    heavyWeaponsOnly: z.boolean(),
    guns: count,
    /** These three list categories or items. An item that `also` names is allowed whatever the others say. */
    only: names,
    not: names,
    also: names,
    maxCost: z.partialRecord(z.enum(CATEGORIES), count),
    /** Kit that is part of the unit and of its price. */
    has: names,
    /** Must carry something of one of these categories. */
    needs: z.array(z.enum(CATEGORIES)),
    /** How many upgrades of a group: a unit's own number in place of one, or so many more. */
    picks: table(count),
    /** May hold one item from the list of one of these factions. */
    foreign: names,
  })
  .partial();
export type Carry = z.infer<typeof carrySchema>;

export const carryingSchema = z.strictObject({
  /** For guns, and again for melee weapons. */
  hands: count.default(2),
  heavy: count.default(1),
  /** By skill, injury, item or upgrade. */
  changes: table(carrySchema).prefault({}),
});
