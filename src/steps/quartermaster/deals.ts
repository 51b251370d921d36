// A deal's id is a verb and what it acts on: "hire:Yeoman", "sell:voss:Pistol".

import { sequenceOf, type Turn } from '../../engine/contract/step.ts';
import { warbandEffects } from '../../roster/effects.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource } from '../../roster/gains.ts';
import { acquire, listingOf } from '../../roster/kit.ts';
import type { Fighter, Item } from '../../roster/model.ts';
import { byId, fighterOf, held } from '../../roster/state.ts';
import { recruit, retire, unitOf } from '../../roster/units.ts';
import { must } from '../../validation/refusal.ts';
import { collectRansom, ransomDue } from '../ransom/rules.ts';
import { purchase, recruitKit, salePrice } from './market.ts';

export const DONE = 'done';
/** Stands for the stash where a fighter's id could. No fighter is given this id. */
export const STASH = 'stash';

export function looseItem({ warband }: Turn, holder: string | null, name: string): Item | undefined {
  const kit = holder === null ? warband.stash : byId(warband.fighters, holder)?.kit;
  return kit?.findLast((item) => item.name === name && !item.fixed);
}

export interface Cure {
  id: string;
  item: string;
  holder: string | null;
  fighter: Fighter;
  scars: number;
  injuries: string[];
}

export function cures(turn: Turn): Cure[] {
  const found = new Map<string, Cure>();
  for (const { source: item, fighter: holder, value } of warbandEffects(turn, 'cures')) {
    if (!turn.book.items.get(item)) continue;
    for (const fighter of turn.warband.fighters.filter((each) => each.scars > 0)) {
      const scarring = fighter.injuries.filter((name) => turn.book.injuries.get(name)?.scar ?? true);
      const choices =
        value === 'everything'
          ? [scarring]
          : value === 'injury' && scarring.length > 0
            ? scarring.map((name) => [name])
            : [[]];
      for (const injuries of choices) {
        const id = `cure:${fighter.id}:${item}${value === 'injury' ? `:${injuries.join()}` : ''}`;
        found.set(id, {
          id,
          item,
          holder: holder?.id ?? null,
          fighter,
          scars: value === 'everything' ? fighter.scars : 1,
          injuries,
        });
      }
    }
  }
  return [...found.values()];
}

function cure(turn: Turn, id: string): WarbandEvent[] {
  const {
    item,
    holder,
    fighter,
    scars,
    injuries: cured,
  } = must(
    cures(turn).find((each) => each.id === id),
    'a cure',
  );
  const injuries = fighter.injuries.filter((name) => !cured.includes(name));
  const lifts = cured.some((name) => turn.book.injuries.get(name)?.gains?.some((gain) => gain.type === 'blockXp'));
  const changes = { scars: fighter.scars - scars, injuries, ...(lifts && { xpBlocked: false }) };
  return [
    { type: 'ItemLost', warband: turn.warband.id, fighter: holder, item, reason: 'used up' },
    { type: 'FighterChanged', warband: turn.warband.id, fighter: fighter.id, changes, reason: item },
  ];
}

/** With `armed`, the recruit comes with their loadout; with it false, with the one item that is cheaper that way. */
function hire(turn: Turn, name: string, reason: string, armed?: boolean): WarbandEvent[] {
  const unit = must(turn.book.unit(turn.warband.faction, name), 'a unit');
  const [warband, joining] = [turn.warband.id, recruit(turn, unit)];
  const events = changeResource(turn, unit.currency ?? 'ducats', -unit.cost, `hired ${name}`);
  events.push({ type: 'FighterJoined', warband, recruit: joining, reason });
  for (const item of armed === undefined ? [] : recruitKit(turn, unit, armed)) {
    events.push(...changeResource(turn, item.currency, -item.cost, `bought ${item.name}`));
    events.push({ type: 'ItemGained', warband, fighter: joining.id, item, reason: 'bought' });
  }
  return events;
}

function buy(turn: Turn, name: string): WarbandEvent[] {
  const item = purchase(turn, must(listingOf(turn, name), 'a listing'));
  const events = [
    ...changeResource(turn, item.currency, -item.cost, `bought ${name}`),
    ...acquire(turn, item, 'bought'),
  ];
  const rules = turn.book.items.get(name);
  if (!rules?.staysInStash && !rules?.joinsAsFighter)
    events.push({ type: 'ItemTakenUp', warband: turn.warband.id, item: name, from: null });
  return events;
}

function sell(turn: Turn, holder: string | null, item: Item): WarbandEvent[] {
  const { cost, currency } = salePrice(turn, item);
  return [
    { type: 'ItemLost', warband: turn.warband.id, fighter: holder, item: item.name, reason: 'sold' },
    ...changeResource(turn, currency, cost, `sold ${item.name}`),
  ];
}

function resell(turn: Turn, fighter: Fighter): WarbandEvent[] {
  return [
    ...fighter.kit.filter((item) => !item.fixed).flatMap((item) => sell(turn, fighter.id, item)),
    ...changeResource(turn, 'ducats', unitOf(turn, fighter)?.resale ?? 0, `sold ${fighter.name}`),
    { type: 'FighterLeft', warband: turn.warband.id, fighter: fighter.id, status: 'retired', reason: 'sold' },
  ];
}

function finishTrading(turn: Turn): WarbandEvent[] {
  if (!sequenceOf(turn).reinforcing) return [];
  return changeResource(turn, 'ducats', -held(turn.warband, 'ducats'), 'reinforcements left unspent');
}

export function makeDeal(turn: Turn, id: string): WarbandEvent[] {
  const cut = id.indexOf(':');
  const verb = cut < 0 ? id : id.slice(0, cut);
  const object = id.slice(cut + 1);
  switch (verb) {
    case 'hire':
      return hire(turn, object, 'hired');
    case 'hireWith':
    case 'hireArmed':
      return hire(turn, object, 'hired', verb === 'hireArmed');
    case 'override':
      return hire(turn, object, 'hired over the unit limit, by override');
    case 'buy':
      return buy(turn, object);
    case 'sell':
    case 'move': {
      const owner = object.slice(0, object.indexOf(':'));
      const from = owner === STASH ? null : owner;
      const item = must(looseItem(turn, from, object.slice(owner.length + 1)), 'an item');
      return verb === 'sell'
        ? sell(turn, from, item)
        : [{ type: 'ItemTakenUp', warband: turn.warband.id, item: item.name, from }];
    }
    case 'retire':
      return retire(turn, fighterOf(turn.warband, object), 'retired');
    case 'resell':
      return resell(turn, fighterOf(turn.warband, object));
    case 'cure':
      return cure(turn, id);
    case 'collect':
      return collectRansom(turn, must(ransomDue(turn), 'a ransom'));
    default:
      return [...finishTrading(turn), { type: 'TradingEnded', warband: turn.warband.id }];
  }
}

export function handOver(turn: Turn, carrier: string): WarbandEvent[] {
  const { item, from } = must(sequenceOf(turn).inHand, 'an item in hand');
  const warband = turn.warband.id;
  const to = carrier === STASH ? null : carrier;
  const putDown: WarbandEvent = { type: 'ItemPutDown', warband, item };
  if (to === from) return [putDown];
  return [
    { type: 'ItemMoved', warband, item, from, to, fixed: to !== null && (turn.book.items.get(item)?.fixed ?? false) },
    putDown,
  ];
}
