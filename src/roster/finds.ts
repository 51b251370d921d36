// What the rules hand out by name, whether or not it has a price or rules of its own.

import type { Catalog } from '../rules/catalog.ts';
import type { Gain } from '../rules/effects.ts';
import { everyGain } from '../rules/gain-lists.ts';
import { perRulebook, type Rulebook } from '../rules/rulebook.ts';

function handedOut(namesIn: (gain: Gain) => readonly string[]): (book: Rulebook) => Catalog<object> {
  return perRulebook((book) =>
    book.catalog(
      Object.fromEntries([...everyGain(book)].flatMap(({ gain }) => namesIn(gain)).map((name) => [name, {}])),
    ),
  );
}

export const foundItems: (book: Rulebook) => Catalog<object> = handedOut((gain) =>
  gain.type === 'items' ? gain.names : [],
);

export const foundPerks: (book: Rulebook) => Catalog<object> = handedOut((gain) =>
  gain.type === 'perk' ? [gain.name] : [],
);
