import seedrandom from 'seedrandom';

/** Stored in each log's header, so that another generator can be added without changing old campaigns. */
export const GENERATOR = 'seedrandom-arc4';

/** Uniform numbers in [0, 1) that depend on `parts` alone. */
export function seededRandom(...parts: readonly string[]): () => number {
  // ARC4 reads only each character's low byte, cycles short keys and folds long ones,
  // so the parts are escaped and terminated.
  return seedrandom(`${parts.map(encodeURIComponent).join('/')}\0`);
}

/** A larger pool starts with the faces of a smaller one, which lets an amendment ask only for the extra dice. */
export function seededDice(count: number, sides: number, ...parts: readonly string[]): number[] {
  const random = seededRandom(...parts);
  return Array.from({ length: count }, () => 1 + Math.floor(random() * sides));
}
