// What each kind of claim lets the player choose from.

import { armoury, itemCalled, roomFor } from '../../roster/kit.ts';
import type { Claim, Fighter, Item } from '../../roster/model.ts';
import { byId, held } from '../../roster/state.ts';
import type { Turn } from '../../roster/turn.ts';
import { xpRoom } from '../../roster/xp.ts';
import { type Currency, GLORY } from '../../rules/currencies.ts';
import type { Gain, GainOf, Listing } from '../../rules/effects.ts';
import { isPersonal, type Pool } from '../../rules/effects.ts';
import type { Priced } from '../../rules/rulebook.ts';
import { LIMITS } from '../../validation/limits.ts';
import { must } from '../../validation/refusal.ts';
import { canLearn } from '../advance/rules.ts';
import { PATRON_SKILL, skillCharts } from '../experience/settings.ts';

/** An answer lists a fighter once for each point, so it needs a bound. */
const MOST_XP_SHARED = 2000;

export const claimOf = (turn: Turn): Claim => must(turn.warband.claims[0], 'a claim');

export function gainOf<T extends Gain['type']>(turn: Turn, type: T): GainOf<T> {
  const { gain } = claimOf(turn);
  return must(gain.type === type ? (gain as GainOf<T>) : undefined, `a claim to ${type}`);
}

/** Whom the claim is for, while they are on the roster. */
export function claimant(turn: Turn): Fighter | undefined {
  return byId(turn.warband.fighters, claimOf(turn).fighter ?? turn.warband.progress.claimant);
}

/** Whether the player picks whom a gain is for, since it comes to the warband and happens to one fighter. */
export function awaitsFighter(turn: Turn): boolean {
  const { gain, fighter, step } = claimOf(turn);
  if (fighter !== null || claimant(turn)) return false;
  return step === undefined ? gain.type === 'pickSkill' || gain.type === 'characteristic' : isPersonal(gain);
}

export function fightersToPick(turn: Turn): Fighter[] {
  const { fighters } = turn.warband;
  return claimOf(turn).gain.type === 'xp' ? fighters.filter((fighter) => xpRoom(turn, fighter) > 0) : fighters;
}

/** Whether this sequence has yet to gather a pool. */
export function isAhead({ book, warband: { sequence } }: Turn, pool: Pool): boolean {
  return sequence?.steps.includes(book.gatherer(pool) ?? '', Number(sequence.begun)) ?? false;
}

export function xpTakers(turn: Turn): { fighter: Fighter; max: number }[] {
  const { each, total, leaders } = gainOf(turn, 'shareXp');
  const giver = claimOf(turn).fighter;
  return turn.warband.fighters
    .filter((fighter) => fighter.id !== giver && (!leaders || fighter.leader))
    .map((fighter) => ({
      fighter,
      max: Math.min(xpRoom(turn, fighter), each ?? Number.POSITIVE_INFINITY, total ?? Number.POSITIVE_INFINITY),
    }))
    .filter(({ max }) => max > 0);
}

export function xpToShare(turn: Turn): number {
  const room = xpTakers(turn).reduce((all, { max }) => all + max, 0);
  return Math.min(room, gainOf(turn, 'shareXp').total ?? room, MOST_XP_SHARED);
}

export interface Offer {
  listing: Priced<Listing>;
  item: Item;
  /** What it takes from the budget. */
  price: number;
  max: number;
}

/** What a pick of items is budgeted and paid in. */
export function allowanceCurrency(turn: Turn): Currency {
  return gainOf(turn, 'pickItems').from === 'gloryItems' ? GLORY : turn.book.money;
}

export function itemBudget(turn: Turn): number {
  const { budget = Number.POSITIVE_INFINITY, paid } = gainOf(turn, 'pickItems');
  return paid ? Math.min(budget, held(turn.warband, allowanceCurrency(turn))) : budget;
}

export function itemsOffered(turn: Turn): Offer[] {
  const {
    from,
    names,
    categories,
    heavy,
    count = LIMITS.dice,
    weaponsCheaperBy = 0,
    budget: limit,
    paid,
  } = gainOf(turn, 'pickItems');
  const { book } = turn;
  const own = armoury(turn);
  const ownKeys = from === 'otherFactions' ? new Set(own.map((listing) => book.kit.get(listing.name))) : undefined;
  const isVariantKit = ({ name }: { name: string }): boolean =>
    book.variants.all.some(({ kit }) => kit?.[name]) && !book.factions.all.some(({ kit }) => kit.get(name));
  const pool = ownKeys ? book.kit.all.filter((listing) => !ownKeys.has(listing) && !isVariantKit(listing)) : own;
  const named = names?.map((name) => itemCalled(turn, name).name);
  const budget = itemBudget(turn);
  const offers: Offer[] = [];
  for (const listing of pool) {
    if (named ? !named.includes(listing.name) : Boolean(listing.gloryItem) !== (from === 'gloryItems')) continue;
    if ((categories && !categories.includes(listing.category)) || (heavy && !listing.heavy)) continue;
    // An allowance of money buys nothing that is priced in another currency.
    if ((limit !== undefined || paid) && from !== 'gloryItems' && listing.currency !== book.money) continue;
    const isWeapon = listing.category === 'ranged' || listing.category === 'melee' || listing.category === 'grenade';
    const price = isWeapon && weaponsCheaperBy > 0 ? Math.max(1, listing.cost - weaponsCheaperBy) : listing.cost;
    if (price > budget) continue;
    const model = book.items.get(listing.name)?.joinsAsFighter;
    const max = Math.min(model ? 1 : count, roomFor(turn, listing), price > 0 ? Math.floor(budget / price) : 1);
    if (max > 0) offers.push({ listing, item: itemCalled(turn, listing.name), price, max });
  }
  return offers;
}

export function skillsOffered(turn: Turn, fighter: Fighter): { name: string; group: string; perk: boolean }[] {
  const { charts, patronSkills, perks = [] } = gainOf(turn, 'pickSkill');
  const named = skillCharts(turn.book).filter((chart) => charts?.includes(chart.name));
  const lists = [
    ...(named.length > 0 || charts?.length === 0 ? named : skillCharts(turn.book)).map(({ name, rows }) => ({
      name,
      skills: rows,
    })),
    ...(patronSkills ? turn.book.patrons.all : []),
  ];
  const offers = new Map(perks.map((name) => [name, { name, group: 'Exploration', perk: true }]));
  for (const { name: group, skills } of lists) {
    for (const skill of skills) {
      if (skill && skill !== PATRON_SKILL && canLearn(turn, fighter, skill))
        offers.set(skill.name, { name: skill.name, group, perk: false });
    }
  }
  return [...offers.values()];
}

/** The most that a count can be without debt. */
export function countLimit(turn: Turn): number {
  const { each, max } = gainOf(turn, 'count');
  const affordable = Object.entries(each).map(([resource, amount]) =>
    amount < 0 ? Math.floor(held(turn.warband, resource) / -amount) : max,
  );
  return Math.min(max, ...affordable);
}
