// All that is against the rules in a roster, for warnings. Nothing is refused for it.

import { Memory } from '../engine/drivers/memory.ts';
import { rulebook } from '../engine/registry.ts';
import { everRaised, warbandEffects } from '../roster/effects.ts';
import { armoury, copiesOwned, sharedLimits } from '../roster/kit.ts';
import { isWithheld } from '../roster/legality/carrying.ts';
import { patronFault } from '../roster/legality/patrons.ts';
import { excessOf, isShortOf } from '../roster/legality/unit-limits.ts';
import { holders, matchFault, upgradeLimit } from '../roster/legality/upgrades.ts';
import { isUnarmed, isUnderValue, outfits } from '../roster/outfit.ts';
import { type CampaignState, currentRules, warbandOf } from '../roster/state.ts';
import type { Turn } from '../roster/turn.ts';
import { fighterValue } from '../roster/value.ts';
import { priceText } from '../rules/currencies.ts';
import { everyGain } from '../rules/gain-lists.ts';
import { perRulebook } from '../rules/rulebook.ts';
import { eliteCap, elitesCounted } from '../steps/promote/elite-cap.ts';
import { listed } from '../text/words.ts';

const listName = ({ book }: Turn): string => book.variant?.name ?? book.own.name;

function* allegianceFaults({ book, warband }: Turn): Generator<string> {
  const { variant, own } = book;
  const named = warband.variant === null ? undefined : book.variants.get(warband.variant);
  if (named && !variant) yield `is not of ${named.faction}, so the rules of ${named.name} do not apply`;
  else if (!variant && book.rules.factions[own.name]?.needsVariant) {
    const variants = book.variants.all.filter(({ faction }) => book.faction(faction) === own);
    yield `needs a variant: ${listed(
      variants.map(({ name }) => name),
      'or',
    )}`;
  }
  const patron = warband.patron === null ? undefined : book.patrons.get(warband.patron);
  const fault = patron && book.factions.get(own.name) && patronFault(book, patron);
  if (fault) yield `has ${patron.name} as its patron, ${fault}`;
}

const unitsFound = perRulebook((book) =>
  [...everyGain(book)].flatMap(({ gain }) => (gain.type === 'recruit' ? [gain.unit] : [])),
);

function* unitFaults(turn: Turn): Generator<string> {
  const { book, warband } = turn;
  for (const unit of book.own.units.all) yield* [excessOf(turn, unit, warband.games === 0) ?? []].flat();
  if (elitesCounted(turn) > eliteCap(turn))
    yield `has ${elitesCounted(turn)} ELITE, over the limit of ${eliteCap(turn)}`;
  if (!book.factions.get(book.own.name)) return;
  const joining = warband.games === 0 ? [] : unitsFound(book);
  const found = new Set([...Object.keys(book.rules.otherUnits), ...joining].map(book.keyOf));
  for (const name of new Set(outfits(turn).flatMap(({ unit }) => unit?.name ?? [])))
    if (!book.own.units.get(name) && !found.has(book.keyOf(name)))
      yield `has the unit ${name}, which is not on the list of ${listName(turn)}`;
}

/** Finds bring kit from any list, so only a new warband is held to its own. */
function* foreignFaults(turn: Turn): Generator<string> {
  const { book, warband } = turn;
  if (warband.games > 0 || !book.rules.carrying || !book.factions.get(book.own.name)) return;
  const allowances = (book.variant?.foreign ?? []).map((faction) => [faction]);
  const sold = warbandEffects(turn, 'sells').flatMap(({ value }) => Object.keys(value));
  const stash = { listings: warband.stash.map(({ name }) => book.ownListing(name)), carry: { foreign: undefined } };
  for (const { listings, carry } of [...outfits(turn), stash]) {
    const personal = carry.foreign ? [carry.foreign] : [];
    for (const listing of listings) {
      if (!listing || book.own.kit.get(listing.name) || sold.includes(listing.name)) continue;
      if (isWithheld(book, listing) && listings !== stash.listings) continue;
      const sells = (factions: string[]): boolean =>
        factions.some((each) => book.factions.get(each)?.kit.get(listing.name));
      const used = [personal, allowances].find((each) => each.some(sells));
      if (used) used.splice(used.findIndex(sells), 1);
      else yield `has ${listing.name}, which is not on the list of ${listName(turn)}`;
    }
  }
}

