// A fighter's standing rules. Most changes of kit leave them as they were, so builds share them.

import type { Effects } from '../../../rules/profiles/effects.ts';
import { interned } from '../../../text/interned.ts';
import { BoundedTree } from '../../../text/name-tree.ts';
import type { ProfileBook } from '../../profiles/book.ts';
import { type Held, isWeapon } from '../../profiles/holdings.ts';
import { type Powers, powersOf, reprieveOf } from './powers.ts';
import { partOf } from './weapon.ts';

function made({ keyOf }: ProfileBook, held: readonly Held[], words: ReadonlySet<string>): Powers {
  const powers = powersOf(
    keyOf,
    held.map((each) => (each.item && isWeapon(each.item) ? { ...each, rule: partOf(each.rule, false) } : each)),
  );
  if (words.has('TOUGH')) powers.reprieves.push(reprieveOf('TOUGH', { from: 'outOfAction', to: 'down', once: 'game' }));
  if (words.has('GOLEM')) powers.reprieves.push(reprieveOf('GOLEM', { from: 'outOfAction', to: 'down' }, true));
  // The owner would use what is free before what is paid for, then the best, then what lasts.
  if (powers.reprieves.length > 1)
    powers.reprieves.sort(
      (a, b) => a.bloodCost - b.bloodCost || a.to - b.to || Number(a.once !== null) - Number(b.once !== null),
    );

  return powers;
}

/** Rules of different lists may share a name, so each is given a label of its own. */
const shared = new WeakMap<ProfileBook, { labels: Map<Effects, string>; tree: BoundedTree<Powers> }>();

export function standingPowers(book: ProfileBook, held: readonly Held[], words: ReadonlySet<string>): Powers {
  let known = shared.get(book);
  if (!known) {
    known = { labels: new Map(), tree: new BoundedTree(10_000) };
    shared.set(book, known);
  }
  const { labels, tree } = known;
  let slot = tree.root.after(words.has('TOUGH') ? 'TOUGH' : '').after(words.has('GOLEM') ? 'GOLEM' : '');
  for (const { rule } of held) {
    if (!(rule.modifiers ?? rule.triggers ?? rule.converts ?? rule.traits)) continue;
    let label = labels.get(rule);
    if (label === undefined) {
      label = interned(`rule ${labels.size}`);
      labels.set(rule, label);
    }
    slot = slot.after(label);
  }
  slot.value ??= made(book, held, words);
  return slot.value;
}
