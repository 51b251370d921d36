import { Delete } from 'lucide-preact';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'preact/compat';
import { facesOfDie } from '../../dice/formula.ts';
import { readAnswer } from '../../engine/answers.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { Dice, Die } from '../controls/die.tsx';
import { Form, TextField } from '../controls/fields.tsx';
import { attempt } from '../shell/notices.tsx';

/** A larger die has too many faces to tap, and its number is typed. */
const MOST_BUTTONS = 20;

function TypedFace({ sides, onFace }: { sides: number; onFace(face: number): void }): ReactNode {
  const [typed, setTyped] = useState('');
  const send = (): void => {
    const [face = 0] = [readAnswer({ kind: 'roll', dice: 1, sides } as Prompt, typed)].flat();
    setTyped('');
    onFace(Number(face));
  };
  return (
    <Form onSubmit={() => attempt(send)}>
      <TextField
        label={`The number thrown, from 1 to ${sides}`}
        inputMode="numeric"
        value={typed}
        onChange={setTyped}
      />
      <button type="submit" disabled={typed.trim() === ''}>
        Use this number
      </button>
    </Form>
  );
}

interface DicePadProps {
  dice: number;
  sides: number;
  /** Those tapped in so far. */
  faces: readonly number[];
  onChange(faces: number[]): void;
  onRolled(faces: number[]): void;
}

/** Takes the faces thrown on the table, by tap or, for a die of up to nine faces, by key. The last one sends the roll. */
export function DicePad({ dice, sides, faces, onChange: setFaces, onRolled }: DicePadProps): ReactNode {
  const pad = useRef<HTMLDivElement>(null);
  // With large text, or under a long question, the faces may start out behind the main button.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => pad.current?.scrollIntoView({ block: 'nearest' }));
    return () => cancelAnimationFrame(frame);
  }, []);
  const tap = (face: number): void => {
    const thrown = [...faces, face];
    setFaces(thrown.length < dice ? thrown : []);
    if (thrown.length === dice) onRolled(thrown);
  };
  const back = (): void => setFaces(faces.slice(0, -1));
  // Before the paint, or a quick second key would reach the listener that has not seen the first.
  useLayoutEffect(() => {
    const press = ({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (repeat || ctrlKey || metaKey || altKey) return;
      // Keys belong to a dialog that is open over the pad.
      if (document.querySelector('dialog[open]') !== pad.current?.closest('dialog')) return;
      if (target instanceof Element && target.matches('input:not([type=radio]), select, textarea')) return;
      if (key === 'Backspace') back();
      else if (sides < 10 && /^[1-9]$/.test(key) && Number(key) <= sides) tap(Number(key));
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
  return (
    <div className="stack tight throw" ref={pad}>
      <div className="line tray">
        {dice > 1 && <Dice faces={Array.from({ length: dice }, (_, i) => faces[i] ?? 0)} sides={sides} />}
        {faces.length === 0 ? (
          sides <= MOST_BUTTONS && <small>{dice > 1 ? 'Tap in the faces you threw' : 'Tap the face you threw'}</small>
        ) : (
          <button type="button" data-again className="icon" aria-label="Take back a die" onClick={back}>
            <Delete />
          </button>
        )}
      </div>
      {sides > MOST_BUTTONS ? (
        <TypedFace sides={sides} onFace={tap} />
      ) : (
        <div className={sides > 6 ? 'dice-pad many' : 'dice-pad'}>
          {facesOfDie(sides).map((face) => (
            <button
              type="button"
              data-again={faces.length < dice - 1}
              key={face}
              aria-label={`Die showing ${face}`}
              onClick={() => tap(face)}
            >
              <Die face={face} sides={sides} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
