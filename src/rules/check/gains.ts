// Faults in one-off gains.

import { sidesOf } from '../../dice/roll.ts';
import { squash } from '../../text/names.ts';
import { everyGain, gainLists } from '../gain-lists.ts';
import type { Rulebook } from '../rulebook.ts';
import { conditionFaults, unknownFeat } from './conditions.ts';
import { unknownName } from './faults.ts';

export function* gainFaults(book: Rulebook): Generator<string> {
  for (const { path, gain } of everyGain(book)) {
    if (gain.on?.some((face) => face > sidesOf(gain.die)))
      yield `${path}.on: a D${sidesOf(gain.die)} has no face above ${sidesOf(gain.die)}. Name a larger die, as in "die: D20".`;
    if (gain.die && !gain.on)
      yield `${path}.die: is rolled only for \`on\`. Give the faces, or put the dice in the amount.`;
    if ('per' in gain && typeof gain.per === 'string') yield* unknownFeat(book, `${path}.per`, gain.per);
    if (gain.type === 'characteristic' && book.units.all.some((unit) => unit.characteristics)) {
      const known = book.characteristics.some((each) => squash(each) === squash(gain.characteristic));
      yield* unknownName(path, 'characteristic', gain.characteristic, [...book.characteristics], known);
    }
    if (gain.type === 'recruit')
      yield* unknownName(path, 'unit', gain.unit, book.units.names, !!book.units.get(gain.unit));
    if (gain.type === 'items') {
      // Models who joined in one gain would share an id.
      const models = gain.names.map((name) => book.items.get(name)).filter((item) => item?.joinsAsFighter);
      if (new Set(models).size < models.length) yield `${path}: names one model twice. Give each a gain of its own.`;
    }
    if (gain.type === 'shareXp' && gain.each === undefined && gain.total === undefined)
      yield `${path}: give each, total or both.`;
    if (gain.type === 'pickItems' && gain.count === undefined && gain.budget === undefined)
      yield `${path}: give count, budget or both.`;
  }
  for (const list of gainLists(book)) {
    for (const [i, gain] of list.gains.entries())
      if (gain.if) yield* conditionFaults(book, `${list.path}[${i}].if`, gain.if, list);
  }
}

export function* facelessFaults(book: Rulebook): Generator<string> {
  for (const { path, gain } of everyGain(book))
    if (gain.on?.length === 0) yield `${path}.on: can never hold: it lists no face.`;
}

/** Gains on faces 1 to 3 and 4 to 6 read as one die's two halves, though both or neither can come up. */
export function* separateDice(book: Rulebook): Generator<string> {
  for (const { path, gains } of gainLists(book)) {
    const rolled = gains.flatMap(({ on }) => (on?.length ? [on.toSorted((a, b) => a - b)] : []));
    const sets = [...new Map(rolled.map((faces) => [faces.join(), faces])).values()];
    const faces = sets.flatMap((each) => [...new Set(each)]);
    if (sets.length > 1 && new Set(faces).size === faces.length)
      yield `${path}: the faces ${sets.map((each) => each.join(' ')).join(' / ')} look like rows of one table, but each gain would roll a die of its own. For one roll, write a step with \`roll\` and \`table\`. For separate dice, let the faces overlap, as 5 6 and 6 do.`;
  }
}
