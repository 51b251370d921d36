// One battle rule as inert data: what it does to a profile, to rolls, and at which moments.
import { z } from 'zod';
import { name, text } from '../../validation/fields.ts';
import {
  AURA_TRAITS,
  CONDITIONS,
  COUNTS,
  INJURY_RESULTS,
  MOMENTS,
  NO_EFFECT,
  ROLLS,
  SPECIALS,
  TRAITS,
  VERBS,
  WHOM,
  wordsOf,
} from './vocabulary.ts';

export const flag = z.boolean().optional();
export const names = z.array(name).max(50).optional();
/** Dice and modifiers. */
export const small = z.int().min(-12).max(12).optional();
export const inches = z.number().min(0).max(96).optional();
export const millimetres = z.int().min(10).max(120).optional();
export const bloodCost = z.int().min(1).max(6).optional();
export const specials = z.array(z.enum(wordsOf(SPECIALS))).optional();
export const conditions = z.array(z.enum(wordsOf(CONDITIONS))).optional();

/** A model fits if it has any of `only` and none of `except`: keywords, base sizes or units. */
const fitting = { only: names, except: names };
const circumstances = {
  if: conditions,
  unless: conditions,
  /** As `only` and `except`, for the other model in the attack. */
  against: names,
  notAgainst: names,
};

const modifierSchema = z.strictObject({
  on: z.enum(wordsOf(ROLLS)),
  ...circumstances,
  dice: small,
  injuryDice: small,
  injuryModifier: small,
  attacks: small,
  bloodbathCost: small,
  keywords: names,
  special: specials,
  per: z.enum(wordsOf(COUNTS)).optional(),
  oncePerActivation: flag,
  /** A spell: it applies only when this much blood is paid. */
  bloodCost,
});
const modifiers = z.array(modifierSchema).max(20).optional();

const effectSchema = z.strictObject({
  do: z.enum(wordsOf(VERBS)),
  /** 1 if left out. `placed` is the markers that the effect before moved, or else that the triggering attack placed. */
  amount: z.union([z.int().min(-12).max(48), z.enum(['D3', 'D6', 'placed'])]).optional(),
  /** Added to the amount on a critical, within 1", and against those named. */
  critical: small,
  close: small,
  more: z.strictObject({ amount: z.int().min(-12).max(12), against: z.array(name) }).optional(),
  keywords: names,
  /** Done to the model that acts, whoever the target is. */
  self: flag,
});

const reach = {
  to: z.enum(wordsOf(WHOM)),
  within: inches,
  ...fitting,
  effects: z.array(effectSchema).min(1).max(6),
};

const triggerSchema = z.strictObject({ when: z.enum(wordsOf(MOMENTS)), ...circumstances, ...reach });
const triggers = z.array(triggerSchema).max(10).optional();

const actionSchema = z.strictObject({
  roll: z.enum(['risky', 'plain']).optional(),
  dice: small,
  bloodCost,
  /** The target need not be in sight. */
  unseen: flag,
  endsActivation: flag,
  oncePerGame: flag,
  ...reach,
});

const degree = z.union([z.number().min(-48).max(48), z.boolean()]);
const traits = z.partialRecord(z.enum(wordsOf(TRAITS)), degree).optional();

/** One injury result becomes another. */
const conversionSchema = z.strictObject({
  from: z.enum(INJURY_RESULTS),
  to: z.enum(INJURY_RESULTS),
  once: z.enum(['game', 'turn']).optional(),
  /** Only while the model has no blood. */
  unbloodied: flag,
  bloodCost,
});
const converts = z.array(conversionSchema).max(6).optional();

const auraSchema = z.strictObject({
  to: z.enum(['friends', 'enemies']),
  within: z.number().min(0).max(96),
  ...fitting,
  modifiers,
  traits: z.partialRecord(z.enum(AURA_TRAITS), degree).optional(),
  triggers,
  converts,
});

const weaponChangeSchema = z.strictObject({
  kind: z.enum(['gun', 'grenade', 'melee']).optional(),
  /** Words of which the weapon's name holds one. */
  named: names,
  with: names,
  without: names,
  /** Only the first weapon that fits. */
  one: flag,
  gains: names,
  loses: names,
  range: z.number().min(-48).max(48).optional(),
  modifiers,
});

/** The fields through which a rule acts. */
export const effectShape = {
  changes: z
    .strictObject({
      movement: small,
      ranged: small,
      melee: small,
      armour: small,
      /** Ranged for a fighter with a gun that is no pistol, and otherwise Melee. */
      rangedOrMelee: small,
      movementBecomes: inches,
      baseAtLeast: millimetres,
    })
    .optional(),
  gains: names,
  /** Keywords, abilities or built-in kit. */
  loses: names,
  kit: names,
  weapons: z.array(weaponChangeSchema).max(10).optional(),
  modifiers,
  traits,
  converts,
  triggers,
  action: actionSchema.optional(),
  aura: auraSchema.optional(),
  /** Takes hits `for` these friends, or has its own taken `by` them. */
  guard: z.strictObject({ within: z.number().min(0).max(12), for: names, by: names }).optional(),
  /** Must charge the nearest enemy, unless all in reach are of these kinds. */
  hates: z.strictObject({ except: names }).optional(),
};

export const remarkShape = {
  /** Why the rule does nothing in the table model. */
  noEffect: z.enum(NO_EFFECT).optional(),
  /** The part of the rule that the model leaves out or decides for the player. */
  leftOut: text.optional(),
};

export const ruleSchema = z.strictObject({
  about: text,
  ...remarkShape,
  ...fitting,
  /** Held once by the warband, and not by each of its fighters. */
  warband: flag,
  /** Applies only against the warband that the fighter's notes name for it. */
  remembered: flag,
  ...effectShape,
});

export type Rule = z.infer<typeof ruleSchema>;
export type Modifier = z.infer<typeof modifierSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Aura = z.infer<typeof auraSchema>;
export type Conversion = z.infer<typeof conversionSchema>;
export type WeaponChange = z.infer<typeof weaponChangeSchema>;
/** What rules and items have in common. */
export type Effects = Omit<Rule, 'about'> & { about?: string | undefined };