function* limitFaults(turn: Turn): Generator<string> {
  let raised = everRaised(turn, 'kitLimit');
  for (const listing of armoury(turn)) {
    const { name, limit = Number.POSITIVE_INFINITY, gloryItem } = listing;
    const over = copiesOwned(turn, listing) - limit;
    if (over > (gloryItem ? 0 : raised)) yield `has ${limit + over} of ${name}, over the limit of ${limit}`;
    else if (over > 0) raised -= over;
  }
  for (const { name, limit, room } of sharedLimits(turn))
    if (room < 0) yield `has ${limit - room} ${name}, over the limit of ${limit}`;
  for (const upgrade of turn.book.own.upgrades.all) {
    const having = holders(turn, upgrade);
    const most = turn.warband.games === 0 ? upgradeLimit(turn, upgrade, having) : (upgrade.limitFrom ?? upgrade).limit;
    if (most !== undefined && having.length > most)
      yield `has ${having.length} of ${upgrade.name}, over the limit of ${most}`;
  }
}

function* fighterFaults(turn: Turn): Generator<string> {
  for (const outfit of outfits(turn)) {
    const { fighter, misfits, upgrades } = outfit;
    for (const { item, fault } of misfits) yield `${fighter.name} may not carry ${item.name}: ${fault}.`;
    for (const [i, upgrade] of upgrades.entries()) {
      // An upgrade for troops stays with one who is promoted.
      const asHired = { ...outfit, fighter: { ...fighter, elite: fighter.elite && !fighter.promoted } };
      const fault =
        matchFault(turn, outfit, upgrade, upgrades.slice(0, i)) &&
        matchFault(turn, asHired, upgrade, upgrades.slice(0, i));
      if (fault) yield `${fighter.name} may not have ${upgrade.name}: ${fault}.`;
    }
  }
}

/** What a roster must have and lacks. Deaths and robberies can leave it so until it has the money. */
function* shortfalls(turn: Turn): Generator<string> {
  const { book, warband } = turn;
  for (const unit of book.own.units.all.filter((each) => isShortOf(turn, each)))
    yield `${warband.name} must include ${unit.min} of ${listed([unit.name, ...(unit.sharesMinWith ?? [])], 'or')}.`;
  for (const listing of warband.games === 0 ? armoury(turn) : [])
    if (listing.founding && copiesOwned(turn, listing) === 0)
      yield `${warband.name} must start with ${listing.name}, which is free.`;
  for (const outfit of outfits(turn)) {
    const { fighter, carry } = outfit;
    if (isUnarmed(outfit)) yield `${fighter.name} must carry something of the kind ${listed(carry.needs ?? [], 'or')}.`;
    const worth = priceText({ cost: fighterValue(fighter, book.money), currency: book.money });
    if (isUnderValue(book, outfit))
      yield `${fighter.name} is worth ${worth}, and must be worth ${book.variant?.leastValue?.cost}.`;
  }
}

/** Under the campaign's latest rules. A game with no shop and no carrying limits is played with any models. */
export function rosterFaults(campaign: CampaignState, id: string): { breaches: string[]; shortfalls: string[] } {
  const warband = warbandOf(campaign, id);
  const book = rulebook(currentRules(campaign)).of(warband);
  if (!book.rules.carrying && !book.plays('quartermaster')) return { breaches: [], shortfalls: [] };
  const turn = { campaign, warband, book, memory: new Memory() };
  const ofWarband = [allegianceFaults, unitFaults, limitFaults, foreignFaults].flatMap((faults) => [...faults(turn)]);
  return {
    breaches: [...new Set(ofWarband.map((fault) => `${warband.name} ${fault}.`)), ...fighterFaults(turn)],
    shortfalls: [...shortfalls(turn)],
  };
}

export function rosterWarnings(campaign: CampaignState, id: string): string[] {
  return Object.values(rosterFaults(campaign, id)).flat();
}
