import { Delete } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { D6 } from '../../dice/formula.ts';
import { Dice, Die } from '../controls/die.tsx';

/** Takes the faces thrown on the table, by tap or by the keys 1 to 6. The last one sends the roll. */
export function DicePad({ dice, onRolled }: { dice: number; onRolled(faces: number[]): void }): ReactNode {
  const [faces, setFaces] = useState<number[]>([]);
  const tap = (face: number): void => {
    const thrown = [...faces, face];
    setFaces(thrown.length < dice ? thrown : []);
    if (thrown.length === dice) onRolled(thrown);
  };
  const back = (): void => setFaces(faces.slice(0, -1));
  useEffect(() => {
    const press = ({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (repeat || ctrlKey || metaKey || altKey) return;
      if (target instanceof Element && target.matches('input:not([type=radio]), select, textarea')) return;
      if (key === 'Backspace') back();
      else if (/^[1-6]$/.test(key)) tap(Number(key));
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
  return (
    <div className="stack tight">
      <div className="line tray">
        {dice > 1 && <Dice faces={Array.from({ length: dice }, (_, i) => faces[i] ?? 0)} />}
        {faces.length === 0 ? (
          <small>{dice > 1 ? 'Tap in the faces you threw' : 'Tap the face you threw'}</small>
        ) : (
          <button type="button" className="icon" aria-label="Take back a die" onClick={back}>
            <Delete />
          </button>
        )}
      </div>
      <div className="dice-pad">
        {D6.map((face) => (
          <button type="button" key={face} aria-label={`Die showing ${face}`} onClick={() => tap(face)}>
            <Die face={face} />
          </button>
        ))}
      </div>
    </div>
  );
}
