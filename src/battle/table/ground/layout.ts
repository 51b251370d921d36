// The terrain of one table, with the look-up tables that make sight and cover quick.
import { TABLE_SIZE } from '../../../rules/profiles/scenario.ts';

export type Terrain = 'building' | 'hill' | 'trench' | 'crater' | 'wire' | 'barricade';

/** A rectangle on whole inches. */
export interface Piece {
  kind: Terrain;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A place where a model gets something from a piece. */
export interface Spot {
  index: number;
  piece: Piece;
  x: number;
  y: number;
}

export interface Layout {
  pieces: readonly Piece[];
  /** What blocks sight, 8 at most. */
  tall: readonly Piece[];
  /** What hinders a walker, 16 at most, and as bits those that are buildings, rough ground and wire. */
  hindrances: readonly Piece[];
  walls: number;
  rough: number;
  wire: number;
  /** As `columns` and `rows`, for the hindrances with an inch around them, and with 16 bits a side. */
  wideColumns: Int32Array;
  wideRows: Int32Array;
  /** For each square inch, a place in `touchable`. Bytes, because each battle meets its table afresh. */
  touched: Uint8Array;
  /** Null, then the pieces. */
  touchable: readonly (Piece | null)[];
  /** For each column and row, a byte for each side of the tall pieces: a bit is set where it lies beyond that side. */
  columns: Int32Array;
  rows: Int32Array;
  spots: readonly Spot[];
  /** For each block of the table, the spots around it, nearest first. */
  nearby: readonly (readonly Spot[])[];
}

const BLOCK = 4;
const BLOCKS = TABLE_SIZE / BLOCK;
const NEARBY = 13;
/** How far from a wall a model stands when it touches it. */
const STAND_OFF = 0.7;

const squareOf = (x: number, y: number): number => (y | 0) * TABLE_SIZE + (x | 0);

/** The piece that a model at a point stands in or touches. */
export const pieceAt = ({ touched, touchable }: Layout, x: number, y: number): Piece | null =>
  touchable[touched[squareOf(x, y)] ?? 0] as Piece | null;

export const blockOf = (x: number, y: number): number => ((y / BLOCK) | 0) * BLOCKS + ((x / BLOCK) | 0);

const SLANT = Math.sqrt(0.5);
/** The eight points of the compass. */
export const BEARINGS: readonly { dx: number; dy: number }[] = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => {
  const waves = [1, SLANT, 0, -SLANT, -1, -SLANT, 0, SLANT];
  return { dx: waves[i] as number, dy: waves[(i + 6) % 8] as number };
});

/** Distances compare as their squares do, which need no root. */
export const squared = (dx: number, dy: number): number => dx * dx + dy * dy;

/** Math.hypot may differ between engines, and a square root does not. */
export const length = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

const middleOf = (inches: number): number => (((inches / BLOCK) | 0) + 0.5) * BLOCK;

/** The spots within so many inches of a point, roughly the nearest first. */
export function spotsWithin({ nearby }: Layout, x: number, y: number, inches: number): Spot[] {
  const found: Spot[] = [];
  const middleX = middleOf(x);
  const middleY = middleOf(y);
  const reach = inches + length(x - middleX, y - middleY);
  for (const spot of nearby[blockOf(x, y)] ?? []) {
    if (squared(spot.x - middleX, spot.y - middleY) > reach * reach) break;
    if (squared(spot.x - x, spot.y - y) <= inches * inches) found.push(spot);
  }
  return found;
}

/** Models stand beside these, and in the others. */
const isObstacle = ({ kind }: Piece): boolean => kind === 'building' || kind === 'barricade';

export const isRough = ({ kind }: Piece): boolean => kind === 'crater' || kind === 'wire';

/** Evenly spaced places along a side, about 2" apart. */
function along(from: number, to: number): number[] {
  const count = Math.max(1, Math.floor((to - from) / 2.2));
  return Array.from({ length: count }, (_, i) => from + ((i + 0.5) * (to - from)) / count);
}

function placesAt({ kind, left, top, right, bottom }: Piece): [number, number][] {
  const grid = (xs: number[], ys: number[]): [number, number][] =>
    xs.flatMap((x) => ys.map((y): [number, number] => [x, y]));
  const faces = [top - STAND_OFF, bottom + STAND_OFF];
  if (kind === 'wire') return [];
  if (kind === 'building') return grid([left - 0.2, (left + right) / 2, right + 0.2], faces);
  if (kind === 'barricade') return grid(along(left - 0.5, right + 0.5), faces);
  return grid(along(left, right), along(top, bottom));
}

function sidesOf(pieces: readonly Piece[], across: boolean, first: number, second: number, margin = 0): Int32Array {
  return Int32Array.from({ length: TABLE_SIZE }, (_, inch) =>
    pieces.reduce((code, { left, right, top, bottom }, i) => {
      const before = inch < (across ? left : top) - margin;
      const after = inch >= (across ? right : bottom) + margin;
      return code | (before ? 1 << (first + i) : 0) | (after ? 1 << (second + i) : 0);
    }, 0),
  );
}

export function layoutOf(pieces: readonly Piece[]): Layout {
  const of = (...kinds: Terrain[]): Piece[] => pieces.filter(({ kind }) => kinds.includes(kind));
  const tall = of('building', 'hill');
  const touched = new Uint8Array(TABLE_SIZE * TABLE_SIZE);
  for (const [i, piece] of pieces.entries()) {
    const ring = isObstacle(piece) ? 1 : 0;
    for (let y = piece.top - ring; y < piece.bottom + ring; y++)
      for (let x = piece.left - ring; x < piece.right + ring; x++) touched[squareOf(x, y)] = i + 1;
  }
  const spots = pieces
    .flatMap((piece) => placesAt(piece).map(([x, y]) => ({ piece, x, y })))
    .map(({ piece, x, y }, index) => ({ index, piece, x, y }));
  const nearby = Array.from({ length: BLOCKS * BLOCKS }, (_, block) => {
    const [x, y] = [((block % BLOCKS) + 0.5) * BLOCK, (Math.floor(block / BLOCKS) + 0.5) * BLOCK];
    const away = spots.map((spot) => length(spot.x - x, spot.y - y));
    const near = spots.filter(({ index }) => (away[index] as number) <= NEARBY);
    return near.toSorted((a, b) => (away[a.index] as number) - (away[b.index] as number));
  });
  const hindrances = of('building', 'crater', 'wire');
  const bitsOf = (wanted: Terrain): number =>
    hindrances.reduce((bits, { kind }, i) => bits | (kind === wanted ? 1 << i : 0), 0);
  return {
    pieces,
    tall,
    hindrances,
    walls: bitsOf('building'),
    rough: bitsOf('crater') | bitsOf('wire'),
    wire: bitsOf('wire'),
    wideColumns: sidesOf(hindrances, true, 0, 16, 1),
    wideRows: sidesOf(hindrances, false, 0, 16, 1),
    touched,
    touchable: [null, ...pieces],
    columns: sidesOf(tall, true, 0, 8),
    rows: sidesOf(tall, false, 16, 24),
    spots,
    nearby,
  };
}
