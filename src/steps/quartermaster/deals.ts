// A deal's id is a verb and what it acts on: "hire:Yeoman", "sell:voss:Pistol".

import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource } from '../../roster/gains.ts';
import { acquire, listingOf } from '../../roster/kit.ts';
import type { Fighter, Item } from '../../roster/model.ts';
import { STASH } from '../../roster/model.ts';
import { unitPrice } from '../../roster/prices.ts';
import { byId, fighterOf, held } from '../../roster/state.ts';
import type { Turn } from '../../roster/turn.ts';
import { recruit, retire, unitOf } from '../../roster/units.ts';
import { interned } from '../../text/interned.ts';
import { remembered } from '../../text/remembered.ts';
import { must } from '../../validation/refusal.ts';
import { isReinforcing } from '../explore/reinforcements.ts';
import { collectRansom, ransomDue } from '../ransom/rules.ts';
import { purchase, recruitKit, salePrice, stockFault } from './market.ts';

export const DONE = 'done';

export function overridden(turn: Turn, what: string, rule: string | undefined): WarbandEvent[] {
  return rule === undefined ? [] : [{ type: 'RuleOverridden', warband: turn.warband.id, what, rule }];
}

export function closeDeal(turn: Turn): WarbandEvent {
  return { type: 'DealOpened', warband: turn.warband.id, deal: null };
}

export function looseItem({ warband }: Turn, holder: string | null, name: string): Item | undefined {
  const kit = holder === null ? warband.stash : byId(warband.fighters, holder)?.kit;
  return kit?.findLast((item) => item.name === name && !item.fixed);
}

/** With `armed`, the recruit comes with their loadout; with it false, with the one item that is cheaper that way. */
function hire(turn: Turn, name: string, reason: string, armed?: boolean): WarbandEvent[] {
  const unit = unitPrice(turn.book, turn.warband, must(turn.book.ownUnit(name), 'a unit'));
  const [warband, joining] = [turn.warband.id, recruit(turn, unit)];
  const events = changeResource(turn, unit.currency, -unit.cost, `hired ${name}`);
  events.push({ type: 'FighterJoined', warband, recruit: joining, reason });
  for (const item of armed === undefined ? [] : recruitKit(turn, unit, armed)) {
    events.push(...changeResource(turn, item.currency, -item.cost, `bought ${item.name}`));
    events.push({ type: 'ItemGained', warband, fighter: joining.id, item, reason: 'bought' });
  }
  return events;
}

/** Pays for an item, and takes it up to be handed over. */
export function buy(turn: Turn, item: Item): WarbandEvent[] {
  const { name } = item;
  const events = changeResource(turn, item.currency, -item.cost, `bought ${name}`);
  for (const event of acquire(turn, item, 'bought')) events.push(event);
  const rules = turn.book.items.get(name);
  if (!rules?.staysInStash && !rules?.joinsAsFighter)
    events.push({ type: 'ItemTakenUp', warband: turn.warband.id, item: name, from: null });
  return events;
}

export function sell(turn: Turn, holder: string | null, item: Item): WarbandEvent[] {
  const { cost, currency } = salePrice(turn, item);
  return [
    { type: 'ItemLost', warband: turn.warband.id, fighter: holder, item: item.name, reason: 'sold' },
    ...changeResource(turn, currency, cost, `sold ${item.name}`),
  ];
}

function resell(turn: Turn, fighter: Fighter): WarbandEvent[] {
  return [
    ...fighter.kit.filter((item) => !item.fixed).flatMap((item) => sell(turn, fighter.id, item)),
    ...changeResource(turn, turn.book.money, unitOf(turn, fighter)?.resale ?? 0, `sold ${fighter.name}`),
    { type: 'FighterLeft', warband: turn.warband.id, fighter: fighter.id, status: 'retired', reason: 'sold' },
  ];
}

/** A guard that holds for the deals with one of these verbs. */
export function dealIs(...verbs: string[]): (turn: Turn, id: string) => boolean {
  const starts = verbs.map((verb) => `${verb}:`);
  return (_turn, id) => starts.some((start) => id.startsWith(start));
}

const pastVerb = remembered((id) => interned(id.slice(id.indexOf(':') + 1)));

export const objectOf = (id: string): string => (id.includes(':') ? pastVerb(id) : id);

function itemMeant(turn: Turn, id: string): { from: string | null; item: Item } {
  const object = objectOf(id);
  const [owner, name] = [object.slice(0, Math.max(0, object.indexOf(':'))), objectOf(object)];
  const from = owner === STASH ? null : owner;
  return { from, item: must(looseItem(turn, from, name), 'an item') };
}

type Deal = (turn: Turn, id: string) => WarbandEvent[];
type DealName =
  | 'hire'
  | 'hireWithKit'
  | 'hireOverLimit'
  | 'buy'
  | 'open'
  | 'sell'
  | 'takeUp'
  | 'retire'
  | 'resell'
  | 'collect'
  | 'finish';

export const DEALS: Record<DealName, Deal> = {
  hire: (turn, id) => hire(turn, objectOf(id), 'hired'),
  hireWithKit: (turn, id) => hire(turn, objectOf(id), 'hired', id.startsWith('hireArmed:')),
  hireOverLimit(turn, id) {
    const why = turn.book.own.units.get(objectOf(id)) ? 'over the unit limit' : "outside the variant's list";
    const armed = id.startsWith('override:') ? undefined : id.startsWith('overrideArmed:');
    return hire(turn, objectOf(id), `hired ${why}, by override`, armed);
  },
  buy(turn, id) {
    const listing = must(listingOf(turn, objectOf(id)), 'a listing');
    const events = buy(turn, purchase(turn, listing));
    return id.startsWith('buy:')
      ? events
      : [...overridden(turn, `${listing.name} is bought`, stockFault(turn, listing)), ...events];
  },
  open: (turn, deal) => [{ type: 'DealOpened', warband: turn.warband.id, deal }],
  sell(turn, id) {
    const { from, item } = itemMeant(turn, id);
    return sell(turn, from, item);
  },
  takeUp(turn, id) {
    const { from, item } = itemMeant(turn, id);
    return [{ type: 'ItemTakenUp', warband: turn.warband.id, item: item.name, from }];
  },
  retire: (turn, id) => retire(turn, fighterOf(turn.warband, objectOf(id)), 'retired'),
  resell: (turn, id) => resell(turn, fighterOf(turn.warband, objectOf(id))),
  collect: (turn) => collectRansom(turn, must(ransomDue(turn), 'a ransom')),
  finish(turn) {
    const { warband, book } = turn;
    const lost = isReinforcing(turn) ? held(warband, book.money) : 0;
    return [
      ...changeResource(turn, book.money, -lost, 'reinforcements left unspent'),
      { type: 'TradingEnded', warband: warband.id },
    ];
  },
};
