// The state of a battle. The rules change it in place, and tactics only read it.
// Fields that start at 0.5 are set before they are read: see ../battle.ts.
import type { Fighter } from '../../../roster/model.ts';
import type { Scenario } from '../../../rules/profiles/scenario.ts';
import type { Dice } from '../attack/dice.ts';
import { Attack, Scene } from '../attack/weigh.ts';
import type { Build } from '../compile/build.ts';
import type { Banner } from '../compile/muster.ts';
import type { Halo, Reach } from '../compile/powers.ts';
import type { Weapon } from '../compile/weapon.ts';
import type { Ending, Force } from '../force.ts';
import { type Layout, length, type Piece } from '../ground/layout.ts';
import { Route } from '../ground/route.ts';
import { Place } from '../ground/sight.ts';
import type { Happening } from '../story/events.ts';

/** Models this close, base to base, are in melee. */
export const MELEE_RANGE = 1;
export const MOST_MARKERS = 6;

export class Model extends Place {
  readonly radius: number;
  /** False while it is in reserve, and once it has fallen or left. */
  present = false;
  fallen = false;
  /** It is no loss to morale. */
  excused = false;
  down = false;
  blood = 0;
  infection = 0;
  blessing = 0;
  /** The enemies that it is in melee with. */
  foes = 0;
  /** The marker that it stands at. */
  marker: Marker | null = null;
  partner: Model | null = null;
  isMark = false;
  isAsset = false;

  /** These last for the turn. */
  activated = false;
  charged = false;
  frightening = false;
  /** These last until it moves, or its activation ends. */
  entrenched = false;
  hidden = false;
  aim = 0;
  /** These last for the game: dice from shell shock, and a keyword for its weapons. */
  shock = 0;
  element = 0;

  /** What it has used up, as counts or as bits of its reprieves, weapons and abilities. */
  talismans = 0;
  rerolls = 0;
  warded = 0;
  usedReprieves = 0;
  usedWeapons = 0;
  usedAbilities = 0;
  claimed = 0;
  studied = 0;

  kills = 0;
  /** The names of the weapons that made them. */
  killedWith: string[] | null = null;
  meleeKills = 0;
  shootingKills = 0;
  firstAid = 0;
  deeds = 0;
  readonly used: string[] = [];

  constructor(
    readonly index: number,
    readonly side: Side,
    readonly fighter: Readonly<Fighter>,
    readonly build: Build,
  ) {
    super();
    this.radius = build.radius;
  }
}

const THRIFTY: Spender = { spend: () => 0 };

export class Side {
  readonly models: Model[] = [];
  /** Those on the table, and those of them who have yet to activate. */
  readonly present: Model[] = [];
  ready: Model[] = [];
  reserves: Model[] = [];
  enemy: Side = this;
  spender: Spender = THRIFTY;
  /** Whether its zone is at the top of the table, where y is least. */
  north = false;
  /** The model that must activate next. */
  next: Model | null = null;
  shaken = false;
  points = 0;
  deeds = 0;
  /** This turn's claims, as bits of the markers, and their points. */
  claimed = 0;
  claimPoints = 0;

  constructor(
    readonly index: number,
    readonly force: Force,
    readonly banner: Banner,
  ) {}
}

/**
 * What markers may be spent on. `hinder`, `wound` and `bloodbath` spend an enemy's blood; `boost` and `shield` spend a
 * friend's blessing; `spell` pays for a rule that is cast in passing; `joint` activates a fireteam as one;
 * `gamble` takes a re-roll that can backfire.
 */
export type Use = 'hinder' | 'boost' | 'wound' | 'bloodbath' | 'shield' | 'spell' | 'joint' | 'gamble';

export interface Spender {
  /** How many to spend, up to `most`, on a roll that has `net` dice so far. Where it is all or nothing, `most` is yes. */
  spend(use: Use, model: Model, most: number, net: number): number;
}

export interface Marker {
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  gone: boolean;
}

/** What the active model has done so far. */
export class Activation {
  model: Model | null = null;
  readonly start = new Place();
  beganDown = false;
  /** Its Movement for this activation. */
  pace = 0.5;
  halved = false;
  actions = 0;
  /** It has used its Move, Charge or Retreat. */
  moved = false;
  dashed = false;
  triedCharge = false;
  chargedFirst = false;
  fought = false;
  /** What it has fought with, and what it last fired. */
  blade: Weapon | null = null;
  gun: Weapon | null = null;
  foughtOn = false;
  claimed = false;
  shoots = 0;
  /** Bits of the weapons, abilities and optional bonuses used. */
  weapons = 0;
  abilities = 0;
  bonuses = 0;
  /** The keywords that all the guns fired have in common. */
  firedKeys = 0;
  /** It has fired a HEAVY gun, and may not move. */
  anchored = false;
  over = false;
  /** It ended by a failed roll or an injury, which ends a fireteam's too. */
  cutShort = false;
  /** In a fireteam's activation: which member this is, and whom the first has hit. */
  joint: 'first' | 'second' | null = null;
  softened: Model[] = [];
}

