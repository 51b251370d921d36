// Amounts that are rolled for.

/** A fixed number, or dice such as "D3", "6D6x10", "D20+3" or "-D6x5". */
export type Amount = number | string;

/** From a D2 to a D1000. */
export const SIDES_PATTERN = '([2-9]|[1-9]\\d\\d?|1000)';

export const FORMULA: RegExp = new RegExp(
  `^([+-])?([1-9]\\d?)?[Dd]${SIDES_PATTERN}(?: ?[xX×*] ?([1-9]\\d{0,3}))?(?: ?([+-]) ?(\\d{1,4}))?$`,
);

/** The most dice that one formula can name. */
export const FORMULA_DICE = 99;

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export interface Formula {
  dice: number;
  /** The die that is named. */
  die: number;
  /** Each is negative in a loss. */
  times: number;
  plus: number;
}

export function readFormula(amount: Amount): Formula {
  if (typeof amount === 'number') return { dice: 0, die: 6, times: 1, plus: amount };
  const [, sign, dice = 1, die, times = 1, plusSign, plus = 0] = FORMULA.exec(amount) ?? [];
  // As in arithmetic, the leading minus belongs to the dice alone.
  return {
    dice: Number(dice),
    die: Number(die),
    times: sign === '-' ? -Number(times) : Number(times),
    plus: plusSign === '-' ? -Number(plus) : Number(plus),
  };
}

/** The die that is thrown. In an amount, a D3 is half of a D6, rounded up. */
export function sidesThrown({ die }: Formula): number {
  return die === 3 ? 6 : die;
}

/** What one face adds to the amount. */
export function faceWorth({ die, times }: Formula, face: number): number {
  return (die === 3 ? Math.ceil(face / 2) : face) * times;
}

export function amountRolled(amount: Amount, faces: readonly number[]): number {
  if (typeof amount === 'number') return amount;
  const formula = readFormula(amount);
  return sum(faces.map((face) => faceWorth(formula, face))) + formula.plus;
}

export function meanAmount(amount: Amount): number {
  const { dice, die, times, plus } = readFormula(amount);
  return (dice * times * (die + 1)) / 2 + plus;
}

/** An amount taken `count` times over, with dice of its own each time. Too many dice for one formula make several. */
export function repeated(amount: Amount, count: number): Amount[] {
  if (typeof amount === 'number') return [amount * count];
  const { dice, die, times, plus } = readFormula(amount);
  const most = Math.min(Math.floor(FORMULA_DICE / dice), Math.floor(9999 / Math.max(1, Math.abs(plus))));
  return Array.from({ length: Math.ceil(count / most) }, (_, i) => {
    const here = Math.min(most, count - i * most);
    const thrown = `${times < 0 ? '-' : ''}${dice * here > 1 ? dice * here : ''}D${die}`;
    return `${thrown}${Math.abs(times) > 1 ? `x${Math.abs(times)}` : ''}${plus ? `${plus > 0 ? '+' : ''}${plus * here}` : ''}`;
  });
}

export function facesOfDie(sides: number): number[] {
  return Array.from({ length: sides }, (_, i) => i + 1);
}

export const D6: readonly number[] = facesOfDie(6);
