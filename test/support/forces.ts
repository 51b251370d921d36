// Forces and seeded battles for the table model.
import { profileBook } from '../../src/battle/profiles/book.ts';
import { fightBattle } from '../../src/battle/table/battle.ts';
import { everyScenario, scenarioNamed } from '../../src/battle/table/scenarios.ts';
import { TACTICS } from '../../src/battle/table/tactics/index.ts';
import { Stream, seedKey, trialKey } from '../../src/dice/streams.ts';
import { profiles } from '../../src/games/trench-crusade/profiles/index.ts';
import { scenarios } from '../../src/games/trench-crusade/scenarios/index.ts';
import { resolveRuleset, starterRoster } from '../../src/index.ts';

export const rules = resolveRuleset('trench-crusade-1.0.2');
export const book = profileBook(profiles, rules.spellings);
export const FACTIONS = Object.keys(profiles.factions);
export const SCENARIOS = everyScenario(scenarios);
export const scenario = (name) => scenarioNamed(scenarios, name);

function listed(faction, table, name) {
  return (
    Object.entries(rules.factions[faction]?.[table] ?? {}).find(
      ([each]) => book.keyOf(each) === book.keyOf(name),
    )?.[1] ?? {}
  );
}

/** Fighters are `{ unit, kit, count, ... }`, at their list prices. */
export function force(name, faction, fighters, more = {}) {
  const price = ({ cost = 0, currency = 'ducats' }) => ({ cost, currency });
  const all = fighters.flatMap(({ count = 1, ...fighter }) => Array(count).fill(fighter));
  return {
    name,
    faction,
    ...more,
    fighters: all.map(({ kit = [], ...fighter }, i) => {
      const unit = listed(faction, 'units', fighter.unit);
      return {
        id: `${name}-${i}`,
        name: `${fighter.unit} ${i + 1}`,
        elite: unit.elite ?? false,
        leader: unit.leader ?? false,
        mercenary: unit.mercenary ?? false,
        ...{ skills: [], abilities: [], injuries: [], notes: [], characteristics: {} },
        ...price(unit),
        ...fighter,
        kit: kit.map((item) => ({ name: item, ...price(listed(faction, 'kit', item)), fixed: false })),
      };
    }),
  };
}

export function starter(faction, change = (fighters) => fighters, more = {}) {
  const { name, fighters } = starterRoster(rules, faction);
  return force(name, faction, change(fighters), more);
}

const KEY = seedKey('table');
export const stream = (trial) => new Stream().open(trialKey(KEY, trial), 0, 0, 0);

/** Trial `trial` of a series, which goes round the scenarios unless one is named. */
export function battle(forces, trial, { tactics = ['balanced', 'balanced'], only, ...more } = {}) {
  const played = only ? scenario(only) : SCENARIOS[trial % SCENARIOS.length];
  return {
    book,
    scenario: played,
    forces,
    tactics: tactics.map((name) => TACTICS[name] ?? name),
    dice: stream(trial),
    ...more,
  };
}

/** The first force's share of the decided games with its standard error, and the share of fighters who fell. */
export function series(forces, trials, options) {
  let [wins, decided, fell, melee] = [0, 0, [0, 0], [0, 0]];
  for (let trial = 0; trial < trials; trial++) {
    const { sides } = fightBattle(battle(forces, trial, options));
    wins += sides[0].result === 'win';
    decided += sides[0].result !== 'draw';
    for (const [i, { fighters }] of sides.entries()) {
      fell[i] += fighters.filter(({ outOfAction }) => outOfAction).length / fighters.length / trials;
      melee[i] += fighters.reduce((all, { meleeKills }) => all + meleeKills, 0) / trials;
    }
  }
  return { share: wins / decided, error: 0.5 / Math.sqrt(decided), decided, fell, melee };
}
