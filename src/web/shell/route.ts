// Routes live in the fragment, so that any static host serves them under any path.
import { useSyncExternalStore } from 'preact/compat';

export type Screen = 'play' | 'battle' | 'rosters' | 'add' | 'league' | 'timeline' | 'balance' | 'fight' | 'campaign';

export interface Route {
  /** The campaign that is open. Empty on the start screen. */
  key: string;
  screen: string;
  /** The id of the warband shown. */
  warband: string;
}

export function linkTo(key: string, screen: Screen, warband?: string): string {
  return `#/${key}/${screen}${warband === undefined ? '' : `/${encodeURIComponent(warband)}`}`;
}

/** Marks a step in the browser's history that only opened a dialog. */
const OPENED = 'dialog';

function visit(link: string, replace: boolean, mark: string | null = null): void {
  history[replace ? 'replaceState' : 'pushState'](mark, '', link);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** From a dialog, this takes the dialog's place in the history, so that Back does not open it again. */
export function go(link: string, { replace = false } = {}): void {
  visit(link, replace || history.state === OPENED);
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

const pathOf = (hash: string): string => hash.split('?')[0] || '#/';
const dialogIn = (hash: string, name: string): string | undefined =>
  new URLSearchParams(hash.split('?')[1]).get(name) ?? undefined;

export function useRoute(): Route {
  const path = useSyncExternalStore(subscribe, () => pathOf(location.hash));
  const [, key = '', screen = 'play', warband = ''] = path.split('/');
  // Unlike decodeURIComponent, this takes a mistyped address without throwing.
  return { key, screen, warband: new URLSearchParams(`id=${warband}`).get('id') ?? '' };
}

export interface DialogRoute {
  isOpen: boolean;
  /** The id of what it was opened on. */
  about: string | undefined;
  open(about?: string): void;
  close(): void;
}

/** Opens a dialog over the screen that is showing. */
export function openDialog(name: string, about = ''): void {
  const link = `${pathOf(location.hash)}?${new URLSearchParams({ [name]: about })}`;
  if (location.hash.includes('?')) visit(link, true, history.state);
  else visit(link, false, OPENED);
}

function closeDialog(name: string): void {
  if (dialogIn(location.hash, name) === undefined) return;
  if (history.state === OPENED) {
    // Going back takes a moment, in which a second call must not go back further.
    history.replaceState('closing', '');
    history.back();
  } else if (history.state !== 'closing') visit(pathOf(location.hash), true);
}

// Forward leads into a dialog that was closed.
globalThis.addEventListener?.('popstate', ({ state }) => state === 'closing' && history.replaceState(OPENED, ''));

/** A dialog is part of the address, as in ?adjust=voss, so Back closes it and a reload keeps it. */
export function useDialog(name: string): DialogRoute {
  const about = useSyncExternalStore(subscribe, () => dialogIn(location.hash, name));
  return { isOpen: about !== undefined, about, open: (id) => openDialog(name, id), close: () => closeDialog(name) };
}
