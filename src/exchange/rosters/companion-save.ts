// Trench Companion's save: the envelope behind a share link, or the warband inside it.
import { z } from 'zod';
import type { RosterFighter } from '../../commands/roster-form.ts';
import type { Item } from '../../roster/model.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { cleanText } from '../../text/names.ts';
import { isRecord } from '../../validation/data.ts';
import { LIMITS } from '../../validation/limits.ts';
import { at } from '../../validation/refusal.ts';
import { parseExact } from '../../validation/validate.ts';
import { parseDocument } from '../document.ts';
import { withRequiredVariant } from './builder-guess.ts';
import { outfitted, stashed } from './builder-kit.ts';
import { allegianceOf, nameOfId } from './builder-names.ts';
import { namesOfModelId, ownName, typeOf } from './builder-units.ts';
import { flag, list, number, part, spareMoney, word } from './companion-fields.ts';
import { explored, findOfId, unusedItems } from './exploration.ts';
import { checkTotal, type Price, priceOfKit } from './prices.ts';
import { numberNamesakes, type Reading } from './reading.ts';

const thing = z.object({ object_id: z.string().max(LIMITS.textLength) });
/** A thing with the choices made for it. */
const chosen = thing.extend({
  selections: list(z.object({ selection_ID: word, suboption: thing.nullish() })).catch([]),
});
const purchase = part({ cost_value: number, cost_type: number, custom_rel: part({ captain: flag, mercenary: flag }) });
const equipment = list(z.object({ purchase, equipment: z.object({ name: word, equipment_id: thing }) }));
const model = z.object({
  purchase,
  model: z.object({
    name: word,
    model: z.string().max(LIMITS.textLength),
    active: word,
    elite: flag,
    experience: number,
    scar_reserves: number,
    tags: part({ mercenary: flag }),
    equipment,
    list_upgrades: list(z.object({ purchase, upgrade: thing })),
    list_injury: list(thing),
    list_skills: list(chosen),
  }),
});
const saveSchema = z.object({
  name: word,
  faction: z.object({ faction_property: thing, patron_id: word }),
  models: list(model),
  equipment,
  context: part({
    campaign_round: number,
    victory_points: number,
    failed_promotions: number,
    stored_ratings: part({ rating_ducat: number, rating_glory: number, spare_ducat: number, spare_glory: number }),
  }),
  exploration: part({ explorationskills: list(thing), locations: list(chosen), location_mods: list(thing) }),
});

const STANDING = new Map<string, RosterFighter>([
  ['active', {}],
  ['dog', {}],
  ['reserved', { absence: 'reserve' }],
  ['lost', { absence: 'captive' }],
  ['dead', { status: 'dead' }],
]);

/** The ids of one family, such as "sk", among a thing's choices. */
function choicesOf({ selections }: z.infer<typeof chosen>, family: string): string[] {
  const ids = selections.map(({ selection_ID, suboption }) => suboption?.object_id ?? selection_ID ?? '');
  return ids.filter((id) => id.startsWith(`${family}_`));
}

/** A place-holder such as Patron Skill stands for the skill picked, and a skill may bring another. */
function readSkill(book: Rulebook, skill: z.infer<typeof chosen>): string[] {
  const names = [skill.object_id, ...choicesOf(skill, 'sk')].map((id) => nameOfId(id, book.skills));
  const known = names.filter((name) => book.skills.get(name));
  return known.length > 0 ? [...new Set(known)] : names.slice(-1);
}

function paid({ cost_value, cost_type }: z.infer<typeof purchase>): Pick<Item, 'cost' | 'currency'> {
  return { cost: Math.max(0, cost_value ?? 0), currency: cost_type === 1 ? 'glory' : 'ducats' };
}

function readKit(bought: z.infer<typeof equipment>): (Item & { id: string })[] {
  return bought.map(({ purchase, equipment: { name, equipment_id } }) => {
    const price = paid(purchase);
    return { id: equipment_id.object_id, name: cleanText(name ?? ''), ...price, fixed: price.cost === 0 };
  });
}

type Model = z.infer<typeof model>;

function boughtBy({ model: saved }: Model): (Item & { id: string })[] {
  const upgrades = saved.list_upgrades.map(({ upgrade, purchase }) => ({
    id: upgrade.object_id,
    name: '',
    ...paid(purchase),
    fixed: true,
  }));
  return [...readKit(saved.equipment), ...upgrades];
}

