/** A fixed number, or dice such as "D3", "6D6x10" or "D3+3". */
export type Amount = number | string;

export const FORMULA: RegExp = /^([1-9]\d?)?D([36])(?:x([1-9]\d{0,3}))?(?:\+(\d{1,4}))?$/;

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function diceNeeded(amount: Amount): number {
  return typeof amount === 'number' ? 0 : Number(FORMULA.exec(amount)?.[1] ?? 1);
}

/** Every die thrown is a D6; a D3 is half of one, rounded up. */
export function amountRolled(amount: Amount, faces: readonly number[]): number {
  if (typeof amount === 'number') return amount;
  const [, , sides, times = 1, plus = 0] = FORMULA.exec(amount) ?? [];
  return sum(sides === '3' ? faces.map((face) => Math.ceil(face / 2)) : faces) * Number(times) + Number(plus);
}

export function d66(faces: readonly number[]): number {
  return (faces[0] ?? 0) * 10 + (faces[1] ?? 0);
}

export const D6: readonly number[] = [1, 2, 3, 4, 5, 6];
export const TWO_D6: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const D66: readonly number[] = D6.flatMap((tens) => D6.map((units) => d66([tens, units])));

/** The results that a table row covers: a list, or a range such as "41-63" within `possible`. */
export function rollsCovered(rolls: readonly number[] | string, possible: readonly number[]): readonly number[] {
  if (typeof rolls !== 'string') return rolls;
  const [low = 0, high = 0] = rolls.split('-').map(Number);
  return possible.filter((roll) => roll >= low && roll <= high);
}
