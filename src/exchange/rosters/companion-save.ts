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
import { allegianceOf, explored, knownUnit, nameOfId } from './builder-names.ts';
import { numberNamesakes, type Reading } from './reading.ts';

const word = z.string().max(LIMITS.textLength).nullish();
const number = z.preprocess(
  (value) => (typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value),
  z.number().nullish(),
);
const flag = z.boolean().nullish();
const list = <T>(item: z.ZodType<T>) => z.preprocess((value) => value ?? [], z.array(item).max(LIMITS.fighters));
/** The server writes an empty object as []. */
const part = <T extends z.ZodRawShape>(shape: T) =>
  z.preprocess(
    (value) => (value === undefined || value === null || (Array.isArray(value) && value.length === 0) ? {} : value),
    z.object(shape),
  );

const thing = z.object({ object_id: z.string().max(LIMITS.textLength) });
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
    list_skills: list(thing),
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
    stored_ratings: part({ spare_ducat: number, spare_glory: number }),
  }),
  exploration: part({ explorationskills: list(thing), locations: list(thing) }),
});

const STANDING = new Map<string, RosterFighter>([
  ['active', {}],
  ['dog', {}],
  ['reserved', { absence: 'reserve' }],
  ['lost', { absence: 'captive' }],
  ['dead', { status: 'dead' }],
]);

function paid({ cost_value, cost_type }: z.infer<typeof purchase>): Pick<Item, 'cost' | 'currency'> {
  return { cost: Math.max(0, cost_value ?? 0), currency: cost_type === 1 ? 'glory' : 'ducats' };
}

/** One item has several names, so its id is tried first. */
function readKit(book: Rulebook, bought: z.infer<typeof equipment>, carried: boolean): Item[] {
  return bought.map(({ purchase, equipment: { name, equipment_id } }) => {
    const byId = nameOfId(equipment_id.object_id, book.kit);
    const price = paid(purchase);
    return { name: book.kit.get(byId) ? byId : name || byId, ...price, fixed: carried && price.cost === 0 };
  });
}

function readModel(
  book: Rulebook,
  faction: string,
  { purchase, model: saved }: z.infer<typeof model>,
  warnings: string[],
): RosterFighter {
  const ids = saved.model.replace(/^md_/, '').split('_mv_');
  const unit = knownUnit(book, faction, ids[0] ?? '', ...ids) ?? nameOfId(ids.at(-1) ?? '');
  const written = cleanText(saved.name ?? '');
  // A fighter who was never renamed has the type for a name.
  const name = written === '' || written === unit || knownUnit(book, faction, written) === unit ? undefined : written;
  const standing = STANDING.get(saved.active ?? 'active');
  if (!standing) warnings.push(`${name ?? unit} has the unknown status "${saved.active}", and is read as active.`);
  const upgrades = saved.list_upgrades.map((each) => ({
    name: nameOfId(each.upgrade.object_id, book.kit),
    ...paid(each.purchase),
    fixed: true,
  }));
  return {
    name,
    unit,
    ...standing,
    elite: saved.elite ?? undefined,
    leader: purchase.custom_rel.captain ?? undefined,
    mercenary: Boolean(purchase.custom_rel.mercenary || saved.tags.mercenary),
    ...paid(purchase),
    xp: saved.experience ?? 0,
    skills: saved.list_skills.map(({ object_id }) => nameOfId(object_id, book.skills)),
    injuries: saved.list_injury.map(({ object_id }) => nameOfId(object_id, book.injuries)),
    // The reserve is the scars less the injuries, and so may be negative.
    scars: Math.max(0, saved.list_injury.length + (saved.scar_reserves ?? 0)),
    kit: [...readKit(book, saved.equipment, true), ...upgrades],
  };
}

export function readCompanionSave(book: Rulebook, data: Record<string, unknown>, fallbackName: string): Reading {
  const { warband_data: inner = data } = data;
  const save = parseExact(
    saveSchema,
    typeof inner === 'string' ? at('warband_data', () => parseDocument(inner)) : isRecord(inner) ? inner : {},
  );
  const [faction = '', variant] = save.faction.faction_property.object_id.replace(/^fc_(cf_)?/, '').split(/_f[vc]_/);
  const allegiance = allegianceOf(book, nameOfId(faction, book.factions), variant && nameOfId(variant));
  const warnings: string[] = [];
  const fighters = numberNamesakes(
    save.models.map((each) => readModel(book, allegiance.faction ?? '', each, warnings)),
    warnings,
  );
  const { campaign_round, victory_points, failed_promotions, stored_ratings } = save.context;
  // The bank is not cash in hand, and an unlimited one leaves an absurd figure spare.
  const money = Object.entries({ ducats: stored_ratings.spare_ducat, glory: stored_ratings.spare_glory }).flatMap(
    ([currency, spare]) => {
      if (typeof spare !== 'number' || spare > LIMITS.number) return [];
      if (spare < 0) warnings.push(`the warband has overspent by ${-spare} ${currency}, and starts with none.`);
      return [[currency, Math.max(0, spare)]];
    },
  );
  const { locations, explorationskills } = save.exploration;
  const name = cleanText(save.name ?? '');
  const roster = {
    name: name || fallbackName,
    ...allegiance,
    patron: save.faction.patron_id ? nameOfId(save.faction.patron_id, book.patrons) : undefined,
    // The round is the one to be played next, if the player has kept it up.
    games: Math.max(0, (campaign_round ?? 1) - 1),
    points: victory_points ?? undefined,
    failedPromotions: failed_promotions ?? undefined,
    resources: Object.fromEntries(money),
    stash: readKit(book, save.equipment, false),
    ...explored(
      book,
      locations.map(({ object_id }) => nameOfId(object_id, book.locations)),
      explorationskills.map(({ object_id }) => nameOfId(object_id, book.perks)),
    ),
    fighters,
  };
  return { format: 'Trench Companion save', roster, warnings, unsure: name ? ['games'] : ['name', 'games'] };
}
