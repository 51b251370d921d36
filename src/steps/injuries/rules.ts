import { fighterEffects, total, warbandEffects } from '../../roster/effects.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { die, owe } from '../../roster/gains.ts';
import { listingOf, loseKit } from '../../roster/kit.ts';
import type { Engagement, Fighter, Item } from '../../roster/model.ts';
import { performanceOf } from '../../roster/performance.ts';
import { sequenceOf, type Turn } from '../../roster/turn.ts';
import { retire, unitOf } from '../../roster/units.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import { listed } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import { type Injury, injuriesRules, injuryTable } from './settings.ts';

export const TROOP_DIES = 'Dies';
export const TROOP_SURVIVES = 'Survives';

/** Whether a fighter rolls on the injury table, and not one die to survive. */
export function usesTable({ book }: Turn, fighter: Fighter): boolean {
  return fighter.elite || injuriesRules(book).troops === 'table';
}

export function troopResult(book: Rulebook, face: number): string {
  return injuriesRules(book).troopDiesOn.includes(face) ? TROOP_DIES : TROOP_SURVIVES;
}

export function injuryRolled(book: Rulebook, faces: readonly number[]): Injury {
  return must(injuryTable(book).byRoll.get(injuryTable(book).roll.read(faces)), 'an injury row');
}

function hasInjury({ book }: Turn, fighter: Fighter, injury: Injury): boolean {
  return fighter.injuries.some((name) => injuryTable(book).named.get(name) === injury);
}

/** A scar already held is rolled again. */
export function isRepeat(turn: Turn, fighter: Fighter, injury: Injury): boolean {
  return Boolean(injury.scar) && !injury.secondRetires && hasInjury(turn, fighter, injury);
}

function isUnit(turn: Turn, fighter: Fighter, unit: string): boolean {
  const known = unitOf(turn, fighter);
  return known !== undefined && turn.book.ownUnit(unit) === known;
}

/** The skill that lets a troop live without a roll. */
export function sparedBy(turn: Turn, fighter: Fighter): string | undefined {
  return usesTable(turn, fighter)
    ? undefined
    : warbandEffects(turn, 'spares').find(({ value }) => isUnit(turn, fighter, value))?.source;
}

export type Fate = 'unharmed' | 'affected' | 'scarred' | 'captured' | 'retires' | 'dies';

/** What accepting a result would do to a fighter. */
export function fateOf(turn: Turn, fighter: Fighter, result: string): Fate {
  const injury = usesTable(turn, fighter) ? injuryTable(turn.book).named.get(result) : undefined;
  if (!injury) return result === TROOP_DIES ? 'dies' : 'unharmed';
  if (injury.immune?.some((unit) => isUnit(turn, fighter, unit))) return 'unharmed';
  if (injury.fate) return injury.fate;
  if (injury.secondRetires && hasInjury(turn, fighter, injury)) return 'retires';
  if (!injury.scar) return injury.lasting || injury.gains ? 'affected' : 'unharmed';
  const { scarLimit, atScarLimit } = injuriesRules(turn.book);
  return fighter.scars + 1 >= scarLimit + total(fighterEffects(turn, fighter, 'scarLimit')) ? atScarLimit : 'scarred';
}

export function isFatal(fate: Fate): boolean {
  return fate === 'dies' || fate === 'retires';
}

/** A reroll that the fighter may still use on this result. A troop's come from the whole warband. */
export function rerollLeft(turn: Turn, fighter: Fighter, result: string): string | undefined {
  if (!usesTable(turn, fighter) && result !== TROOP_DIES) return undefined;
  let spent =
    (usesTable(turn, fighter) ? sequenceOf(turn).table.injury?.rerolls : turn.warband.progress.sharedRerolls) ?? 0;
  const held = usesTable(turn, fighter)
    ? fighterEffects(turn, fighter, 'injuryRerolls')
    : warbandEffects(turn, 'survivalRerolls');
  for (const { source, value } of held) {
    spent -= value;
    if (spent < 0) return source;
  }
  return undefined;
}

/** An item that could be used up to cancel this result. */
export function canceller(
  turn: Turn,
  fighter: Fighter,
  result: string,
): { source: string; fighter: Fighter | null } | undefined {
  const fate = usesTable(turn, fighter) ? fateOf(turn, fighter, result) : 'unharmed';
  if (fate === 'unharmed') return undefined;
  return warbandEffects(turn, 'cancelsInjury').find(
    ({ source, value }) => turn.book.items.get(source) && (value === 'any' || isFatal(fate)),
  );
}

function enemyNote(turn: Turn, injury: string): string {
  const { opponents, scenario } = sequenceOf(turn).battle;
  const enemies = opponents.map(({ name, faction }) => (faction ? `${name} (${faction})` : name));
  return `${injury}: ${listed(enemies) || 'an outside enemy'}${scenario ? `, in ${scenario}` : ''}`;
}

/** The consequences of a result that stands. A captive stays up, for the ransom. */
export function suffer(turn: Turn, fighter: Fighter, result: string): WarbandEvent[] {
  const warband = turn.warband.id;
  const fate = fateOf(turn, fighter, result);
  const injury = usesTable(turn, fighter) ? injuryTable(turn.book).named.get(result) : undefined;
  const settled: WarbandEvent = { type: 'FighterSettled', warband, fighter: fighter.id };
  if (!injury || fate === 'unharmed')
    return fate === 'dies' ? die(turn, fighter, 'failed the survival roll') : [settled];
  if (injury.fate === 'dies') return die(turn, fighter, 'killed outright');
  if (fate === 'captured') {
    const captor = sequenceOf(turn).battle.opponents[0]?.warband ?? null;
    return [
      {
        type: 'FighterChanged',
        warband,
        fighter: fighter.id,
        changes: { absence: 'captive', captor },
        reason: injury.name,
      },
      ...(injuriesRules(turn.book).captiveKeepsKit ? [] : loseKit(turn, fighter, injury.name)),
    ];
  }
  const scar = injury.scar ?? false;
  const lasting = scar || (Boolean(injury.lasting) && !hasInjury(turn, fighter, injury));
  const suffered: WarbandEvent = {
    type: 'InjurySuffered',
    warband,
    fighter: fighter.id,
    injury: injury.name,
    scar,
    lasting,
    rule: injury.rule ?? null,
    ruleset: turn.book.title,
  };
  if (isFatal(fate)) {
    const second = injury.secondRetires && hasInjury(turn, fighter, injury);
    const reason = second ? `${injury.name} a second time` : 'one scar too many';
    if (fate === 'dies') return [suffered, ...die(turn, fighter, reason)];
    const leaves = (item: Item): boolean =>
      second ? !injury.secondLosesKit && !item.fixed : !item.fixed || listingOf(turn, item.name)?.gloryItem === true;
    return [suffered, ...retire(turn, fighter, reason, leaves)];
  }
  const events = [suffered, ...owe(turn, injury.name, fighter.id, injury.gains)];
  if (injury.remembersEnemy) {
    const notes = [...fighter.notes, enemyNote(turn, injury.name)];
    events.push({ type: 'FighterChanged', warband, fighter: fighter.id, changes: { notes }, reason: injury.name });
  }
  return [...events, settled];
}

/** Somebody reported dead and since brought back has had their fate already. */
export function owesInjuryRoll(battle: Engagement, fighter: string): boolean {
  const performance = performanceOf(battle, fighter);
  return performance?.outOfAction === true && !performance.died;
}
