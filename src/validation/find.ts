import { fold, hint } from '../text/names.ts';
import { Refusal } from './refusal.ts';

export function findNamed<T extends { id: string; name: string }>(things: readonly T[], name: string, what: string): T {
  const wanted = fold(name);
  const found =
    things.find((thing) => thing.name === name) ??
    things.find((thing) => fold(thing.name) === wanted) ??
    things.find((thing) => thing.id === name);
  if (found) return found;
  const names = things.map((thing) => thing.name);
  throw new Refusal(`there is no ${what} called "${name}". ${hint(name, names)}`);
}
