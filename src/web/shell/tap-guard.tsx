// After a tap on a button or link, the spot under the finger takes no other for a moment. So nothing fires twice, and
// nothing is hit that has only just appeared there. A button that is meant for quick taps says so with `data-again`.
import { type ReactNode, useSyncExternalStore } from 'preact/compat';
import { signal } from './signal.ts';

/** In milliseconds, from when the tap's result is drawn. */
const PAUSE = 400;

let spot: { left: number; top: number } | undefined;
let holds = 0;
const { announce, subscribe } = signal();

function cover(next: typeof spot): void {
  spot = next;
  announce();
}

/** Keeps the spot covered for as long as a tap's work takes, and for the pause after it. */
export async function guarding<T>(work: T): Promise<Awaited<T>> {
  holds++;
  try {
    return await work;
  } finally {
    requestAnimationFrame(() => setTimeout(() => --holds === 0 && cover(undefined), PAUSE));
  }
}

export function guardTaps(): void {
  const tapped = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    // A key press is a click with a count of 0.
    if (detail === 0 || !(target instanceof Element)) return;
    const once = target.closest('a, button:not([data-again=true], [aria-pressed], [aria-expanded])');
    cover(once ? { left: clientX, top: clientY } : undefined);
    if (once) void guarding(undefined);
  };
  addEventListener('click', (event) => (event.target as Element).matches('.tap-guard') || tapped(event), true);
  // A key that is held down would answer prompt after prompt.
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault(), true);
}

/** A modal dialog lies above the page, so it needs one of its own. */
export function TapGuard(): ReactNode {
  const at = useSyncExternalStore(subscribe, () => spot);
  return at && <div className="tap-guard" style={at} aria-hidden onMouseDown={(event) => event.preventDefault()} />;
}
