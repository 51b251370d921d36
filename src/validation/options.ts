import { hint } from '../text/names.ts';
import { isRecord } from './data.ts';
import { Refusal } from './refusal.ts';

/** A script with no type checker can misspell an option, which would otherwise be ignored in silence. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw new Refusal(`the options should be an object, with any of ${known.join(', ')}.`);
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) throw new Refusal(`there is no option called "${stray}". ${hint(stray, known)}`);
}
