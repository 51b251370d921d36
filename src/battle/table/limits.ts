/** Set far above real play, so that an oversized or endless battle is stopped. docs/table-model.md lists them. */
export const TABLE_LIMITS = {
  fighters: 60,
  /** Items, abilities, skills and other rules of one fighter. */
  holdings: 100,
  /** Weapons, actions, spells or saves of one fighter. */
  ofAKind: 15,
  /** Triggers set off by one another. */
  chain: 200,
  /** Net dice of a roll whose exact odds are asked for. */
  exactDice: 20,
} as const;
