// The table model: one battle, played out from the fighters' profiles.
// Throughout this folder, a field that will hold fractions starts at 0.5. The value means nothing: it keeps the engine
// from first storing the field as a whole number, and then having to recompile all that reads it.
import type { Named } from '../../rules/catalog.ts';
import type { Scenario } from '../../rules/profiles/scenario.ts';
import { must } from '../../validation/refusal.ts';
import type { ProfileBook } from '../profiles/book.ts';
import { profileOf } from '../profiles/profile.ts';
import { profileText, weaponText } from '../profiles/text.ts';
import type { Dice } from './attack/dice.ts';
import { type Armies, musterBoth } from './compile/muster.ts';
import type { BattleOutcome, Force, SideOutcome } from './force.ts';
import { LAYOUTS, layoutFor, zoneDepth } from './ground/terrain.ts';
import { deploy } from './play/deploy.ts';
import { layTable, prepare } from './play/setup.ts';
import type { Side, Table } from './play/table.ts';
import { playTurns } from './play/turns.ts';
import type { Happening, Story } from './story/events.ts';
import { TACTICS } from './tactics/index.ts';
import type { Tactic } from './tactics/tactic.ts';

export interface Battle {
  /** Keep the book and the scenario between battles: compiled fighters and terrain are cached on them. */
  book: ProfileBook;
  scenario: Named<Scenario>;
  forces: readonly [Force, Force];
  /** `balanced` for both, if left out. */
  tactics?: readonly [Tactic, Tactic] | undefined;
  /** All chance comes from here: the layout, the ends, deployment and every roll. A `Stream` is one. */
  dice: Dice;
  /** Shown the table once the battle is over. */
  watch?: ((table: Table) => void) | undefined;
}

const BALANCED = [TACTICS.balanced, TACTICS.balanced] as const;

function played(
  { scenario, tactics = BALANCED, dice, watch }: Battle,
  armies: Armies,
  story: Happening[] | null,
): Table {
  const table = layTable(armies, scenario, layoutFor(scenario, dice.below(LAYOUTS)), dice, story);
  const [a, b] = table.sides;
  (dice.below(2) === 0 ? a : b).north = true;
  const players = [tactics[0].play(table, a), tactics[1].play(table, b)] as const;
  [a.spender, b.spender] = players;
  const larger = a.models.length === b.models.length ? dice.below(2) === 0 : a.models.length > b.models.length;
  deploy(table, larger ? a : b);
  prepare(table, larger ? a : b);
  playTurns(table, players);
  watch?.(table);
  return table;
}

function outcomeOf({ sides, loser, ending, turn }: Table): BattleOutcome {
  const sideOutcome = (side: Side): SideOutcome => ({
    result: loser === null ? 'draw' : loser === side ? 'loss' : 'win',
    victoryPoints: side.points,
    deeds: side.deeds,
    fighters: side.models.map(({ fighter, deeds, fallen, meleeKills, shootingKills, firstAid, used }) => ({
      fighter: fighter.id,
      deeds,
      outOfAction: fallen,
      meleeKills,
      shootingKills,
      firstAid,
      used,
    })),
  });
  return { sides: [sideOutcome(sides[0]), sideOutcome(sides[1])], ending: ending ?? 'points', turns: turn };
}

/** Works out the fighters' figures. What it returns plays the battle. */
export function readyBattle(battle: Battle): () => BattleOutcome {
  const armies = musterBoth(battle.book, battle.forces);
  return () => outcomeOf(played(battle, armies, null));
}

export function fightBattle(battle: Battle): BattleOutcome {
  return readyBattle(battle)();
}

/** The same battle as `fightBattle` plays with the same dice, with every move and roll. */
export function tellBattle(battle: Battle): Story {
  const events: Happening[] = [];
  const table = played(battle, musterBoth(battle.book, battle.forces), events);
  const { tactics = BALANCED, scenario } = battle;
  return {
    scenario: scenario.name,
    sides: table.sides.map(({ force: { name, faction }, north }, i) => ({
      name,
      faction,
      north,
      tactic: (tactics[i] as Tactic).name,
    })),
    models: table.models.map(({ side, fighter, radius, build: { flies } }) => {
      const profile = must(profileOf(battle.book, side.force, fighter), 'a profile');
      return {
        side: side.index,
        name: fighter.name,
        unit: profile.unit,
        radius,
        flies,
        profile: profileText(profile),
        weapons: profile.weapons.map((weapon) => `${weapon.name}: ${weaponText(weapon)}`),
      };
    }),
    pieces: table.layout.pieces,
    markers: table.markers.map(({ x, y, radius }) => ({ x, y, radius })),
    zone: zoneDepth(scenario),
    events,
    outcome: outcomeOf(table),
  };
}
