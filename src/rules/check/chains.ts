// Items and perks that grant one another without end.

import { listed } from '../../text/words.ts';
import type { Named } from '../catalog.ts';
import type { Gain, Trait } from '../effects.ts';
import type { Rulebook } from '../rulebook.ts';

function granted({ items, perks }: Rulebook, gain: Gain): (Named<Trait> | undefined)[] {
  if (gain.type === 'perk') return [perks.get(gain.name)];
  if (gain.type === 'pickSkill') return (gain.perks ?? []).map((name) => perks.get(name));
  if (gain.type === 'items' || gain.type === 'pickItems')
    return (gain.names ?? items.names).map((name) => items.get(name));
  return [];
}

/** Perks and items can be gained any number of times, so a ring of them would never end. */
export function* chainFaults(book: Rulebook): Generator<string> {
  const { items, perks } = book;
  const next = (trait: Trait): Named<Trait>[] =>
    (trait.gains ?? []).flatMap((gain) => granted(book, gain)).flatMap((each) => (each?.gains?.length ? [each] : []));
  for (const [kind, catalog] of Object.entries({ perks, items })) {
    for (const trait of catalog.all) {
      const link = next(trait).find((each) => next(each).length > 0);
      if (link)
        yield `${kind}.${trait.name}.gains: can grant ${link.name}, which grants more in turn and might never stop. Shorten the chain.`;
    }
  }
}

/** What a gain can bring again and again. A limit on the price list stops a pick, and a gain that respects it. */
function grantedForEver(book: Rulebook, gain: Gain): Named<Trait>[] {
  const isCapped = ({ name }: Named<Trait>): boolean => {
    const listing = book.kit.get(name);
    if (gain.type === 'pickItems') return listing === undefined || listing.limit !== undefined;
    return gain.type === 'items' && gain.atLimit !== undefined && listing?.limit !== undefined;
  };
  return granted(book, gain).flatMap((each) => (each && !isCapped(each) ? [each] : []));
}

/** Something that brings another of itself after each battle, directly or in a ring, doubles every game. */
export function* doublingFaults(book: Rulebook): Generator<string> {
  const reported = new Set<Trait>();
  const grants = (gains: readonly Gain[] = []): Named<Trait>[] => gains.flatMap((gain) => grantedForEver(book, gain));
  for (const [kind, catalog] of Object.entries({ perks: book.perks, items: book.items })) {
    for (const trait of catalog.all) {
      const routes = new Map(grants(trait.effects?.eachBattle?.gains).map((each) => [each, [each]]));
      for (const [reached, route] of routes) {
        for (const next of [...grants(reached.gains), ...grants(reached.effects?.eachBattle?.gains)])
          if (!routes.has(next)) routes.set(next, [...route, next]);
      }
      const ring = routes.get(trait);
      if (!ring || reported.has(trait)) continue;
      for (const each of ring) reported.add(each);
      const through = ring.length > 1 ? `, through ${listed(ring.slice(0, -1).map(({ name }) => name))},` : '';
      yield `${kind}.${trait.name}.effects.eachBattle.gains: ${trait.name} multiplies itself: each one brings another${through} after every battle, and their number explodes. Grant something else, or give the item a limit and the gain an atLimit.`;
    }
  }
}
