import { X } from 'lucide-preact';
import { type ReactNode, useSyncExternalStore } from 'preact/compat';
import { Refusal } from '../../validation/refusal.ts';
import { signal } from './signal.ts';
import { screenWords } from './wording.ts';

interface Notice {
  /** News fades by itself. The rest stays until it is dismissed or the player does something else. */
  tone: 'news' | 'warning' | 'error';
  lines: readonly string[];
  /** A way on, or back. News that has one does not fade. */
  offer?: { label: string; act(): void };
}

let shown: Notice | undefined;
let fading: ReturnType<typeof setTimeout> | undefined;
const { announce, subscribe } = signal();

export function notify(tone: Notice['tone'], lines: readonly string[], offer?: Notice['offer']): void {
  shown = lines.length > 0 ? { tone, lines: lines.map(screenWords), offer } : undefined;
  clearTimeout(fading);
  if (shown?.tone === 'news' && !offer) fading = setTimeout(dismiss, 4000);
  announce();
}

export function dismiss(): void {
  notify('news', []);
}

export function dismissNews(): void {
  if (shown?.tone === 'news') dismiss();
}

// News belongs to the screen that it was made on. Closing a dialog does not leave the screen.
globalThis.addEventListener?.('hashchange', ({ isTrusted, oldURL, newURL }) => {
  if (isTrusted && oldURL.split('?')[0] !== newURL.split('?')[0]) dismissNews();
});

export function faultText(error: unknown): string {
  if (error instanceof Refusal) return screenWords(error.message);
  return `That did not work, and nothing was changed. ${error instanceof Error ? error.message : String(error)}`;
}

/** Does something that the player asked for, and shows why if it fails. Resolves to whether it worked. */
export async function attempt(work: () => unknown): Promise<boolean> {
  dismiss();
  try {
    await work();
    return true;
  } catch (error) {
    notify('error', [faultText(error)]);
    return false;
  }
}

export function Notices(): ReactNode {
  const notice = useSyncExternalStore(subscribe, () => shown);
  return (
    <div className="notices" aria-live="polite">
      {notice && (
        <div className={`notice ${notice.tone}`} role={notice.tone === 'error' ? 'alert' : 'status'}>
          <p>{notice.lines.join('\n')}</p>
          {notice.offer && (
            <button type="button" className="offer" onClick={() => attempt(() => notice.offer?.act())}>
              {notice.offer.label}
            </button>
          )}
          <button type="button" className="icon" aria-label="Dismiss" onClick={dismiss}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
