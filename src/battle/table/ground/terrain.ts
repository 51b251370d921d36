// A scenario's tables. Each half is the other turned about, so that neither end is the better.
import { seededRandom } from '../../../dice/seeded.ts';
import { type Scenario, TABLE_SIZE } from '../../../rules/profiles/scenario.ts';
import { type Layout, layoutOf, type Piece, type Terrain } from './layout.ts';

/** A battle draws one of this many. */
export const LAYOUTS = 24;

/** The least and the most of width, then of depth. */
const SIZES: Record<Terrain, [number, number, number, number]> = {
  building: [4, 7, 3, 5],
  hill: [4, 5, 4, 4],
  trench: [7, 9, 2, 2],
  crater: [3, 5, 3, 3],
  wire: [4, 6, 2, 2],
  barricade: [3, 5, 1, 1],
};
const APART = 2;
const TRIES = 200;

export const zoneDepth = ({ gap }: Scenario): number => (TABLE_SIZE - gap) / 2;

function turned({ kind, left, top, right, bottom }: Piece): Piece {
  return {
    kind,
    left: TABLE_SIZE - right,
    top: TABLE_SIZE - bottom,
    right: TABLE_SIZE - left,
    bottom: TABLE_SIZE - top,
  };
}

function crowds(a: Piece, b: Omit<Piece, 'kind'>, room: number): boolean {
  return a.left < b.right + room && b.left < a.right + room && a.top < b.bottom + room && b.top < a.bottom + room;
}

function drawn(scenario: Scenario, number: number): Layout {
  const random = seededRandom('layout', String(number));
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const front = Math.floor(zoneDepth(scenario));
  const markers = (scenario.markers ?? []).map(({ x, y }) => ({ left: x, right: x, top: y, bottom: y }));
  const pieces: Piece[] = [];

  function lay(kind: Terrain, nearest: number, furthest: number): void {
    const [narrow, wide, shallow, deep] = SIZES[kind];
    const obstructs = kind === 'building' || kind === 'hill' || kind === 'wire';
    for (let tries = 0; tries < TRIES; tries++) {
      const [width, depth] = [between(narrow, wide), between(shallow, deep)];
      const [left, top] = [between(3, TABLE_SIZE - 3 - width), between(nearest, furthest)];
      const piece = { kind, left, top, right: left + width, bottom: top + depth };
      const pair = [piece, turned(piece)];
      const room = (other: Piece): number => APART + (kind === 'building' && other.kind === 'building' ? 2 : 0);
      if ([...pieces, turned(piece)].some((other) => crowds(piece, other, room(other)))) continue;
      if (obstructs && pair.some((each) => markers.some((marker) => crowds(each, marker, 2)))) continue;
      pieces.push(...pair);
      return;
    }
  }

  for (let i = 0; i < 2; i++) lay('trench', front - 2, front - 2);
  for (const kind of ['building', 'trench', 'hill', 'crater', 'wire', 'barricade'] as const) {
    const nearest = kind === 'hill' ? front - 5 : front + 1;
    for (let i = 0; i < (scenario.terrain[kind] ?? 0); i++) lay(kind, nearest, TABLE_SIZE / 2 - 1);
  }
  return layoutOf(pieces);
}

const made = new WeakMap<Scenario, (Layout | undefined)[]>();

export function layoutFor(scenario: Scenario, number: number): Layout {
  const layouts = made.get(scenario) ?? [];
  made.set(scenario, layouts);
  layouts[number] ??= drawn(scenario, number);
  return layouts[number];
}
