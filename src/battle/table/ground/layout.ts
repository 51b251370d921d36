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
  x: number;
  y: number;
}

export interface Layout {
  pieces: readonly Piece[];
  /** What blocks sight, 8 at most. */
  tall: readonly Piece[];
  walls: readonly Piece[];
  rough: readonly Piece[];
  /** For each square inch, the piece that a model there stands in or touches. */
  touched: readonly (Piece | null)[];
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

export const squareOf = (x: number, y: number): number => (y | 0) * TABLE_SIZE + (x | 0);
export const blockOf = (x: number, y: number): number => ((y / BLOCK) | 0) * BLOCKS + ((x / BLOCK) | 0);

/** Math.hypot may differ between engines, and a square root does not. */
export const length = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

/** Models stand beside these, and in the others. */
export const isObstacle = ({ kind }: Piece): boolean => kind === 'building' || kind === 'barricade';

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

function sidesOf(tall: readonly Piece[], low: 'left' | 'top', high: 'right' | 'bottom', shift: number): Int32Array {
  return Int32Array.from({ length: TABLE_SIZE }, (_, inch) =>
    tall.reduce(
      (code, piece, i) =>
        code | (inch < piece[low] ? 1 << (shift + i) : 0) | (inch >= piece[high] ? 1 << (shift + 8 + i) : 0),
      0,
    ),
  );
}

export function layoutOf(pieces: readonly Piece[]): Layout {
  const of = (...kinds: Terrain[]): Piece[] => pieces.filter(({ kind }) => kinds.includes(kind));
  const tall = of('building', 'hill');
  const touched: (Piece | null)[] = Array.from({ length: TABLE_SIZE * TABLE_SIZE }, () => null);
  for (const piece of pieces) {
    const ring = isObstacle(piece) ? 1 : 0;
    for (let y = piece.top - ring; y < piece.bottom + ring; y++)
      for (let x = piece.left - ring; x < piece.right + ring; x++) touched[squareOf(x, y)] = piece;
  }
  const spots = pieces.flatMap(placesAt).map(([x, y], index) => ({ index, x, y }));
  const nearby = Array.from({ length: BLOCKS * BLOCKS }, (_, block) => {
    const [x, y] = [((block % BLOCKS) + 0.5) * BLOCK, (Math.floor(block / BLOCKS) + 0.5) * BLOCK];
    const away = (spot: Spot): number => length(spot.x - x, spot.y - y);
    return spots.filter((spot) => away(spot) <= NEARBY).sort((a, b) => away(a) - away(b));
  });
  const [columns, rows] = [sidesOf(tall, 'left', 'right', 0), sidesOf(tall, 'top', 'bottom', 16)];
  return { pieces, tall, walls: of('building'), rough: of('crater', 'wire'), touched, columns, rows, spots, nearby };
}
