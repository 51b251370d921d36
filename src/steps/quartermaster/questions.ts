import type { Barred, OneQuestion, Option } from '../../engine/contract/question.ts';
import type { Item } from '../../roster/model.ts';
import { STASH } from '../../roster/model.ts';
import { held } from '../../roster/state.ts';
import { sequenceOf, type Turn } from '../../roster/turn.ts';
import { unitOf } from '../../roster/units.ts';
import { rosterValue } from '../../roster/value.ts';
import { priceText } from '../../rules/currencies.ts';
import { describeTrait } from '../../rules/describe.ts';
import { counted, listed, plural } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import { isReinforcing } from '../explore/reinforcements.ts';
import { ransomDue } from '../ransom/rules.ts';
import { cures } from './cures.ts';
import { DONE } from './deals.ts';
import {
  buyingFault,
  carriers,
  hiringFault,
  isAtUnitLimit,
  kitOnSale,
  priceWith,
  purchase,
  recruitKit,
  recruitsOnly,
  salePrice,
  unitsForHire,
} from './market.ts';
import { quartermasterRules } from './settings.ts';
import { suggestCarrier, suggestDeal } from './suggest.ts';

type Deal = Option & { fault?: string };

function* hiring(turn: Turn): Generator<Deal> {
  for (const unit of unitsForHire(turn)) {
    const { name } = unit;
    const detail = [priceText(unit), unit.elite && 'ELITE', unit.mercenary && 'mercenary'].filter(Boolean).join(', ');
    const fault = hiringFault(turn, unit);
    const full = isAtUnitLimit(turn, unit);
    const limit = `the warband is at its limit for this unit${fault ? '' : `. "Override ${name}" hires one anyway, and the log says so`}`;
    yield { id: `hire:${name}`, label: `Hire ${name}`, detail, group: 'Hire', fault: full ? limit : fault };
    for (const armed of full ? [] : [false, true]) {
      const kit = recruitKit(turn, unit, armed);
      if (kit.length === 0) continue;
      const [items, price] = [listed(kit.map((item) => item.name)), priceText(priceWith(unit, kit))];
      const offer = armed
        ? { id: `hireArmed:${name}`, label: `Hire armed ${name}`, detail: `${price}, with ${items}` }
        : { id: `hireWith:${name}`, label: `Hire ${name} with ${items}`, detail: price };
      yield { ...offer, group: 'Hire', fault: hiringFault(turn, unit, kit) };
    }
    if (full)
      yield {
        id: `override:${name}`,
        label: `Override ${name}`,
        detail: `${detail}, over the limit`,
        group: 'Hire over the limit',
        fault,
      };
  }
}

function* buying(turn: Turn): Generator<Deal> {
  for (const listing of kitOnSale(turn)) {
    const { name, category, only } = listing;
    const does = describeTrait(turn.book.items.get(name), turn.book);
    const detail = [priceText(purchase(turn, listing)), category, only && `for ${only}`, does]
      .filter(Boolean)
      .join(', ');
    yield { id: `buy:${name}`, label: `Buy ${name}`, detail, group: 'Buy', fault: buyingFault(turn, listing) };
  }
}

function* handling(turn: Turn, verb: 'Sell' | 'Move'): Generator<Deal> {
  const holders = [{ id: STASH, name: 'the stash', kit: turn.warband.stash }, ...turn.warband.fighters];
  for (const { id, name, kit } of holders) {
    const loose = new Map<string, Item>(kit.filter((item) => !item.fixed).map((item) => [item.name, item]));
    for (const item of loose.values()) {
      const detail = verb === 'Sell' ? priceText(salePrice(turn, item)) : undefined;
      yield {
        id: `${verb.toLowerCase()}:${id}:${item.name}`,
        label: `${verb} ${item.name} from ${name}`,
        detail,
        group: verb,
      };
    }
  }
}

function* parting(turn: Turn): Generator<Deal> {
  const { retireAtScars } = quartermasterRules(turn.book);
  for (const fighter of turn.warband.fighters) {
    const { id, name, scars } = fighter;
    const fault = scars < retireAtScars ? `only a fighter with ${plural(retireAtScars, 'scar')} may retire` : undefined;
    yield { id: `retire:${id}`, label: `Retire ${name}`, detail: 'kit goes to the stash', group: 'Retire', fault };
    const resale = unitOf(turn, fighter)?.resale;
    if (resale !== undefined)
      yield {
        id: `resell:${id}`,
        label: `Sell ${name}`,
        detail: `${resale} ${turn.book.money}, plus their kit's sale`,
        group: 'Sell',
      };
  }
  for (const { id, item, fighter, injuries } of cures(turn)) {
    yield { id, label: `Cure ${fighter.name} of ${listed(injuries) || 'a scar'} with ${item}`, group: 'Cure' };
  }
}

function deals(turn: Turn): Deal[] {
  const reinforcing = isReinforcing(turn);
  const ransom = reinforcing ? undefined : ransomDue(turn);
  return [
    {
      id: DONE,
      label: 'Done',
      detail: reinforcing
        ? `${turn.book.money} left over ${turn.book.money.endsWith('s') ? 'are' : 'is'} lost`
        : undefined,
    },
    ...(ransom
      ? [{ id: 'collect', label: 'Collect ransom', detail: `${ransom.amount} ${turn.book.money} for ${ransom.name}` }]
      : []),
    ...hiring(turn),
    ...buying(turn),
    ...(recruitsOnly(turn) ? [] : [...handling(turn, 'Sell'), ...handling(turn, 'Move'), ...parting(turn)]),
  ];
}

function purseText({ book, warband }: Turn): string {
  return listed(book.currencies.map((currency) => `${held(warband, currency)} ${currency}`));
}

export const trading: OneQuestion = {
  kind: 'one',
  purpose: 'deal',
  order: 'repeats',
  leave: DONE,
  text: (turn) => `${isReinforcing(turn) ? 'Reinforcements' : 'Quartermaster'}: ${purseText(turn)} to spend`,
  rule(turn) {
    const { fighters } = turn.warband;
    const next = turn.book.limits(sequenceOf(turn).battle.game + 1);
    const limits = next ? ` The next game allows ${next.fieldStrength} and ${next.threshold}.` : '';
    return `The roster has ${plural(fighters.length, 'fighter')} worth ${rosterValue(fighters, turn.book.money)} ${turn.book.money}.${limits}`;
  },
  options: (turn) => deals(turn).flatMap(({ fault, ...option }) => (fault ? [] : [option])),
  barred: (turn) =>
    deals(turn).flatMap(({ id, label, group, fault }): Barred[] =>
      fault ? [{ id, label, group, reason: `${label}: ${fault}.` }] : [],
    ),
  suggest: suggestDeal,
};

const inHand = (turn: Turn): { item: string; from: string | null } =>
  must(turn.warband.progress.inHand, 'an item in hand');

export const handingOver: OneQuestion = {
  kind: 'one',
  purpose: (turn) => `carrier ${inHand(turn).item}`,
  order: 'follows',
  text: (turn) => `Who carries the ${inHand(turn).item}?`,
  rule: () => 'Hands and who may carry what are not checked here.',
  options: (turn) => [
    ...carriers(turn).map(({ id, name, kit }) => ({
      id,
      label: name,
      detail: counted(kit.map((item) => item.name)) || 'no kit',
    })),
    { id: STASH, label: 'The stash' },
  ],
  suggest: (turn) => suggestCarrier(turn, inHand(turn).item)?.id ?? STASH,
};
