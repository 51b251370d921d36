// Events and entries in players' words.

import { isEnemy } from '../engine/battle.ts';
import type { Input, InputOf } from '../engine/inputs.ts';
import { meaningOf, rulebook } from '../engine/registry.ts';
import type { Change } from '../roster/by-hand/parse.ts';
import type { CampaignEvent, EventOf, WarbandEvent } from '../roster/events.ts';
import type { Result } from '../roster/model.ts';
import { byId, type CampaignState, currentRules, everyFighter } from '../roster/state.ts';
import type { Currency } from '../rules/currencies.ts';
import { describeGains } from '../rules/describe.ts';
import { fieldWords, listed, plural, signed } from '../text/words.ts';
import { must } from '../validation/refusal.ts';

/** Names by id, from the first of `states` that knows them. */
export class Names {
  readonly #states: readonly CampaignState[];

  constructor(...states: readonly CampaignState[]) {
    this.#states = states;
  }

  get money(): Currency {
    return rulebook(currentRules(must(this.#states[0], 'a state'))).money;
  }

  warband(id: string): string {
    for (const state of this.#states) {
      const warband = byId(state.warbands, id);
      if (warband) return warband.name;
    }
    return id;
  }

  fighter(warbandId: string, id: string): string {
    for (const state of this.#states) {
      const warband = byId(state.warbands, warbandId);
      const fighter = warband && byId(everyFighter(warband), id);
      if (fighter) return fighter.name;
    }
    return id;
  }
}

function valueWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.join(', ') || 'none';
  if (typeof value === 'object' && value !== null)
    return Object.entries(value)
      .map((pair) => pair.join(' '))
      .join(', ');
  return String(value ?? 'none');
}

/** A change by hand, without whom it is about. */
function handWords({ field, op, value }: Change): string {
  // The name of a characteristic or a resource is the players' own.
  const what = field.includes('.') ? field.slice(field.indexOf('.') + 1) : fieldWords(field);
  if (op === '=') return field === 'name' ? `named ${value}` : `${what} now ${value || 'none'}`;
  return `${what} ${op === '+=' ? '+' : '−'}${/^\d+$/.test(value) ? '' : ' '}${value}`;
}

function changeWords(changes: object): string {
  const shown = Object.entries(changes).filter(([field]) => field !== 'peakXp' && field !== 'captor');
  return shown.map(([field, value]) => `${fieldWords(field)} now ${valueWords(value)}`).join(', ');
}

function fighterChange(who: string, { changes, reason }: EventOf<'FighterChanged'>): string {
  if (changes.absence === 'captive') return `${who} is captured`;
  if (changes.absence === 'recovering') return `${who} misses the next game (${reason})`;
  if (changes.absence === null) return `${who} can fight again (${reason})`;
  if (changes.xpBlocked === true) return `${who} gains no XP until promoted again (${reason})`;
  if (changes.elite === false) return `${who} is no longer ELITE (${reason})`;
  if (Object.keys(changes).join() === 'name') return `A fighter is named ${changes.name} (${reason})`;
  return `${who}: ${changeWords(changes)} (${reason})`;
}

export const RESULT_WORDS: Readonly<Record<Result, string>> = {
  win: 'wins',
  draw: 'draws',
  loss: 'loses',
  bye: 'has a bye',
  forfeit: 'forfeits',
};

/** Undefined for events that only keep track of progress. */
function warbandEventText(event: WarbandEvent, names: Names): string | undefined {
  const named = (id: string | null): string => (id === null ? 'the stash' : names.fighter(event.warband, id));
  const who = 'fighter' in event ? named(event.fighter) : '';
  const band = names.warband(event.warband);
  switch (event.type) {
    case 'WarbandJoined':
      return `${band} joins with ${plural(event.fighters.length, 'fighter')}`;
    case 'WarbandWithdrew':
      return `${band} withdraws`;
    case 'WarbandChanged':
      return `${band}: ${changeWords(event.changes)} (${event.reason})`;
    case 'BattleFought':
      return `${band} ${RESULT_WORDS[event.battle.result]} and scores ${plural(event.points, 'point')}`;
    case 'ByeGiven':
      return `${band} scores ${plural(event.points, 'point')} for its bye in round ${event.round}`;
    case 'ByeTakenBack':
      return `${band} no longer has the bye in round ${event.round}, and gives back ${plural(event.points, 'point')}`;
    case 'SequenceFinished':
      return `The post-battle sequence is done for ${band}`;
    case 'ResourceChanged':
      return `${band}: ${signed(event.amount)} ${event.resource} (${event.reason})`;
    case 'PointsScored':
      return `${band}: ${signed(event.amount)} points (${event.reason})`;
    case 'PerkGained':
      return `${band} gains ${event.perk} (${event.reason})`;
    case 'FighterJoined':
      return `${event.recruit.name} joins (${event.reason})`;
    case 'FighterLeft':
      return `${who} ${event.status === 'dead' ? 'dies' : 'leaves the warband'} (${event.reason})`;
    case 'FighterReturned':
      return `${who} returns (${event.reason})`;
    case 'FighterChanged':
      return fighterChange(who, event);
    case 'ItemGained':
      return `${event.item.name} goes to ${who} (${event.reason})`;
    case 'ItemLost':
      return `${event.item} is gone from ${who} (${event.reason})`;
    case 'ItemMoved':
      return `${event.item} moves from ${named(event.from)} to ${named(event.to)}`;
    case 'XpGained':
      return `${who} gains ${event.amount} XP (${event.reason})`;
    case 'CharacteristicChanged':
      return `${who}: ${signed(event.amount)} ${event.characteristic} (${event.reason})`;
    case 'DiceGranted':
      return `${band}: ${describeGains([{ type: event.pool, amount: event.amount }], names.money)} (${event.reason})`;
    case 'AdvancementEarned':
      return `${who} reaches ${event.mark} XP and earns an advancement`;
    case 'EditsLeftOut':
      return `${band}: ${plural(event.count, 'change')} left out, since the fighter or the kit is no longer there`;
    case 'SkillLearned':
      return `${who} learns ${event.skill}${event.reason === 'advancement' ? '' : ` (${event.reason})`}`;
    default:
      return meaningOf(event)?.tell?.(event, { warband: band, fighter: who, money: names.money });
  }
}

export function eventText(event: CampaignEvent, names: Names): string | undefined {
  return event.type === 'RulesAdopted'
    ? `${event.ruleset.name} applies from each warband's next battle`
    : warbandEventText(event, names);
}

function battleText({ sides, rivals = [], outsiders, scenario, date }: InputOf<'battle'>, names: Names): string {
  const results = sides.map((side) => `${names.warband(side.warband)} ${RESULT_WORDS[side.result]}`).join(', ');
  const allies = rivals.filter((rival) => !sides.some((side) => isEnemy(side, rival)));
  const named = (some: typeof rivals): string[] => some.map(({ warband }) => names.warband(warband));
  const others = [...named(rivals.filter((each) => !allies.includes(each))), ...outsiders.map(({ name }) => name)];
  const beside = allies.length > 0 ? ` with ${listed(named(allies))}` : '';
  const against = others.length > 0 ? ` against ${listed(others)}` : '';
  return `${scenario ?? 'Battle'}${date ? `, ${date}` : ''}: ${results}${beside}${against}`;
}

function roundText({ round, change, pairings, bye, sittingOut }: InputOf<'round'>, names: Names): string {
  const parts = [
    ...pairings.map((pair) => pair.map((id) => names.warband(id)).join(' v ')),
    ...(bye === null ? [] : [`${names.warband(bye)} has the bye`]),
    ...sittingOut.map((id) => `${names.warband(id)} sits out`),
  ];
  return `Round ${round}${change ? ', changed' : ''}: ${parts.join('; ') || 'no games'}`;
}

/** What was entered, without its consequences. */
export function inputText(input: Input, names: Names): string {
  switch (input.type) {
    case 'add':
      return `${input.ledger.name} joins the campaign${input.latecomer ? ' as a latecomer' : ''}`;
    case 'withdraw':
      return `${names.warband(input.warband)} withdraws`;
    case 'visit':
      return `${names.warband(input.warband)} goes ${input.step} between games`;
    case 'refresh':
      return `${names.warband(input.warband)} is refreshed from its list (${plural(input.edits.length, 'change')})`;
    case 'adopt':
      return `The campaign adopts ${input.ruleset.name}`;
    case 'battle':
      return battleText(input, names);
    case 'round':
      return roundText(input, names);
    case 'answer':
      return `${input.asked} → ${input.said}${input.source === 'fresh' ? ' (fresh dice)' : ''}`;
    case 'adjust': {
      const changes = input.changes.map((change) => {
        const who = change.fighter === null ? undefined : names.fighter(input.warband, change.fighter);
        if (change.field === 'name')
          return `${who === undefined ? 'the warband' : 'a fighter'} is ${handWords(change)}`;
        return who === undefined ? handWords(change) : `${who}: ${handWords(change)}`;
      });
      return `Adjustment (${input.reason}): ${[...(input.recruit ? [`${input.recruit.name} joins`] : []), ...changes].join('; ')}`;
    }
  }
}