function priceOf(models: readonly Model[]): Price {
  return priceOfKit(models.flatMap((each) => [{ name: '', fixed: true, ...paid(each.purchase) }, ...boughtBy(each)]));
}

function readModel(book: Rulebook, read: Model, warnings: string[] = []): RosterFighter {
  const { purchase, model: saved } = read;
  const price = priceOf([read]);
  const type = typeOf(book, namesOfModelId(saved.model), price) ?? {
    unit: nameOfId(saved.model.split('_mv_').at(-1) ?? ''),
  };
  const name = ownName(book, saved.name ?? '', type.unit);
  const standing = STANDING.get(saved.active ?? 'active');
  if (!standing) warnings.push(`${name ?? type.unit} has the unknown status "${saved.active}", and is read as active.`);
  return {
    name,
    ...outfitted(book, { type, bought: boughtBy(read), price }),
    ...standing,
    elite: saved.elite ?? undefined,
    leader: purchase.custom_rel.captain ?? undefined,
    mercenary: Boolean(purchase.custom_rel.mercenary || saved.tags.mercenary),
    xp: saved.experience ?? 0,
    skills: saved.list_skills.flatMap((skill) => readSkill(book, skill)),
    injuries: saved.list_injury.map(({ object_id }) => nameOfId(object_id, book.injuries)),
    // The reserve is the scars less the injuries, and so may be negative.
    scars: Math.max(0, saved.list_injury.length + (saved.scar_reserves ?? 0)),
  };
}

export function readCompanionSave(common: Rulebook, data: Record<string, unknown>, fallbackName: string): Reading {
  const { warband_data: inner = data } = data;
  const save = parseExact(
    saveSchema,
    typeof inner === 'string' ? at('warband_data', () => parseDocument(inner)) : isRecord(inner) ? inner : {},
  );
  const [faction = '', variant] = save.faction.faction_property.object_id.replace(/^fc_(cf_)?/, '').split(/_f[vc]_/);
  const warnings: string[] = [];
  const allegiance = withRequiredVariant(
    common,
    allegianceOf(common, nameOfId(faction, common.factions), variant && nameOfId(variant)),
    (own) => save.models.map((each) => readModel(own, each)),
    warnings,
  );
  const book = common.of(allegiance);
  const fighters = numberNamesakes(
    save.models.map((each) => readModel(book, each, warnings)),
    warnings,
  );
  const { campaign_round, victory_points, failed_promotions, stored_ratings } = save.context;
  const { locations, location_mods, explorationskills } = save.exploration;
  const places = [
    ...locations.flatMap((place) => [place.object_id, ...choicesOf(place, 'el')]),
    ...location_mods.map(({ object_id }) => object_id),
  ];
  const finds = places.map((id) => findOfId(book, id));
  const stash = [...stashed(book, readKit(save.equipment)), ...unusedItems(book, finds)];
  const rating = { ducats: stored_ratings.rating_ducat ?? 0, glory: stored_ratings.rating_glory ?? 0 };
  // Whether the rating counts those who are away is not known.
  if (rating.ducats > 0 && fighters.every(({ status, absence }) => !status && !absence))
    warnings.push(...checkTotal(rating, priceOf(save.models)));
  const name = cleanText(save.name ?? '');
  const roster = {
    name: name || fallbackName,
    ...allegiance,
    patron: save.faction.patron_id ? nameOfId(save.faction.patron_id, book.patrons) : undefined,
    // The round is the one to be played next, if the player has kept it up.
    games: Math.max(0, (campaign_round ?? 1) - 1),
    points: victory_points ?? undefined,
    failedPromotions: failed_promotions ?? undefined,
    // The bank is not cash in hand.
    resources: spareMoney({ ducats: stored_ratings.spare_ducat, glory: stored_ratings.spare_glory }, warnings),
    stash,
    ...explored(
      book,
      finds,
      explorationskills.map(({ object_id }) => nameOfId(object_id, book.perks)),
      { fighters, stash },
    ),
    fighters,
  };
  return { format: 'Trench Companion save', roster, warnings, unsure: name ? ['games'] : ['name', 'games'] };
}