/** A trigger that has fired and waits to be carried out. */
export interface Due {
  reach: Reach;
  model: Model;
  other: Model | null;
  placed: number;
}

/** One Glorious Deed of the scenario, and how near each model is to it. */
export interface OpenDeed {
  name: string;
  when: string;
  needs: number;
  with: number;
  times: number;
  per: 'game' | 'turn' | 'activation';
  points: number;
  done: boolean;
  /** By model: the count so far, and the turn or activation that it belongs to. */
  counts: number[];
  periods: number[];
}

export interface Aura {
  source: Model;
  halo: Halo;
}

/** The auras on a table, by what they give, and sorted by name. */
export type Auras = Record<
  'attacking' | 'defending' | 'rolling' | 'reactions' | 'reprieves' | 'traits',
  readonly Aura[]
>;

const NO_AURAS: Auras = { attacking: [], defending: [], rolling: [], reactions: [], reprieves: [], traits: [] };

export class Table {
  readonly models: Model[] = [];
  readonly activation = new Activation();
  markers: Marker[] = [];
  deeds: OpenDeed[] = [];
  auras: Auras = NO_AURAS;
  /** Bits of the traits that any aura spreads, and of the moments that any rule waits for. */
  auraTraits = 0;
  moments = 0;
  guarded = false;
  aurasVaryAttacks = false;
  /** By spot, who was last put there. */
  readonly occupants: (Model | undefined)[];
  readonly mines: Map<Piece, Side> = new Map();
  readonly due: Due[] = [];
  /** A model that has been ordered to act out of turn. */
  commanded: Model | null = null;
  /** The kind of success roll being made, of ON. */
  rolling = 0;
  turn = 0;
  activations = 0;
  /** Goes up whenever a model moves or leaves. */
  shifts = 0;
  ending: Ending | null = null;
  loser: Side | null = null;

  /** Room to work in, so that play allocates little. `attack` is the one being rolled. */
  readonly scene = new Scene();
  readonly attack = new Attack();
  readonly route = new Route();
  readonly shown: number[] = [0, 0, 0, 0, 0, 0];

  constructor(
    readonly scenario: Scenario,
    readonly layout: Layout,
    readonly sides: readonly [Side, Side],
    readonly dice: Dice,
    /** Null when nobody watches. */
    readonly story: Happening[] | null,
  ) {
    this.occupants = new Array(layout.spots.length);
  }
}

/** Inches from base to base. */
export function gap(a: Model, b: Model): number {
  return length(a.x - b.x, a.y - b.y) - a.radius - b.radius;
}

export function within(a: Model, b: Model, inches: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const reach = inches + a.radius + b.radius;
  return dx * dx + dy * dy <= reach * reach;
}

/** How many of `models`, itself and `except` aside, are within so many inches of a model. */
export function countNear(models: readonly Model[], model: Model, inches: number, except: Model = model): number {
  let count = 0;
  for (const other of models) if (other !== model && other !== except && within(model, other, inches)) count++;
  return count;
}

export const isEngaged = ({ foes }: Model): boolean => foes > 0;

/** Counts a model into the melees at its place, with 1, or out of them, with -1. */
export function countFoes(model: Model, change: 1 | -1): void {
  if (change < 0 && model.foes === 0) return;
  for (const enemy of model.side.enemy.present) {
    if (!within(model, enemy, MELEE_RANGE)) continue;
    model.foes += change;
    enemy.foes += change;
  }
}

export function nearestEnemy(model: Model): Model | undefined {
  let nearest: Model | undefined;
  let least = Infinity;
  for (const enemy of model.side.enemy.present) {
    const inches = gap(model, enemy);
    if (inches >= least) continue;
    least = inches;
    nearest = enemy;
  }
  return nearest;
}

export function d6({ dice }: Table): number {
  return 1 + dice.below(6);
}

export function d3(table: Table): number {
  return (d6(table) + 1) >> 1;
}

/** A tactic's answer, held to what the rules allow. */
export function asked(side: Side, use: Use, model: Model, most: number, net = 0): number {
  return most > 0 ? Math.max(0, Math.min(most, side.spender.spend(use, model, most, net) | 0)) : 0;
}
