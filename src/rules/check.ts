// Faults in a ruleset that its schema cannot see. Each step checks its own section.

import type { Named } from './catalog.ts';
import type { Gain, Trait } from './effects.ts';
import { unknownName } from './faults.ts';
import { everyGain } from './gain-lists.ts';
import type { Rulebook } from './rulebook.ts';

/** Perks and items can be gained any number of times, so a ring of them would never end. */
function* chainFaults({ items, perks }: Rulebook): Generator<string> {
  const granted = (gain: Gain): (Named<Trait> | undefined)[] => {
    if (gain.type === 'perk') return [perks.get(gain.name)];
    if (gain.type === 'pickSkill') return (gain.perks ?? []).map((name) => perks.get(name));
    if (gain.type === 'items' || gain.type === 'pickItems')
      return (gain.names ?? items.names).map((name) => items.get(name));
    return [];
  };
  const next = (trait: Trait): Named<Trait>[] =>
    (trait.gains ?? []).flatMap(granted).flatMap((each) => (each?.gains?.length ? [each] : []));
  for (const [kind, catalog] of Object.entries({ perks, items })) {
    for (const trait of catalog.all) {
      const link = next(trait).find((each) => next(each).length > 0);
      if (link)
        yield `${kind}.${trait.name}.gains: can grant ${link.name}, which grants more in turn and might never stop. Shorten the chain.`;
    }
  }
}

function* gainFaults(book: Rulebook): Generator<string> {
  for (const { path, gain } of everyGain(book)) {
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
}

export function rulesetFaults(book: Rulebook): string[] {
  const { sequence } = book.rules;
  return [
    ...book.contributors.flatMap((step) => [...(step.rules?.faults?.(book) ?? [])]),
    ...(new Set(sequence).size < sequence.length ? ['sequence: a step may stand only once.'] : []),
    ...gainFaults(book),
    ...chainFaults(book),
  ];
}
