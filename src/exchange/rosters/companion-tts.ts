// Trench Companion's export for Tabletop Simulator. It holds the fighters who can take the field, and no XP or faction.
import { z } from 'zod';
import type { RosterFighter } from '../../commands/roster-form.ts';
import type { Catalog } from '../../rules/catalog.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { cleanText, squash } from '../../text/names.ts';
import { Refusal } from '../../validation/refusal.ts';
import { parseExact } from '../../validation/validate.ts';
import { likelyFaction, likelyVariant } from './builder-guess.ts';
import { outfitted } from './builder-kit.ts';
import { nameOfId, plainName } from './builder-names.ts';
import { namesOfModelId, ownName, typeOf } from './builder-units.ts';
import { list, number, part, spareMoney, word } from './companion-fields.ts';
import { checkTotal, type Price, sumOf } from './prices.ts';
import { leastXp, numberNamesakes, type Reading } from './reading.ts';

/** Entries such as { "injury-name": "Leg Wound", "injury-id": "in_legwound" }. */
const things = (kind: string) =>
  list(
    z
      .object({ [`${kind}-name`]: word, [`${kind}-id`]: word })
      .transform((thing) => ({ name: plainName(thing[`${kind}-name`] ?? ''), id: thing[`${kind}-id`] ?? '' })),
  );

const modelSchema = z.object({
  name: word,
  'model-name': word,
  'model-id': word,
  cost: part({ ducats: number, glory: number }),
  equipment: things('equipment'),
  upgrades: things('upgrade'),
  advancements: things('advancement'),
  injuries: things('injury'),
  keywords: things('keyword'),
});
type Model = z.infer<typeof modelSchema>;

const exportSchema = z.object({
  'warband-name': word,
  'ducat-bank': number,
  'glory-bank': number,
  'ducat-rating': number,
  'glory-rating': number,
  models: list(modelSchema),
});

function priceOf({ cost: { ducats, glory } }: Model): Price | undefined {
  return (ducats ?? glory ?? null) === null ? undefined : { ducats: ducats ?? 0, glory: glory ?? 0 };
}

/** Names may be translated or varied, so an id that the rules know comes first. */
function namesOf(written: Model['equipment'], catalog: Catalog<object>): string[] {
  return written.map(({ name, id }) => catalog.get(nameOfId(id, catalog))?.name ?? (name || nameOfId(id)));
}

function readModel(book: Rulebook, model: Model): RosterFighter {
  const [written, id, price] = [cleanText(model['model-name'] ?? ''), model['model-id'] ?? '', priceOf(model)];
  const [whole = '', ...parts] = namesOfModelId(id);
  const type = typeOf(book, [whole, written, ...parts], price) ?? { unit: written || nameOfId(id) };
  const has = (keyword: string): true | undefined =>
    model.keywords.some(({ name }) => squash(name) === keyword) || undefined;
  const skills = namesOf(model.advancements, book.skills);
  const bought = [...model.equipment, ...model.upgrades.map((upgrade) => ({ ...upgrade, fixed: true }))];
  return {
    name: model.name === model['model-name'] ? undefined : ownName(book, model.name ?? '', type.unit),
    elite: has('elite'),
    leader: has('leader'),
    mercenary: has('mercenary'),
    xp: leastXp(book, skills.length),
    skills,
    injuries: namesOf(model.injuries, book.injuries),
    ...outfitted(book, { type, bought, price }),
  };
}

export function readCompanionTts(book: Rulebook, data: unknown, fallbackName: string): Reading {
  const { models, ...warband } = parseExact(exportSchema, data);
  if (models.length === 0)
    throw new Refusal('the list has no models. Add some in the list builder, and export it again.');
  const read = (own: Rulebook): RosterFighter[] => models.map((model) => readModel(own, model));
  const likely = likelyFaction(book, read);
  // A variant stands in its faction's place, so that one answer replaces the whole guess.
  const faction = likely && (likelyVariant(book, likely, read) ?? likely);
  const warnings = [
    "Trench Companion's Tabletop Simulator export holds no XP, variant, stash or exploration. XP that is not supplied is the least that earns the fighter's skills.",
  ];
  const fighters = numberNamesakes(read(book.of({ faction })), warnings);
  const rating = { ducats: warband['ducat-rating'] ?? 0, glory: warband['glory-rating'] ?? 0 };
  if (rating.ducats > 0) warnings.push(...checkTotal(rating, sumOf(models.flatMap((model) => priceOf(model) ?? []))));
  const name = cleanText(warband['warband-name'] ?? '');
  const resources = spareMoney({ ducats: warband['ducat-bank'], glory: warband['glory-bank'] }, warnings);
  return {
    format: 'Trench Companion export for Tabletop Simulator',
    roster: { name: name || fallbackName, faction, resources, fighters },
    warnings,
    // The bank is not always cash in hand.
    unsure: ['faction', 'ducats', 'glory', ...(name ? [] : ['name' as const])],
    unsureOf: models.map(({ injuries }) => (injuries.length > 0 ? ['xp', 'scars'] : ['xp'])),
  };
}
