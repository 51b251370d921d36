// Buying an upgrade takes two answers: which, and for whom.

import type { Barred, OneQuestion, Option } from '../../engine/contract/question.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeResource } from '../../roster/gains.ts';
import { owns, whoFault } from '../../roster/legality/bearer.ts';
import { upgradeFault } from '../../roster/legality/upgrades.ts';
import type { Outfit } from '../../roster/outfit.ts';
import { upgradeItem } from '../../roster/prices.ts';
import { held } from '../../roster/state.ts';
import type { Turn } from '../../roster/turn.ts';
import { priceText } from '../../rules/currencies.ts';
import type { Priced } from '../../rules/rulebook.ts';
import type { Upgrade } from '../../rules/schema.ts';
import { must } from '../../validation/refusal.ts';
import { takers } from './carriers.ts';
import { closeDeal, objectOf, overridden } from './deals.ts';
import { isRecruit } from './market.ts';
import { suggestTaker } from './suggest.ts';

/** No fighter's id holds a colon. */
const NOBODY = 'cancel:';

/** Whether an upgrade is meant for a fighter, who lacks it. */
function isFor({ book }: Turn, outfit: Outfit, upgrade: Priced<Upgrade>): boolean {
  return !whoFault(book, outfit, upgrade) && !owns(book, outfit.fighter, upgrade.name);
}

function takingFault(turn: Turn, outfit: Outfit, upgrade: Priced<Upgrade>): string | undefined {
  return upgrade.anyTime || isRecruit(turn, outfit.fighter)
    ? upgradeFault(turn, outfit, upgrade)
    : 'it is bought only at hiring';
}

/** Those whom an upgrade is for, each with what stands in the way. */
export function candidates(turn: Turn, upgrade: Priced<Upgrade>): { outfit: Outfit; fault: string | undefined }[] {
  return takers(turn)
    .filter((outfit) => isFor(turn, outfit, upgrade))
    .map((outfit) => ({ outfit, fault: takingFault(turn, outfit, upgrade) }));
}

/** Undefined once an adjustment has taken it off the warband's list, or the money for it away. */
export function upgradeInHand({ book, warband }: Turn): Priced<Upgrade> | undefined {
  const { deal } = warband.progress;
  const upgrade = deal === undefined || deal.startsWith('typed:') ? undefined : book.own.upgrades.get(objectOf(deal));
  return upgrade && upgrade.cost <= held(warband, upgrade.currency) ? upgrade : undefined;
}

const picked = (turn: Turn): Priced<Upgrade> => must(upgradeInHand(turn), 'an upgrade');

export const upgrading: OneQuestion = {
  kind: 'one',
  purpose: (turn) => `upgrade ${picked(turn).name}`,
  order: 'follows',
  text: (turn) => `Who takes ${picked(turn).name}, for ${priceText(picked(turn))}?`,
  rule: () => 'An upgrade stays with its fighter, and cannot be sold or moved.',
  options(turn) {
    const all = candidates(turn, picked(turn)).map(
      ({ outfit: { fighter }, fault }): Option =>
        fault
          ? {
              id: `override:${fighter.id}`,
              label: `Override ${fighter.name}`,
              detail: fault,
              group: 'Against the rules',
            }
          : { id: fighter.id, label: fighter.name, detail: fighter.unit },
    );
    return [...all.filter(({ group }) => !group), { id: NOBODY, label: 'Nobody' }, ...all.filter(({ group }) => group)];
  },
  barred: (turn) =>
    candidates(turn, picked(turn)).flatMap(({ outfit, fault }): Barred[] => {
      const { id, name } = outfit.fighter;
      return fault
        ? [
            {
              id,
              label: name,
              reason: `${name} may not take it: ${fault}. "Override ${name}" buys it anyway, and the log says so.`,
            },
          ]
        : [];
    }),
  suggest(turn) {
    const upgrade = picked(turn);
    const isAble = (outfit: Outfit): boolean => isFor(turn, outfit, upgrade) && !takingFault(turn, outfit, upgrade);
    return suggestTaker(turn, takers(turn), upgrade.name, isAble) ?? NOBODY;
  },
};

export function upgrade(turn: Turn, answer: string): WarbandEvent[] {
  const item = upgradeItem(picked(turn));
  const taker = takers(turn).find(({ fighter }) => fighter.id === objectOf(answer));
  if (!taker || !isFor(turn, taker, picked(turn))) return [closeDeal(turn)];
  const { id, name } = taker.fighter;
  return [
    ...changeResource(turn, item.currency, -item.cost, `bought ${item.name}`),
    { type: 'ItemGained', warband: turn.warband.id, fighter: id, item, reason: 'bought' },
    ...overridden(turn, `${name} takes ${item.name}`, takingFault(turn, taker, picked(turn))),
    closeDeal(turn),
  ];
}
