import type { ReactNode } from 'preact/compat';
import { keyed } from '../shell/wording.ts';

/** The cells of a 3 × 3 grid that hold each face's pips. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With no face, an empty place for a die. Only a D6 has pips. */
export function Die({ face = 0, sides = 6 }: { face?: number; sides?: number }): ReactNode {
  return (
    <svg className={face ? 'die' : 'die blank'} viewBox="0 0 48 48" aria-hidden="true">
      <rect x="1.5" y="1.5" width="45" height="45" rx="9" />
      {sides !== 6 && face > 0 && (
        <text x="24" y="25" fontSize={face > 99 ? 18 : 26}>
          {face}
        </text>
      )}
      {PIPS[sides === 6 ? face : 0]?.map((cell) => (
        <circle key={cell} cx={13 + 11 * (cell % 3)} cy={13 + 11 * Math.floor(cell / 3)} r={face === 1 ? 6 : 4.3} />
      ))}
    </svg>
  );
}

/** A face of 0 is a die still to come. */
export function Dice({ faces, sides }: { faces: readonly number[]; sides?: number }): ReactNode {
  return (
    <span className="dice" role="img" aria-label={`Dice: ${faces.map((face) => face || 'blank').join(' ')}`}>
      {keyed(faces).map(({ key, value }) => (
        <Die key={key} face={value} sides={sides} />
      ))}
    </span>
  );
}
