// Wording that the checks of several sections share.
import { hint } from '../../text/names.ts';

export function* unknownName(
  path: string,
  what: string,
  name: string,
  known: string[],
  found = known.includes(name),
): Generator<string> {
  if (!found) yield `${path}: there is no ${what} called "${name}". ${hint(name, known)}`;
}

export function isRising(numbers: readonly number[]): boolean {
  return numbers.every((number, i) => i === 0 || number > (numbers[i - 1] ?? 0));
}
