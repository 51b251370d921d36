import { amountRolled, sum } from '../../dice/formula.ts';
import { changeEvents } from '../../roster/by-hand/apply.ts';
import { parseChange } from '../../roster/by-hand/parse.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { changeCharacteristic, changeResource, gainPerk, learnSkill } from '../../roster/gains.ts';
import { acquire, itemCalled, listingOf, loseKit, roomFor } from '../../roster/kit.ts';
import type { Fighter } from '../../roster/model.ts';
import { fighterOf } from '../../roster/state.ts';
import type { Turn } from '../../roster/turn.ts';
import { recruit } from '../../roster/units.ts';
import { gainXp, xpRoom } from '../../roster/xp.ts';
import { tally } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import {
  allowanceCurrency,
  awaitsFighter,
  claimant,
  claimOf,
  fightersToPick,
  gainOf,
  isAhead,
  itemsOffered,
  skillsOffered,
  xpTakers,
} from './offers.ts';

export const NOTHING = 'none';

export function settled(turn: Turn, events: WarbandEvent[], lapsed = false): WarbandEvent[] {
  return [...events, { type: 'ClaimSettled', warband: turn.warband.id, source: claimOf(turn).source, lapsed }];
}

function hasRoom(turn: Turn, name: string): boolean {
  const listing = listingOf(turn, name);
  return !listing || roomFor(turn, listing) > 0;
}

/** A claim that cannot be used. It lapses, and the log says so. */
export function hasNoUse(turn: Turn): boolean {
  const { gain } = claimOf(turn);
  const owner = claimant(turn);
  if (awaitsFighter(turn)) return fightersToPick(turn).length === 0;
  switch (gain.type) {
    case 'xp':
      return !owner || xpRoom(turn, owner) === 0;
    case 'items':
      return gain.atLimit === 'nothing' && !gain.names.some((name) => hasRoom(turn, name));
    case 'loseKit':
    case 'missGame':
    case 'blockXp':
    case 'demote':
    case 'characteristic':
      return !owner;
    case 'promotionDice':
    case 'explorationDice':
      return !isAhead(turn, gain.type);
    case 'shareXp':
      return xpTakers(turn).length === 0;
    case 'pickItems':
      return itemsOffered(turn).length === 0;
    case 'pickSkill':
      return !owner || skillsOffered(turn, owner).length === 0;
    default:
      return false;
  }
}

function receiveItems(turn: Turn): WarbandEvent[] {
  const { names, atLimit } = gainOf(turn, 'items');
  const { source } = claimOf(turn);
  return names.flatMap((name) => {
    const item = itemCalled(turn, name);
    if (!atLimit || hasRoom(turn, name)) return acquire(turn, item, source);
    return changeResource(turn, item.currency, atLimit === 'price' ? item.cost : 0, `${source}, in place of ${name}`);
  });
}

/** The gains that need no choice. */
export function receive(turn: Turn, faces: readonly number[]): WarbandEvent[] {
  const { gain, source } = claimOf(turn);
  const warband = turn.warband.id;
  const owner = (): Fighter => must(claimant(turn), 'a claimant');
  const mark = (changes: Partial<Fighter>): WarbandEvent[] => [
    { type: 'FighterChanged', warband, fighter: owner().id, changes, reason: source },
  ];
  switch (gain.type) {
    case 'resource':
      return changeResource(turn, gain.resource, amountRolled(gain.amount, faces), source);
    case 'xp':
      return gainXp(turn, owner(), amountRolled(gain.amount, faces), source);
    case 'characteristic':
      return changeCharacteristic(turn, owner(), gain.characteristic, amountRolled(gain.amount, faces), source);
    case 'promotionDice':
    case 'explorationDice':
      return [
        { type: 'DiceGranted', warband, pool: gain.type, amount: amountRolled(gain.amount, faces), reason: source },
      ];
    case 'items':
      return receiveItems(turn);
    case 'recruit':
      return [
        {
          type: 'FighterJoined',
          warband,
          recruit: recruit(turn, must(turn.book.ownUnit(gain.unit), 'a unit')),
          reason: source,
        },
      ];
    case 'perk':
      return gainPerk(turn, gain.name, source);
    case 'loseKit':
      return loseKit(turn, owner(), source, gain.heavy);
    case 'missGame':
      return owner().absence === null ? mark({ absence: 'recovering' }) : [];
    case 'blockXp':
      return mark({ xpBlocked: true });
    case 'demote':
      return mark({ elite: false });
    default:
      throw new Error(`A claim to ${gain.type} needs a choice`);
  }
}

export function shareXp(turn: Turn, picks: string[]): WarbandEvent[] {
  return [...tally(picks)].flatMap(([id, xp]) => gainXp(turn, fighterOf(turn.warband, id), xp, claimOf(turn).source));
}

export function priceOfPicks(turn: Turn, picks: readonly string[]): number {
  const offers = itemsOffered(turn);
  return sum(picks.map((name) => offers.find(({ item }) => item.name === name)?.price ?? 0));
}

export function takeItems(turn: Turn, picks: string[]): WarbandEvent[] {
  const { paid } = gainOf(turn, 'pickItems');
  const { source } = claimOf(turn);
  return [
    ...changeResource(turn, allowanceCurrency(turn), paid ? -priceOfPicks(turn, picks) : 0, source),
    ...picks.flatMap((name) => acquire(turn, itemCalled(turn, name), source)),
  ];
}

export function takeSkill(turn: Turn, name: string): WarbandEvent[] {
  const owner = must(claimant(turn), 'a claimant');
  const { source } = claimOf(turn);
  const { perk } = must(
    skillsOffered(turn, owner).find((offer) => offer.name === name),
    'a skill',
  );
  return perk ? gainPerk(turn, name, source) : learnSkill(turn, owner, name, source);
}

export function takeCount(turn: Turn, count: number): WarbandEvent[] {
  const { each } = gainOf(turn, 'count');
  return Object.entries(each).flatMap(([resource, amount]) =>
    changeResource(turn, resource, amount * count, claimOf(turn).source),
  );
}

/** Changes typed with semicolons between them, or "none". */
export function settleByHand(turn: Turn, typed: string): WarbandEvent[] {
  if (typed.toLowerCase() === NOTHING) return [];
  const { source, fighter } = claimOf(turn);
  const changes = typed.split(';').filter((part) => part.trim());
  return changeEvents(
    turn,
    changes.map((change) => parseChange(turn, change, fighter)),
    source,
  );
}
