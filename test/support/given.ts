// Given a roster and a battle, when the player answers, then these events follow.

import { Draft } from '../../src/commands/draft.ts';
import { pendingFor } from '../../src/engine/decide.ts';
import { changeRules, resolveRuleset } from '../../src/games/resolve.ts';
import { everyFighter, initialState } from '../../src/roster/state.ts';

export const PLAYTEST = 'trench-crusade-playtest';
export const RELEASED = 'trench-crusade-1.0.2';
export const EDITIONS = [PLAYTEST, RELEASED];

const resolved = new Map();

/** A built-in ruleset with house rules, cut down to `steps`. */
export function rulesFor(name, steps, house) {
  const key = JSON.stringify([name, steps, house]);
  if (!resolved.has(key)) {
    if (steps) resolved.set(key, { ...rulesFor(name, undefined, house), sequence: steps });
    else resolved.set(key, house ? changeRules(resolveRuleset(name), house) : resolveRuleset(name));
  }
  return resolved.get(key);
}

function word(value) {
  if (Array.isArray(value)) return `[${value.map(word).join(',')}]`;
  if (value === null || typeof value !== 'object') return String(value);
  if ('unit' in value && 'id' in value) return value.name;
  if ('fixed' in value) return `${value.name}@${value.cost}`;
  if ('payer' in value) return `${value.amount}>${value.captor}`;
  if ('fielded' in value) return value.result;
  return `{${Object.entries(value).map(([key, inner]) => `${key}:${word(inner)}`)}}`;
}

/** An event on one line: its type, then its values. A flag shows as its name when set, and a reason is left out. */
export function line({ type, warband: _warband, reason: _reason, rule: _rule, ruleset: _ruleset, ...fields }) {
  const values = Object.entries(fields).flatMap(([key, value]) =>
    typeof value === 'boolean' ? (value ? [key] : []) : [word(value)],
  );
  return [type, ...values].join(' ');
}

/** Events that only move a machine's place. `raw` has them too. */
const PROGRESS =
  /^(Step|Sequence|BattleFought|FighterSettled|ClaimsOwed|ClaimSettled|AdvancementSettled|ItemTakenUp|ItemPutDown|CandidatePicked|TradingEnded)/;

export class Table {
  /** The last command's events, whole. */
  raw = [];

  constructor(rules) {
    let n = 0;
    this.draft = new Draft({ seed: 'given', state: initialState(rules), last: null }, { newId: () => `e${++n}` });
  }

  /** The last command's events, in order, as lines. */
  get events() {
    return this.raw.filter((event) => event.lapsed || !PROGRESS.test(event.type)).map(line);
  }

  get warband() {
    return this.draft.state.warbands[0];
  }

  get prompt() {
    return pendingFor(this.draft.position, this.warband.id)?.prompt;
  }

  /** The machine and the state in which it waits. */
  get waitingIn() {
    const waiting = pendingFor(this.draft.position, this.warband.id)?.waiting;
    return waiting && `${waiting.step.name}.${waiting.state}`;
  }

  get options() {
    return this.prompt.options.map((option) => option.id);
  }

  fighter(name) {
    return everyFighter(this.warband).find((fighter) => fighter.name === name);
  }

  do(command) {
    const before = this.draft.entries.length;
    command(this.draft);
    this.raw = this.draft.entries.slice(before).flatMap((entry) => entry.events);
    return this.events;
  }

  /** Answers one prompt after another. Undefined takes the suggestion. */
  when(...answers) {
    return this.do((draft) => {
      for (const answer of answers) draft.answer(answer, { warband: this.warband.name });
    });
  }

  finish() {
    return this.do((draft) => draft.finish());
  }

  adjust(...changes) {
    return this.do((draft) => draft.adjust({ warband: this.warband.name, changes, reason: 'test' }));
  }

  fight(side = {}, ...others) {
    const sides = [{ warband: this.warband.name, result: 'loss', ...side }, ...others];
    return this.do((draft) => draft.battle({ sides }));
  }
}

export const voss = (more = {}) => ({ name: 'Voss', unit: 'Lieutenant', ...more });
export const yeoman = (name, more = {}) => ({ name, unit: 'Yeoman', ...more });
export const elites = (count) => Array.from({ length: count }, (_, i) => yeoman(`E${i + 1}`, { elite: true }));

/** The warband "Us" after a lost battle against an outsider. `battle: null` stops before the battle. */
export function given({ rules = PLAYTEST, steps, house, fighters = [voss()], battle = {}, ...roster } = {}) {
  const table = new Table(rulesFor(rules, steps, house));
  const money = rules.startsWith('trench') ? { resources: { ducats: 100, glory: 0 } } : {};
  table.draft.add({ name: 'Us', faction: 'New Antioch', ...money, fighters, ...roster });
  if (battle) table.fight(battle);
  return table;
}
