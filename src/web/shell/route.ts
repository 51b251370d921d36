// Routes live in the fragment, so that any static host serves them under any path.
import { useSyncExternalStore } from 'react';

export type Screen = 'play' | 'battle' | 'rosters' | 'add' | 'league' | 'timeline' | 'balance' | 'campaign';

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

export function go(link: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', link);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useRoute(): Route {
  const [, key = '', screen = 'play', warband = ''] = useSyncExternalStore(subscribe, () => location.hash).split('/');
  // Unlike decodeURIComponent, this takes a mistyped address without throwing.
  return { key, screen, warband: new URLSearchParams(`id=${warband}`).get('id') ?? '' };
}
